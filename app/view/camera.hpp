// The viewer's camera. Its axes come from two angles, so it has a frame at the poles too.
#pragma once

#include "app/view/projector.hpp"

namespace vl {

class Camera {
public:
    Camera() = default;
    Camera(double yawDegrees, double pitchDegrees) { turnTo(yawDegrees, pitchDegrees); }

    [[nodiscard]] const Vec3& focus() const { return focus_; }
    [[nodiscard]] double distance() const { return distance_; }
    [[nodiscard]] double yaw() const { return yaw_; }
    [[nodiscard]] double pitch() const { return pitch_; }
    [[nodiscard]] bool orthographic() const { return orthographic_; }

    /// `world` is the convention's; a left-handed one gives a left-handed picture.
    [[nodiscard]] Projector projector(const Axes& world, const Rect& viewport) const;

    /// Ignores a place that is not finite, and keeps the distance within what doubles can resolve there.
    void moveTo(const Vec3& focus, double distance);
    void turnTo(double yawDegrees, double pitchDegrees);
    /// Puts the eye on the side that `direction` points to.
    void lookFrom(const Vec3& direction, const Axes& world);
    void setOrthographic(bool on) { orthographic_ = on; }

    /// What was under the pointer, at the depth of the focus, stays under it.
    void pan(const Projector& projector, const Vec2& pixels);
    /// Scales the distance by `factor`, keeping `fixed` where it is on screen.
    void zoom(const Vec3& fixed, double factor);

    /// Part of the way to `goal`, for a glide.
    [[nodiscard]] Camera toward(const Camera& goal, double share) const;

    bool operator==(const Camera&) const = default;

private:
    Vec3 focus_{0};
    double distance_ = 10;
    double yaw_ = 0;
    double pitch_ = 0;
    bool orthographic_ = false;
};

} // namespace vl
