#include "app/ui/calculation_column.hpp"

#include <algorithm>
#include <utility>

namespace vl {
namespace {

/// A shape that no step brings in, such as an input, belongs to the first step that uses it.
std::optional<std::size_t> stepOfShape(const Shape& shape) {
    if (shape.step || shape.usedBy.empty())
        return shape.step;
    return shape.usedBy.first();
}

} // namespace

/// A mistake comes last in the steps, where a small window would hide the very thing that the case is about.
bool CalculationColumn::scrollToMistake(const Panel& panel) {
    const auto mistake = stage_.live.figure().trapStep();
    const Preset* preset = stage_.live.preset();
    const std::pair now{stage_.scene().id(), preset != nullptr ? preset->name : ""};
    const bool isNewPreset = std::exchange(lastSceneAndPreset_, now) != now && preset != nullptr;
    // ImGui can scroll only as far as the last frame's content reached, so this takes two frames.
    if ((mistake != lastMistake_ && !ImGui::IsAnyMouseDown()) || isNewPreset)
        framesToScroll_ = 2;
    lastMistake_ = ImGui::IsAnyMouseDown() ? lastMistake_ : mistake;
    if (framesToScroll_ == 0 || stepRows_.areas.empty())
        return false;
    --framesToScroll_;
    const Rect first = stepRows_.areas.at(std::min(mistake.value_or(0), stepRows_.areas.size() - 1));
    panel.reveal({first.min, mistake ? stepRows_.areas.back().max : first.max});
    return true;
}

PointedAt CalculationColumn::show(Column column, bool hidesAnswer, int ulpSteps) {
    const std::string id = stage_.scene().id();
    const double heading = std::round(Section::headingHeight * column.style.scale);
    const double room = column.room.size().y - 3 * heading;
    const Handle* handle = pointer_.hovered();
    const auto litInput = handle != nullptr ? std::optional(handle->id.input) : std::nullopt;
    PointedAt pointedAt{litInput};
    inputs_.show(column, std::min(inputs_.contentHeight, (steps_.isOpen ? 0.46 : 0.6) * room), id, [&](Panel& panel) {
        if (const auto row = inspector_.show(panel, litInput, ulpSteps))
            pointedAt.input = row;
    });

    const auto shape = pointer_.hoveredShape();
    litStep_ = shape ? stepOfShape(stage_.live.figure().drawing().at(*shape)) : std::nullopt;
    const bool isChanging = pointer_.drag() != nullptr || stage_.player.isPlaying();
    const StepRows earlier = isChanging ? stepRows_ : StepRows();
    stepRows_ = {};

    // The steps come first. The results get more than their share only from room that the steps leave.
    const double left = column.room.size().y - 2 * heading;
    const double forResults =
        results_.isOpen ? std::min(results_.contentHeight, std::max(0.22 * room, left - steps_.contentHeight)) : 0;
    bool hasScrolled = false;
    steps_.show(column, left - forResults, id, [&](Panel& panel) {
        if (hidesAnswer)
            return panel.paragraph(
                words("The steps and the results are hidden until you reveal the answer.", Hue::Grey), 13.5);
        stepRows_ = derivation_.showSteps(panel, stage_.live, litStep_, earlier);
        hasScrolled = scrollToMistake(panel);
    });
    results_.show(column, room, id, [&](Panel& panel) {
        if (hidesAnswer)
            return;
        const ResultRows rows = showResults(panel, stage_.live.answer(),
                                            stage_.live.comparisonIsStale() ? nullptr : stage_.live.comparison());
        if (rows.firstWrong && hasScrolled)
            panel.reveal(*rows.firstWrong);
        pointedAt.result = rows.hovered;
        if (rows.clicked && rows.hovered)
            clipboard_.copyResult(*rows.hovered);
    });
    return pointedAt;
}

} // namespace vl
