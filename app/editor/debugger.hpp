// Tests a method or a user's program against the figure on the stage: its answer, its failure map, and the search.
#pragma once

#include "app/check/live_program.hpp"
#include "app/check/live_search.hpp"
#include "app/draw/live_map.hpp"
#include "app/editor/dialogs.hpp"
#include "app/editor/stage.hpp"

namespace vl {

class Debugger {
public:
    Debugger(Stage& stage, Platform& platform, Dialogs& dialogs);

    /// Makes the program a method of the scene that is on the stage.
    void attach(const Program& program);
    [[nodiscard]] bool hasProgram() const { return programScene_ && *programScene_ == stage_.scene(); }
    /// Whether the program is tested when no method is chosen.
    bool showsProgram = true;
    /// The results that a game logged, which are shown when nothing else is being tested.
    std::optional<ExternalAnswer> logged;

    /// The method or the program that is being tested, if any.
    [[nodiscard]] std::optional<Implementation> tested() const;

    /// Shows a failure map of the selected input, or else of the most telling one. If a map is shown, this removes it.
    void toggleMap();

    /// Searches, and loads the first kind of failure that it finds. Each further call loads the next kind.
    void findFailure();
    [[nodiscard]] bool isSearching() const { return search_.isBusy(); }
    void stopSearching() { search_.cancel(); }

    // These start whatever background work the stage now needs. In each frame, call the first before
    // `Stage::arrange`, and the second after it.
    void updateExternalAnswer(bool isDragging);
    void updateMap(const Theme& theme);

    /// Takes in finished work, and returns whether there was any. While `isHeld`, a search's result waits.
    bool poll(bool isHeld);
    [[nodiscard]] bool isBusy() const { return (program_ && program_->isBusy()) || map_.isBusy() || search_.isBusy(); }

private:
    void fail(std::string_view where, const std::exception& error);
    void showFinding();

    Stage& stage_;
    Platform& platform_;
    Dialogs& dialogs_;
    std::uint64_t showCount_ = 0; ///< the stage's, when the search was started

    SceneRef programScene_;
    std::optional<LiveProgram> program_;
    bool programHasFailed_ = false;
    LiveMap map_;
    LiveSearch search_;
};

} // namespace vl
