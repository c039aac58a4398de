// The two ways in which the command line opens the window. Each returns the exit status.
#pragma once

#include "app/picture/theme.hpp"
#include "scenes/kit/values.hpp"

namespace vl {

int runWindow(const Values& values, std::optional<glm::ivec2> size, const Theme& theme);

/// Replays a drag of the scene's first handle, unthrottled, and prints the median frame time in ms last.
int benchWindow(const Values& values, std::optional<glm::ivec2> size, const Theme& theme, int frames);

} // namespace vl
