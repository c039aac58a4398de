// What the stores of autosaved work have in common.
#pragma once

#include "app/platform/file_system.hpp"

namespace vl {

/// The JSON files in a folder, the newest first. A folder that does not exist has none.
std::vector<FileInfo> jsonFilesIn(FileSystem& files, const Path& folder);

/// A name for a JSON file that no other window will choose.
std::string randomFileName();

/// How long ago a time was, such as "3 hours ago".
std::string ageOf(std::chrono::system_clock::time_point time);

} // namespace vl
