// Writes regression tests to a file, without destroying what the user has put there.
#pragma once

#include "app/codegen/regression.hpp"
#include "app/platform/file_system.hpp"

namespace vl {

/// Says which existing files an export may replace.
enum class Overwrite {
    UneditedExport, ///< only a file that an export wrote, and that nobody has changed since
    Anything
};

/// An exported file holds a checksum of its own text, which shows later whether it has been edited. Converting its line
/// ends, or adding a byte order mark, does not count as an edit.
class TestExport {
public:
    /// Throws an Error if the extension names no format, or if the file cannot or may not be written.
    TestExport(FileSystem& files, Path path, Overwrite overwrite);

    /// Checks the file again, since it may have changed during the search, and then writes it.
    void write(std::span<const Comparison> comparisons, Strictness strictness) const;

private:
    void requireReplaceable() const;

    FileSystem& files_;
    Path path_;
    TestFormat format_;
    Overwrite overwrite_;
};

} // namespace vl
