#include "app/gizmo/edits.hpp"

#include "scenes/math/rotation.hpp"

namespace vl {
namespace {

/// Returns the signed coordinate axis that is closest to a screen direction. No two directions get the same axis.
Vec3 closestAxis(const Axes& view, const ScreenStep& step) {
    Vec3 free(1);
    Vec3 chosen(0);
    for (const auto& [direction, sign] : {std::pair{view.right, step.x}, {view.up, step.y}, {view.forward, step.z}}) {
        const Vec3 fit = (glm::abs(direction) + 1.0) * free;
        int axis = 0;
        while (fit[axis] < math::largestComponent(fit))
            ++axis;
        free[axis] = 0;
        chosen[axis] = sign * std::copysign(1.0, direction[axis]);
    }
    return chosen;
}

/// Adds `step` to a number. If the number was round, the sum is rounded too, so that no rounding error builds up.
double stepped(double number, double step) {
    const double unit = roundStep(std::abs(step));
    return roundTo(number, unit) == number ? roundTo(number + step, unit) : number + step;
}

} // namespace

Value withFigureDefaults(const Values& values, const Figure& figure, std::size_t input) {
    Value value = values.at(input);
    if (auto* plane = std::get_if<Plane>(&value)) {
        const Quad& quad = std::get<Quad>(figure.anchor(input));
        plane->size = quad.halfSide;
        plane->tangent = quad.tangent;
    }
    return value;
}

double roundTo(double number, double step) {
    const double steps = std::round(number / step);
    const double rounded = step < 1 ? steps / std::round(1 / step) : steps * step;
    return std::isfinite(rounded) ? rounded + 0.0 : number;
}

Vec3& positionIn(Value& value) {
    auto* plane = std::get_if<Plane>(&value);
    return plane != nullptr ? plane->point : std::get<Vec3>(value);
}

Value turned(Value value, const Quat& turn, const Vec3& fallback) {
    const Mat3 rotation = math::rotationMatrix(turn);
    const auto direct = [&](Vec3& direction) {
        direction = rotation * (math::isZero(direction) ? fallback : direction);
        // A quarter turn leaves rounding error in components that should be 0, which would take the direction off its
        // axis.
        const double noise = 1e-15 * math::norm(direction);
        for (int i = 0; i < 3; ++i)
            direction[i] = std::abs(direction[i]) <= noise ? 0 : direction[i];
    };
    std::visit(Overloaded{[&](Vec3& direction) { direct(direction); },
                          [&](Quat& orientation) { orientation = math::unit(turn * math::unit(orientation)); },
                          [&](Plane& plane) {
                              direct(plane.normal);
                              direct(*plane.tangent);
                          },
                          [](auto&) {}},
               value);
    return value;
}

Value clampedToRange(Value value, const InputSpec& spec) {
    const auto limit = [&](Vec3& v) { v = glm::clamp(v, spec.range.min, spec.range.max); };
    std::visit(Overloaded{[&](double& number) {
                              const Range& range = spec.range;
                              number = std::clamp(number,
                                                  range.excludesMin ? std::nextafter(range.min, range.max) : range.min,
                                                  range.max);
                          },
                          [&](Vec3& v) { limit(v); },
                          [&](Plane& plane) {
                              limit(plane.point);
                              limit(plane.normal);
                              if (plane.size)
                                  plane.size = std::min(*plane.size, largestInput);
                          },
                          [](auto&) {}},
               value);
    return value;
}

Value afterArrowKey(const Values& values, const Figure& figure, std::size_t input, const Projector& projector,
                    const ScreenStep& step, double stride) {
    const InputSpec& spec = values.spec(input);
    const Vec3 along = closestAxis(projector.axes, step);
    const double length = stride * roundStep(projector.distance / 100);
    const double sign = step.x + step.y + step.z;
    Value value = withFigureDefaults(values, figure, input);

    // A rotation rolls the side that faces the viewer toward the key's direction, or turns about the line of sight.
    const Vec3 near = closestAxis(projector.axes, {0, 0, -1});
    const Vec3 rollAxis = step.z == 0 ? glm::cross(near, along) : along;
    if (spec.isPoint() || spec.isPerAxis() || spec.kind == InputKind::Plane || spec.kind == InputKind::Euler) {
        const Vec3 change = spec.kind == InputKind::Euler ? stride * rollAxis
                            : !spec.isPerAxis()
                                ? length * along
                                : sign * (spec.kind == InputKind::Scale ? 0.1 * stride : length) * glm::abs(along);
        for (int i = 0; i < 3; ++i)
            if (change[i] != 0)
                positionIn(value)[i] = stepped(positionIn(value)[i], change[i]);
    } else if (spec.kind == InputKind::Orientation) {
        value = turned(value, glm::angleAxis(glm::radians(stride), rollAxis), near);
    } else if (spec.kind == InputKind::Direction) {
        const Vec3 direction = math::isZero(std::get<Vec3>(value)) ? along : std::get<Vec3>(value);
        const auto toward = math::angleBetween(direction, along);
        const Vec3 axis = math::shortestTurn(toward, math::anyPerpendicular(along)).axis;
        value = turned(value, glm::angleAxis(std::min(glm::radians(stride), toward.radians), axis), along);
    } else if (auto* number = std::get_if<double>(&value)) {
        const double fine = spec.range.max <= 1 ? 0.01 : 0.1;
        *number = stepped(*number, sign * (spec.kind == InputKind::Length   ? length
                                           : spec.kind == InputKind::Number ? fine * stride
                                                                            : stride));
    }
    return clampedToRange(value, spec);
}

} // namespace vl
