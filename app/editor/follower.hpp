// Shows the frames of a running game on the stage: the newest, or one that is being looked at.
#pragma once

#include "app/check/log_stream.hpp"
#include "app/editor/debugger.hpp"

namespace vl {

class Follower {
public:
    /// With no file it follows standard input. Throws an Error if the file cannot be opened.
    Follower(const std::optional<std::filesystem::path>& file, Stage& stage, Debugger& debugger, Platform& platform);

    /// Takes in new frames, unless `isHeld`, and stops on the first that is in trouble. Returns whether there was news.
    bool poll(bool isHeld);

    [[nodiscard]] bool hasFrames() const { return shown_.has_value(); }
    /// Whether each new frame is shown as it arrives. An edit ends that, as scrubbing does.
    [[nodiscard]] bool isLive() const { return isLive_; }
    void setLive(bool on);
    /// `share` is from 0 to 1, along the frames that are held.
    void scrub(double share);
    void step(int direction);
    void goToTrouble(int direction);

    /// The frame on the stage, if it is still as it was logged.
    [[nodiscard]] const LoggedFrame* frame() const;
    /// On that frame, if it has anything to say beyond the figure's own.
    [[nodiscard]] std::string caption() const;

    struct Overview {
        std::uint64_t shown = 0; ///< 0 before the first frame
        std::uint64_t newest = 0;
        double share = 0;
        std::vector<FrameProblem> troubles; ///< the worst in each of equal parts of the timeline
        std::string state;                  ///< of the stream, in words
    };
    [[nodiscard]] Overview overview(std::size_t parts) const;

private:
    /// Shows the frame that `choose` picks, given the recording and the index of the one that is shown.
    void show(const std::function<std::optional<std::size_t>(const Recording&, std::size_t)>& choose);

    Stage& stage_;
    Debugger& debugger_;
    std::string source_;
    LogStream stream_;
    std::optional<LoggedFrame> shown_;
    bool isLive_ = true;
    bool hasStopped_ = false;
    bool isBehind_ = false;
};

} // namespace vl
