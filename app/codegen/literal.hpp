// Values as source code for an engine, with every digit. The reader takes each input's literal back.
#pragma once

#include "scenes/kit/notation.hpp"
#include "scenes/kit/values.hpp"

namespace vl {

/// Angles that are bare numbers are written in `angles`.
std::string literalOf(const Datum& datum, const Convention& convention, AngleUnit angles);

std::string literalOf(const Values& values, std::size_t input, AngleUnit angles);

} // namespace vl
