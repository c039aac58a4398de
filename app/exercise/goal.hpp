// Finds values that meet an exercise's goal. A drag snaps to them, since no hand can land exactly on a tangent.
#pragma once

#include "app/exercise/exercise.hpp"

namespace vl {

/// Limits how far snapping may move an input. A point may move further in depth, which is hard to judge on screen.
struct SnapLimits {
    double length;  ///< the limit across the view
    double depth;   ///< the limit along the view
    double radians; ///< the limit for directions, orientations and angles
    Axes view = {};
};

/// Returns a value of the input, within the limits, at which the goal is met. Returns nothing if the goal is met
/// already, or if it is a whole region that needs no help to reach.
std::optional<Value> snappedToGoal(const Exercise& goal, const Values& values, std::size_t input,
                                   const SnapLimits& pull);

/// Returns nearby values at which the goal is met. Only one input is changed, if that is enough.
std::optional<Values> solutionOf(const Exercise& goal, const Values& values);

} // namespace vl
