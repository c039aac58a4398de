#include "app/check/program.hpp"

#include "app/check/line_cutter.hpp"
#include "app/check/protocol.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstring>

namespace vl {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

struct Mishap {
    std::string what; ///< completes "The program …"
    std::string errors;
    std::size_t answered;
    bool isHang;
};

std::string whatEnded(const Ending& ending, Milliseconds timeout) {
    if (ending.how == Ending::How::TimedOut)
        return fmt::format("hangs: it gave no answer for {:g} s", static_cast<double>(timeout.count()) / 1000);
    if (ending.how == Ending::How::Exited)
        return fmt::format("exited with status {}", ending.code);
#ifdef _WIN32
    return fmt::format("crashed with signal {}", ending.code);
#else
    return fmt::format("crashed with signal {} ({})", ending.code, strsignal(ending.code));
#endif
}

/// One run of the program.
std::optional<Mishap> ask(const CommandLine& command, std::span<const Values> asked, std::span<ResultValues> answers,
                          Milliseconds timeout, const std::stop_token& stop) {
    std::size_t written = 0;
    std::size_t answered = 0;
    std::size_t blanks = 0;
    std::string complaint;
    const std::function<bool(std::string_view)> take = [&](std::string_view line) {
        const bool isBlank = line.find_first_not_of(" \t") == std::string_view::npos;
        if (line.size() > LineCutter::longestLine)
            complaint = fmt::format("floods its output: one line is over {} MiB, and starts {}",
                                    LineCutter::longestLine >> 20U, quote(line.substr(0, 100)));
        else if (isBlank ? ++blanks > 100 + 4 * asked.size() : answered == asked.size())
            complaint = fmt::format("printed more lines than it was sent, such as {}", quote(line));
        if (isBlank || !complaint.empty())
            return complaint.empty();
        try {
            readAnswer(line, asked[answered].scene(), answers[answered]);
            ++answered;
        } catch (const Error& error) {
            complaint = fmt::format("printed {}, which is no answer: {}", quote(line),
                                    line.find('{') == std::string_view::npos ? "print anything else to standard error"
                                                                             : error.what());
        }
        return complaint.empty();
    };

    LineCutter lines;
    const auto say = [&] {
        std::string text;
        while (written < asked.size() && text.size() < 32768)
            writeRequest(asked[written++], text);
        return text;
    };
    const auto hear = [&](std::string_view bytes) {
        const std::size_t before = answered;
        if (!lines.feed(bytes, take))
            return Conversation::Heard::Enough;
        return answered > before ? Conversation::Heard::Progress : Conversation::Heard::Nothing;
    };
    const Ending ending = runProcess(command, {say, hear, timeout}, stop);
    if (ending.isSuccess())
        lines.finish(take);
    if (stop.stop_requested())
        return std::nullopt;

    const bool isHang = ending.how == Ending::How::TimedOut;
    if (complaint.empty() && isHang && answered == asked.size() && answered > 0)
        complaint = "hangs: it answered, but did not exit when its input ended";
    if (complaint.empty() && !ending.isSuccess())
        complaint = whatEnded(ending, timeout);
    if (complaint.empty() && answered < asked.size())
        complaint = asked.size() == 1 ? "exited without answering"
                                      : fmt::format("exited after answering {} of {} requests", answered, asked.size());
    return complaint.empty() ? std::nullopt : std::optional(Mishap{complaint, ending.errors, answered, isHang});
}

/// Narrows a mishap down to one request, and throws the Error that reports it.
void report(const Program& program, std::span<const Values> asked, std::span<ResultValues> answers, Mishap mishap,
            const std::stop_token& stop) {
    // Waiting out every hang in full would take minutes. A run with nothing to answer shows how long is long enough.
    Milliseconds timeout = program.timeout;
    const auto retry = [&](std::size_t first, std::size_t count) {
        return ask(program.command, asked.subspan(first, count), answers.subspan(first, count), timeout, stop);
    };
    const auto started = Clock::now();
    const bool failsWithNothing = retry(0, 0).has_value();
    if (mishap.isHang)
        timeout = std::min(timeout,
                           Milliseconds(1000) + 3 * std::chrono::duration_cast<Milliseconds>(Clock::now() - started));

    // All that it answered is cleared of blame. The very next request is the likeliest, unless its output is buffered.
    std::size_t first = std::min(mishap.answered, asked.size() - 1);
    std::optional<Mishap> alone = asked.size() == 1 ? mishap : retry(first, 1);
    if (!alone && !(failsWithNothing && mishap.isHang)) {
        first = mishap.answered < asked.size() ? first : 0;
        for (std::size_t count = asked.size() - first; count > 1;) {
            const std::size_t half = count / 2;
            const bool inFirstHalf = retry(first, half).has_value();
            first += inFirstHalf ? 0 : half;
            count = inFirstHalf ? half : count - half;
        }
        alone = retry(first, 1);
    }
    if (stop.stop_requested())
        return;

    if (alone && !(alone->isHang && mishap.isHang))
        mishap = *alone;
    std::string message = fmt::format("the program {}.", mishap.what);
    if (alone) {
        message += failsWithNothing ? "\nIt fails with no request at all, as well as with this one:\n  "
                                    : "\nThis one request does it:\n  ";
        writeRequest(asked[first], message);
        message.pop_back();
    } else {
        message += fmt::format("\nNo one request does it alone, only a batch of {}.{}", asked.size(),
                               mishap.isHang ? " If it is only slow, raise --timeout." : "");
    }
    const std::string errors = printable(mishap.errors.substr(0, mishap.errors.find_last_not_of(" \r\n") + 1));
    throw ProgramError(message, alone ? std::optional(asked[first]) : std::nullopt,
                       errors.empty() ? "" : replaced("\n" + errors, "\n", "\n  "));
}

} // namespace

Subject subjectOf(const Program& program) {
    // A program may print nothing until its input ends, so a batch grows only while it is answered in good time.
    const auto batch = std::make_shared<std::atomic<std::size_t>>(250);
    const auto answer = [program, batch](std::span<const Values> asked, std::span<ResultValues> answers,
                                         const std::stop_token& stop) {
        while (!asked.empty() && !stop.stop_requested()) {
            const std::size_t count = std::min<std::size_t>(*batch, asked.size());
            const auto started = Clock::now();
            if (const auto mishap =
                    ask(program.command, asked.first(count), answers.first(count), program.timeout, stop))
                report(program, asked.first(count), answers.first(count), *mishap, stop);
            const auto took = Clock::now() - started;
            if (count == *batch && took < program.timeout / 2)
                *batch = count * static_cast<std::size_t>(std::clamp(0.5 * program.timeout / took, 2.0, 16.0));
            asked = asked.subspan(count);
            answers = answers.subspan(count);
        }
    };
    return {"your program", nullptr, answer};
}

} // namespace vl
