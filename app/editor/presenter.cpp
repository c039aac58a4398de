#include "app/editor/presenter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace vl {

void Presenter::start() {
    workspace_.startPresenting();
    dialogs_.sheet = {};
    isBlank = false;
    update();
}

void Presenter::stop() {
    workspace_.stopPresenting();
    isBlank = false;
}

void Presenter::update() {
    if (std::exchange(showCount_, stage_.showCount()) == stage_.showCount())
        return;
    position_ = firstPosition();
    hidesResults_ = stage_.slide().notes.hidesResults;
    hasRevealed_ = false;
}

std::size_t Presenter::firstPosition() const {
    const Notes& notes = stage_.slide().notes;
    const std::size_t steps = notes.stepsAtStart(stage_.live.figure());
    return notes.exercise || steps >= lastPosition() ? Reveal::all : steps;
}

Reveal Presenter::reveal() const {
    if (quiz_.isGuessing())
        return {0, false};
    return isOn() ? Reveal{position_, !hidesResults_} : Reveal();
}

bool Presenter::isFigureDone() const {
    return position_ >= lastPosition() && !hidesResults_ &&
           (quiz_.exercise() == nullptr || hasRevealed_ || quiz_.isOver());
}

bool Presenter::isAtEnd() const {
    return isFigureDone() && nextSlide() >= workspace_.document().size();
}

void Presenter::next() {
    update();
    quiz_.update();
    if (isFigureDone()) {
        if (!isAtEnd())
            workspace_.showSlide(nextSlide());
    } else if (position_ < lastPosition() - 1) {
        ++position_;
    } else {
        // Dragging changes how many steps there are, and the results must stay on screen through that.
        position_ = Reveal::all;
        hidesResults_ = false;
        hasRevealed_ = true;
        if (quiz_.exercise() != nullptr)
            quiz_.reveal();
    }
    update();
}

void Presenter::previous() {
    update();
    const bool hasEarlierSlide = workspace_.showsSlide() ? workspace_.slideIndex() > 0 : !workspace_.document().empty();
    const std::size_t now = std::min(position_, lastPosition());
    if (quiz_.exercise() == nullptr && now > 0 && (!hasEarlierSlide || position_ > firstPosition())) {
        position_ = now - 1;
        hidesResults_ = stage_.slide().notes.hidesResults;
    } else if (hasEarlierSlide) {
        workspace_.showSlide(workspace_.slideIndex() - (workspace_.showsSlide() ? 1 : 0));
        update();
        position_ = Reveal::all;
        hidesResults_ = false;
    }
}

std::string Presenter::progress() const {
    const std::size_t slideCount = workspace_.document().size();
    std::vector<std::string> parts;
    if (slideCount > 1 && workspace_.showsSlide())
        parts.push_back(fmt::format("{} / {}", workspace_.slideIndex() + 1, slideCount));
    if (const std::size_t count = lastPosition() - 1;
        quiz_.exercise() == nullptr && position_ > 0 && position_ <= count)
        parts.push_back(fmt::format("step {} of {}", position_, count));
    if (isAtEnd() && slideCount > 1)
        parts.emplace_back("the end");
    return fmt::format("{}", fmt::join(parts, " · "));
}

} // namespace vl
