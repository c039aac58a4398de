// Converts between world space, view space and pixels, all in double precision.
#pragma once

#include "app/view/rect.hpp"

#include <vector>

namespace vl {

struct ViewRay {
    Vec3 origin;
    Vec3 direction; ///< scaled so that its z is 1
};

struct Circle {
    Vec3 center;
    Vec3 normal; ///< of unit length
    double radius;

    [[nodiscard]] std::vector<Vec3> points(int count) const;
};

/// View space has x to the right, y up and z ahead. The eye is at its origin and the focus at (0, 0, 1), so every
/// figure has the same size there, whatever its size and place in the world.
struct Projector {
    Vec3 focus;
    Axes axes;
    double distance; ///< from the eye to the focus
    bool orthographic;
    Rect viewport;
    double focalLength; ///< pixels per unit of view space, at the depth of the focus

    static constexpr double nearest = 0.01;

    [[nodiscard]] Vec3 directionToView(const Vec3& d) const {
        return {glm::dot(d, axes.right), glm::dot(d, axes.up), glm::dot(d, axes.forward)};
    }
    [[nodiscard]] Vec3 directionToWorld(const Vec3& d) const {
        return d.x * axes.right + d.y * axes.up + d.z * axes.forward;
    }
    [[nodiscard]] Vec3 toView(const Vec3& world) const {
        return directionToView(world - focus) / distance + Vec3(0, 0, 1);
    }
    [[nodiscard]] Vec3 toWorld(const Vec3& view) const {
        return focus + distance * directionToWorld(view - Vec3(0, 0, 1));
    }

    [[nodiscard]] bool inFront(const Vec3& view) const {
        return math::isFinite(view) && (orthographic || view.z >= nearest);
    }
    /// Returns the size of one pixel, in view-space units, at this point.
    [[nodiscard]] double pixelAt(const Vec3& view) const { return (orthographic ? 1 : view.z) / focalLength; }
    [[nodiscard]] Vec2 toScreen(const Vec3& view) const {
        return viewport.center() + Vec2(view.x, -view.y) / pixelAt(view);
    }
    /// Returns the pixel of a world point, or nothing if the point is behind the eye.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& world) const;
    [[nodiscard]] bool shows(const Vec3& world) const;

    /// Returns the unit direction from a point to the eye. Both are in view space.
    [[nodiscard]] Vec3 towardEye(const Vec3& view) const;
    [[nodiscard]] ViewRay rayThrough(const Vec2& pixel) const;

    /// Returns the silhouette of a view-space sphere, or nothing if the eye is inside the sphere.
    [[nodiscard]] std::optional<Circle> outline(const Vec3& center, double radius) const;

    /// Returns a projector that applies the rigid `motion` to each point before projecting it.
    [[nodiscard]] Projector following(const Motion& motion) const;

    bool operator==(const Projector&) const = default;
};

/// Returns the largest number that is 1, 2 or 5 times a power of ten and is at most `limit`.
double roundStep(double limit);

} // namespace vl
