// The exercise of the slide that is on the stage, as a student works on it.
#pragma once

#include "app/editor/stage.hpp"

namespace vl {

class Quiz {
public:
    explicit Quiz(Stage& stage) : stage_(stage) {}

    /// Null if the slide has none.
    [[nodiscard]] const Exercise* exercise() const;

    /// Starts afresh if the slide or its exercise has changed. Call it in each frame.
    void update();
    void restart() { setFor_.reset(); }

    /// Sets an exercise on the slide, on its own figure if there is something to do there.
    void begin(const ExerciseOption& offer);
    void end();
    /// The same exercise, on the next seed's figure.
    void anotherFigure();

    /// Whether a result is being kept hidden.
    [[nodiscard]] bool isGuessing() const;
    [[nodiscard]] bool wantsNumber() const;
    /// Takes a digit, a sign, a decimal point or comma, or a backspace.
    void type(char32_t character);
    [[nodiscard]] bool hasTyped() const { return !typed_.empty(); }

    /// Whether a prediction is revealed, or a goal is met.
    [[nodiscard]] bool isOver() const;
    /// Reveals a prediction's answer, or shows one way to meet a goal.
    void reveal();
    /// Takes back a way that was shown and not changed since, so that it is not left in the lesson.
    void putBack();
    /// Whether a prediction is revealed and was close, or a goal is met.
    [[nodiscard]] bool isSolved() const;

    /// What to do, or how it went.
    [[nodiscard]] Text feedback(bool isPresenting) const;

private:
    struct Setting {
        std::size_t slide;
        Exercise exercise;
        const Scene* scene;
        const Convention* convention;

        bool operator==(const Setting&) const = default;
    };

    [[nodiscard]] const Term& answer() const;
    /// How far out the guess is, in radians for an angle. None without a guess, or without an answer.
    [[nodiscard]] std::optional<double> miss() const;

    Stage& stage_;
    std::optional<Setting> setFor_;
    std::string typed_;
    bool isRevealed_ = false;
    std::optional<std::pair<Values, Values>> shown_; ///< before and after the goal was met for the student
};

} // namespace vl
