// Work off the UI thread, of which only the newest matters.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace vl {

class Worker {
public:
    /// What a job hands back, to be run on the thread that calls `deliver`.
    using Delivery = std::function<void()>;
    using Post = std::function<void(Delivery)>;
    using Job = std::function<void(const std::stop_token&, const Post&)>;

    /// `wake` is called on the worker's thread when there is a delivery. `fail` is delivered a job's error.
    Worker(std::function<void()> wake, std::function<void(const std::exception&)> fail);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Stops the job, and waits for it.
    ~Worker();

    /// Stops the running job, whose deliveries are dropped, and runs this one next.
    void replace(Job job);
    /// Runs this one when the running job has finished, in place of any other that is waiting.
    void follow(Job job);
    void cancel() { replace({}); }

    /// Returns whether there was anything to deliver.
    bool deliver();
    /// Whether anything is still to come.
    [[nodiscard]] bool isBusy() const;

private:
    void serve(const std::stop_token& closing);

    std::function<void()> wake_;
    std::function<void(const std::exception&)> fail_;
    mutable std::mutex mutex_;
    std::condition_variable_any hasJob_;
    Job waiting_;
    bool running_ = false;
    std::stop_source stop_;
    std::vector<Delivery> deliveries_;
    std::jthread thread_; ///< started by the first job
};

} // namespace vl
