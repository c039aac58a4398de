#include "app/check/log_stream.hpp"

#include "app/check/line_splitter.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

namespace vl {
namespace {

/// Turns a log's bytes into judged frames. It holds them, in bounded memory, until the window takes them.
class LogParser {
public:
    LogParser(std::unique_ptr<LogSource> source, Strictness strictness)
        : source_(std::move(source)), reader_(strictness) {}

    /// Handles one event of the log. Returns false if there was none.
    bool read(const Budget& budget) {
        using enum LogEvent::Kind;
        const auto take = [this](std::string_view line) { return takeLine(line); };
        LogEvent event;
        try {
            event = source_->read(budget);
        } catch (const Error& error) {
            status.error = error.what();
            event.kind = Ended;
        }
        // Windows tools write logs in UTF-16, where the characters of a request are its bytes with zeros between them.
        std::erase(event.bytes, '\0');
        lines_.feed(event.bytes, take);
        if (event.kind == Ended || event.kind == Replaced || (event.kind == CaughtUp && lines_.mayBeWhole()))
            lines_.finish(take);
        if (event.kind == Ended)
            status.hasEnded = hasNews = true;
        return event.kind != Nothing;
    }

    Recording frames;
    LogStatus status;
    bool hasNews = false;
    /// Set while frames are on their way to the window. No more are sent until it has taken them.
    std::atomic<bool> isSending = false;

private:
    bool takeLine(std::string_view line) {
        hasNews = true;
        ++status.lines;
        try {
            if (auto frame = reader_.read(line))
                frames.add(std::move(*frame));
        } catch (const Error& error) {
            ++status.unreadable;
            status.error = fmt::format("line {}: {}", status.lines, replaced(error.what(), "line 1, ", ""));
        }
        return true;
    }

    std::unique_ptr<LogSource> source_;
    FrameReader reader_;
    LineSplitter lines_;
};

} // namespace

LogStream::LogStream(Platform& platform, const std::optional<Path>& file, Strictness strictness)
    : runner_(platform.makeRunner([this](const std::exception& error) {
          status_.error = error.what();
          status_.hasEnded = true;
      })) {
    const auto parser = std::make_shared<LogParser>(platform.openLog(file), strictness);
    runner_->start([this, parser](const Budget& budget, const Post& post) {
        const bool isActive = parser->read(budget) || budget.isSpent();
        // Whatever else has arrived is read too, so that a busy log wakes the window only once in each slice.
        while (isActive && !parser->status.hasEnded && !budget.isSpent() && parser->read({})) {
        }
        const bool hasEnded = parser->status.hasEnded;
        if (parser->hasNews && (hasEnded || !parser->isSending)) {
            parser->hasNews = false;
            parser->isSending = true;
            post([this, parser, frames = parser->frames.takeFrames(), status = parser->status]() mutable {
                for (LoggedFrame& frame : frames)
                    recording_.add(std::move(frame));
                status_ = status;
                parser->isSending = false;
            });
        }
        return hasEnded ? JobState::Finished : isActive ? JobState::Working : JobState::Waiting;
    });
}

} // namespace vl
