#include "app/editor/session.hpp"

namespace vl {

void Session::openLesson(const Lesson& lesson) {
    unlessUnsaved([this, &lesson] { replaceWith(lesson.work(), [this, &lesson] { openLesson(lesson); }); });
}

void Session::chooseScene(const Scene& scene) {
    if (isReadingLesson())
        leaveLessonFor(scene);
    else
        stage.open(scene);
}

bool Session::isReadingLesson() const {
    const Slides& opened = stage.workspace().work().saved;
    return !editsSlides && !presenter.isOn() &&
           std::ranges::any_of(opened, [](const Slide& slide) { return slide.notes != Notes(); });
}

void Session::leaveLessonFor(const Scene& scene) {
    unlessUnsaved([this, &scene] {
        const Slides fresh{Slide(Values(scene, stage.values().convention()))};
        const Slide* edited = stage.workspace().work().editsDisplacedBy(fresh);
        startOn({edited != nullptr ? Slides{*edited} : fresh});
    });
}

void Session::addSlide() {
    stage.workspace().addSlide();
    editCaption();
}

void Session::editCaption() {
    editsSlides = true;
    focus(TextBox::Caption);
}

bool Session::typesGuess(char32_t character) const {
    return quiz.wantsNumber() && (character != U'.' || !presenter.isOn() || quiz.hasTyped());
}

void Session::present() {
    sheet = {};
    notice.reset();
    presenter.start();
}

void Session::zoom(int steps) {
    double& zoom = presenter.isOn() ? settings.presentingZoom : settings.zoom;
    zoom = steps == 0 ? 1 : std::clamp(std::round(10 * zoom + steps) / 10, Settings::leastZoom, Settings::mostZoom);
}

void Session::arrange(const Rect& page, const Style& style, double seconds) {
    presenter.update();
    quiz.update();
    debugger.updateGhost(pointer.isBusy() || stage.isMoving());

    const Slide& slide = stage.workspace().slide();
    PageParts& parts = stage.parts = {slide.notes.title, slide.captionOrTask()};
    parts.steps = presenter.isOn() ? StepsColumn::Walked : StepsColumn::None;
    parts.reveal = presenter.reveal();
    if (quiz.exercise() != nullptr)
        parts.feedback = quiz.feedback(presenter.isOn());
    if (follower)
        parts.alarm = follower->caption();
    stage.arrange(page, style, seconds);
    debugger.updateMap(style.theme);
}

} // namespace vl
