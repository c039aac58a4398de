#include "app/check/program_run.hpp"

#include "app/check/protocol.hpp"

#include <fmt/format.h>

namespace vl {

ProgramRun::ProgramRun(const Program& program, Processes& processes, std::span<const Values> asked,
                       std::span<ResultValues> answers)
    : asked_(asked), answers_(answers), timeout_(program.timeout),
      process_(processes.start(program.command, program.timeout)) {}

bool ProgramRun::step(const Budget& budget) {
    if (process_->wantsInput())
        sendRequests();
    const auto take = [this](std::string_view line) { return takeLine(line); };
    const std::size_t answeredBefore = answered_;
    if (!lines_.feed(process_->wait(budget), take))
        process_->kill();
    else if (answered_ > answeredBefore)
        process_->restartTimeout();

    const ProcessResult* result = process_->result();
    if (result == nullptr)
        return false;
    if (result->isSuccess() && complaint_.empty())
        lines_.finish(take);
    duration_ = Budget::Clock::now() - started_;
    return true;
}

void ProgramRun::sendRequests() {
    std::string text;
    while (sent_ < asked_.size() && text.size() < 32768)
        writeRequest(asked_[sent_++], text);
    if (text.empty())
        process_->closeInput();
    else
        process_->write(std::move(text));
}

bool ProgramRun::takeLine(std::string_view line) {
    const bool isBlank = line.find_first_not_of(" \t") == std::string_view::npos;
    if (line.size() > LineSplitter::longestLine)
        complaint_ = fmt::format("floods its output: one line is over {} MiB, and starts {}",
                                 LineSplitter::longestLine >> 20U, quote(line.substr(0, 100)));
    else if (isBlank ? ++blankLines_ > 100 + 4 * asked_.size() : answered_ == asked_.size())
        complaint_ = fmt::format("printed more lines than it was sent, such as {}", quote(line));
    if (isBlank || !complaint_.empty())
        return complaint_.empty();
    try {
        readAnswer(line, asked_[answered_].scene(), answers_[answered_]);
        ++answered_;
    } catch (const Error& error) {
        complaint_ = fmt::format("printed {}, which is no answer: {}", quote(line),
                                 line.find('{') == std::string_view::npos ? "print anything else to standard error"
                                                                          : error.what());
    }
    return complaint_.empty();
}

std::optional<RunFailure> ProgramRun::failure() const {
    const ProcessResult& result = *process_->result();
    const bool isHang = result.end == ProcessResult::End::TimedOut;
    const auto failed = [&](std::string what) { return RunFailure{std::move(what), result.errors, answered_, isHang}; };
    if (!complaint_.empty())
        return failed(complaint_);
    if (isHang && answered_ == asked_.size() && answered_ > 0)
        return failed("hangs: it answered, but did not exit when its input ended");
    if (isHang)
        return failed(fmt::format("hangs: it gave no answer for {:g} s", static_cast<double>(timeout_.count()) / 1000));
    if (result.end == ProcessResult::End::Signalled)
        return failed(fmt::format("crashed with signal {}{}", result.code,
                                  result.signalName.empty() ? "" : " (" + result.signalName + ")"));
    if (!result.isSuccess())
        return failed(fmt::format("exited with status {}", result.code));
    if (answered_ < asked_.size())
        return failed(asked_.size() == 1
                          ? "exited without answering"
                          : fmt::format("exited after answering {} of {} requests", answered_, asked_.size()));
    return std::nullopt;
}

} // namespace vl
