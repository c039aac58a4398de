// The frames of a game that can be scrubbed through, in bounded memory.
#pragma once

#include "app/check/logged_frame.hpp"

#include <deque>

namespace vl {

/// It holds the newest frames, and keeps for good those round the first that is in each kind of trouble.
class Recording {
public:
    static constexpr std::size_t capacity = 10000;
    static constexpr std::uint64_t framesAroundProblem = 120;

    void add(LoggedFrame frame);
    /// Removes and returns all the frames. The recording still knows where each kind of problem first came.
    std::vector<LoggedFrame> takeFrames();

    [[nodiscard]] std::size_t size() const { return kept_.size() + recent_.size(); }
    [[nodiscard]] const LoggedFrame& operator[](std::size_t index) const {
        return index < kept_.size() ? kept_[index] : recent_[index - kept_.size()];
    }
    /// Of the frame with this number, or else of the next one that is held, or else of the last. There must be one.
    [[nodiscard]] std::size_t indexOf(std::uint64_t number) const;

    /// The number of the first frame in any trouble.
    [[nodiscard]] std::optional<std::uint64_t> firstProblem() const;
    /// The start of the next or the previous run of frames that are in one trouble.
    [[nodiscard]] std::optional<std::size_t> problemFrom(std::size_t index, int direction) const;

private:
    std::deque<LoggedFrame> kept_;
    std::deque<LoggedFrame> recent_;
    std::size_t weight_ = 0;
    std::map<FrameProblem, std::uint64_t> firsts_;
};

} // namespace vl
