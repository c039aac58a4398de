// Comparisons as regression tests, with the exact inputs and the right values.
#pragma once

#include "app/check/comparison.hpp"

#include <filesystem>
#include <span>

namespace vl {

enum class TestFormat { GoogleTest, NUnit, Json, JsonLines };

/// By the extension. Throws an Error that lists them.
TestFormat testFormatOf(const std::filesystem::path& path);

/// One whole file. The comparisons are of one scene. Each test is of the results that were wrong, or else of all that
/// were given.
std::string regressionTests(std::span<const Comparison> comparisons, TestFormat format, Strictness strictness);

} // namespace vl
