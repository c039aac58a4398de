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
    const auto& set = stage_.slide().notes.exercise;
    return set ? &*set : nullptr;
}

const Term& Quiz::answer() const {
    return stage_.live.answer().results.at(exercise()->index);
}

void Quiz::update() {
    const auto now = exercise() == nullptr
                         ? std::nullopt
                         : std::optional(Attempt{stage_.showCount(), *exercise(), &stage_.values().convention()});
    std::optional<PredictionMarker>& marker = stage_.live.marker;
    if (std::exchange(attempt_, now) != now) {
        typed_.clear();
        isRevealed_ = hasShownWay_ = false;
        marker.reset();
    }
    const Vec3* point = now && exercise()->kind == Predict ? std::get_if<Vec3>(&answer().value) : nullptr;
    if (point == nullptr)
        return marker.reset();
    if (!marker)
        marker = PredictionMarker{*point};
    marker->answer = *point;
    marker->isRevealed = isRevealed_;
}

bool Quiz::begin(const ExerciseOption& option) {
    Slide figure = stage_.slide().withoutNotes();
    if (option.method)
        figure.values.compareWith(option.method);
    const bool keepsFigure = isOpen(option.exercise, figure.values);
    if (!keepsFigure) {
        figure.values = randomFigure(option.exercise, figure.values);
        figure.cameraIsFitted = true;
    }
    figure.notes.exercise = option.exercise;
    if (workspace_.showsSlide() && workspace_.editsSlides() && !workspace_.isPresenting())
        workspace_.keepOnSlide(figure);
    else
        workspace_.showPlayback(figure);
    update();
    return keepsFigure;
}

bool Quiz::canEnd() const {
    return exercise() != nullptr && (!workspace_.showsSlide() || workspace_.editsSlides());
}

void Quiz::end() {
    if (!workspace_.showsSlide())
        return workspace_.leavePlayback();
    Notes notes = workspace_.document()[workspace_.slideIndex()].notes;
    notes.exercise.reset();
    workspace_.setNotes(notes);
    // An exercise from the command line was on the playback only.
    if (exercise() != nullptr)
        workspace_.showSlide(workspace_.slideIndex());
}

void Quiz::anotherFigure() {
    Notes notes = stage_.slide().notes;
    ++notes.exercise->seed;
    stage_.load(randomFigure(*notes.exercise, stage_.values()));
    stage_.setNotes(notes);
}

bool Quiz::isGuessing() const {
    return exercise() != nullptr && exercise()->kind == Predict && !isRevealed_;
}

bool Quiz::wantsNumber() const {
    return isGuessing() && stage_.scene().results()[exercise()->index].measure != Measure::Position;
}

bool Quiz::takes(char32_t character) const {
    // In a presentation, a point that starts no number comes from a clicker's button that blanks the screen.
    return wantsNumber() && (character != U'.' || !workspace_.isPresenting() || !typed_.empty());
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
    update();
    isRevealed_ = true;
    if (exercise()->kind == Predict || isOver())
        return;
    const auto solution = solutionOf(*exercise(), stage_.values());
    if (!solution)
        throw Error("No way to meet this goal was found from here.");
    hasShownWay_ = true;
    stage_.setValues(*solution);
    stage_.view.keepInView();
}

std::optional<double> Quiz::miss() const {
    if (const auto* point = std::get_if<Vec3>(&answer().value))
        return stage_.live.marker && stage_.live.marker->hasBeenMoved
                   ? std::optional(math::norm(*stage_.live.marker->at - *point))
                   : std::nullopt;
    try {
        const double guess = std::get<double>(readPart("guess", InputKind::Number, typed_).value);
        if (const auto* angle = std::get_if<Angle>(&answer().value))
            return std::abs((stage_.live.notation.angles == AngleUnit::Degrees ? glm::radians(guess) : guess) -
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
    const Measure measure = stage_.scene().results()[exercise()->index].measure;
    double close = 0.06 * stage_.live.figure().span();
    if (measure == Measure::Angle)
        close = glm::radians(8.0);
    else if (const auto* number = std::get_if<double>(&answer().value); number != nullptr && measure != Measure::Length)
        close = measure == Measure::Fraction ? 0.06 * std::max(std::abs(*number), 1.0) : 0.1 * std::abs(*number);
    return isRevealed_ && miss() && *miss() <= close;
}

Text Quiz::feedback(bool isPresenting) const {
    const auto bold = [](std::string_view text, Hue hue) { return words(text, hue, TextStyle::Bold); };
    if (exercise()->kind != Predict && isOver())
        return bold(hasShownWay_ ? "This is one way." : "Done: the goal is met.", Hue::Green);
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

    const Notation brief{2, stage_.live.notation.angles};
    Text text = bold(std::string(answer().symbol) + " = ", answer().hue);
    append(text, formatValue(answer(), brief));
    if (const auto by = miss()) {
        const std::string amount = plain(formatValue(
            {"", Hue::Ink, std::holds_alternative<Angle>(answer().value) ? Datum(Angle{*by}) : *by}, brief));
        append(text, bold(fmt::format("   {}{} off.", isSolved() ? "Close: " : "You were ", amount),
                          isSolved() ? Hue::Green : Hue::Red));
    }
    return text;
}

} // namespace vl
