#include "scenes/kit/input.hpp"

#include "scenes/kit/convention.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

[[noreturn]] void refuse(const InputSpec& spec, std::string_view cause) {
    throw Error(fmt::format("{}: {}", spec.name, cause));
}

void validateSize(const InputSpec& spec, double x) {
    if (std::isnan(x))
        refuse(spec, "NaN is not a number that an input can take");
    if (std::abs(x) > largestInput)
        refuse(spec, fmt::format("{} is too large; numbers are at most 1e30 in size", x));
}

template <class Parts>
void validateParts(const InputSpec& spec, const Parts& parts) {
    for (int i = 0; i < Parts::length(); ++i)
        if (!(std::abs(parts[i]) <= largestInput))
            validateSize(spec, parts[i]);
}

void validateScalar(const InputSpec& spec, double x) {
    validateSize(spec, x);
    const Range& range = spec.range;
    const bool whole = spec.kind == InputKind::Integer;
    if (x >= range.min && x <= range.max && !(range.excludesMin && x == range.min) && (!whole || x == std::floor(x)))
        return;
    std::string allowed = fmt::format("from {} to {}", range.min, range.max);
    if (range.max == largestInput)
        allowed = fmt::format("{} {}", range.excludesMin ? "greater than" : "at least", range.min);
    refuse(spec, fmt::format("must be {}{}, not {}", whole ? "a whole number " : "", allowed, x));
}

void validatePlane(const InputSpec& spec, const Plane& plane) {
    validateParts(spec, plane.point);
    validateParts(spec, plane.normal);
    validateParts(spec, plane.tangent.value_or(Vec3(0)));
    validateSize(spec, plane.size.value_or(1));
    if (plane.size.value_or(1) <= 0)
        refuse(spec, fmt::format("size must be greater than 0, not {}", *plane.size));
}

Vec3 convertedEuler(const Vec3& degrees, const Convention& from, const Convention& to) {
    // Most conventions turn about up, right and forward in that order, and then only places and signs change.
    const Mat3 change = from.world.onto(to.world);
    Vec3 same(0);
    for (std::size_t i = 0; i < 3; ++i) {
        const math::EulerFactor was = from.euler.at(i);
        const math::EulerFactor now = to.euler.at(i);
        const double agreement = change[was.axis][now.axis];
        if (agreement == 0)
            return math::eulerAngles(change * math::eulerMatrix(degrees, from.euler) * glm::transpose(change),
                                     to.euler);
        same[now.axis] = glm::determinant(change) * agreement * was.sign * now.sign * degrees[was.axis] + 0.0;
    }
    return same;
}

/// Returns the axes that the orientation turns. For a body that faces −Z, the right axis flips with the world's
/// handedness.
Axes bodyAxes(const InputSpec& spec, const Convention& convention) {
    if (spec.body == BodyAxes::Convention)
        return convention.local;
    if (spec.body == BodyAxes::World)
        return convention.world;
    return {{convention.world.leftHanded() ? -1 : 1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
}

Quat convertedOrientation(const InputSpec& spec, const Quat& q, const Convention& from, const Convention& to) {
    // This is exactly the same rotation in the new coordinates. Its axis is a pseudovector, so a mirror negates it.
    const Mat3 change = from.world.onto(to.world);
    const Quat turn(q.w, glm::determinant(change) * (change * math::vectorPart(q)));
    const Mat3 restPose = bodyAxes(spec, to).onto(bodyAxes(spec, from).turned(change));
    Quat result = turn * math::quaternionOf(restPose);
    // A quarter turn can make a component √2 times as large. Halving keeps it in range, and is the same rotation.
    if (std::max(math::largestComponent(math::vectorPart(result)), std::abs(result.w)) > largestInput)
        result /= 2.0;
    return result;
}

} // namespace

std::string_view kindName(InputKind kind) {
    return inputKinds.at(static_cast<std::size_t>(kind)).name;
}

void validate(const InputSpec& spec, const Value& value) {
    if (value.index() != spec.initial.index())
        refuse(spec, fmt::format("this is not a {}", kindName(spec.kind)));
    std::visit(Overloaded{[&](double x) { validateScalar(spec, x); },
                          [&](const Vec3& v) {
                              validateParts(spec, v);
                              for (int i = 0; i < 3 && spec.isPerAxis(); ++i)
                                  validateScalar(spec, v[i]);
                          },
                          [&](const Quat& q) {
                              validateParts(spec, q);
                              if (q == xyzw(0, 0, 0, 0))
                                  refuse(spec, "the zero quaternion is not an orientation");
                          },
                          [&](const Plane& plane) { validatePlane(spec, plane); },
                          [&](Choice choice) {
                              if (choice.index >= spec.choices.size())
                                  refuse(spec, "choose from " + listed(spec.choiceNames()));
                          },
                          [](bool) {}},
               value);
}

Value converted(const InputSpec& spec, const Value& value, const Convention& from, const Convention& to) {
    const Mat3 change = from.world.onto(to.world);
    if (change == Mat3(1))
        return value;
    // Adding zero turns the −0 that a mirror makes back into 0.
    const auto moved = [&](const Vec3& v) { return change * v + 0.0; };
    return std::visit(Overloaded{[&](const Vec3& v) -> Value {
                                     // Each number follows its axis, and keeps its sign.
                                     if (spec.isPerAxis())
                                         return moved(v) * moved(Vec3(1)) + 0.0;
                                     return spec.kind == InputKind::Euler ? convertedEuler(v, from, to) : moved(v);
                                 },
                                 [&](const Quat& q) -> Value { return convertedOrientation(spec, q, from, to); },
                                 [&](Plane plane) -> Value {
                                     plane.point = moved(plane.point);
                                     plane.normal = moved(plane.normal);
                                     if (plane.tangent)
                                         plane.tangent = moved(*plane.tangent);
                                     return plane;
                                 },
                                 [](const auto& same) -> Value { return same; }},
                      value);
}

} // namespace vl
