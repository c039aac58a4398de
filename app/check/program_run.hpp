// One run of a user's program, from its start to its exit.
#pragma once

#include "app/check/line_splitter.hpp"
#include "app/check/program.hpp"

namespace vl {

/// Says how a run went wrong.
struct RunFailure {
    std::string what;   ///< completes the sentence "The program …"
    std::string errors; ///< the end of its standard error
    std::size_t answered;
    bool isHang;
};

/// Sends the program one request for each case, and reads its answers. Both spans must outlive the task.
class ProgramRun final : public Task {
public:
    /// Starts the program, or throws CannotStart.
    ProgramRun(const Program& program, Processes& processes, std::span<const Values> asked,
               std::span<ResultValues> answers);

    // These may be called once the task has finished.
    /// Returns nothing if every request was answered and the program exited with status 0.
    [[nodiscard]] std::optional<RunFailure> failure() const;
    [[nodiscard]] Budget::Clock::duration duration() const { return duration_; }

private:
    bool step(const Budget& budget) override;
    void sendRequests();
    /// Returns false, and sets `complaint_`, if the line is neither an answer nor blank.
    bool takeLine(std::string_view line);

    std::span<const Values> asked_;
    std::span<ResultValues> answers_;
    std::chrono::milliseconds timeout_;
    Budget::Clock::time_point started_ = Budget::Clock::now();
    Budget::Clock::duration duration_{};
    std::unique_ptr<ChildProcess> process_;
    LineSplitter lines_;
    std::size_t sent_ = 0;
    std::size_t answered_ = 0;
    std::size_t blankLines_ = 0;
    std::string complaint_;
};

} // namespace vl
