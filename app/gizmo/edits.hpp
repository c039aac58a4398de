// The changes that drags and arrow keys make to a value.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

/// The value with what the figure had to assume filled in: a plane's size and tangent. An edit then starts from
/// exactly what is on screen.
Value asShown(const Values& values, const Figure& figure, std::size_t input);

/// The nearest multiple of a step from `roundStep`, as the double that its decimal would be read as.
double roundTo(double number, double step);

/// A point, or a plane's point.
Vec3& positionIn(Value& value);

/// Turns a direction, an orientation or a plane. A zero direction becomes `standIn`, turned.
Value turned(Value value, const Quat& turn, const Vec3& standIn);

/// Brings a value inside its input's range.
Value limited(Value value, const InputSpec& spec);

/// Toward the right, up or away on screen: one of its components is ±1.
using ScreenStep = glm::ivec3;

/// The value after an arrow key. `stride` multiplies the usual small step.
Value nudged(const Values& values, const Figure& figure, std::size_t input, const Projector& projector,
             const ScreenStep& step, double stride);

} // namespace vl
