// The subcommands. Each throws an Error if it fails; an int is the exit status.
#pragma once

#include "app/document/document.hpp"
#include "app/picture/theme.hpp"

namespace vl {

enum class Format { Text, Json };

int listScenes(Format format);

void evaluate(const Values& values, Format format);

/// Answers each line of standard input as it arrives.
int evaluateStream();

int renderToFile(const Slide& slide, const glm::ivec2& size, const Theme& theme, const std::filesystem::path& path);

/// Flushes standard output. Throws an Error if any of it was lost.
void finishOutput();

} // namespace vl
