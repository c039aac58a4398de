// Keeps a user's program's answer up to date, while the inputs change and the program is edited.
#pragma once

#include "app/check/program.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class LiveProgram {
public:
    /// `poll` calls `onError` when a run fails, and `onSaved` when a file that the command names has been saved.
    /// Throws an Error if the platform cannot start programs.
    LiveProgram(Platform& platform, Program program, ErrorHandler onError, Callback onSaved);
    LiveProgram(const LiveProgram&) = delete;
    LiveProgram& operator=(const LiveProgram&) = delete;

    /// For searches and maps. After the program is saved, this no longer equals what it was before.
    [[nodiscard]] const Implementation& implementation() const { return implementation_; }

    /// Starts a run for these values, unless one has been started already. Call it in every frame.
    void ask(const Values& values, bool isDragging);
    /// Cancels the run. Call it when the answer is not being shown.
    void stopAsking();
    /// The newest answer, which may be for earlier values. There is none after a failed run.
    [[nodiscard]] const std::optional<ExternalAnswer>& answer() const { return answer_; }

    /// Takes in finished work. Returns true if anything has changed.
    bool poll();
    [[nodiscard]] bool isBusy() const { return runner_->isBusy(); }

private:
    Implementation implementation_;
    std::optional<Values> lastAsked_;
    bool askedInDrag_ = false;
    std::optional<ExternalAnswer> answer_;
    std::unique_ptr<JobRunner> runner_;
    std::unique_ptr<JobRunner> watcher_;
};

} // namespace vl
