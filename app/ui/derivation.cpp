#include "app/ui/derivation.hpp"

#include "app/draw/steps_painter.hpp"

namespace vl {
namespace {

void showGiven(Panel& panel, const Comparison& comparison, std::size_t result, double indent) {
    const Hue hue = comparison.isWrong(result) ? Hue::Red : Hue::Grey;
    const Datum& given = comparison.answer[result];
    const Remark remark = comparison.remarkOn(result, panel.style.notation);
    // The value is worth its room only where it differs, and the remark only where the value does not say it all.
    Text text =
        comparison.isWrong(result) ? formatValue({"", hue, given}, panel.style.notation) : words(comparison.name, hue);
    if (!comparison.isWrong(result) || remark.kind != Remark::Kind::Value)
        append(text, words("  " + remark.text, hue));
    TextBlock block = typeset(text, {12.5, std::max(panel.width() - indent, panel.px(60))}, panel.style);
    const Rect row = panel.take(block.size.y + panel.px(3));
    if (comparison.isWrong(result))
        panel.write(typeset(words("gives", hue), {12.5}, panel.style), row.min + Vec2(panel.px(8), 0));
    panel.write(std::move(block), row.min + Vec2(indent, 0));
}

} // namespace

StepRows Derivation::showSteps(Panel& panel, LiveFigure& live, std::optional<std::size_t> lit,
                               const StepRows& earlier) {
    const std::vector<Step>& steps = live.figure().steps();
    const double padding = panel.px(5);
    // A row that is out of view is typeset only to find its height. That is skipped if the height is known, and
    // during a drag, which is when speed matters.
    const bool isChanging = earlier.areas.size() == steps.size();
    const Measured now{live.revision(), panel.width(), panel.style.scale};
    const bool knowsHeights = heights_.size() == steps.size() && (isChanging || measured_ == now);
    measured_ = isChanging ? std::nullopt : std::optional(now);
    heights_.resize(steps.size());

    StepRows rows;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Vec2 top = panel.take(0).min;
        double& height = heights_[index];
        TextBlock block;
        if (!knowsHeights || panel.isInView({top, top + Vec2(panel.width(), height)})) {
            block = typesetStep(steps[index], index, {}, panel.width(), panel.style);
            height = std::max(block.size.y + 2 * padding, isChanging ? earlier.areas[index].size().y : 0);
        }
        const Rect row = rows.areas.emplace_back(panel.take(height));
        const Rect wide{row.min - Vec2(panel.px(6), 0), row.max + Vec2(panel.px(2), 0)};
        if (panel.isHovered(wide))
            rows.hovered = index;
        if (rows.hovered == index || lit == index)
            panel.fill(wide, withAlpha(panel.style.theme.highlight, 0.42));
        if (lit == index)
            panel.reveal(row);

        panel.write(std::move(block), row.min + Vec2(0, padding));
    }
    panel.take(padding);
    return rows;
}

ResultRows showResults(Panel& panel, const Answer& answer, const Comparison* comparison) {
    double indent = panel.px(48);
    for (const Term& result : answer.results)
        indent = std::max(indent, typeset(words(result.symbol), {13.5}, panel.style).size.x + panel.px(12));

    ResultRows rows;
    for (const Term& result : answer.results) {
        TextBlock block = typeset(formatValue(result, panel.style.notation),
                                  {13.5, std::max(panel.width() - indent, panel.px(60))}, panel.style);
        const Rect row = panel.take(block.size.y + panel.px(2));
        rows.clicked |= panel.clicked(result.symbol, row);
        if (ImGui::IsItemHovered()) {
            rows.hovered = static_cast<std::size_t>(&result - answer.results.data());
            panel.fill({row.min - Vec2(panel.px(6), 0), row.max}, panel.style.theme.field);
        }
        panel.write(typeset(words(result.symbol, Hue::Grey), {13.5}, panel.style), row.min);
        panel.write(std::move(block), row.min + Vec2(indent, 0));
        if (const auto index = static_cast<std::size_t>(&result - answer.results.data());
            comparison != nullptr && comparison->answer.gives(index)) {
            showGiven(panel, *comparison, index, indent);
            if (!rows.firstWrong && comparison->isWrong(index))
                rows.firstWrong = {row.min, panel.take(0).max};
        }
    }
    panel.take(panel.px(6));
    return rows;
}

} // namespace vl
