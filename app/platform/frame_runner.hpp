// The job runner of a platform that has no threads.
#pragma once

#include "app/platform/job_runner.hpp"

#include <deque>

namespace vl {

/// Does the work inside `poll`, a slice in each frame. The window must keep polling while the runner is busy.
class FrameRunner final : public JobRunner {
public:
    /// `slice` is the time that one call of `poll` may take. With zero, each call takes one step of the job.
    FrameRunner(ErrorHandler onError, Budget::Clock::duration slice) : onError_(std::move(onError)), slice_(slice) {}

    void cancel() override;
    void runNext(Job job) override;
    bool poll() override;
    [[nodiscard]] bool isBusy() const override { return running_ || !posted_.empty(); }

private:
    ErrorHandler onError_;
    Budget::Clock::duration slice_;
    Job running_;
    Job waiting_;
    std::deque<Callback> posted_;
};

} // namespace vl
