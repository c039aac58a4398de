// Finds the first step of a method that went wrong.
#pragma once

#include "app/check/comparison.hpp"

namespace vl {

/// For a wrong answer. `inDouble` is the same method's trace at double precision. None if no step stands out.
std::optional<Blame> blameFor(const Failure& failure, const Trace& inFloat, const Trace& inDouble);

} // namespace vl
