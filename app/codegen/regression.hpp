// Turns comparisons into regression tests, which hold the exact inputs and the right values.
#pragma once

#include "app/check/comparison.hpp"

#include <filesystem>
#include <span>

namespace vl {

enum class TestFormat { GoogleTest, NUnit, Json, JsonLines };

/// Returns the format that the path's extension names, or throws an Error that lists the extensions.
TestFormat testFormatOf(const std::filesystem::path& path);

/// Returns the text of one file of tests. The comparisons must all be for one scene. Each test checks the results that
/// were wrong, or every given result if none was wrong. A `checksum` goes into a last comment, or into a field of the
/// first JSON case.
std::string regressionTests(std::span<const Comparison> comparisons, TestFormat format, Strictness strictness,
                            std::string_view checksum = {});

} // namespace vl
