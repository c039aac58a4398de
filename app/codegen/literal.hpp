// Writes values as source code for an engine, with every digit. An input's literal can be pasted back in.
#pragma once

#include "scenes/kit/notation.hpp"
#include "scenes/kit/values.hpp"

namespace vl {

/// `angles` is the unit for angles that are written as bare numbers.
std::string literalOf(const Datum& datum, const Convention& convention, AngleUnit angles);

std::string literalOf(const Values& values, std::size_t input, AngleUnit angles);

} // namespace vl
