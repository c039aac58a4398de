#include "app/platform/frame_runner.hpp"

#include <utility>

namespace vl {

void FrameRunner::cancel() {
    running_ = {};
    waiting_ = {};
    posted_.clear();
}

void FrameRunner::runNext(Job job) {
    (running_ ? waiting_ : running_) = std::move(job);
}

bool FrameRunner::poll() {
    const Post post = [this](Callback callback) { posted_.push_back(std::move(callback)); };
    const bool hasEnded = running_ && callJob(running_, Budget::lasting(slice_), post, onError_) == JobState::Finished;
    if (hasEnded)
        running_ = std::exchange(waiting_, {});
    const bool hasNews = hasEnded || !posted_.empty();
    // A callback may cancel the runner, which drops the callbacks after it.
    while (!posted_.empty()) {
        const Callback callback = std::move(posted_.front());
        posted_.pop_front();
        callback();
    }
    return hasNews;
}

} // namespace vl
