#include "app/platform/worker.hpp"

#include <utility>

namespace vl {

Worker::Worker(std::function<void()> wake, std::function<void(const std::exception&)> fail)
    : wake_(std::move(wake)), fail_(std::move(fail)) {}

Worker::~Worker() {
    cancel();
}

void Worker::replace(Job job) {
    {
        const std::lock_guard lock(mutex_);
        stop_.request_stop();
        deliveries_.clear();
        waiting_ = {};
    }
    if (job)
        follow(std::move(job));
}

void Worker::follow(Job job) {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(job);
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    hasJob_.notify_one();
}

bool Worker::deliver() {
    std::unique_lock lock(mutex_);
    const std::vector<Delivery> ready = std::exchange(deliveries_, {});
    lock.unlock();
    for (const Delivery& delivery : ready)
        delivery();
    return !ready.empty();
}

bool Worker::isBusy() const {
    const std::lock_guard lock(mutex_);
    return running_ || waiting_ || !deliveries_.empty();
}

void Worker::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (hasJob_.wait(lock, closing, [&] { return static_cast<bool>(waiting_); })) {
        const Job job = std::exchange(waiting_, {});
        const std::stop_token stop = (stop_ = {}).get_token();
        running_ = true;
        lock.unlock();

        const Post post = [&](Delivery delivery) {
            if (const std::lock_guard posting(mutex_); !stop.stop_requested())
                deliveries_.push_back(std::move(delivery));
            wake_();
        };
        try {
            job(stop, post);
        } catch (const std::exception&) {
            post([this, thrown = std::current_exception()] {
                try {
                    std::rethrow_exception(thrown);
                } catch (const std::exception& error) {
                    fail_(error);
                }
            });
        }
        lock.lock();
        running_ = false;
        // An empty delivery redraws whatever says that work is going on.
        if (!stop.stop_requested()) {
            deliveries_.emplace_back([] {});
            wake_();
        }
    }
}

} // namespace vl
