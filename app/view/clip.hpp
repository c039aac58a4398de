// Clips view-space geometry to the view frustum, before the perspective divide.
#pragma once

#include "app/view/projector.hpp"

#include <array>
#include <span>

namespace vl {

/// A half-space holds the points p where normal · p + offset ≥ 0.
struct HalfSpace {
    Vec3 normal;
    double offset;

    double operator()(const Vec3& p) const { return glm::dot(normal, p) + offset; }
};

class Clipper {
public:
    /// Clips to the viewport grown by `margin` pixels, so that the cut ends of lines are out of sight.
    Clipper(const Projector& projector, double margin);

    /// Shortens the segment a–b to its visible part. Returns false if no part is visible, or if the result is not
    /// finite.
    bool clip(Vec3& a, Vec3& b) const;

    /// Returns the visible part of a convex polygon, in pixels.
    [[nodiscard]] std::vector<Vec2> polygon(std::vector<Vec3> corners) const;

    /// Returns each visible stretch of a polyline, in pixels.
    [[nodiscard]] std::vector<std::vector<Vec2>> path(std::span<const Vec3> points) const;

private:
    [[nodiscard]] Vec2 pixelOf(const Vec3& view) const;

    Projector projector_;
    Rect bounds_;
    std::array<HalfSpace, 5> sides_{};
};

} // namespace vl
