// Writes the line of code that makes a game log a scene's inputs, for `--follow`.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

/// Returns the name of the engine's language, such as "Unity C#" or "GDScript".
std::string_view languageOf(const Convention& convention);

/// Returns the line in the engine's language. Its variables are named after the inputs, and a plane is NAME_point and
/// NAME_normal.
std::string loggingLine(const Scene& scene, const Convention& convention);

} // namespace vl
