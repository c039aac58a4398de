// The window's tests of a method or a user's program: its ghost, its failure map and the search, off the UI thread.
#pragma once

#include "app/check/live_program.hpp"
#include "app/check/live_search.hpp"
#include "app/draw/live_map.hpp"
#include "app/editor/notice.hpp"
#include "app/editor/stage.hpp"

namespace vl {

class Debugger {
public:
    /// `tell` gets a notice, or none to take back one on a program's failure.
    Debugger(Stage& stage, Platform& platform, std::function<void(std::optional<Notice>)> tell);

    /// Makes the program a method of the scene that is on the stage.
    void attach(const Program& program);
    [[nodiscard]] bool hasProgram() const { return programScene_ && *programScene_ == stage_.values().scene(); }
    /// A chosen method takes the program's place, and so does this.
    bool showsProgram = true;
    /// What a game logged, which is shown when nothing else is being tested.
    std::optional<ExternalAnswer> logged;

    /// What is being tested, if anything.
    [[nodiscard]] std::optional<Implementation> subject() const;

    [[nodiscard]] std::optional<Sweep> sweep() const;
    void setSweep(const std::optional<Sweep>& sweep);
    /// Maps the selected input, or else the one that matters most; or takes the map away.
    void toggleMap();

    /// Searches, and loads the first kind of failure that it finds. Asked again, it loads the next.
    void findFailure();
    [[nodiscard]] bool isSearching() const { return search_.isBusy(); }
    void stopSearching() { search_.cancel(); }

    // These start whatever work the stage now needs. Call them in each frame, the one before `arrange` and the other
    // after.
    void updateGhost(bool isDragging);
    void updateMap(const Theme& theme);

    /// Takes in finished work. Returns whether there was any.
    bool poll();
    [[nodiscard]] bool isBusy() const { return (program_ && program_->isBusy()) || map_.isBusy() || search_.isBusy(); }

private:
    void fail(std::string_view where, const std::exception& error);
    /// Unless the user has placed the camera.
    void faceMap();
    void showFinding();

    Stage& stage_;
    Platform& platform_;
    std::function<void(std::optional<Notice>)> tell_;

    SceneRef programScene_;
    std::optional<LiveProgram> program_;
    bool programHasFailed_ = false;
    LiveMap map_;
    LiveSearch search_;
};

} // namespace vl
