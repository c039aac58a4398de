// The two ways in which the command line opens the window. Each returns the exit status.
#pragma once

#include "app/editor/editor.hpp"

namespace vl {

int runWindow(const Launch& launch, std::optional<glm::ivec2> size);

/// Replays a drag of the scene's first handle, unthrottled, and prints the median frame time in ms last.
int benchWindow(const Launch& launch, std::optional<glm::ivec2> size, int frames);

} // namespace vl
