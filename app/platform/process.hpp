// Child processes: other programs that are started with no shell, fed with input and read from.
#pragma once

#include "app/platform/file_system.hpp"
#include "app/platform/task.hpp"
#include "scenes/kit/error.hpp"

namespace vl {

/// The program's name, followed by its arguments.
using CommandLine = std::vector<std::string>;

/// Returns the command as it would be typed into a POSIX shell.
std::string shellWords(const CommandLine& words);

struct ProcessResult {
    enum class End { Exited, Signalled, TimedOut, Killed };

    End end = End::Exited;
    int code = 0;                ///< the exit status, or the signal's number
    std::string signalName = {}; ///< empty if the system has no name for the signal
    std::string errors = {};     ///< the last part of the process's standard error

    [[nodiscard]] bool isSuccess() const { return end == End::Exited && code == 0; }
};

/// A running program. Destroying this object kills the program and the processes that it started.
class ChildProcess {
public:
    virtual ~ChildProcess() = default;

    /// Returns true if the process's input is open, and it has taken all that was written so far.
    [[nodiscard]] virtual bool wantsInput() const = 0;
    /// Sends bytes to the process's input, and restarts the timeout. `wantsInput` must be true.
    virtual void write(std::string bytes) = 0;
    /// Ends the process's input, and restarts the timeout.
    virtual void closeInput() = 0;
    virtual void restartTimeout() = 0;

    /// Waits until something happens or the budget is spent. Returns the new output, which is valid until the next
    /// call.
    virtual std::string_view wait(const Budget& budget) = 0;
    /// Ends the process now, which makes `result` available.
    virtual void kill() = 0;
    /// Returns null until the process has ended and `wait` has returned all its output.
    [[nodiscard]] virtual const ProcessResult* result() const = 0;
};

/// A name in the system's temporary folder, for a child process to write to. The file is removed when this object is
/// destroyed, or when VectorLab is interrupted.
class ScratchFile {
public:
    virtual ~ScratchFile() = default;

    [[nodiscard]] virtual Path path() const = 0;
};

class CannotStart : public Error {
public:
    using Error::Error;
};

class Processes {
public:
    virtual ~Processes() = default;

    /// Starts a program, or throws CannotStart. The program is killed if `timeout` passes without being restarted.
    virtual std::unique_ptr<ChildProcess> start(const CommandLine& command, std::chrono::milliseconds timeout) = 0;
    virtual std::unique_ptr<ScratchFile> makeScratchFile(std::string_view extension) = 0;
};

} // namespace vl
