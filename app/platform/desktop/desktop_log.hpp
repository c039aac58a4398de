// Follows a file or standard input, on a thread of its own.
#pragma once

#include "app/platform/file_system.hpp"
#include "app/platform/log_source.hpp"

namespace vl {

/// Reads standard input if there is no path. Throws an Error if the path names no file.
std::unique_ptr<LogSource> openDesktopLog(const std::optional<Path>& file);

} // namespace vl
