#include "app/gizmo/drag.hpp"

#include "app/gizmo/edits.hpp"
#include "app/gizmo/tracking.hpp"
#include "scenes/math/euler.hpp"

namespace vl {
namespace {

constexpr double snapDegrees = 15;

/// A ring seen at less than about 14° is too thin for the pointer to follow around. This is the sine of that angle.
constexpr double edgeOn = 0.25;

/// Snaps a direction to whole steps of heading and elevation.
Vec3 snappedDirection(const Vec3& direction, const Axes& world) {
    const Vec3 d = world.onto(Axes()) * direction;
    const double heading = roundTo(glm::degrees(std::atan2(d.x, d.z)), snapDegrees);
    const double elevation = roundTo(glm::degrees(std::atan2(d.y, std::hypot(d.x, d.z))), snapDegrees);
    return Axes().onto(world) * math::eulerMatrix(Vec3(-elevation, heading, 0), math::orderYXZ)[2];
}

} // namespace

Drag::Drag(const Handle& handle, const Values& values, const Figure& figure, const Projector& projector,
           const Vec2& pressedAt)
    : id_(handle.id), action_(handle.action), spec_(&values.spec(id_.input)), world_(values.convention().world),
      projector_(projector), pressedAt_(pressedAt), original_(values.at(id_.input)),
      start_(withFigureDefaults(values, figure, id_.input)), current_(original_) {}

const Value& Drag::moveTo(const Vec2& pixel, bool snap) {
    const std::optional<Value> next =
        std::visit([&](const auto& action) { return follow(action, pixel, snap); }, action_);
    // When the pointer returns to the pressed pixel, the exact original value returns too. The exception is Euler
    // angles, which keep any whole turns that were dragged.
    if (pixel == pressedAt_ && !snap && (std::abs(turnedBy_) < pi || spec_->kind != InputKind::Euler))
        current_ = original_;
    else if (next)
        current_ = clampedToRange(*next, *spec_);
    return current_;
}

double Drag::lengthStep(const Vec3& at, bool snap) const {
    const double pixel = std::abs(projector_.pixelAt(projector_.toView(at))) * projector_.distance;
    if (!(pixel > 0))
        return 1;
    return snap ? roundStep(pixel * projector_.focalLength / 18) : std::pow(10.0, std::floor(std::log10(pixel)));
}

Value Drag::moved(const Vec3& offset, const Vec3& free, double step) const {
    Value value = start_;
    Vec3& position = positionIn(value);
    for (int i = 0; i < 3; ++i)
        if (free[i] != 0)
            position[i] = roundTo(position[i] + offset[i], step);
    return value;
}

std::optional<Value> Drag::follow(const PlaneMove& move, const Vec2& pixel, bool snap) {
    const Vec3 origin = projector_.toView(move.origin);
    const Vec3 normal = projector_.directionToView(move.normal);
    const auto from = trackPlane(projector_, pressedAt_, origin, normal);
    const auto to = trackPlane(projector_, pixel, origin, normal);
    if (!from || !to)
        return std::nullopt;
    const Vec3 offset = projector_.distance * projector_.directionToWorld(*to - *from);
    const double step = lengthStep(move.origin, snap);
    if (math::largestComponent(move.normal) == 1)
        return moved(offset, 1.0 - glm::abs(move.normal), step);
    if (move.normal == projector_.axes.forward)
        return moved(offset, Vec3(1), step);

    // Rounding each coordinate would take the point off a tilted plane, so it is rounded along the plane's own axes.
    Value value = start_;
    auto& plane = std::get<Plane>(value);
    for (const Vec3& axis : {*plane.tangent, glm::cross(move.normal, *plane.tangent)})
        plane.point += roundTo(glm::dot(offset, axis), step) * axis;
    return value;
}

std::optional<Value> Drag::follow(const LineMove& move, const Vec2& pixel, bool snap) {
    const Vec3 origin = projector_.toView(move.origin);
    const Vec3 axis = projector_.directionToView(move.axis);
    const auto from = trackLine(projector_, pressedAt_, origin, axis);
    const auto to = trackLine(projector_, pixel, origin, axis);
    if (!from || !to)
        return std::nullopt;
    const double distance = projector_.distance * (*to - *from);
    const double step = lengthStep(move.origin, snap);

    Value value = start_;
    if (!move.lengthRate && math::largestComponent(move.axis) == 1)
        return moved(distance * move.axis, move.axis, step);
    if (!move.lengthRate)
        positionIn(value) += roundTo(distance, step) * move.axis;
    else if (auto* plane = std::get_if<Plane>(&value))
        plane->size =
            std::max(roundTo(*plane->size + *move.lengthRate * distance, step), lengthStep(move.origin, true));
    else if (auto* lengths = std::get_if<Vec3>(&value))
        (*lengths)[*move.component] =
            roundTo((*lengths)[*move.component] + *move.lengthRate * distance, roundStep(*move.lengthRate * step));
    else
        value = roundTo(std::get<double>(value) + *move.lengthRate * distance, step);
    return value;
}

std::optional<Value> Drag::follow(const DirectionMove& aim, const Vec2& pixel, bool snap) {
    const Vec3 center = projector_.toView(aim.center);
    const double radius = aim.radius / projector_.distance;
    const Vec3 spoke = projector_.directionToView(aim.direction);
    const Vec3 tip = center + radius * spoke;
    const bool nearHalf = glm::dot(spoke, projector_.towardEye(tip)) >= 0;
    Vec3 direction = projector_.directionToWorld(
        trackSphere(projector_, projector_.toScreen(tip) + pixel - pressedAt_, center, radius, nearHalf));
    if (!math::isFinite(direction))
        return std::nullopt;
    if (snap)
        direction = snappedDirection(direction, world_);
    const auto between = math::angleBetween(aim.direction, direction);
    return turned(start_, math::shortestRotation(between, math::anyPerpendicular(direction)), aim.direction);
}

std::optional<double> Drag::angleTurned(const AxisRotation& turn, const Vec2& pixel) {
    const Vec3 center = projector_.toView(turn.center);
    const Vec3 axis = projector_.directionToView(turn.axis);
    const Vec3 eye = projector_.towardEye(center);
    if (std::abs(glm::dot(axis, eye)) < edgeOn) {
        // An edge-on ring turns by the pointer's movement along the ring's tangent on screen.
        const auto velocityAt = [&](const Vec3& spoke) {
            return screenVelocity(projector_, center,
                                  projector_.directionToView(glm::cross(turn.axis, spoke)) / projector_.distance);
        };
        Vec2 velocity =
            velocityAt(turn.radius * math::unit(math::partAcross(projector_.directionToWorld(eye), turn.axis)));
        if (turn.grip && glm::length(velocityAt(*turn.grip)) > 0.3 * glm::length(velocity))
            velocity = velocityAt(*turn.grip);
        const double angle = glm::dot(pixel - pressedAt_, velocity) / glm::dot(velocity, velocity);
        return std::isfinite(angle) ? std::optional(angle) : std::nullopt;
    }

    const auto from = trackPlane(projector_, pressedAt_, center, axis);
    const auto to = trackPlane(projector_, pixel, center, axis);
    if (!from || !to)
        return std::nullopt;
    const Vec3 a = projector_.directionToWorld(*from - center);
    const Vec3 b = projector_.directionToWorld(*to - center);
    // atan2 jumps by a whole turn at ±180°, so the angle is unwrapped to the value nearest the previous angle.
    unwrapped_ +=
        std::remainder(std::atan2(glm::dot(glm::cross(a, b), turn.axis), glm::dot(a, b)) - unwrapped_, 2 * pi);
    return unwrapped_;
}

std::optional<Value> Drag::follow(const AxisRotation& turn, const Vec2& pixel, bool snap) {
    const auto radians = angleTurned(turn, pixel);
    if (!radians)
        return std::nullopt;
    const double step = snap ? snapDegrees : 0.1;
    Value value = start_;
    if (turn.component || std::holds_alternative<double>(value)) {
        double& degrees = turn.component ? std::get<Vec3>(value)[*turn.component] : std::get<double>(value);
        const double before = degrees;
        degrees = roundTo(degrees + turn.rate * glm::degrees(*radians), step);
        turnedBy_ = glm::radians(degrees - before);
        return value;
    }
    turnedBy_ = glm::radians(roundTo(glm::degrees(*radians), step));
    return turned(value, glm::angleAxis(turnedBy_, turn.axis), world_.up);
}

std::optional<Value> Drag::follow(const Trackball& ball, const Vec2& pixel, bool snap) {
    // The trackball turns one radian for each radius that the pointer travels, so it keeps turning outside its outline.
    const Vec3 center = projector_.toView(ball.center);
    const Vec2 travel = (pixel - pressedAt_) * projector_.pixelAt(center) * projector_.distance / ball.radius;
    const Vec3 axis = glm::cross(projector_.directionToWorld(projector_.towardEye(center)),
                                 projector_.directionToWorld({travel.x, -travel.y, 0}));
    if (math::isZero(axis) || !math::isFinite(axis))
        return start_;
    const double degrees = glm::degrees(glm::length(travel));
    return turned(start_,
                  glm::angleAxis(glm::radians(snap ? roundTo(degrees, snapDegrees) : degrees), math::unit(axis)),
                  world_.up);
}

std::optional<Value> Drag::follow(const RadiusChange& stretch, const Vec2& pixel, bool snap) {
    const Vec3 center = projector_.toView(stretch.center);
    const double growth = distanceToRay(projector_, pixel, center) - distanceToRay(projector_, pressedAt_, center);
    return roundTo(std::get<double>(start_) + projector_.distance * growth, lengthStep(stretch.center, snap));
}

} // namespace vl
