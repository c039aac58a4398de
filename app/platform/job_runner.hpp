// Runs work in the background of a window, and hands its results to the window's thread.
#pragma once

#include "app/platform/task.hpp"

#include <exception>
#include <vector>

namespace vl {

using Callback = std::function<void()>;
using ErrorHandler = std::function<void(const std::exception&)>;

/// Queues a callback, which `JobRunner::poll` then runs on the window's thread.
using Post = std::function<void(Callback)>;

enum class JobState {
    Working, ///< call the job again as soon as possible
    Waiting, ///< call the job again after a pause: 50 ms, or one frame
    Finished
};

/// A job is called again and again, with a short budget each time, until it has finished. It may run on another
/// thread, so it must own all that it reads. Only the callbacks that it posts may touch the window's state.
using Job = std::function<JobState(const Budget&, const Post&)>;

/// Runs one job at a time. Only the window's thread may call a runner. Destroying the runner cancels its job.
/// A job that has started is destroyed on the thread that ran it.
class JobRunner {
public:
    JobRunner() = default;
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    virtual ~JobRunner() = default;

    /// Stops the running job, and drops the waiting job and all callbacks that have not run yet.
    virtual void cancel() = 0;
    /// Runs `job` when the running job has finished. It takes the place of any job that is already waiting.
    virtual void runNext(Job job) = 0;
    /// Cancels the running job, and runs `job` in its place.
    void start(Job job) {
        cancel();
        runNext(std::move(job));
    }

    /// Runs the callbacks that were posted. Call it in every frame. Returns true if there were any, or if a job ended.
    virtual bool poll() = 0;
    /// Returns true while a job or a callback has still to run.
    [[nodiscard]] virtual bool isBusy() const = 0;
};

/// Calls a job once, for a runner. If the job throws, it has finished, and a call of `onError` is posted.
JobState callJob(const Job& job, const Budget& budget, const Post& post, const ErrorHandler& onError);

} // namespace vl
