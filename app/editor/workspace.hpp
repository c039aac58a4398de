// Decides who owns the figure on the stage: the sandbox, a slide of the document, or a playback.
#pragma once

#include "app/document/autosave_store.hpp"
#include "app/editor/sandbox.hpp"
#include "app/editor/stage.hpp"

#include <utility>

namespace vl {

/// Where the changes to the figure on the stage go, at the end of each gesture.
enum class Owner {
    Sandbox,  ///< to the sandbox's figure for that scene
    Slide,    ///< to the current slide, as an edit of the document
    Playback, ///< nowhere: the figure is a copy, which is thrown away unless the user chooses to keep it
};

/// A playback that the user had changed, and that was then left in a way that may not have been meant to drop it.
struct DroppedPlayback {
    Slide figure;
    std::optional<SlideId> slide; ///< the slide that it was a copy of, if it was not a copy of a sandbox figure
};

/// This is the only class that can change the document. All others see it as const.
/// An action that cannot be done throws an Error that says why, and changes nothing.
class Workspace {
public:
    /// Starts in the sandbox, on the stage's scene, with a document that has no slides.
    Workspace(Stage& stage, Sandbox& sandbox);

    [[nodiscard]] const Document& document() const { return document_; }
    /// The index of the current slide, which stays current while the sandbox is on screen. It is 0 with no slides.
    [[nodiscard]] std::size_t slideIndex() const { return document_.indexOf(current_).value_or(0); }
    [[nodiscard]] Owner owner() const { return place_.owner; }
    /// Whether the figure on the stage is the current slide, or a playback of it.
    [[nodiscard]] bool showsSlide() const { return place_.isSlide; }
    /// Whether the user has turned on "Edit the slides". Until then, a lesson's slides are shown as playbacks.
    [[nodiscard]] bool editsSlides() const { return editsSlides_; }
    [[nodiscard]] bool isPresenting() const { return beforePresenting_.has_value(); }

    /// Ends a gesture: hands the changes on the stage to their owner. Every other action here does this first.
    void commit();

    // These only choose what is on the stage. None of them changes the document.

    /// Shows the sandbox's figure for a scene, in the convention that is on screen.
    void showScene(const Scene& scene);
    /// Shows that figure in the convention that it was left in, as a window does when it starts.
    void showSceneInItsOwnConvention(const Scene& scene);
    void showSlide(std::size_t index);
    /// Shows a whole figure in the sandbox, in place of its scene's.
    void showInSandbox(const Slide& figure);
    /// Shows a figure that a window starts with, such as one that the command line describes, without replacing any of
    /// the user's work.
    void showLaunchFigure(const Slide& figure);
    /// Shows a figure that belongs to nothing, such as an exercise or a frame of a game's log.
    void showPlayback(const Slide& figure);
    /// Shows the next of a stream of such figures. The view moves only if it must, and nothing is recorded for undo.
    void track(const Values& values);
    /// Leaves such a figure for the one that was there before.
    void leavePlayback();
    void setEditsSlides(bool on);
    void startPresenting();
    void stopPresenting();
    /// Returns the playback that was dropped since the last call, if any, so that the user can be offered to keep it.
    std::optional<DroppedPlayback> takeDroppedPlayback() { return std::exchange(dropped_, std::nullopt); }

    // These are the user's explicit edits.

    /// The figure on the stage, as a new slide would hold it.
    [[nodiscard]] Slide figureAsSlide() const;
    /// Adds the figure on the stage as a new slide after the current one.
    void addSlide();
    /// Whether the figure on the stage can be kept on the current slide, and would change it.
    [[nodiscard]] bool differsFromSlide() const;
    /// Puts a figure on the current slide, which keeps its title and its caption.
    void keepOnSlide(Slide figure);
    /// Sets the current slide's notes. Consecutive calls with the same group, other than 0, make one undo entry.
    void setNotes(const Notes& notes, std::uint64_t group = 0);
    // These two also turn on "Edit the slides".
    void moveSlide(int places);
    void deleteSlide();
    /// Puts a playback of a slide back as it started. Any other figure goes back to its scene's default.
    void reset();
    /// Takes a pasted slide. If a slide is being edited, this replaces its figure, and keeps its title and caption.
    void paste(Slide pasted);
    /// Converts every slide if a slide is being edited. Otherwise it converts only what is shown.
    void setConvention(const Convention& convention);

    // Undo acts on the owner of the figure on the stage. During a presentation it never reaches the document.

    bool canUndo();
    bool canRedo();
    void undo();
    void redo();

    /// Closes the document, and opens another in its place. If that one has no slides, the sandbox is shown.
    void open(Document document, const Bookmark& bookmark = {});
    [[nodiscard]] Bookmark bookmark() const;
    void markSavedAs(const Path& file) { document_.markSavedAs(file); }

private:
    struct Playback {
        Slide start;
        FigureHistory history;

        explicit Playback(const Slide& figure) : start(figure), history(figure) {}
    };

    /// What is on the stage.
    struct Place {
        Owner owner = Owner::Sandbox;
        bool isSlide = false; ///< whether the figure is the current slide, or a playback of it
        std::optional<Playback> playback = std::nullopt;
    };

    /// What was on the stage when a presentation began, to go back to when it ends.
    struct Interrupted {
        Place place;
        Slide figure;
        SlideId current;
    };

    [[nodiscard]] bool isReadOnly(const Slide& slide) const;
    /// Returns null when a slide owns the figure, since the document has a history of its own.
    FigureHistory* figureHistory();
    [[nodiscard]] bool undoReachesDocument() const;
    /// Whether the stage holds a playback with a change that could be kept. A student's work on an exercise is none.
    [[nodiscard]] bool hasChangeToKeep(const Place& place, const Slide& figure) const;
    void noteDroppedPlayback();
    void noteDroppedEdit();
    void enterSandbox(const Slide& figure);
    void enterPlayback(const Slide& figure, bool isSlide, bool glides = false);
    void enterSlide(std::size_t index, bool glides = false);
    void followDocument(Document::ChangedRange range);

    Stage& stage_;
    Sandbox& sandbox_;
    Document document_;
    SlideId current_{};
    bool editsSlides_ = false;
    Place place_;
    std::optional<Interrupted> beforePresenting_;
    std::optional<DroppedPlayback> dropped_;
    /// Whether a slide was on screen before the present playback, if that playback belongs to no slide.
    bool wasOnSlideBeforePlayback_ = false;
    /// The convention that the user chose while reading. Playbacks are converted to it, and the slides are not.
    const Convention* readingConvention_ = nullptr;
};

} // namespace vl
