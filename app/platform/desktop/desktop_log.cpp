#include "app/platform/desktop/desktop_log.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace vl {
namespace {

/// Reads standard input or a named file. A read may block.
class BlockingReader {
public:
    explicit BlockingReader(std::optional<Path> file) : file_(std::move(file)) {}
    BlockingReader(const BlockingReader&) = delete;
    BlockingReader& operator=(const BlockingReader&) = delete;
    ~BlockingReader() { close(); }

    /// Returns an empty string at the end of what has been written so far.
    std::string_view read() {
        if (file_ && descriptor_ <= 0)
            descriptor_ = checked(uv_fs_open(nullptr, &request_, file_->string().c_str(), UV_FS_O_RDONLY, 0, nullptr));
        const uv_buf_t buffer = uv_buf_init(bytes_.data(), static_cast<unsigned>(bytes_.size()));
        const int count = checked(uv_fs_read(nullptr, &request_, descriptor_, &buffer, 1, -1, nullptr));
        taken_ += static_cast<std::uint64_t>(count);
        return {bytes_.data(), static_cast<std::size_t>(count)};
    }

    [[nodiscard]] bool canGrow() const { return file_.has_value(); }

    /// Starts again from the beginning if the name now leads to another file, or if the file has become shorter.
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

    std::optional<Path> file_;
    uv_file descriptor_ = 0;
    std::uint64_t taken_ = 0;
    uv_fs_t request_{};
    std::string bytes_ = std::string(65536, '\0');
};

/// Carries events from the reading thread to the log's owner. A read of a pipe cannot be interrupted, so the thread may
/// outlive the owner, and both share this queue.
class LogQueue {
public:
    /// Waits for room. Returns false if the owner has gone.
    bool push(LogEvent event) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return events_.size() < capacity || isClosed_; });
        if (event.kind != LogEvent::Kind::Nothing) {
            events_.push_back(std::move(event));
            changed_.notify_all();
        }
        return !isClosed_;
    }

    void fail(std::exception_ptr failure) {
        const std::lock_guard lock(mutex_);
        failure_ = std::move(failure);
        changed_.notify_all();
    }

    LogEvent pop(const Budget& budget) {
        std::unique_lock lock(mutex_);
        if (!changed_.wait_until(lock, budget.deadline, [&] { return !events_.empty() || failure_; }))
            return {};
        if (events_.empty())
            std::rethrow_exception(failure_);
        LogEvent event = std::move(events_.front());
        events_.pop_front();
        // Waking the reading thread for every free place would cost a switch of threads for each event.
        if (events_.size() == capacity / 4)
            changed_.notify_all();
        return event;
    }

    void close() {
        const std::lock_guard lock(mutex_);
        isClosed_ = true;
        changed_.notify_all();
    }

private:
    static constexpr std::size_t capacity = 16;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<LogEvent> events_;
    std::exception_ptr failure_;
    bool isClosed_ = false;
};

LogEvent nextLogEvent(BlockingReader& reader, LogEvent::Kind previous) {
    using enum LogEvent::Kind;
    if (const std::string_view bytes = reader.read(); !bytes.empty())
        return {Bytes, std::string(bytes)};
    if (!reader.canGrow())
        return {Ended};
    if (previous == Bytes)
        return {CaughtUp};
    if (reader.restartIfReplaced())
        return {Replaced};
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return {};
}

class ThreadedLog final : public LogSource {
public:
    explicit ThreadedLog(const std::optional<Path>& file) {
        std::thread([file, queue = queue_] {
            try {
                BlockingReader reader(file);
                for (auto kind = LogEvent::Kind::Nothing; kind != LogEvent::Kind::Ended;) {
                    LogEvent event = nextLogEvent(reader, kind);
                    kind = event.kind;
                    if (!queue->push(std::move(event)))
                        return;
                }
            } catch (const std::exception&) {
                queue->fail(std::current_exception());
            }
        }).detach();
    }
    ThreadedLog(const ThreadedLog&) = delete;
    ThreadedLog& operator=(const ThreadedLog&) = delete;
    ~ThreadedLog() override { queue_->close(); }

    LogEvent read(const Budget& budget) override { return queue_->pop(budget); }

private:
    std::shared_ptr<LogQueue> queue_ = std::make_shared<LogQueue>();
};

} // namespace

std::unique_ptr<LogSource> openDesktopLog(const std::optional<Path>& file) {
    std::error_code failure;
    if (file && std::filesystem::is_directory(std::filesystem::status(*file, failure)))
        failure = std::make_error_code(std::errc::is_a_directory);
    if (failure)
        throw Error(fmt::format("cannot follow '{}': {}", file->string(), failure.message()));
    return std::make_unique<ThreadedLog>(file);
}

} // namespace vl
