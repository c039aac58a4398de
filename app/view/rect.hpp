#pragma once

#include "scenes/kit/geometry.hpp"

#include <span>

namespace vl {

/// An axis-aligned rectangle in pixels, with y pointing down.
struct Rect {
    Vec2 min{0};
    Vec2 max{0};

    static Rect around(const Vec2& center, const Vec2& size) { return {center - size / 2.0, center + size / 2.0}; }

    /// Returns the bounding box of the points. There must be at least one point.
    static Rect bounding(std::span<const Vec2> points) {
        Rect area{points.front(), points.front()};
        for (const Vec2& point : points)
            area.include(point);
        return area;
    }

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 center() const { return (min + max) / 2.0; }
    [[nodiscard]] Rect grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool contains(const Vec2& p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
    [[nodiscard]] Vec2 nearest(const Vec2& p) const { return glm::min(glm::max(p, min), max); }

    void include(const Vec2& p) {
        min = glm::min(min, p);
        max = glm::max(max, p);
    }

    bool operator==(const Rect&) const = default;
};

inline Vec2 perpendicular(const Vec2& v) {
    return {-v.y, v.x};
}

/// Returns `v` normalised, or `otherwise` if `v` is too short to have a direction.
inline Vec2 directionOf(const Vec2& v, const Vec2& otherwise = {1, 0}) {
    const double length = std::hypot(v.x, v.y);
    return length > 1e-9 && std::isfinite(length) ? v / length : otherwise;
}

inline double distanceToSegment(const Vec2& p, const Vec2& a, const Vec2& b) {
    const double squared = glm::dot(b - a, b - a);
    const double t = squared > 0 ? std::clamp(glm::dot(p - a, b - a) / squared, 0.0, 1.0) : 0;
    return glm::distance(p, a + t * (b - a));
}

} // namespace vl
