#include "app/view/camera.hpp"

#include "scenes/math/euler.hpp"

namespace vl {
namespace {

/// The focal length, in viewport heights. It gives a vertical field of view of about 30°, like a textbook's figures.
constexpr double focalLengthInHeights = 1.85;

double usableDistance(const Vec3& focus, double distance) {
    return std::clamp(distance, std::max(1e-290, 1e-12 * math::norm(focus)), 1e60);
}

} // namespace

Projector Camera::projector(const Axes& world, const Rect& viewport) const {
    const Mat3 turn = Axes().onto(world) * math::eulerMatrix(Vec3(-pitch_, yaw_, 0), math::orderYXZ);
    const double height = std::max(viewport.size().y, 1.0);
    return {focus_, Axes().turned(turn), distance_, orthographic_, viewport, focalLengthInHeights * height};
}

void Camera::moveTo(const Vec3& focus, double distance) {
    if (!(math::norm(focus) < 1e62) || std::isnan(distance))
        return;
    focus_ = focus;
    distance_ = usableDistance(focus, distance);
}

void Camera::turnTo(double yawDegrees, double pitchDegrees) {
    yaw_ = std::remainder(yawDegrees, 360);
    pitch_ = std::clamp(pitchDegrees, -90.0, 90.0);
}

void Camera::lookFrom(const Vec3& direction, const Axes& world) {
    const Vec3 d = world.onto(Axes()) * math::unit(direction);
    const double level = std::hypot(d.x, d.z);
    turnTo(level > 1e-9 ? glm::degrees(std::atan2(d.x, d.z)) : 0, glm::degrees(std::atan2(d.y, level)));
}

void Camera::pan(const Projector& projector, const Vec2& pixels) {
    moveTo(focus_ + projector.directionToWorld({-pixels.x, pixels.y, 0}) * (distance_ / projector.focalLength),
           distance_);
}

void Camera::zoom(const Vec3& fixed, double factor) {
    const double distance = usableDistance(focus_, distance_ * factor);
    moveTo(fixed + (focus_ - fixed) * (distance / distance_), distance);
}

Camera Camera::toward(const Camera& goal, double share) const {
    if (share >= 1)
        return goal;
    Camera between = goal;
    between.turnTo(yaw_ + share * std::remainder(goal.yaw_ - yaw_, 360), glm::mix(pitch_, goal.pitch_, share));
    between.moveTo(glm::mix(focus_, goal.focus_, share),
                   std::exp(glm::mix(std::log(distance_), std::log(goal.distance_), share)));
    return between;
}

} // namespace vl
