// Runs a program with no shell, feeds it and reads it. Its process group ends with the run; on Windows, it alone does.
#pragma once

#include "scenes/kit/error.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace vl {

/// The program, then its arguments.
using CommandLine = std::vector<std::string>;

/// As one would type it into a POSIX shell.
std::string shellWords(const CommandLine& words);

struct Conversation {
    enum class Heard {
        Nothing,  ///< nothing that shows it is getting anywhere
        Progress, ///< the timeout starts afresh
        Enough    ///< end the program
    };

    /// The next bytes for its input, which is closed after an empty string. Taking them is progress.
    std::function<std::string()> say;
    std::function<Heard(std::string_view)> hear;
    std::chrono::milliseconds timeout;
};

struct Ending {
    enum class How { Exited, Signalled, TimedOut, Stopped };

    How how = How::Exited;
    int code = 0;            ///< the exit status or the signal
    std::string errors = {}; ///< the end of its standard error

    [[nodiscard]] bool isSuccess() const { return how == How::Exited && code == 0; }
};

class CannotStart : public Error {
public:
    using Error::Error;
};

/// A name in the system's temporary folder, for a program to write to. The file goes with this, or if we are
/// interrupted.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view extension);
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    [[nodiscard]] std::filesystem::path path() const { return name_; }

private:
    std::string name_;
};

/// Throws CannotStart. An exception from the conversation ends it, and is thrown on.
Ending runProcess(const CommandLine& command, const Conversation& conversation, const std::stop_token& stop = {});

} // namespace vl
