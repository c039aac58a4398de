// Finds the first step of a method that went wrong.
#pragma once

#include "app/check/comparison.hpp"

namespace vl {

/// Finds the step that caused a wrong answer. `inDouble` is the same method's trace in double precision. Returns
/// nothing if no step stands out.
std::optional<Blame> blameFor(const Failure& failure, const Trace& inFloat, const Trace& inDouble);

} // namespace vl
