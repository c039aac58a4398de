#include "app/check/comparison_figure.hpp"

#include "scenes/kit/method_overlay.hpp"

namespace vl {
namespace {

void addSteps(const Comparison& comparison, const MethodRef& method, bool isStale, Figure& figure,
              const auto& drawOverlay) {
    const Hue hue = comparison.verdict.failure && !isStale ? Hue::Red : Hue::Grey;
    const Term name{figure.storeText(comparison.name), hue};
    if (!comparison.trace.empty()) {
        figure.add({.result = std::nullopt,
                    .pattern = "{0}, in float32",
                    .terms = {name},
                    .sentence = method->description,
                    .kind = StepKind::MethodHeading});
        drawOverlay();
    }
    for (std::size_t i = 0; i < comparison.trace.size(); ++i) {
        const Operation& operation = comparison.trace[i];
        const bool blamed = comparison.blame && comparison.blame->step == i;
        figure.add({.result = Term{operation.symbol, blamed ? Hue::Red : Hue::Grey, shownValue(operation)},
                    .pattern = formulaOf(operation),
                    .sentence = blamed ? comparison.blame->why : "",
                    .kind = blamed ? StepKind::FirstBadStep : StepKind::MethodOperation,
                    .isBlamed = blamed});
    }
    figure.add({.result = std::nullopt,
                .pattern = "{0}: " + std::string(comparison.headline()),
                .terms = {name},
                .sentence = comparison.symptom(),
                .footnote = comparison.trace.empty() && method != nullptr ? "The method: " + method->description : "",
                .kind = isStale ? StepKind::StaleVerdict : StepKind::Verdict,
                .isBlamed = !comparison.blame});
    if (comparison.trace.empty())
        drawOverlay();
}

Vec3 placeFor(const ResultSpec& spec, const Datum& right, const Figure& figure) {
    if (const auto* place = std::get_if<Vec3>(&right); place != nullptr && spec.measure == Measure::Position)
        return *place;
    if (const auto* places = std::get_if<std::vector<Vec3>>(&right);
        spec.measure == Measure::Position && places != nullptr && !places->empty())
        return places->front();
    for (const Role role : {Role::Result, Role::Input})
        for (const Shape& shape : figure.drawing())
            if (const auto* dot = std::get_if<Dot>(&shape.geometry); dot != nullptr && shape.role == role)
                return dot->at;
    return Vec3(0);
}

void addOverlay(const Comparison& comparison, const Values& values, bool isStale, const Notation& notation,
                Figure& figure) {
    const std::vector<ResultSpec>& results = values.scene().results();
    const Notation brief{std::max(notation.decimals - 1, 1), notation.angles};
    std::vector<MethodOverlay::ResultStyle> styles;
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::string symbol = std::string(results[i].name) + "′";
        std::replace(symbol.begin(), symbol.end(), '_', ' ');
        const bool isWrong = comparison.isWrong(i);
        const Remark remark = isWrong ? comparison.remarkOn(i, brief) : Remark{Remark::Kind::Agrees, ""};
        styles.push_back({{figure.storeText(std::move(symbol)), isWrong ? Hue::Red : Hue::Grey},
                          remark.text,
                          isWrong,
                          remark.kind == Remark::Kind::Agrees});
    }
    MethodOverlay overlay(figure, figure.storeText(comparison.name), comparison.answer, styles, isStale);
    values.scene().drawOverlay(values, overlay);

    // A result that is NaN, missing or a plain number has no place in the figure, so its label goes by the right value.
    const auto& failure = comparison.verdict.failure;
    if (failure && !overlay.shows(failure->result))
        overlay.draw(failure->result,
                     Note{placeFor(results[failure->result], comparison.reference[failure->result], figure)});
}

} // namespace

void drawComparison(const Comparison& comparison, const Values& values, bool isStale, const Notation& notation,
                    Figure& figure) {
    // The overlay belongs to the method's first step, so a presentation reveals the two together.
    addSteps(comparison, values.method(), isStale, figure,
             [&] { addOverlay(comparison, values, isStale, notation, figure); });
}

ComparedFigure::ComparedFigure(const Values& values, Strictness strictness, const Notation& notation)
    : figure(values.scene().figure(values)) {
    if (values.method() != nullptr)
        drawComparison(comparison.emplace(values, *values.method(), strictness), values, false, notation, figure);
}

} // namespace vl
