// The line of code that makes a game log a scene's inputs, for `--follow`.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

/// "Unity C#", "GDScript" and so on.
std::string_view languageOf(const Convention& convention);

/// In the convention's language. Its variables are named after the inputs, and a plane is NAME_point and NAME_normal.
std::string loggingLine(const Scene& scene, const Convention& convention);

} // namespace vl
