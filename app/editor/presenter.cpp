#include "app/editor/presenter.hpp"

#include <fmt/format.h>

namespace vl {

void Presenter::start() {
    isOn_ = true;
    stage_.select(std::nullopt);
    enter();
}

bool Presenter::allowsUndo() const {
    return !isOn_ || !stage_.workspace().slide().hasContentOf(*asEntered_);
}

void Presenter::stop() {
    // An exercise that was worked in front of the class is unsolved again for the next one.
    if (isOn_ && asEntered_->notes.exercise && entered_ == stage_.workspace().work().current)
        restoreSlide();
    isOn_ = isBlank = false;
}

void Presenter::enter() {
    asEntered_ = stage_.workspace().slide();
    entered_ = stage_.workspace().work().current;
    scene_ = &stage_.values().scene();
    position_ = firstPosition();
    hidesResults_ = asEntered_->notes.hidesResults;
    hasRevealed_ = false;
}

void Presenter::update() {
    if (isOn_ && entered_ != stage_.workspace().work().current)
        enter();
    if (isOn_ && scene_ != &stage_.values().scene()) {
        scene_ = &stage_.values().scene();
        position_ = 0;
    }
}

std::size_t Presenter::firstPosition() const {
    const Notes& notes = stage_.workspace().slide().notes;
    return notes.exercise || notes.step >= lastPosition() ? Reveal::all : notes.step;
}

Reveal Presenter::reveal() const {
    if (quiz_.isGuessing())
        return {0, false};
    return isOn_ ? Reveal{position_, !hidesResults_} : Reveal();
}

bool Presenter::isSlideDone() const {
    return position_ >= lastPosition() && !hidesResults_ &&
           (quiz_.exercise() == nullptr || hasRevealed_ || quiz_.isOver());
}

bool Presenter::isAtEnd() const {
    const Work& work = stage_.workspace().work();
    return isSlideDone() && work.current + 1 == work.slides.size();
}

void Presenter::next() {
    if (isSlideDone()) {
        if (!isAtEnd())
            goToSlide(entered_ + 1);
    } else if (position_ < lastPosition() - 1) {
        ++position_;
    } else {
        // Dragging changes how many steps there are, and the results must stay through that.
        position_ = Reveal::all;
        hidesResults_ = false;
        hasRevealed_ = true;
        if (quiz_.exercise() != nullptr)
            quiz_.reveal();
    }
}

void Presenter::previous() {
    const std::size_t now = std::min(position_, lastPosition());
    if (quiz_.exercise() == nullptr && now > 0 && (entered_ == 0 || position_ > firstPosition())) {
        position_ = now - 1;
        hidesResults_ = stage_.workspace().slide().notes.hidesResults;
    } else if (entered_ > 0) {
        goToSlide(entered_ - 1);
        position_ = Reveal::all;
        hidesResults_ = false;
    }
}

void Presenter::restoreSlide() {
    stage_.replaceSlide(*asEntered_);
    quiz_.restart();
    enter();
}

void Presenter::goToSlide(std::size_t index) {
    quiz_.putBack();
    if (isOn_ && entered_ == stage_.workspace().work().current)
        stage_.workspace().slide() = *asEntered_;
    stage_.goToSlide(index);
    quiz_.restart();
    quiz_.update();
    if (isOn_)
        enter();
}

std::string Presenter::whereabouts() const {
    const Work& work = stage_.workspace().work();
    std::string text = work.slides.size() > 1 ? fmt::format("{} / {}", work.current + 1, work.slides.size()) : "";
    if (const std::size_t count = lastPosition() - 1;
        quiz_.exercise() == nullptr && position_ > 0 && position_ <= count)
        text += fmt::format("{}step {} of {}", text.empty() ? "" : " · ", position_, count);
    return isAtEnd() && work.slides.size() > 1 ? text + " · the end" : text;
}

} // namespace vl
