// The viewer's orbit camera. Its axes are built from yaw and pitch, so they are well defined at the poles too.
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

    /// Returns the projection for a viewport. `world` holds the convention's axes, so a left-handed convention gives a
    /// left-handed picture.
    [[nodiscard]] Projector projector(const Axes& world, const Rect& viewport) const;

    /// Sets the point to orbit and the distance from it. A focus that is not finite is ignored, and the distance is
    /// clamped to what doubles can resolve at the focus.
    void moveTo(const Vec3& focus, double distance);
    void turnTo(double yawDegrees, double pitchDegrees);
    /// Turns the camera so that the eye lies along `direction` from the focus.
    void lookFrom(const Vec3& direction, const Axes& world);
    void setOrthographic(bool on) { orthographic_ = on; }

    /// Moves the focus sideways, so that points at the depth of the focus move by `pixels` on screen.
    void pan(const Projector& projector, const Vec2& pixels);
    /// Scales the distance by `factor`, keeping `fixed` where it is on screen.
    void zoom(const Vec3& fixed, double factor);

    /// Interpolates from this camera to `goal`. `share` runs from 0 to 1.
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
