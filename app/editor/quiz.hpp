// The exercise of the figure on the stage, as a student works on it.
#pragma once

#include "app/editor/workspace.hpp"

namespace vl {

/// A figure with an exercise is always a playback, so nothing that a student does here changes a slide.
class Quiz {
public:
    Quiz(Stage& stage, Workspace& workspace) : stage_(stage), workspace_(workspace) {}

    /// Null if the figure has no exercise.
    [[nodiscard]] const Exercise* exercise() const;
    /// Starts afresh if the figure or its exercise has been replaced. Call it in each frame.
    void update();

    /// Starts an exercise, on the present figure if there is something to do there. While the slides are being edited,
    /// it goes on the current slide.
    /// Returns false if the exercise needed another figure.
    bool begin(const ExerciseOption& option);
    /// A slide's own exercise can be taken off only while the slides are being edited.
    [[nodiscard]] bool canEnd() const;
    void end();
    /// Moves on to the figure of the exercise's next seed.
    void anotherFigure();

    /// Whether a result is hidden, for the student to predict.
    [[nodiscard]] bool isGuessing() const;
    [[nodiscard]] bool wantsNumber() const;
    /// Whether a typed character belongs to the number that is being guessed.
    [[nodiscard]] bool takes(char32_t character) const;
    /// Takes a digit, a sign, a decimal point or comma, or a backspace.
    void type(char32_t character);

    /// Whether a prediction has been revealed, or a goal is met.
    [[nodiscard]] bool isOver() const;
    /// Reveals a prediction's answer, or shows one way to meet a goal.
    void reveal();
    /// Whether a prediction has been revealed and was close, or a goal is met.
    [[nodiscard]] bool isSolved() const;
    /// Tells the student what to do, or how it went.
    [[nodiscard]] Text feedback(bool isPresenting) const;

private:
    /// When any of these changes, the student starts again.
    struct Attempt {
        std::uint64_t showCount;
        Exercise exercise;
        const Convention* convention;

        bool operator==(const Attempt&) const = default;
    };

    [[nodiscard]] const Term& answer() const;
    /// How far the guess is from the answer, in radians for an angle. Empty without a guess, or without an answer.
    [[nodiscard]] std::optional<double> miss() const;

    Stage& stage_;
    Workspace& workspace_;
    std::optional<Attempt> attempt_;
    std::string typed_;
    bool isRevealed_ = false;
    bool hasShownWay_ = false;
};

} // namespace vl
