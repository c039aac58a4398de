// Notices when any of some files is saved.
#pragma once

#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace vl {

/// Calls `changed`, on the thread that is returned, when a word that names a file has been written or replaced and has
/// stopped changing. It looks a few times a second, which also works on network drives and through editors' renames.
std::jthread watchFiles(std::vector<std::string> words, std::function<void()> changed);

} // namespace vl
