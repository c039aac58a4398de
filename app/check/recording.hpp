// Stores a game's frames, in bounded memory, so that the user can scrub through them.
#pragma once

#include "app/check/logged_frame.hpp"

#include <deque>

namespace vl {

/// A recording holds the newest frames. It also keeps the frames around the first occurrence of each kind of problem.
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
    /// Returns the index of the frame with this number. If that frame was dropped, returns the index of the next one,
    /// or of the last. The recording must not be empty.
    [[nodiscard]] std::size_t indexOf(std::uint64_t number) const;

    /// Returns the number of the first frame that has a problem.
    [[nodiscard]] std::optional<std::uint64_t> firstProblem() const;
    /// Returns the index at which the next, or the previous, run of frames with the same problem starts.
    [[nodiscard]] std::optional<std::size_t> problemFrom(std::size_t index, int direction) const;

private:
    std::deque<LoggedFrame> kept_;
    std::deque<LoggedFrame> recent_;
    std::size_t weight_ = 0;
    std::map<FrameProblem, std::uint64_t> firsts_;
};

} // namespace vl
