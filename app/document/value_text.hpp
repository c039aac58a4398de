// Reading values as people type them.
#pragma once

#include "scenes/kit/input.hpp"

namespace vl {

// Each throws an Error that starts with the input's name.

/// The numbers in text such as "(1, 2.5, −3)". Spaces, commas, semicolons and brackets all separate them.
std::vector<double> readNumbers(std::string_view text, std::string_view name);

Vec3 readVector(std::string_view text, std::string_view name);

/// A value of the input's type. A quaternion is x y z w, and a plane is a point and then a normal.
Value readValue(const InputSpec& spec, std::string_view text);

} // namespace vl
