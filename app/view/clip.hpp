// Cutting view-space geometry down to what a projector shows, before anything is divided by depth.
#pragma once

#include "app/view/projector.hpp"

#include <array>
#include <span>

namespace vl {

/// The points where normal · p + offset ≥ 0.
struct HalfSpace {
    Vec3 normal;
    double offset;

    double operator()(const Vec3& p) const { return glm::dot(normal, p) + offset; }
};

class Clipper {
public:
    /// `margin` pixels outside the viewport are kept, so that no cut end shows.
    Clipper(const Projector& projector, double margin);

    /// Shortens a–b to its visible part; false if there is none, or it is not finite.
    bool clip(Vec3& a, Vec3& b) const;

    /// The visible part of a convex polygon, in pixels.
    [[nodiscard]] std::vector<Vec2> polygon(std::vector<Vec3> corners) const;

    /// The visible runs of a path, in pixels.
    [[nodiscard]] std::vector<std::vector<Vec2>> path(std::span<const Vec3> points) const;

private:
    [[nodiscard]] Vec2 pixelOf(const Vec3& view) const;

    Projector projector_;
    Rect bounds_;
    std::array<HalfSpace, 5> sides_{};
};

} // namespace vl
