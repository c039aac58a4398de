#include "app/draw/steps_painter.hpp"

#include "app/draw/typeset.hpp"

#include <numeric>
#include <span>

namespace vl {
namespace {

void stack(TextBlock& onto, const TextBlock& block, double indent) {
    paste(onto, block, {indent, onto.size.y});
    onto.size = {std::max(onto.size.x, indent + block.size.x), onto.size.y + block.size.y};
}

/// Side by side if they fit on one line. Otherwise the second starts a line, and its "=" lines up under the first's.
void stackPair(TextBlock& onto, TextBlock first, const TextBlock& second, double indent, double width, double gap) {
    const bool oneLine = std::abs(first.size.y - second.size.y) < gap && first.size.y < 7 * gap &&
                         indent + first.size.x + gap + second.size.x <= width;
    if (oneLine)
        paste(first, second, {first.size.x + gap, std::round((first.size.y - second.size.y) / 2)});
    stack(onto, first, indent);
    if (!oneLine)
        stack(onto, second, indent);
}

TextBlock setList(std::string_view title, const std::vector<Text>& rows, double width, const Style& style) {
    TextBlock block = typeset(words(title, Hue::Grey, TextStyle::Bold), {11}, style);
    for (const Text& row : rows)
        stack(block, typeset(row, {14.5, width, std::round(14 * style.scale)}, style), 0);
    return block;
}

Text equation(Text left, const Text& right) {
    append(left, words(" = "));
    append(left, right);
    return left;
}

TextBlock setInputs(const Values& values, double width, const Style& style) {
    std::vector<Text> rows;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        if (spec.isDisplayOnly)
            continue;
        const Term term = values.term(i);
        rows.push_back(equation(spec.symbol.empty() ? words(spec.name, spec.hue) : spellSymbol(term),
                                spellValue(term, style.notation)));
        if (const auto* plane = std::get_if<Plane>(&values.at(i))) {
            const Term normal{"N", spec.hue, plane->normal};
            rows.push_back(equation(spellSymbol(normal), spellValue(normal, style.notation)));
        }
    }
    return setList("GIVEN", rows, width, style);
}

bool isBulky(const Step& step) {
    const auto* numbers = step.result ? std::get_if<std::vector<double>>(&step.result->value) : nullptr;
    return step.result &&
           (std::holds_alternative<Mat3>(step.result->value) || std::holds_alternative<Mat4>(step.result->value) ||
            (numbers != nullptr && numbers->size() > 2));
}

/// Without those that one of `seen` has come to.
TextBlock setResults(const Values& values, std::span<const Step> seen, double width, const Style& style) {
    std::vector<Text> rows;
    const auto isNews = [&](const Term& result) {
        return std::none_of(seen.begin(), seen.end(), [&](const Step& step) {
            return step.role != Role::Wrong && step.result && !isBulky(step) && step.result->value == result.value;
        });
    };
    // A matrix has been seen in its own step, and would push all the others out.
    for (const Term& result : values.scene().answer(values).results)
        if (!std::holds_alternative<Mat4>(result.value) && isNews(result))
            rows.push_back(
                equation(words(result.symbol, result.hue, TextStyle::Bold), spellValue(result, style.notation)));
    return setList(seen.empty()   ? "RESULTS"
                   : rows.empty() ? "THE RESULTS ARE ABOVE"
                                  : "OTHER RESULTS",
                   rows, width, style);
}

} // namespace

TextBlock setStep(const Step& step, std::size_t index, const StepDetail& detail, double width, const Style& style) {
    const auto px = [&](double units) { return std::round(units * style.scale); };
    const double indent = px(22);
    const double room = std::max(width - indent, px(60));
    const SpelledStep text = spell(step, style.notation);
    const Setting small{13.5, room, px(13)};
    const Hue alarm = step.isAlarming() ? Hue::Red : Hue::Grey;

    TextBlock block;
    const TextBlock number = typeset(words(std::to_string(index + 1), alarm, TextStyle::Bold), {11.5}, style);
    paste(block, number, {0, std::round((px(21) - number.size.y) / 2)});
    const TextBlock formula = typeset(text.formula, {15, room, px(14)}, style);
    const TextBlock outcome = detail.outcome ? typeset(text.outcome, small, style) : TextBlock();
    if (detail.numbers) {
        stack(block, formula, indent);
        stackPair(block, typeset(text.numbers, small, style), outcome, indent, width, px(4));
    } else {
        stackPair(block, formula, outcome, indent, width, px(4));
    }
    if (detail.sentence)
        stack(block, typeset(text.sentence, {12.5, room}, style), indent);
    return block;
}

void paintStepsColumn(const Values& values, const Figure& figure, const Reveal& reveal, bool isWalked, const Rect& area,
                      const Style& style, Picture& picture) {
    const std::vector<Step>& steps = figure.steps();
    const std::size_t shown = std::min(reveal.steps, steps.size());
    const bool hasResults = reveal.steps > steps.size() && reveal.results;
    const bool hasCurrent = isWalked && shown > 0 && !hasResults;
    const double width = area.size().x;

    std::vector<TextBlock> blocks;
    double gap = 0;
    const auto height = [&] {
        return std::accumulate(blocks.begin(), blocks.end(), 0.0,
                               [&](double sum, const TextBlock& block) { return sum + block.size.y + gap; });
    };
    for (double factor = 1; factor > 0.3 && (blocks.empty() || height() > area.size().y); factor *= 0.92) {
        const Style sized{style.theme, style.typeface, factor * style.scale, style.notation};
        gap = std::round(9 * sized.scale);
        blocks = {setInputs(values, width, sized)};
        for (std::size_t i = 0; i < shown; ++i) {
            const bool isWhole = isWalked ? hasCurrent && i + 1 == shown : true;
            // Before type gets too small to read, the lines of numbers go.
            const StepDetail detail{isWhole && reveal.results && (isWalked || factor > 0.7),
                                    reveal.results && (isWhole || !isBulky(steps[i])), isWhole || steps[i].isBlamed};
            blocks.push_back(setStep(steps[i], i, detail, width, sized));
        }
        if (hasResults)
            blocks.push_back(setResults(values, {}, width, sized));
        if (hasResults && height() > area.size().y)
            blocks.back() = setResults(values, steps, width, sized);
        // On a slide the type gets only a little smaller, and then the first steps go.
        while (isWalked && (factor < 0.86 || hasCurrent) && blocks.size() > 1 && height() > area.size().y)
            blocks.erase(blocks.begin());
    }

    Vec2 at = area.min;
    for (TextBlock& block : blocks) {
        const double next = at.y + block.size.y + gap;
        if (isWalked && &block == &blocks.back() && (hasCurrent || hasResults)) {
            const Rect row = Rect{at, {area.max.x, next - gap}}.grown(0.55 * gap);
            picture.push_back({Fill{roundedCorners(row, 0.6 * gap), withAlpha(style.theme.highlight, 0.3)}});
        }
        picture.push_back({Writing{std::move(block), glm::round(at)}});
        at.y = next;
    }
}

} // namespace vl
