#include "app/draw/occlusion.hpp"

#include "scenes/math/line_sphere.hpp"

#include <numeric>

namespace vl {

void Occlusion::addFace(std::span<const Vec3> corners) {
    const Vec3 middle = std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<double>(corners.size());
    const Vec3 across = glm::cross(corners[0] - middle, corners[1] - middle);
    if (math::isZero(across) || !math::isFinite(across))
        return;
    const double facing = glm::dot(math::unit(across), projector_.towardEye(middle));
    if (std::abs(facing) < 1e-6)
        return;

    // This bias keeps lines that lie on the face, such as its own outline, from counting as behind it.
    constexpr double depthBias = 1e-6;
    const Vec3 behind = -std::copysign(1.0, facing) * math::unit(across);
    std::vector<HalfSpace> volume{{behind, -glm::dot(behind, middle) - depthBias}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& a = corners[i];
        Vec3 inward = glm::cross(corners[(i + 1) % corners.size()] - a, projector_.towardEye(a));
        if (glm::dot(inward, middle - a) < 0)
            inward = -inward;
        volume.push_back({inward, -glm::dot(inward, a)});
    }
    hiddenVolumes_.push_back(std::move(volume));
}

void Occlusion::addSphere(const Vec3& center, double radius) {
    // The sphere is shrunk a little, so that the chords of a curve on its surface do not count as inside it.
    radius *= 0.998;
    if (const auto outline = projector_.outline(center, radius); outline && radius > 0) {
        spheres_.push_back({center, radius});
        addFace(outline->points(48));
    }
}

std::vector<Occlusion::Interval> Occlusion::hiddenParts(const Vec3& a, const Vec3& b) const {
    std::vector<Interval> parts;
    for (const auto& volume : hiddenVolumes_) {
        Interval part{0, 1};
        for (auto side = volume.begin(); side != volume.end() && part.first < part.second; ++side) {
            const double atA = (*side)(a);
            const double atB = (*side)(b);
            if (!(atA >= 0 || atB >= 0))
                part.second = 0;
            else if (atA < 0)
                part.first = std::max(part.first, atA / (atA - atB));
            else if (atB < 0)
                part.second = std::min(part.second, atA / (atA - atB));
        }
        if (part.first < part.second)
            parts.push_back(part);
    }
    for (const SphereOccluder& sphere : spheres_) {
        const auto found = math::lineSphere(a, b, sphere.center, sphere.radius);
        if (found.count == 2 && found.storage[0].t < 1 && found.storage[1].t > 0)
            parts.emplace_back(std::max(found.storage[0].t, 0.0), std::min(found.storage[1].t, 1.0));
    }

    std::sort(parts.begin(), parts.end());
    std::vector<Interval> merged;
    for (const Interval& part : parts) {
        if (!merged.empty() && part.first <= merged.back().second + 1e-9)
            merged.back().second = std::max(merged.back().second, part.second);
        else
            merged.push_back(part);
    }
    return merged;
}

bool Occlusion::hides(const Vec3& point) const {
    return !hiddenParts(point, point + 1e-7 * projector_.towardEye(point)).empty();
}

std::vector<Occlusion::Piece> Occlusion::split(std::span<const Vec3> path) const {
    std::vector<Piece> pieces;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec3& a = path[i - 1];
        const Vec3& b = path[i];
        double reached = 0;
        const auto extend = [&](double to, bool hidden) {
            if (to <= reached)
                return;
            if (pieces.empty() || pieces.back().hidden != hidden)
                pieces.push_back({{math::pointAt(a, b, reached)}, hidden});
            pieces.back().points.push_back(math::pointAt(a, b, to));
            reached = to;
        };
        for (const auto& [from, to] : hiddenParts(a, b)) {
            extend(from, false);
            extend(to, true);
        }
        extend(1, false);
    }
    return pieces;
}

} // namespace vl
