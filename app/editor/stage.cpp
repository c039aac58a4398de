#include "app/editor/stage.hpp"

#include <algorithm>

namespace vl {

Slide Stage::slideBeforePlaying() const {
    Slide edited = slide_;
    edited.values = player.valuesBeforePlaying();
    return edited;
}

void Stage::show(const Slide& slide, bool glides) {
    const bool isSameWorld = values().sharesWorldWith(slide.values);
    player.reset();
    slide_ = slide;
    ++showCount_;
    selected_.reset();
    handles_.clear();
    live.marker.reset();
    if (glides && isSameWorld)
        view.glideToSlide();
    else
        view.jumpToSlide();
}

void Stage::restore(const Slide& slide) {
    if (!values().sharesWorldWith(slide.values))
        return show(slide);
    player.reset();
    slide_ = slide;
    handles_.clear();
    view.glideToCamera();
}

void Stage::setMethod(MethodRef method) {
    slide_.values.compareWith(std::move(method));
    if (slide_.cameraIsFitted)
        view.keepInView();
}

void Stage::setMap(const std::optional<Sweep>& sweep) {
    slide_.map = view.shownSweep = sweep;
    faceMap();
}

void Stage::faceMap() {
    if (!slide_.map || !slide_.cameraIsFitted)
        return;
    slide_.camera = facing(*slide_.map, values(), slide_.camera);
    view.frameAll();
}

void Stage::setConvention(const Convention& convention) {
    slide_ = slide_.convertedTo(convention);
    view.jumpToCamera();
    handles_.clear();
}

void Stage::setValues(const Values& values) {
    player.reset();
    slide_.values = values;
    handles_.clear();
}

void Stage::load(const Values& values) {
    setValues(values);
    // A preset's sentence describes what is seen from the preset's own viewpoint.
    view.show(NamedView::Home);
}

void Stage::load(const Preset& preset) {
    selected_.reset();
    load(Values(scene(), values().convention(), &preset));
}

void Stage::setPlaying(bool on) {
    player.setPlaying(on);
    if (player.isPlaying())
        view.frameMotion();
}

void Stage::scrub(double time) {
    player.reset();
    set(scene().timeline()->input.index, std::clamp(time, -largestInput, largestInput));
    view.frameMotion();
}

void Stage::selectNext(bool backward) {
    const std::size_t count = values().size();
    std::size_t input = selected_.value_or(backward ? 0 : count - 1);
    for (std::size_t tried = 0; tried < count; ++tried) {
        input = (input + (backward ? count - 1 : 1)) % count;
        if (values().spec(input).isPoint() || !std::holds_alternative<Nothing>(live.figure().anchor(input))) {
            selected_ = input;
            return;
        }
    }
}

const Quad* Stage::planeToFace() {
    if (selected_)
        if (const auto* quad = std::get_if<Quad>(&live.figure().anchor(*selected_)))
            return quad;
    for (const Shape& shape : live.figure().drawing())
        if (const auto* quad = std::get_if<Quad>(&shape.geometry))
            return quad;
    return nullptr;
}

void Stage::arrange(const Rect& area, const Style& style, double seconds) {
    live.notation = style.notation;
    view.arrange(area, parts, style, seconds);
    if (live.marker && !live.marker->at && !view.isGliding())
        live.marker->park(view.figureProjector(), view.layout().figureArea, view.scale());
    const Projector projector = view.figureProjector();
    handles_ = handlesOf(values(), live.figure(), projector, selected_, view.scale());
}

} // namespace vl
