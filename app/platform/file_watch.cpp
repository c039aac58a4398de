#include "app/platform/file_watch.hpp"

#include <condition_variable>
#include <filesystem>
#include <utility>

namespace vl {
namespace {

namespace fs = std::filesystem;

using Stamps = std::vector<std::pair<fs::file_time_type, std::uintmax_t>>;

Stamps stampsOf(const std::vector<std::string>& words) {
    Stamps stamps;
    std::error_code ignored;
    for (const std::string& word : words)
        if (fs::is_regular_file(word, ignored))
            stamps.emplace_back(fs::last_write_time(word, ignored), fs::file_size(word, ignored));
    return stamps;
}

} // namespace

std::jthread watchFiles(std::vector<std::string> words, std::function<void()> changed) {
    Stamps first = stampsOf(words);
    return std::jthread([words = std::move(words), changed = std::move(changed),
                         reported = std::move(first)](const std::stop_token& stop) mutable {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        Stamps seen = reported;
        while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
            const Stamps before = std::exchange(seen, stampsOf(words));
            if (seen == before && std::exchange(reported, seen) != seen)
                changed();
        }
    });
}

} // namespace vl
