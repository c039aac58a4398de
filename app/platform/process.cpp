#include "app/platform/process.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <optional>
#include <random>
#include <utility>

namespace vl {
namespace {

constexpr std::size_t errorBytesKept = 2000;

/// The children that are running, where a signal handler can reach them. Each leads a process group of its own, so
/// Ctrl+C at the terminal does not reach it by itself.
std::array<std::atomic<int>, 16> running;

/// A child that is being started is not yet among them, so a signal waits until it is.
std::atomic<int> starting;
std::atomic<int> fatalSignal;

std::atomic<const char*> scratchName;

void killGroup(int leader) {
#ifdef _WIN32
    uv_kill(leader, SIGKILL);
#else
    uv_kill(-leader, SIGKILL);
#endif
}

void killAllAndDie(int signal) {
    fatalSignal = signal;
    if (starting > 0)
        return;
    for (const std::atomic<int>& leader : running)
        if (const int id = leader; id > 0)
            killGroup(id);
    if (const char* name = scratchName)
        std::remove(name);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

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
    // A program that stops reading must not take us with it.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    for (const int signal : fatal)
        if (std::signal(signal, killAllAndDie) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

class Child {
public:
    explicit Child(const Conversation& conversation) : conversation_(conversation) {
        uv_loop_init(&loop_);
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
        uv_async_init(&loop_, &stopper_, [](uv_async_t* handle) { of(handle).end(Ending::How::Stopped); });
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    ~Child() {
        uv_walk(
            &loop_, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    Ending run(const CommandLine& command, const std::stop_token& stop) {
        std::optional<SignalsHeld> held(std::in_place);
        if (fatalSignal != 0)
            throw CannotStart("interrupted");
        spawn(command);
        const auto slot = std::find_if(running.begin(), running.end(), [&](std::atomic<int>& leader) {
            int vacant = 0;
            return leader.compare_exchange_strong(vacant, process_.pid);
        });
        held.reset();
        const std::stop_callback onStop(stop, [&] { uv_async_send(&stopper_); });
        for (uv_pipe_t* pipe : {&pipes_[1], &pipes_[2]})
            uv_read_start(
                stream(pipe),
                [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
                    *buffer = uv_buf_init(of(handle).bytes_.data(), static_cast<unsigned>(of(handle).bytes_.size()));
                },
                [](uv_stream_t* from, ssize_t count, const uv_buf_t*) { of(from).read(from, count); });
        write();
        while (!exited_ || (openOutputs_ > 0 && !ended_))
            uv_run(&loop_, UV_RUN_ONCE);
        if (slot != running.end())
            *slot = 0;
        if (thrown_)
            std::rethrow_exception(thrown_);
        return ending_;
    }

private:
    static Child& of(const auto* handle) { return *static_cast<Child*>(handle->loop->data); }
    static uv_stream_t* stream(uv_pipe_t* pipe) { return reinterpret_cast<uv_stream_t*>(pipe); }
    static void close(void* any) {
        if (auto* handle = static_cast<uv_handle_t*>(any); uv_is_closing(handle) == 0)
            uv_close(handle, nullptr);
    }

    void spawn(CommandLine command) {
        // Real pipes: libuv's own are sockets, which a program cannot open as /dev/stdin.
        std::array<uv_stdio_container_t, 3> theirs{};
        int failure = 0;
        std::size_t made = 0;
        for (std::array<uv_file, 2> ends{}; made < 3; ++made) {
            const bool isInput = made == 0;
            failure = uv_pipe(ends.data(), isInput ? 0 : UV_NONBLOCK_PIPE, isInput ? UV_NONBLOCK_PIPE : 0);
            if (failure != 0)
                break;
            uv_pipe_init(&loop_, &pipes_.at(made), 0);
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
        failure = failure != 0 ? failure : uv_spawn(&loop_, &process_, &options);
        for (std::size_t i = 0; i < made; ++i) {
            uv_fs_t request;
            uv_fs_close(nullptr, &request, theirs.at(i).data.fd, nullptr);
        }
        if (failure != 0)
            throw CannotStart(fmt::format("cannot start {}: {}", quote(command.front()), uv_strerror(failure)));
    }

    void bePatient() {
        uv_update_time(&loop_);
        uv_timer_start(
            &timer_, [](uv_timer_t* timer) { of(timer).end(Ending::How::TimedOut); },
            static_cast<std::uint64_t>(conversation_.timeout.count()), 0);
    }

    /// An exception must not pass through libuv, which is C.
    void guarded(const auto& action) {
        try {
            action();
        } catch (...) {
            thrown_ = std::current_exception();
            end(Ending::How::Stopped);
        }
    }

    void write() {
        said_.clear();
        if (!ended_)
            guarded([&] { said_ = conversation_.say(); });
        bePatient();
        const uv_buf_t buffer = uv_buf_init(said_.data(), static_cast<unsigned>(said_.size()));
        const auto written = [](uv_write_t* request, int status) {
            if (status == 0)
                of(request->handle).write();
        };
        if (said_.empty() || uv_write(&writing_, stream(pipes_.data()), &buffer, 1, written) != 0)
            close(pipes_.data());
    }

    void read(uv_stream_t* from, ssize_t count) {
        if (count < 0) {
            --openOutputs_;
            close(from);
            return;
        }
        const std::string_view chunk(bytes_.data(), static_cast<std::size_t>(count));
        if (from == stream(&pipes_[2])) {
            std::string& errors = ending_.errors.append(chunk);
            errors.erase(0, errors.size() - std::min(errors.size(), errorBytesKept));
        } else if (!ended_) {
            guarded([&] {
                const Conversation::Heard heard = conversation_.hear(chunk);
                if (heard == Conversation::Heard::Progress)
                    bePatient();
                if (heard == Conversation::Heard::Enough)
                    end(Ending::How::Stopped);
            });
        }
    }

    void end(Ending::How how) {
        uv_stop(&loop_);
        if (std::exchange(ended_, true))
            return;
        // After an exit, a timeout means only that something which left its group still holds its output.
        if (!exited_ || how != Ending::How::TimedOut)
            ending_.how = how;
        if (!exited_)
            killGroup(process_.pid);
    }

    void exit(std::int64_t status, int signal) {
        exited_ = true;
        killGroup(process_.pid);
        if (ended_)
            return;
        ending_.how = signal != 0 ? Ending::How::Signalled : Ending::How::Exited;
        ending_.code = signal != 0 ? signal : static_cast<int>(status);
    }

    const Conversation& conversation_;
    uv_loop_t loop_{};
    uv_process_t process_{};
    std::array<uv_pipe_t, 3> pipes_{};
    uv_timer_t timer_{};
    uv_async_t stopper_{};
    uv_write_t writing_{};
    std::string said_;
    std::vector<char> bytes_ = std::vector<char>(65536);
    int openOutputs_ = 2;
    bool exited_ = false;
    bool ended_ = false;
    Ending ending_;
    std::exception_ptr thrown_;
};

} // namespace

ScratchFile::ScratchFile(std::string_view extension) {
    std::random_device random;
    name_ = (std::filesystem::temp_directory_path() /
             fmt::format("vectorlab-{:08x}{:08x}{}", random(), random(), extension))
                .string();
    scratchName = name_.c_str();
}

ScratchFile::~ScratchFile() {
    std::remove(name_.c_str());
    scratchName = nullptr;
}

std::string shellWords(const CommandLine& words) {
    std::string text;
    for (const std::string& word : words) {
        const auto isPlain = [](unsigned char c) {
            return std::isalnum(c) != 0 ||
                   std::string_view("_-+=.,/:@%").find(static_cast<char>(c)) != std::string_view::npos;
        };
        text += text.empty() ? "" : " ";
        if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain))
            text += word;
        else
            text += "'" + replaced(word, "'", "'\\''") + "'";
    }
    return text;
}

Ending runProcess(const CommandLine& command, const Conversation& conversation, const std::stop_token& stop) {
    static std::once_flag once;
    std::call_once(once, handleSignals);
    return Child(conversation).run(command, stop);
}

} // namespace vl
