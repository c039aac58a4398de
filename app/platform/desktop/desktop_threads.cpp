#include "app/platform/desktop/desktop_threads.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace vl {
namespace {

/// A job that is cancelled stops within one slice.
constexpr std::chrono::milliseconds jobSlice{20};
constexpr std::chrono::milliseconds jobPause{50};

class ThreadRunner final : public JobRunner {
public:
    ThreadRunner(Threads& threads, Callback wake, ErrorHandler onError)
        : threads_(threads), wake_(std::move(wake)), onError_(std::move(onError)) {}

    ~ThreadRunner() override {
        {
            const std::lock_guard lock(mutex_);
            isClosing_ = isCancelled_ = true;
        }
        changed_.notify_one();
        if (thread_.joinable())
            thread_.join();
    }

    void cancel() override {
        const std::lock_guard lock(mutex_);
        isCancelled_ = true;
        posted_.clear();
        waiting_ = {};
        changed_.notify_one();
    }

    void runNext(Job job) override {
        const std::lock_guard lock(mutex_);
        waiting_ = std::move(job);
        if (!thread_.joinable())
            thread_ = std::thread([this] { serve(); });
        changed_.notify_one();
    }

    bool poll() override {
        std::unique_lock lock(mutex_);
        const std::size_t count = posted_.size();
        // A callback may cancel the runner, which drops the callbacks after it.
        for (std::size_t i = 0; i < count && !posted_.empty(); ++i) {
            const Callback callback = std::move(posted_.front());
            posted_.pop_front();
            lock.unlock();
            callback();
            lock.lock();
        }
        return count > 0;
    }

    [[nodiscard]] bool isBusy() const override {
        const std::lock_guard lock(mutex_);
        return (isRunning_ && !isCancelled_) || waiting_ || !posted_.empty();
    }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [&] { return waiting_ || isClosing_; });
            if (isClosing_)
                return;
            Job job = std::exchange(waiting_, {});
            isRunning_ = true;
            isCancelled_ = false;
            lock.unlock();
            run(job);
            job = {};
            lock.lock();
            isRunning_ = false;
            // The empty callback makes the window redraw whatever says that work is going on.
            if (!isCancelled_) {
                posted_.emplace_back([] {});
                wake_();
            }
        }
    }

    void run(const Job& job) {
        const Post post = [this](Callback callback) {
            if (const std::lock_guard lock(mutex_); !isCancelled_)
                posted_.push_back(std::move(callback));
            wake_();
        };
        for (bool goesOn = true; goesOn;) {
            const JobState state = callJob(job, Budget::lasting(jobSlice, &threads_), post, onError_);
            std::unique_lock lock(mutex_);
            if (state == JobState::Waiting)
                changed_.wait_for(lock, jobPause, [&] { return isCancelled_; });
            goesOn = state != JobState::Finished && !isCancelled_;
        }
    }

    Threads& threads_;
    Callback wake_;
    ErrorHandler onError_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Job waiting_;
    std::deque<Callback> posted_;
    bool isRunning_ = false;
    bool isCancelled_ = false; ///< applies to the running job
    bool isClosing_ = false;
    std::thread thread_; ///< started by the first job
};

} // namespace

DesktopThreads::DesktopThreads(unsigned count)
    : count_(count > 0 ? count : std::max(std::thread::hardware_concurrency(), 1U)) {}

void DesktopThreads::runOnEach(const std::function<void(unsigned)>& work) {
    std::vector<std::future<void>> others;
    for (unsigned thread = 1; thread < count_; ++thread)
        others.push_back(std::async(std::launch::async, std::cref(work), thread));
    work(0);
    for (std::future<void>& other : others)
        other.get();
}

std::unique_ptr<JobRunner> makeThreadRunner(Threads& threads, Callback wake, ErrorHandler onError) {
    return std::make_unique<ThreadRunner>(threads, std::move(wake), std::move(onError));
}

} // namespace vl
