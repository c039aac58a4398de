// Reads a game's log in the background, as the game writes it.
#pragma once

#include "app/check/recording.hpp"
#include "app/platform/platform.hpp"

namespace vl {

struct LogStatus {
    std::uint64_t lines = 0;
    std::uint64_t unreadable = 0; ///< the lines that looked like requests, but could not be read
    std::string error;            ///< says why the last of those lines, or the log itself, could not be read
    bool hasEnded = false;
};

class LogStream {
public:
    /// With no file it reads standard input. A file is followed as it grows, and from its start when it is emptied or
    /// replaced. Throws an Error if the file cannot be opened.
    LogStream(Platform& platform, const std::optional<Path>& file, Strictness strictness);
    LogStream(const LogStream&) = delete;
    LogStream& operator=(const LogStream&) = delete;

    /// Takes in the frames that have been read. Returns true if anything has changed. Nothing else changes the
    /// recording or the status.
    bool poll() { return runner_->poll(); }
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const LogStatus& status() const { return status_; }

private:
    Recording recording_;
    LogStatus status_;
    std::unique_ptr<JobRunner> runner_;
};

} // namespace vl
