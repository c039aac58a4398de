#include "app/platform/desktop/process_tree.hpp"

#include <uv.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <optional>
#include <string_view>

#ifdef __linux__
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace vl {

void killGroup(int leader) {
#ifdef _WIN32
    uv_kill(leader, SIGKILL);
#else
    uv_kill(-leader, SIGKILL);
#endif
}

#ifdef __linux__

// Nothing here allocates memory, because a signal handler must not.
namespace {

struct ProcessIds {
    int self = 0;
    int parent = 0;
    int group = 0;
};

/// Reads /proc/NAME/stat, which starts "pid (command) state parent group". Returns nothing if NAME is no process.
std::optional<ProcessIds> idsOf(int procFolder, std::string_view name) {
    constexpr std::string_view suffix = "/stat";
    ProcessIds ids;
    std::array<char, 32> path{};
    if (name.size() + suffix.size() >= path.size() ||
        std::from_chars(name.data(), name.data() + name.size(), ids.self).ec != std::errc())
        return std::nullopt;
    std::ranges::copy(suffix, std::ranges::copy(name, path.begin()).out);
    const int file = openat(procFolder, path.data(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return std::nullopt;
    std::array<char, 256> bytes{};
    const ssize_t count = read(file, bytes.data(), bytes.size() - 1);
    close(file);

    const std::string_view text(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    const std::size_t commandEnd = text.rfind(')');
    const std::size_t parentStart = commandEnd + std::string_view(") S ").size();
    if (commandEnd == std::string_view::npos || parentStart >= text.size())
        return std::nullopt;
    const char* const end = text.data() + text.size();
    const char* const parentEnd = std::from_chars(text.data() + parentStart, end, ids.parent).ptr;
    std::from_chars(std::min(parentEnd + 1, end), end, ids.group);
    return ids;
}

void forEachProcess(const auto& visit) {
    const int folder = open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    alignas(dirent64) std::array<char, 4096> entries{};
    for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
        for (const char* at = entries.data(); at < entries.data() + size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(at);
            if (const auto ids = idsOf(folder, entry->d_name))
                visit(*ids);
            at += entry->d_reclen;
        }
    }
    close(folder);
}

} // namespace

void killTree(int leader) {
    // The tree is frozen from the top down before anything is killed. A frozen process cannot start a child, exit and
    // orphan one, or wait for one. So no descendant is missed, and no id can pass to an unrelated process meanwhile.
    kill(-leader, SIGSTOP);
    std::array<int, 1024> frozen{leader};
    int* last = frozen.data() + 1;
    for (int* known = frozen.data(); known != last;) {
        known = last;
        forEachProcess([&](const ProcessIds& ids) {
            const bool belongs = ids.group == leader || std::find(frozen.data(), known, ids.parent) != known;
            if (belongs && last != frozen.data() + frozen.size() && std::find(frozen.data(), last, ids.self) == last) {
                kill(ids.self, SIGSTOP);
                *last++ = ids.self;
            }
        });
    }
    while (last != frozen.data())
        kill(*--last, SIGKILL);
    killGroup(leader);
}

#else

void killTree(int leader) {
    killGroup(leader);
}

#endif

} // namespace vl
