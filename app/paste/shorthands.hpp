#pragma once

#include "app/paste/tokens.hpp"

namespace vl::paste {

/// Spells out what text leaves implied, and drops what is not a value: a heading row becomes labels, Vector3.up and
/// Math.PI / 2 become numbers, and units and counters go.
void expandShorthands(std::vector<Token>& tokens);

} // namespace vl::paste
