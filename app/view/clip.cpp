#include "app/view/clip.hpp"

namespace vl {
namespace {

/// Returns where the segment a–b crosses a plane, given each end's signed distance. It interpolates from the end that
/// is nearer the plane, because the other end may be 1e30 away.
Vec3 crossing(const Vec3& a, double atA, const Vec3& b, double atB) {
    return std::abs(atA) < std::abs(atB) ? a + (b - a) * (atA / (atA - atB)) : b + (a - b) * (atB / (atB - atA));
}

} // namespace

Clipper::Clipper(const Projector& projector, double margin)
    : projector_(projector), bounds_(projector.viewport.grown(margin)) {
    const Vec2 half = bounds_.size() / (2 * projector.focalLength);
    const auto side = [&](double x, double y, double extent) {
        return projector.orthographic ? HalfSpace{{x, y, 0}, extent} : HalfSpace{{x, y, extent}, 0};
    };
    const HalfSpace front = projector.orthographic ? HalfSpace{Vec3(0), 1} : HalfSpace{{0, 0, 1}, -Projector::nearest};
    sides_ = {front, side(1, 0, half.x), side(-1, 0, half.x), side(0, 1, half.y), side(0, -1, half.y)};
}

bool Clipper::clip(Vec3& a, Vec3& b) const {
    for (const HalfSpace& side : sides_) {
        const double atA = side(a);
        const double atB = side(b);
        if (atA < 0 && atB < 0)
            return false;
        if (atA < 0 || atB < 0)
            (atA < 0 ? a : b) = crossing(a, atA, b, atB);
    }
    return math::isFinite(a) && math::isFinite(b);
}

Vec2 Clipper::pixelOf(const Vec3& view) const {
    // When both ends of a segment are very far away, rounding can leave the clipped point outside the bounds.
    return bounds_.nearest(projector_.toScreen({view.x, view.y, std::max(view.z, Projector::nearest)}));
}

std::vector<Vec2> Clipper::polygon(std::vector<Vec3> corners) const {
    std::vector<Vec3> kept;
    for (const HalfSpace& side : sides_) {
        kept.clear();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3& a = corners[i];
            const Vec3& b = corners[(i + 1) % corners.size()];
            if (side(a) >= 0)
                kept.push_back(a);
            if ((side(a) >= 0) != (side(b) >= 0))
                kept.push_back(crossing(a, side(a), b, side(b)));
        }
        corners.swap(kept);
    }
    std::vector<Vec2> pixels;
    pixels.reserve(corners.size());
    for (const Vec3& corner : corners) {
        if (!math::isFinite(corner))
            return {};
        pixels.push_back(pixelOf(corner));
    }
    return pixels;
}

std::vector<std::vector<Vec2>> Clipper::path(std::span<const Vec3> points) const {
    std::vector<std::vector<Vec2>> runs;
    bool joined = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        Vec3 a = points[i - 1];
        Vec3 b = points[i];
        if (!clip(a, b)) {
            joined = false;
            continue;
        }
        if (!joined)
            runs.push_back({pixelOf(a)});
        runs.back().push_back(pixelOf(b));
        joined = b == points[i];
    }
    return runs;
}

} // namespace vl
