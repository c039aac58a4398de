// Shows the frames of a running game on the stage: the newest, or one that the user has gone back to.
#pragma once

#include "app/check/log_stream.hpp"
#include "app/editor/debugger.hpp"
#include "app/editor/workspace.hpp"

namespace vl {

class Follower {
public:
    /// With no file it follows standard input. Throws an Error if the file cannot be opened.
    Follower(const std::optional<Path>& file, Stage& stage, Workspace& workspace, Debugger& debugger,
             Platform& platform);

    /// Takes in new frames, unless `isHeld`, and stops on the first that has a problem. Returns whether there was news.
    bool poll(bool isHeld);

    [[nodiscard]] bool hasFrames() const { return shown_.has_value(); }
    /// Whether each new frame is shown as it arrives. An edit ends that, as scrubbing does.
    [[nodiscard]] bool isLive() const { return isLive_; }
    void setLive(bool on);
    /// Goes to a place from 0 to 1 among the frames that are still in memory.
    void scrub(double share);
    void step(int direction);
    void goToProblem(int direction);

    /// The frame on the stage, if it is still as it was logged.
    [[nodiscard]] const LoggedFrame* frame() const;
    /// Explains the figure, if it stands in for a frame whose inputs were not valid. Otherwise it is empty.
    [[nodiscard]] std::string caption() const;

    struct Overview {
        std::uint64_t shown = 0; ///< 0 before the first frame
        std::uint64_t newest = 0;
        double share = 0;
        std::vector<FrameProblem> problems; ///< the worst problem in each of equal parts of the timeline
        std::string state;                  ///< a sentence on how the reading is going
    };
    [[nodiscard]] Overview overview(std::size_t parts) const;

private:
    /// Shows the frame that `choose` picks, given the recording and the index of the one that is shown.
    void show(const std::function<std::optional<std::size_t>(const Recording&, std::size_t)>& choose);

    Stage& stage_;
    Workspace& workspace_;
    Debugger& debugger_;
    std::string source_;
    LogStream stream_;
    std::optional<LoggedFrame> shown_;
    bool isLive_ = true;
    bool hasStopped_ = false;
    bool isBehind_ = false;
};

} // namespace vl
