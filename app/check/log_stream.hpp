// Reads a game's log as it is written, on a thread of its own.
#pragma once

#include "app/check/recording.hpp"

#include <filesystem>
#include <memory>
#include <mutex>
#include <utility>

namespace vl {

struct Log {
    Recording recording;
    std::uint64_t lines = 0;
    std::uint64_t unreadable = 0; ///< lines that looked like requests
    std::string problem;          ///< with the last of those, or with the reading itself
    bool hasEnded = false;
};

class LogStream {
public:
    /// With no file it reads standard input. A file is followed as it grows, and afresh when it is emptied or
    /// replaced. `wake` is called on the reading thread after news. Throws an Error if the file cannot be opened.
    LogStream(const std::optional<std::filesystem::path>& file, Strictness strictness, std::function<void()> wake);
    LogStream(const LogStream&) = delete;
    LogStream& operator=(const LogStream&) = delete;
    ~LogStream();

    /// Whether there has been news since the last call.
    bool takeNews();

    /// The reading waits while `look` runs.
    auto with(const auto& look) const {
        const std::lock_guard lock(shared_->mutex);
        return look(std::as_const(shared_->log));
    }

    /// A read of a pipe cannot be interrupted, so the thread may outlive the stream, and shares this with it.
    struct Shared {
        std::mutex mutex;
        Log log;
        bool hasNews = false;
        std::function<void()> wake; ///< empty once the stream is gone
    };

private:
    std::shared_ptr<Shared> shared_;
};

} // namespace vl
