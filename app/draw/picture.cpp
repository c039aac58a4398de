#include "app/draw/picture.hpp"

namespace vl {
namespace {

double orientation(const Vec2& a, const Vec2& b, const Vec2& c) {
    return glm::dot(perpendicular(b - a), c - a);
}

} // namespace

double lengthOf(std::span<const Vec2> path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += glm::distance(path[i - 1], path[i]);
    return length;
}

std::vector<Vec2> cornersOf(const Rect& area) {
    return {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
}

std::vector<Vec2> roundedCorners(const Rect& area, double radius) {
    const Rect inner = area.grown(-radius);
    const std::array centers{inner.max, Vec2(inner.min.x, inner.max.y), inner.min, Vec2(inner.max.x, inner.min.y)};
    constexpr int pieces = 6;
    std::vector<Vec2> corners;
    double start = 0;
    for (const Vec2& center : centers) {
        for (int i = 0; i <= pieces; ++i) {
            const double angle = start + pi / 2 * i / pieces;
            corners.push_back(center + radius * Vec2(std::cos(angle), std::sin(angle)));
        }
        start += pi / 2;
    }
    return corners;
}

std::vector<Vec2> closed(std::vector<Vec2> corners) {
    if (!corners.empty())
        corners.push_back(corners.front());
    return corners;
}

std::vector<Vec2> circleAround(const Vec2& center, double radius) {
    const int count = static_cast<int>(std::clamp(7 * std::sqrt(radius), 12.0, 256.0));
    std::vector<Vec2> points(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        points[static_cast<std::size_t>(i)] =
            center + radius * Vec2(std::cos(2 * pi * i / count), std::sin(2 * pi * i / count));
    return points;
}

/// Computes the hull with Andrew's monotone chain algorithm.
std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    std::sort(points.begin(), points.end(),
              [](const Vec2& a, const Vec2& b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t floor = hull.size() + 2;
        for (const Vec2& point : points) {
            while (hull.size() >= floor && orientation(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

double distanceToPath(const Vec2& point, const std::vector<Vec2>& path) {
    double nearest = path.empty() ? std::numeric_limits<double>::infinity() : glm::distance(point, path.front());
    for (std::size_t i = 1; i < path.size(); ++i)
        nearest = std::min(nearest, distanceToSegment(point, path[i - 1], path[i]));
    return nearest;
}

double distanceToArea(const Vec2& point, const std::vector<Vec2>& corners) {
    bool left = false;
    bool right = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double turn = orientation(corners[i], corners[(i + 1) % corners.size()], point);
        left = left || turn > 0;
        right = right || turn < 0;
    }
    if (left != right)
        return 0;
    const double toOpenPath = distanceToPath(point, corners);
    return corners.empty() ? toOpenPath
                           : std::min(toOpenPath, distanceToSegment(point, corners.back(), corners.front()));
}

std::optional<std::size_t> shapeAt(const Picture& picture, const Vec2& pixel, double reach) {
    std::optional<std::size_t> found;
    double nearest = reach;
    for (const Mark& mark : picture) {
        if (!mark.shape)
            continue;
        const double distance = std::visit(
            Overloaded{[&](const Stroke& stroke) { return distanceToPath(pixel, stroke.points) - stroke.width / 2; },
                       [&](const Fill& fill) { return distanceToArea(pixel, fill.corners); },
                       [&](const Disc& disc) { return glm::distance(pixel, disc.center) - disc.radius; },
                       [&](const TextMark& text) { return glm::distance(pixel, text.area().nearest(pixel)); },
                       [&](const auto&) { return 2 * reach; }},
            mark.form);
        // If several marks contain the pixel, the last mark wins, because it is painted on top.
        if (std::max(distance, 0.0) <= nearest) {
            nearest = std::max(distance, 0.0);
            found = mark.shape;
        }
    }
    return found;
}

} // namespace vl
