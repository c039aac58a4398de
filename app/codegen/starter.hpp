// Programs for a user to fill in, generated from a scene's declaration.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

std::vector<std::string_view> starterLanguages();

/// Throws an Error that lists the languages.
std::string starterFor(const Scene& scene, std::string_view language);

/// "orientation [x, y, z, w]"
std::string_view formOf(const InputSpec& spec);

/// How many numbers the input has in a request.
int numberCount(const InputSpec& spec);

} // namespace vl
