// Applies the changes that drags and arrow keys make to a value.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

/// Returns an input's value, with a plane's optional size and tangent filled in from the figure. An edit then starts
/// from exactly what is on screen.
Value withFigureDefaults(const Values& values, const Figure& figure, std::size_t input);

/// Rounds to the nearest multiple of `step`, which must come from `roundStep`. The result is the same double that
/// parsing its decimal form would give.
double roundTo(double number, double step);

/// Returns the position in a value: the point itself, or a plane's point.
Vec3& positionIn(Value& value);

/// Rotates a direction, an orientation or a plane. A zero direction is first replaced by `fallback`.
Value turned(Value value, const Quat& turn, const Vec3& fallback);

/// Clamps a value to its input's range.
Value clampedToRange(Value value, const InputSpec& spec);

/// One step to the right, up or into the screen. One of its components is ±1, and the others are 0.
using ScreenStep = glm::ivec3;

/// Returns an input's value after a press of an arrow key. `stride` multiplies the usual small step.
Value afterArrowKey(const Values& values, const Figure& figure, std::size_t input, const Projector& projector,
                    const ScreenStep& step, double stride);

} // namespace vl
