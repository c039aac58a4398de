// Long computations that can be paused, so that they can run on a thread or between the frames of a window.
#pragma once

#include <chrono>
#include <functional>

namespace vl {

/// Runs one function on several threads at once.
class Threads {
public:
    virtual ~Threads() = default;

    [[nodiscard]] virtual unsigned count() const = 0;
    /// Calls `work` once on each thread, with that thread's index, and waits for all of them. If a call throws, this
    /// throws the same exception.
    virtual void runOnEach(const std::function<void(unsigned)>& work) = 0;
};

/// The time and the threads that one call of `Task::advance` may use.
struct Budget {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = {}; ///< the default has passed already, so a task takes its smallest step
    Threads* threads = nullptr;      ///< null to use only the calling thread

    static Budget lasting(Clock::duration time, Threads* threads = nullptr) { return {Clock::now() + time, threads}; }

    [[nodiscard]] bool isSpent() const { return Clock::now() >= deadline; }
    [[nodiscard]] unsigned threadCount() const { return threads != nullptr ? threads->count() : 1; }
    /// Calls `work` with each index below `threadCount()`, in parallel.
    void inParallel(const std::function<void(unsigned)>& work) const {
        if (threads != nullptr)
            threads->runOnEach(work);
        else
            work(0);
    }
};

/// A computation that is done in steps. Its result does not depend on the budgets that it is given. To cancel a task,
/// destroy it.
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    /// Takes at least one step, and more until the budget is spent. Returns true when the task has finished. It must
    /// not be called again after that, or after it has thrown.
    bool advance(const Budget& budget) {
        while (!step(budget))
            if (budget.isSpent())
                return false;
        return true;
    }

    /// Runs the task to its end. `afterSlice` is called about ten times a second, for showing progress.
    void finish(Threads* threads = nullptr, const std::function<void()>& afterSlice = {}) {
        while (!advance(Budget::lasting(std::chrono::milliseconds(100), threads)))
            if (afterSlice)
                afterSlice();
    }

private:
    /// Does a small part of the work, or as much as the budget allows. Returns true when no work is left.
    virtual bool step(const Budget& budget) = 0;
};

} // namespace vl
