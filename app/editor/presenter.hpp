// Walks a document's slides and their steps, as a clicker does.
#pragma once

#include "app/editor/quiz.hpp"

namespace vl {

class Presenter {
public:
    Presenter(Stage& stage, Quiz& quiz) : stage_(stage), quiz_(quiz) {}

    [[nodiscard]] bool isOn() const { return isOn_; }
    void start();
    void stop();

    /// Starts at the beginning again if the scene has been changed by other means. Call it in each frame.
    void update();

    /// A step, then the results, then the next slide.
    void next();
    void previous();
    /// What was dragged on the slide that is left is put back, so that a lesson is the same each time it is given.
    void goToSlide(std::size_t index);
    void restoreSlide();
    /// While presenting, undo stops at the slide as it was entered.
    [[nodiscard]] bool allowsUndo() const;

    [[nodiscard]] Reveal reveal() const;
    void toggleResults() { hidesResults_ = !hidesResults_; }
    [[nodiscard]] bool isAtEnd() const;
    /// "3 / 12 · step 2 of 5"
    [[nodiscard]] std::string whereabouts() const;

    bool isBlank = false;
    bool highlightsPointer = false;

private:
    void enter();
    /// One past the last step, where the results are.
    [[nodiscard]] std::size_t lastPosition() const { return stage_.figure().steps().size() + 1; }
    [[nodiscard]] std::size_t firstPosition() const;
    [[nodiscard]] bool isSlideDone() const;

    Stage& stage_;
    Quiz& quiz_;
    bool isOn_ = false;
    std::size_t position_ = 0; ///< how many steps are shown; `Reveal::all` for the results too
    bool hidesResults_ = false;
    bool hasRevealed_ = false;
    std::optional<Slide> asEntered_;
    std::size_t entered_ = 0;
    const Scene* scene_ = nullptr;
};

} // namespace vl
