#include "app/check/program.hpp"

#include "app/check/program_run.hpp"
#include "app/check/protocol.hpp"

#include <fmt/format.h>

#include <atomic>

namespace vl {
namespace {

/// Runs a program again on parts of a batch that failed, to find one request that makes it fail. The task always ends
/// by throwing a ProgramError.
class Diagnosis final : public Task {
public:
    Diagnosis(Program program, Processes& processes, std::span<const Values> asked, std::span<ResultValues> answers,
              RunFailure failure)
        : program_(std::move(program)), processes_(processes), asked_(asked), answers_(answers),
          failure_(std::move(failure)) {
        rerun(Stage::NoRequest, 0, 0);
    }

private:
    /// Says which requests the current run was given.
    enum class Stage { NoRequest, FirstUnanswered, FirstHalf, LastSuspect };

    bool step(const Budget& budget) override {
        if (!run_->advance(budget))
            return false;
        const std::optional<RunFailure> failure = run_->failure();
        if (stage_ == Stage::NoRequest) {
            failsWithNoRequest_ = failure.has_value();
            tryFirstUnanswered();
        } else if (stage_ == Stage::FirstHalf) {
            const std::size_t half = suspects_ / 2;
            first_ += failure ? 0 : half;
            suspects_ = failure ? half : suspects_ - half;
            bisect();
        } else if (stage_ == Stage::LastSuspect || failure || (failsWithNoRequest_ && failure_.isHang)) {
            throw errorFor(failure);
        } else {
            first_ = failure_.answered < asked_.size() ? first_ : 0;
            suspects_ = asked_.size() - first_;
            bisect();
        }
        return false;
    }

    void rerun(Stage stage, std::size_t first, std::size_t count) {
        stage_ = stage;
        run_.emplace(program_, processes_, asked_.subspan(first, count), answers_.subspan(first, count));
    }

    /// The requests that were answered are not to blame. The next one is the likeliest, unless output is buffered.
    void tryFirstUnanswered() {
        // Waiting out every hang in full would take minutes. The run with no request showed how long a start takes.
        using std::chrono::milliseconds;
        if (failure_.isHang)
            program_.timeout = std::min(
                program_.timeout, milliseconds(1000) + 3 * std::chrono::duration_cast<milliseconds>(run_->duration()));
        first_ = std::min(failure_.answered, asked_.size() - 1);
        if (asked_.size() == 1)
            throw errorFor(failure_);
        rerun(Stage::FirstUnanswered, first_, 1);
    }

    void bisect() {
        if (suspects_ > 1)
            rerun(Stage::FirstHalf, first_, suspects_ / 2);
        else
            rerun(Stage::LastSuspect, first_, 1);
    }

    /// `alone` says how the program failed when it was given only the request `first_`, if it did.
    [[nodiscard]] ProgramError errorFor(const std::optional<RunFailure>& alone) const {
        // A hang is reported with the user's own timeout, and not with the shortened one.
        const RunFailure& failure = alone && !(alone->isHang && failure_.isHang) ? *alone : failure_;
        std::string message = fmt::format("the program {}.", failure.what);
        if (alone) {
            message += failsWithNoRequest_ ? "\nIt fails with no request at all, as well as with this one:\n  "
                                           : "\nThis one request does it:\n  ";
            writeRequest(asked_[first_], message);
            message.pop_back();
        } else {
            message += fmt::format("\nNo one request does it alone, only a batch of {}.{}", asked_.size(),
                                   failure.isHang ? " If it is only slow, raise --timeout." : "");
        }
        const std::string errors = printable(failure.errors.substr(0, failure.errors.find_last_not_of(" \r\n") + 1));
        return {message, alone ? std::optional(asked_[first_]) : std::nullopt,
                errors.empty() ? "" : replaced("\n" + errors, "\n", "\n  ")};
    }

    Program program_;
    Processes& processes_;
    std::span<const Values> asked_;
    std::span<ResultValues> answers_;
    RunFailure failure_; ///< of the whole batch
    bool failsWithNoRequest_ = false;
    std::size_t first_ = 0;    ///< the first request that may be to blame
    std::size_t suspects_ = 0; ///< how many requests, from `first_` on, may be to blame
    Stage stage_ = Stage::NoRequest;
    std::optional<ProgramRun> run_;
};

/// The number of requests that one run is given. All the tasks for one program share it.
using RunSize = std::shared_ptr<std::atomic<std::size_t>>;

/// Gets the answers to a batch, in as many runs of the program as that takes.
class ProgramQuery final : public Task {
public:
    ProgramQuery(Program program, Processes& processes, RunSize runSize, std::span<const Values> asked,
                 std::span<ResultValues> answers)
        : program_(std::move(program)), processes_(processes), runSize_(std::move(runSize)), asked_(asked),
          answers_(answers) {}

private:
    bool step(const Budget& budget) override {
        if (diagnosis_)
            return diagnosis_->advance(budget);
        if (!run_) {
            count_ = std::min<std::size_t>(*runSize_, asked_.size());
            run_.emplace(program_, processes_, asked_.first(count_), answers_.first(count_));
        }
        if (!run_->advance(budget))
            return false;
        if (const auto failure = run_->failure()) {
            diagnosis_.emplace(program_, processes_, asked_.first(count_), answers_.first(count_), *failure);
            return false;
        }
        // A program may print nothing until its input ends, so the runs grow only while they end well within the
        // timeout.
        if (const auto took = run_->duration(); count_ == *runSize_ && took < program_.timeout / 2)
            *runSize_ = count_ * static_cast<std::size_t>(std::clamp(0.5 * program_.timeout / took, 2.0, 16.0));
        run_.reset();
        asked_ = asked_.subspan(count_);
        answers_ = answers_.subspan(count_);
        return asked_.empty();
    }

    Program program_;
    Processes& processes_;
    RunSize runSize_;
    std::span<const Values> asked_; ///< the cases that are not answered yet
    std::span<ResultValues> answers_;
    std::size_t count_ = 0; ///< the requests in the current run
    std::optional<ProgramRun> run_;
    std::optional<Diagnosis> diagnosis_;
};

} // namespace

Implementation implementationOf(const Program& program, Processes& processes) {
    const auto solver = [program, &processes, runSize = std::make_shared<std::atomic<std::size_t>>(250)](
                            std::span<const Values> asked, std::span<ResultValues> answers) {
        return std::make_unique<ProgramQuery>(program, processes, runSize, asked, answers);
    };
    return {"your program", nullptr, std::make_shared<const BatchSolver>(solver)};
}

} // namespace vl
