#include "app/platform/file_watch.hpp"

#include <utility>

namespace vl {
namespace {

constexpr int pausesBetweenLooks = 4;

using Stamps = std::vector<std::pair<std::chrono::system_clock::time_point, std::uintmax_t>>;

Stamps stampsOf(FileSystem& files, const std::vector<Path>& paths) {
    Stamps stamps;
    for (const Path& path : paths)
        if (const auto info = files.info(path); info && !info->isFolder)
            stamps.emplace_back(info->modified, info->size);
    return stamps;
}

} // namespace

Job watchFiles(FileSystem& files, std::vector<Path> paths, Callback onChange) {
    const Stamps first = stampsOf(files, paths);
    return [&files, paths = std::move(paths), onChange = std::move(onChange), reported = first, seen = first,
            pauses = 0](const Budget&, const Post& post) mutable {
        pauses = (pauses + 1) % pausesBetweenLooks;
        if (pauses == 0) {
            const Stamps before = std::exchange(seen, stampsOf(files, paths));
            if (seen == before && std::exchange(reported, seen) != seen)
                post(onChange);
        }
        return JobState::Waiting;
    };
}

} // namespace vl
