// Finding values that meet a goal: near the pointer, since no hand can land exactly on a tangent, or anywhere.
#pragma once

#include "app/exercise/exercise.hpp"

namespace vl {

/// How far an input may be pulled. A point may go further in depth, which a hand cannot judge.
struct Pull {
    double length;  ///< across the view
    double depth;   ///< along it
    double radians; ///< for what turns
    Axes view = {};
};

/// A value of the input, within the pull, at which the goal is met. None if it is met already, or is a whole region
/// that needs no help to reach.
std::optional<Value> attracted(const Exercise& goal, const Values& values, std::size_t input, const Pull& pull);

/// Values near these at which the goal is met, with one input changed if that is enough.
std::optional<Values> solutionOf(const Exercise& goal, const Values& values);

} // namespace vl
