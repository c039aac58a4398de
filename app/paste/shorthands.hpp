#pragma once

#include "app/paste/tokens.hpp"

namespace vl::paste {

/// Expands shorthands and removes tokens that are not values. A heading row becomes labels, Vector3.up and Math.PI / 2
/// become numbers, and length units and frame counters are removed.
void expandShorthands(std::vector<Token>& tokens);

} // namespace vl::paste
