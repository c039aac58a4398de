#include "app/check/recording.hpp"

namespace vl {
namespace {

/// Estimates a frame's memory, as a number of ordinary frames. A result that is a long list counts as many.
std::size_t weightOf(const LoggedFrame& frame) {
    std::size_t items = 0;
    for (std::size_t i = 0; i < frame.results.size(); ++i)
        items += countOf(frame.results[i]).value_or(0);
    return 1 + items / 64;
}

} // namespace

void Recording::add(LoggedFrame frame) {
    if (frame.problem != FrameProblem::None)
        firsts_.try_emplace(frame.problem, frame.number);
    weight_ += weightOf(frame);
    recent_.push_back(std::move(frame));
    for (; weight_ > capacity && recent_.size() > 1; recent_.pop_front()) {
        LoggedFrame& oldest = recent_.front();
        weight_ -= weightOf(oldest);
        const auto isNear = [&](const auto& first) {
            return std::max(oldest.number, first.second) - std::min(oldest.number, first.second) <=
                   framesAroundProblem / weightOf(oldest);
        };
        if (std::any_of(firsts_.begin(), firsts_.end(), isNear))
            kept_.push_back(std::move(oldest));
    }
}

std::vector<LoggedFrame> Recording::takeFrames() {
    std::vector<LoggedFrame> frames;
    frames.reserve(size());
    for (std::deque<LoggedFrame>* part : {&kept_, &recent_}) {
        std::move(part->begin(), part->end(), std::back_inserter(frames));
        part->clear();
    }
    weight_ = 0;
    return frames;
}

std::size_t Recording::indexOf(std::uint64_t number) const {
    const auto isBefore = [&](const LoggedFrame& frame) { return frame.number < number; };
    const auto before = (std::partition_point(kept_.begin(), kept_.end(), isBefore) - kept_.begin()) +
                        (std::partition_point(recent_.begin(), recent_.end(), isBefore) - recent_.begin());
    return std::min(static_cast<std::size_t>(before), size() - 1);
}

std::optional<std::uint64_t> Recording::firstProblem() const {
    std::optional<std::uint64_t> first;
    for (const auto& [problem, number] : firsts_)
        first = std::min(first.value_or(number), number);
    return first;
}

std::optional<std::size_t> Recording::problemFrom(std::size_t index, int direction) const {
    // Stepping back from 0 wraps round, which ends the loop.
    for (std::size_t i = index + direction; i < size(); i += direction)
        if (const FrameProblem problem = (*this)[i].problem;
            problem != FrameProblem::None && (i == 0 || (*this)[i - 1].problem != problem))
            return i;
    return std::nullopt;
}

} // namespace vl
