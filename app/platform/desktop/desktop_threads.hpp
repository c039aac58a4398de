// Parallel loops and background jobs on the operating system's threads.
#pragma once

#include "app/platform/job_runner.hpp"

#include <memory>

namespace vl {

class DesktopThreads final : public Threads {
public:
    /// A count of 0 means one thread for each core.
    explicit DesktopThreads(unsigned count = 0);

    [[nodiscard]] unsigned count() const override { return count_; }
    void runOnEach(const std::function<void(unsigned)>& work) override;

private:
    unsigned count_;
};

/// Makes a runner with a thread of its own. That thread calls `wake` whenever the runner needs to be polled.
std::unique_ptr<JobRunner> makeThreadRunner(Threads& threads, Callback wake, ErrorHandler onError);

} // namespace vl
