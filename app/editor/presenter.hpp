// Walks through a document's slides and their steps, as a clicker does.
#pragma once

#include "app/editor/dialogs.hpp"
#include "app/editor/quiz.hpp"

namespace vl {

/// The presenter decides only how much of the figure is revealed. What it shows is always a playback.
class Presenter {
public:
    Presenter(Stage& stage, Workspace& workspace, Quiz& quiz, Dialogs& dialogs)
        : stage_(stage), workspace_(workspace), quiz_(quiz), dialogs_(dialogs) {}

    [[nodiscard]] bool isOn() const { return workspace_.isPresenting(); }
    void start();
    void stop();
    /// Starts from the slide's first step if another figure has been put on the stage.
    void update();

    /// Shows the next step, then the results, then the next slide.
    void next();
    void previous();

    [[nodiscard]] Reveal reveal() const;
    void toggleResults() { hidesResults_ = !hidesResults_; }
    [[nodiscard]] bool isAtEnd() const;
    /// The text in the corner of the screen, such as "3 / 12 · step 2 of 5".
    [[nodiscard]] std::string progress() const;

    bool isBlank = false;
    bool highlightsPointer = false;

private:
    /// The position that comes after the last step, where the results are shown.
    [[nodiscard]] std::size_t lastPosition() const { return stage_.live.figure().steps().size() + 1; }
    [[nodiscard]] std::size_t firstPosition() const;
    [[nodiscard]] bool isFigureDone() const;
    /// The index of the slide that follows the figure on screen. After a scene from the sandbox, that is the current
    /// slide.
    [[nodiscard]] std::size_t nextSlide() const { return workspace_.slideIndex() + (workspace_.showsSlide() ? 1 : 0); }

    Stage& stage_;
    Workspace& workspace_;
    Quiz& quiz_;
    Dialogs& dialogs_;
    std::size_t position_ = 0; ///< how many steps are shown, or `Reveal::all` for the results too
    bool hidesResults_ = false;
    bool hasRevealed_ = false;
    std::uint64_t showCount_ = 0; ///< the stage's, when the position was last reset
};

} // namespace vl
