// The subcommands. Each returns the exit status, or throws an Error.
#pragma once

#include "app/picture/theme.hpp"
#include "scenes/kit/scene.hpp"

#include <filesystem>

namespace vl {

enum class Format { Text, Json };

int listScenes(Format format);

int evaluate(const Values& values, Format format);

/// Answers each line of standard input as it arrives.
int evaluateStream();

int renderToFile(const Values& values, const glm::ivec2& size, const Theme& theme, const std::filesystem::path& path);

/// Flushes standard output. Throws an Error if any of it was lost.
void finishOutput();

} // namespace vl
