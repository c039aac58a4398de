#include "app/editor/quiz.hpp"

#include "app/draw/typeset.hpp"
#include "app/exercise/goal.hpp"
#include "app/paste/reader.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {

using enum Exercise::Kind;

const Exercise* Quiz::exercise() const {
    const auto& set = stage_.workspace().slide().notes.exercise;
    return set ? &*set : nullptr;
}

const Term& Quiz::answer() const {
    return stage_.answer().results.at(exercise()->index);
}

void Quiz::update() {
    const Values& values = stage_.values();
    const auto now = exercise() == nullptr ? std::nullopt
                                           : std::optional(Setting{stage_.workspace().work().current, *exercise(),
                                                                   &values.scene(), &values.convention()});
    if (std::exchange(setFor_, now) != now) {
        typed_.clear();
        isRevealed_ = false;
        shown_.reset();
        stage_.setGuess(std::nullopt);
    }
    const Vec3* point = now && exercise()->kind == Predict ? std::get_if<Vec3>(&answer().value) : nullptr;
    if (point == nullptr) {
        stage_.setGuess(std::nullopt);
        return;
    }
    stage_.setGuess(PredictionMarker{stage_.guess() ? stage_.guess()->at : std::nullopt, *point, isRevealed_});
}

void Quiz::begin(const ExerciseOption& offer) {
    Values values = stage_.values();
    values.compareWith(offer.method);
    stage_.workspace().slide().notes.exercise = offer.exercise;
    stage_.load(isOpen(offer.exercise, values) ? values : freshFigure(offer.exercise, values));
    restart();
}

void Quiz::end() {
    stage_.workspace().slide().notes.exercise.reset();
}

void Quiz::anotherFigure() {
    Exercise& set = *stage_.workspace().slide().notes.exercise;
    ++set.seed;
    stage_.load(freshFigure(set, stage_.values()));
}

bool Quiz::isGuessing() const {
    return exercise() != nullptr && exercise()->kind == Predict && !isRevealed_;
}

bool Quiz::wantsNumber() const {
    return isGuessing() && stage_.values().scene().results()[exercise()->index].measure != Measure::Position;
}

void Quiz::type(char32_t character) {
    if (character == U'\b' && !typed_.empty())
        typed_.pop_back();
    if (typed_.size() < 16 &&
        ((character >= U'0' && character <= U'9') || character == U'.' || character == U',' || character == U'-'))
        typed_ += character == U',' ? '.' : static_cast<char>(character);
}

bool Quiz::isOver() const {
    return exercise()->kind == Predict ? isRevealed_ : isMet(*exercise(), stage_.values());
}

void Quiz::reveal() {
    isRevealed_ = true;
    if (exercise()->kind == Predict || isOver())
        return;
    const auto solution = solutionOf(*exercise(), stage_.values());
    if (!solution)
        throw Error("No way to meet this goal was found from here.");
    shown_.emplace(stage_.values(), *solution);
    stage_.workspace().load(*solution);
    stage_.keepInView();
}

void Quiz::putBack() {
    if (const auto shown = std::exchange(shown_, std::nullopt); shown && shown->second == stage_.values())
        stage_.workspace().load(shown->first);
}

std::optional<double> Quiz::miss() const {
    if (const auto* point = std::get_if<Vec3>(&answer().value))
        return stage_.hasGuessed() ? std::optional(math::norm(*stage_.guess()->at - *point)) : std::nullopt;
    try {
        const double guess = std::get<double>(readPart("guess", InputKind::Number, typed_).value);
        if (const auto* angle = std::get_if<Angle>(&answer().value))
            return std::abs((stage_.notation().angles == AngleUnit::Degrees ? glm::radians(guess) : guess) -
                            angle->radians);
        const auto* number = std::get_if<double>(&answer().value);
        return number != nullptr ? std::optional(std::abs(guess - *number)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool Quiz::isSolved() const {
    if (exercise()->kind != Predict)
        return isOver();
    const Measure measure = stage_.values().scene().results()[exercise()->index].measure;
    double close = 0.06 * stage_.figure().span();
    if (measure == Measure::Angle)
        close = glm::radians(8.0);
    else if (const auto* number = std::get_if<double>(&answer().value); number != nullptr && measure != Measure::Length)
        close = measure == Measure::Fraction ? 0.06 * std::max(std::abs(*number), 1.0) : 0.1 * std::abs(*number);
    return isRevealed_ && miss() && *miss() <= close;
}

Text Quiz::feedback(bool isPresenting) const {
    const auto bold = [](std::string_view text, Hue hue) { return words(text, hue, TextStyle::Bold); };
    if (exercise()->kind != Predict && isOver())
        return bold(shown_ ? "This is one way." : "Done: the goal is met.", Hue::Green);
    if (exercise()->kind != Predict)
        return words(isPresenting ? "Drag, or use Tab and W A S D. Enter shows a way."
                                  : "Drag or type the inputs. Enter shows a way.",
                     Hue::Grey);
    if (wantsNumber()) {
        Text text = words("Type your guess, then Enter:  ", Hue::Grey);
        append(text, bold(typed_ + "_", Hue::Blue));
        return text;
    }
    if (!isRevealed_)
        return words(fmt::format("Click or drag to place the marker, or use {}. Then press Enter.",
                                 isPresenting ? "W A S D" : "the arrows"),
                     Hue::Grey);

    const Notation brief{2, stage_.notation().angles};
    Text text = bold(std::string(answer().symbol) + " = ", answer().hue);
    append(text, spellValue(answer(), brief));
    if (const auto by = miss()) {
        const std::string amount = plain(
            spellValue({"", Hue::Ink, std::holds_alternative<Angle>(answer().value) ? Datum(Angle{*by}) : *by}, brief));
        append(text, bold(fmt::format("   {}{} off.", isSolved() ? "Close: " : "You were ", amount),
                          isSolved() ? Hue::Green : Hue::Red));
    }
    return text;
}

} // namespace vl
