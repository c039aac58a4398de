// The window's tests of a method or a user's program: its ghost, its failure map and the search, off the UI thread.
#pragma once

#include "app/check/program.hpp"
#include "app/check/search.hpp"
#include "app/editor/notice.hpp"
#include "app/editor/stage.hpp"
#include "app/platform/worker.hpp"

#include <atomic>

namespace vl {

class Debugger {
public:
    /// `wake` may be called from any thread. `tell` gets a notice, or none to take back one on a program's failure.
    Debugger(Stage& stage, const std::function<void()>& wake, std::function<void(std::optional<Notice>)> tell);

    /// Makes the program a method of the scene that is on the stage.
    void attach(const Program& program);
    [[nodiscard]] bool hasProgram() const { return programScene_ == &stage_.values().scene(); }
    /// A chosen method takes the program's place, and so does this.
    bool showsProgram = true;
    /// What a game logged, which is shown when nothing else is being tested.
    std::optional<ExternalAnswer> logged;

    /// What is being tested, if anything.
    [[nodiscard]] std::optional<Subject> subject() const;

    [[nodiscard]] std::optional<Sweep> sweep() const;
    void setSweep(const std::optional<Sweep>& sweep);
    /// Maps the selected input, or else the one that matters most; or takes the map away.
    void toggleMap();

    /// Searches, and loads the first kind of failure that it finds. Asked again, it loads the next.
    void findFailure();
    [[nodiscard]] bool isSearching() const { return searcher_.isBusy(); }
    void stopSearching() { searcher_.cancel(); }

    // These start whatever work the stage now needs. Call them in each frame, the one before `arrange` and the other
    // after.
    void updateGhost(bool isDragging);
    void updateMap(const Theme& theme);

    /// Takes in finished work. Returns whether there was any.
    bool poll();
    [[nodiscard]] bool isBusy() const { return ghostMaker_.isBusy() || mapMaker_.isBusy() || searcher_.isBusy(); }

private:
    /// Besides the inputs, all that a map or a search depends on.
    struct Setup {
        const Scene* scene;
        const Convention* convention;
        const Method* method;
        Strictness strictness;
        int programVersion;

        bool operator==(const Setup&) const = default;
    };
    struct Mapped {
        Setup setup;
        SweptSurface surface;
        const Theme* theme;
    };

    [[nodiscard]] Setup setup() const;
    void fail(std::string_view where, const std::exception& error);
    void askProgram(bool isDragging);
    void startMap(const Subject& subject, const SweptSurface& surface, const Theme& theme);
    /// Unless the user has placed the camera.
    void faceMap();
    void showFinding();

    Stage& stage_;
    std::function<void()> wake_;
    std::function<void(std::optional<Notice>)> tell_;

    const Scene* programScene_ = nullptr;
    std::optional<Subject> program_;
    int programVersion_ = 0;
    std::atomic<bool> programHasChanged_ = false;
    bool programHasFailed_ = false;
    std::optional<Values> lastAsked_;
    bool askedInDrag_ = false;
    std::optional<ExternalAnswer> programAnswer_;

    std::optional<Mapped> mapped_;
    int coarseCell_ = 16;

    std::optional<Setup> searched_;
    std::vector<Finding> findings_;
    std::size_t casesSearched_ = 0;
    std::size_t nextFinding_ = 0;

    // Last, so that their threads end before anything that they use is gone.
    Worker ghostMaker_;
    Worker mapMaker_;
    Worker searcher_;
    std::jthread watcher_;
};

} // namespace vl
