#include "app/check/log_stream.hpp"

#include "app/check/line_cutter.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <thread>

namespace vl {
namespace {

namespace fs = std::filesystem;

/// Standard input, or a file by its name.
class Source {
public:
    explicit Source(std::optional<fs::path> file) : file_(std::move(file)) {}
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source() { close(); }

    /// Empty at the end of what there is so far.
    std::string_view read() {
        if (file_ && descriptor_ <= 0)
            descriptor_ = checked(uv_fs_open(nullptr, &request_, file_->string().c_str(), UV_FS_O_RDONLY, 0, nullptr));
        const uv_buf_t buffer = uv_buf_init(bytes_.data(), static_cast<unsigned>(bytes_.size()));
        const int count = checked(uv_fs_read(nullptr, &request_, descriptor_, &buffer, 1, -1, nullptr));
        taken_ += static_cast<std::uint64_t>(count);
        // Windows tools write logs in UTF-16, where a request's characters are its bytes with zeros between.
        return {bytes_.begin(), std::remove(bytes_.begin(), bytes_.begin() + count, '\0')};
    }

    [[nodiscard]] bool canGrow() const { return file_.has_value(); }

    /// Starts again if the name now leads to another file, or to a shorter one.
    bool restartIfReplaced() {
        checked(uv_fs_fstat(nullptr, &request_, descriptor_, nullptr));
        const uv_stat_t open = request_.statbuf;
        const bool exists = uv_fs_stat(nullptr, &request_, file_->string().c_str(), nullptr) == 0;
        const bool isEmptied = (open.st_mode & S_IFMT) == S_IFREG && open.st_size < taken_;
        if (!isEmptied && (!exists || request_.statbuf.st_ino == open.st_ino))
            return false;
        close();
        return true;
    }

private:
    int checked(int result) {
        uv_fs_req_cleanup(&request_);
        if (result < 0)
            throw Error(fmt::format("cannot read {}: {}", file_ ? quote(file_->string()) : "standard input",
                                    uv_strerror(result)));
        return result;
    }

    void close() {
        if (descriptor_ > 0)
            uv_fs_close(nullptr, &request_, std::exchange(descriptor_, 0), nullptr);
        taken_ = 0;
    }

    std::optional<fs::path> file_;
    uv_file descriptor_ = 0;
    std::uint64_t taken_ = 0;
    uv_fs_t request_{};
    std::string bytes_ = std::string(65536, '\0');
};

/// Returns false once the stream is gone.
bool publish(LogStream::Shared& shared, const std::function<void(Log&)>& change) {
    const std::lock_guard lock(shared.mutex);
    if (change && shared.wake) {
        change(shared.log);
        if (!std::exchange(shared.hasNews, true))
            shared.wake();
    }
    return static_cast<bool>(shared.wake);
}

void follow(Source& source, Strictness strictness, LogStream::Shared& shared) {
    FrameReader reader(strictness);
    LineCutter cutter;
    std::uint64_t lines = 0;
    std::uint64_t unreadable = 0;
    std::string problem;
    std::vector<LoggedFrame> frames;
    const std::function<bool(std::string_view)> take = [&](std::string_view line) {
        ++lines;
        try {
            if (auto frame = reader.read(line))
                frames.push_back(std::move(*frame));
        } catch (const Error& error) {
            ++unreadable;
            problem = fmt::format("line {}: {}", lines, replaced(error.what(), "line 1, ", ""));
        }
        return true;
    };
    const auto flush = [&](Log& log) {
        for (LoggedFrame& frame : frames)
            log.recording.add(std::move(frame));
        frames.clear();
        log.lines = lines;
        log.unreadable = unreadable;
        log.problem = problem;
    };

    for (std::uint64_t published = 0;
         publish(shared, std::exchange(published, lines) != lines ? flush : std::function<void(Log&)>());) {
        if (const std::string_view bytes = source.read(); !bytes.empty()) {
            cutter.feed(bytes, take);
        } else if (!source.canGrow()) {
            cutter.finish(take);
            publish(shared, flush);
            return;
        } else if (cutter.mayBeWhole() || source.restartIfReplaced()) {
            cutter.finish(take);
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }
}

} // namespace

LogStream::LogStream(const std::optional<fs::path>& file, Strictness strictness, std::function<void()> wake)
    : shared_(std::make_shared<Shared>()) {
    std::error_code failure;
    if (file && fs::is_directory(fs::status(*file, failure)))
        failure = std::make_error_code(std::errc::is_a_directory);
    if (failure)
        throw Error(fmt::format("cannot follow '{}': {}", file->string(), failure.message()));
    shared_->wake = std::move(wake);
    std::thread([file, strictness, shared = shared_] {
        std::optional<std::string> problem;
        try {
            Source source(file);
            follow(source, strictness, *shared);
        } catch (const std::exception& error) {
            problem = error.what();
        }
        publish(*shared, [&](Log& log) {
            log.problem = problem.value_or(log.problem);
            log.hasEnded = true;
        });
    }).detach();
}

LogStream::~LogStream() {
    const std::lock_guard lock(shared_->mutex);
    shared_->wake = {};
}

bool LogStream::takeNews() {
    const std::lock_guard lock(shared_->mutex);
    return std::exchange(shared_->hasNews, false);
}

} // namespace vl
