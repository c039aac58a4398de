// Generates a starter: a program that speaks the protocol for one scene, and that the user fills in.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

std::vector<std::string_view> starterLanguages();

/// Returns the starter's source. Throws an Error that lists the languages if `language` is not one of them.
std::string starterFor(const Scene& scene, std::string_view language);

/// Describes the input's type and the order of its numbers, as in "orientation [x, y, z, w]".
std::string_view formOf(const InputSpec& spec);

/// Returns how many numbers the input has in a request.
int numberCount(const InputSpec& spec);

} // namespace vl
