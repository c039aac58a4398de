#include "app/platform/desktop/desktop_processes.hpp"

#include "app/platform/desktop/process_tree.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>
#include <random>
#include <utility>

namespace vl {
namespace {

constexpr std::size_t errorBytesKept = 2000;

/// The ids of the running children, for the signal handler. Each child leads its own process group, so Ctrl+C at the
/// terminal does not reach it.
std::array<std::atomic<int>, 16> running;

/// The number of children that are being started. They are not in `running` yet, so a fatal signal waits for them.
std::atomic<int> starting;
std::atomic<int> fatalSignal;

/// The scratch file that the signal handler removes.
std::atomic<const char*> scratchName;

void killAllAndDie(int signal) {
    fatalSignal = signal;
    if (starting > 0)
        return;
    for (const std::atomic<int>& leader : running)
        if (const int id = leader; id > 0)
            killTree(id);
    if (const char* name = scratchName)
        std::remove(name);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Puts off a fatal signal for as long as it lives.
class SignalsHeld {
public:
    SignalsHeld() { ++starting; }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() {
        if (--starting == 0 && fatalSignal != 0)
            killAllAndDie(fatalSignal);
    }
};

void handleSignals() {
    std::vector fatal{SIGINT, SIGTERM};
#ifndef _WIN32
    fatal.insert(fatal.end(), {SIGHUP, SIGQUIT});
    // Writing to a program that has stopped reading must fail with an error, and not end VectorLab.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    for (const int signal : fatal)
        if (std::signal(signal, killAllAndDie) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

/// A libuv event loop that closes all its handles when it is destroyed.
struct EventLoop {
    uv_loop_t loop{};

    EventLoop() { uv_loop_init(&loop); }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop() {
        uv_walk(
            &loop, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        while (uv_run(&loop, UV_RUN_DEFAULT) != 0) {
        }
        uv_loop_close(&loop);
    }

    static void close(void* any) {
        if (auto* handle = static_cast<uv_handle_t*>(any); uv_is_closing(handle) == 0)
            uv_close(handle, nullptr);
    }
};

class UvProcess final : public ChildProcess {
public:
    UvProcess(const CommandLine& command, std::chrono::milliseconds timeout)
        : timeout_(timeout), expiry_(Budget::Clock::now() + timeout) {
        events_.loop.data = this;
        uv_timer_init(&events_.loop, &timer_);
        const SignalsHeld held;
        if (fatalSignal != 0)
            throw CannotStart("interrupted");
        spawn(command);
        slot_ = std::find_if(running.begin(), running.end(), [&](std::atomic<int>& leader) {
            int vacant = 0;
            return leader.compare_exchange_strong(vacant, process_.pid);
        });
        for (uv_pipe_t* pipe : {&pipes_[1], &pipes_[2]})
            uv_read_start(
                stream(pipe),
                [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
                    *buffer = uv_buf_init(of(handle).buffer_.data(), static_cast<unsigned>(of(handle).buffer_.size()));
                },
                [](uv_stream_t* from, ssize_t count, const uv_buf_t*) { of(from).read(from, count); });
    }
    UvProcess(const UvProcess&) = delete;
    UvProcess& operator=(const UvProcess&) = delete;
    ~UvProcess() override { end(ProcessResult::End::Killed); }

    [[nodiscard]] bool wantsInput() const override { return wantsInput_ && !hasEnded_; }

    void write(std::string bytes) override {
        restartTimeout();
        wantsInput_ = false;
        input_ = std::move(bytes);
        const uv_buf_t buffer = uv_buf_init(input_.data(), static_cast<unsigned>(input_.size()));
        const auto written = [](uv_write_t* request, int status) {
            of(request->handle).wantsInput_ = status == 0;
            uv_stop(request->handle->loop);
        };
        if (uv_write(&writing_, stream(pipes_.data()), &buffer, 1, written) != 0)
            closeInput();
    }

    void closeInput() override {
        restartTimeout();
        wantsInput_ = false;
        EventLoop::close(pipes_.data());
    }

    void restartTimeout() override { expiry_ = Budget::Clock::now() + timeout_; }

    std::string_view wait(const Budget& budget) override {
        output_.clear();
        // The caller must have seen the output of a look that began after the expiry. Otherwise a caller that was away
        // for a while would time out a process that had answered.
        if (lastLook_ >= expiry_)
            end(ProcessResult::End::TimedOut);
        if (hasEnded_)
            return {};
        lastLook_ = Budget::Clock::now();
        const auto longest = std::chrono::ceil<std::chrono::milliseconds>(
            std::max(std::min(budget.deadline, expiry_), lastLook_) - lastLook_);
        uv_update_time(&events_.loop);
        uv_timer_start(
            &timer_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, static_cast<std::uint64_t>(longest.count()), 0);
        uv_run(&events_.loop, UV_RUN_ONCE);
        if (hasExited_ && openOutputs_ == 0)
            end(result_.end);
        return output_;
    }

    void kill() override { end(ProcessResult::End::Killed); }

    [[nodiscard]] const ProcessResult* result() const override { return hasEnded_ ? &result_ : nullptr; }

private:
    static UvProcess& of(const auto* handle) { return *static_cast<UvProcess*>(handle->loop->data); }
    static uv_stream_t* stream(uv_pipe_t* pipe) { return reinterpret_cast<uv_stream_t*>(pipe); }

    void spawn(CommandLine command) {
        // These are real pipes. The pipes that libuv makes by default are sockets, which a program cannot open as
        // /dev/stdin.
        std::array<uv_stdio_container_t, 3> theirs{};
        int failure = 0;
        std::size_t made = 0;
        for (std::array<uv_file, 2> ends{}; made < 3; ++made) {
            const bool isInput = made == 0;
            failure = uv_pipe(ends.data(), isInput ? 0 : UV_NONBLOCK_PIPE, isInput ? UV_NONBLOCK_PIPE : 0);
            if (failure != 0)
                break;
            uv_pipe_init(&events_.loop, &pipes_.at(made), 0);
            uv_pipe_open(&pipes_.at(made), ends[isInput ? 1 : 0]);
            theirs.at(made).flags = UV_INHERIT_FD;
            theirs.at(made).data.fd = ends[isInput ? 0 : 1];
        }

        std::vector<char*> arguments;
        for (std::string& word : command)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);
        uv_process_options_t options{};
        options.file = arguments.front();
        options.args = arguments.data();
        options.flags = UV_PROCESS_DETACHED;
        options.stdio_count = 3;
        options.stdio = theirs.data();
        options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
            of(process).exit(status, signal);
        };
        failure = failure != 0 ? failure : uv_spawn(&events_.loop, &process_, &options);
        for (std::size_t i = 0; i < made; ++i) {
            uv_fs_t request;
            uv_fs_close(nullptr, &request, theirs.at(i).data.fd, nullptr);
        }
        if (failure != 0)
            throw CannotStart(fmt::format("cannot start {}: {}", quote(command.front()), uv_strerror(failure)));
    }

    void read(uv_stream_t* from, ssize_t count) {
        if (count < 0) {
            --openOutputs_;
            EventLoop::close(from);
            return;
        }
        const std::string_view chunk(buffer_.data(), static_cast<std::size_t>(count));
        if (from == stream(&pipes_[2])) {
            std::string& errors = result_.errors.append(chunk);
            errors.erase(0, errors.size() - std::min(errors.size(), errorBytesKept));
        } else if (!hasEnded_) {
            output_.append(chunk);
        }
    }

    void exit(std::int64_t status, int signal) {
        hasExited_ = true;
        killGroup(process_.pid);
        if (slot_ != running.end())
            *slot_ = 0;
        if (hasEnded_)
            return;
        result_.end = signal != 0 ? ProcessResult::End::Signalled : ProcessResult::End::Exited;
        result_.code = signal != 0 ? signal : static_cast<int>(status);
#ifndef _WIN32
        result_.signalName = signal != 0 ? strsignal(signal) : "";
#endif
    }

    /// Kills the process unless it has exited, and waits until it has gone.
    void end(ProcessResult::End how) {
        if (std::exchange(hasEnded_, true))
            return;
        // A process that has exited keeps its own result, even if something that it started still holds its output.
        if (!hasExited_) {
            result_.end = how;
            killTree(process_.pid);
        }
        while (!hasExited_)
            uv_run(&events_.loop, UV_RUN_ONCE);
    }

    std::chrono::milliseconds timeout_;
    Budget::Clock::time_point expiry_;
    Budget::Clock::time_point lastLook_;
    decltype(running)::iterator slot_ = running.end();
    uv_process_t process_{};
    std::array<uv_pipe_t, 3> pipes_{}; ///< the child's standard input, output and error
    uv_timer_t timer_{};
    uv_write_t writing_{};
    std::string input_;
    std::string output_;
    std::vector<char> buffer_ = std::vector<char>(65536);
    int openOutputs_ = 2;
    bool wantsInput_ = true;
    bool hasExited_ = false;
    bool hasEnded_ = false;
    ProcessResult result_;
    EventLoop events_; ///< last, because closing the handles uses the other members
};

class TemporaryFile final : public ScratchFile {
public:
    explicit TemporaryFile(std::string_view extension) {
        std::random_device random;
        name_ = (std::filesystem::temp_directory_path() /
                 fmt::format("vectorlab-{:08x}{:08x}{}", random(), random(), extension))
                    .string();
        scratchName = name_.c_str();
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() override {
        std::remove(name_.c_str());
        scratchName = nullptr;
    }

    [[nodiscard]] Path path() const override { return name_; }

private:
    std::string name_;
};

} // namespace

std::unique_ptr<ChildProcess> DesktopProcesses::start(const CommandLine& command, std::chrono::milliseconds timeout) {
    static std::once_flag once;
    std::call_once(once, handleSignals);
    return std::make_unique<UvProcess>(command, timeout);
}

std::unique_ptr<ScratchFile> DesktopProcesses::makeScratchFile(std::string_view extension) {
    return std::make_unique<TemporaryFile>(extension);
}

} // namespace vl
