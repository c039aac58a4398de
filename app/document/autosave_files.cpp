#include "app/document/autosave_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace vl {

std::vector<FileInfo> jsonFilesIn(FileSystem& files, const Path& folder) {
    std::vector<FileInfo> found = files.info(folder) ? files.list(folder) : std::vector<FileInfo>();
    std::erase_if(found, [](const FileInfo& file) { return file.isFolder || file.path.extension() != ".json"; });
    std::sort(found.begin(), found.end(), [](const FileInfo& a, const FileInfo& b) { return a.modified > b.modified; });
    return found;
}

std::string randomFileName() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}.json", random(), random());
}

std::string ageOf(std::chrono::system_clock::time_point time) {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::chrono::system_clock::now() - time).count();
    if (minutes < 120)
        return minutes < 2 ? "just now" : fmt::format("{} minutes ago", minutes);
    const auto hours = minutes / 60;
    return hours < 48 ? fmt::format("{} hours ago", hours) : fmt::format("{} days ago", hours / 24);
}

} // namespace vl
