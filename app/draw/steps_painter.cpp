#include "app/draw/steps_painter.hpp"

#include "app/draw/typeset.hpp"

#include <fmt/format.h>

#include <span>

namespace vl {
namespace {

void stack(TextBlock& onto, const TextBlock& block, double indent) {
    paste(onto, block, {indent, onto.size.y});
    onto.size = {std::max(onto.size.x, indent + block.size.x), onto.size.y + block.size.y};
}

/// Appends two blocks, side by side if they fit on one line, and otherwise one under the other.
void stackPair(TextBlock& onto, TextBlock first, const TextBlock& second, double indent, double width, double gap) {
    const bool oneLine = std::abs(first.size.y - second.size.y) < gap && first.size.y < 7 * gap &&
                         indent + first.size.x + gap + second.size.x <= width;
    if (oneLine)
        paste(first, second, {first.size.x + gap, std::round((first.size.y - second.size.y) / 2)});
    stack(onto, first, indent);
    if (!oneLine)
        stack(onto, second, indent);
}

TextBlock typesetListHeading(std::string_view title, const Style& style) {
    return typeset(words(title, Hue::Grey, TextStyle::Bold), {11}, style);
}

TextBlock typesetListRow(const Text& row, double width, const Style& style) {
    return typeset(row, {14.5, width, std::round(14 * style.scale)}, style);
}

Text equation(Text left, const Text& right) {
    append(left, words(" = "));
    append(left, right);
    return left;
}

TextBlock typesetInputs(const Values& values, double width, const Style& style) {
    std::vector<Text> rows;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        if (spec.isDisplayOnly)
            continue;
        const Term term = values.term(i);
        rows.push_back(equation(spec.symbol.empty() ? words(spec.name, spec.hue) : formatSymbol(term),
                                formatValue(term, style.notation)));
        if (const auto* plane = std::get_if<Plane>(&values.at(i))) {
            const Term normal{"N", spec.hue, plane->normal};
            rows.push_back(equation(formatSymbol(normal), formatValue(normal, style.notation)));
        }
    }
    TextBlock list = typesetListHeading("GIVEN", style);
    for (const Text& row : rows)
        stack(list, typesetListRow(row, width, style), 0);
    return list;
}

bool hasLargeResult(const Step& step) {
    const auto* numbers = step.result ? std::get_if<std::vector<double>>(&step.result->value) : nullptr;
    return step.result &&
           (std::holds_alternative<Mat3>(step.result->value) || std::holds_alternative<Mat4>(step.result->value) ||
            (numbers != nullptr && numbers->size() > 2));
}

/// The column's font shrinks down to this fraction of its normal size.
constexpr double smallestFactor = 0.4;
/// A presented list of results is cut short, and does not shrink below this fraction.
constexpr double smallestPresentedFactor = 0.6;
/// The font of a column that is too long for any size, and so shows only its end.
constexpr double overflowFactor = 0.8;

struct ColumnResult {
    Term term;
    /// The number, from 1, of the last step whose line shows the same value. It is 0 if no step does.
    std::size_t lastShownBy;
};

/// What the column has to show, at whatever size.
struct ColumnContent {
    const Values& values;
    std::span<const Step> steps; ///< the steps that are revealed so far
    bool showsNumbers;
    bool isStepByStep;
    bool hasResults;
    std::vector<ColumnResult> results = {};

    [[nodiscard]] bool hasCurrentStep() const { return isStepByStep && !steps.empty() && !hasResults; }
};

std::vector<ColumnResult> resultsToList(const Values& values, std::span<const Step> steps) {
    std::vector<ColumnResult> results;
    for (const Term& result : values.scene().answer(values).results) {
        // A 4×4 matrix appears in its own step, and here it would push out all the other results.
        if (std::holds_alternative<Mat4>(result.value))
            continue;
        const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const Step& step) {
            return step.kind == StepKind::Derivation && step.result && !hasLargeResult(step) &&
                   step.result->value == result.value;
        });
        results.push_back({result, static_cast<std::size_t>(steps.rend() - last)});
    }
    return results;
}

/// The part of the column that is shown. Block 0 is the list of inputs, and block n is step n.
struct Excerpt {
    std::size_t firstBlock = 0;
    bool repeatsResults = true; ///< whether to list the results that a visible step already shows
    std::size_t resultLimit = std::numeric_limits<std::size_t>::max();
};

/// The column at one font size. A row is typeset only when it is first measured, and measuring stops as soon as the
/// column is full, so the work depends on the rows that fit and not on the length of the derivation.
class ColumnLayout {
public:
    ColumnLayout(const ColumnContent& content, const Vec2& room, double factor, const Style& style)
        : content_(content), room_(room),
          factor_(factor), style_{style.theme, style.typeface, factor * style.scale, style.notation},
          blocks_(content.steps.size() + 1), resultRows_(content.results.size()) {}

    [[nodiscard]] double gap() const { return std::round(9 * style_.scale); }

    /// Returns the excerpt that has the inputs, every step and every result's value, if that fits.
    std::optional<Excerpt> complete() {
        for (const Excerpt& excerpt : {Excerpt{}, Excerpt{.repeatsResults = false}})
            if (fits(excerpt))
                return excerpt;
        return std::nullopt;
    }

    /// Returns the shortest excerpt that is worth showing: the results, or else the newest step.
    [[nodiscard]] Excerpt shortest() const {
        return {.firstBlock = blocks_.size() - (content_.hasResults ? 0 : 1), .repeatsResults = false};
    }

    /// Returns the excerpt with as many earlier blocks added as fit.
    Excerpt extended(Excerpt excerpt) {
        while (excerpt.firstBlock > 0 && fits({excerpt.firstBlock - 1, excerpt.repeatsResults, excerpt.resultLimit}))
            --excerpt.firstBlock;
        return excerpt;
    }

    /// Returns how many results fit in half of the column.
    std::size_t resultsInHalf() {
        std::size_t count = 0;
        for (double used = 0; count < resultRows_.size() && used < room_.y / 2; ++count)
            used += resultRow(count).size.y;
        return count;
    }

    bool fits(const Excerpt& excerpt) {
        double used = excerpt.firstBlock > 0 ? omissionNote(excerpt).size.y + gap() : 0;
        for (std::size_t i = blocks_.size(); i > excerpt.firstBlock && used <= room_.y; --i)
            used += block(i - 1).size.y + gap();
        if (content_.hasResults && used <= room_.y)
            used += resultList(excerpt, room_.y - used).size.y + gap();
        return used <= room_.y;
    }

    /// Returns the excerpt's blocks from top to bottom.
    std::vector<TextBlock> blocksOf(const Excerpt& excerpt) {
        std::vector<TextBlock> shown;
        if (excerpt.firstBlock > 0)
            shown.push_back(omissionNote(excerpt));
        for (std::size_t i = excerpt.firstBlock; i < blocks_.size(); ++i)
            shown.push_back(block(i));
        if (content_.hasResults)
            shown.push_back(resultList(excerpt, room_.y));
        return shown;
    }

private:
    const TextBlock& block(std::size_t index) {
        std::optional<TextBlock>& cached = blocks_[index];
        if (!cached)
            cached = index == 0
                         ? typesetInputs(content_.values, room_.x, style_)
                         : typesetStep(content_.steps[index - 1], index - 1, detailOf(index - 1), room_.x, style_);
        return *cached;
    }

    [[nodiscard]] StepDetail detailOf(std::size_t index) const {
        const Step& step = content_.steps[index];
        const bool isExpanded =
            !content_.isStepByStep || (content_.hasCurrentStep() && index + 1 == content_.steps.size());
        // The lines of substituted numbers are dropped before the font gets too small to read.
        return {.numbers = isExpanded && content_.showsNumbers && (content_.isStepByStep || factor_ > 0.7),
                .outcome = content_.showsNumbers && (isExpanded || !hasLargeResult(step)),
                .sentence = isExpanded || step.isBlamed};
    }

    const TextBlock& resultRow(std::size_t index) {
        std::optional<TextBlock>& cached = resultRows_[index];
        const Term& result = content_.results[index].term;
        if (!cached)
            cached = typesetListRow(
                equation(words(result.symbol, result.hue, TextStyle::Bold), formatValue(result, style_.notation)),
                room_.x, style_);
        return *cached;
    }

    /// Typesets the excerpt's results under a heading. It adds no more rows once the list is taller than `maxHeight`.
    TextBlock resultList(const Excerpt& excerpt, double maxHeight) {
        std::vector<std::size_t> listed;
        for (std::size_t i = 0; i < content_.results.size(); ++i)
            if (excerpt.repeatsResults ||
                content_.results[i].lastShownBy < std::max<std::size_t>(excerpt.firstBlock, 1))
                listed.push_back(i);
        TextBlock list = typesetListHeading(listed.size() == content_.results.size() ? "RESULTS"
                                            : listed.empty()                         ? "THE RESULTS ARE ABOVE"
                                                                                     : "OTHER RESULTS",
                                            style_);
        const std::size_t count = std::min(listed.size(), excerpt.resultLimit);
        for (std::size_t i = 0; i < count && list.size.y <= maxHeight; ++i)
            stack(list, resultRow(listed[i]), 0);
        if (count < listed.size())
            stack(list, note(fmt::format("… and {} more", listed.size() - count)), 0);
        return list;
    }

    [[nodiscard]] TextBlock omissionNote(const Excerpt& excerpt) const {
        const std::size_t omittedSteps = excerpt.firstBlock - 1;
        if (omittedSteps == 0)
            return note("… the given values are not shown");
        return note(omittedSteps == 1 ? "… step 1 is not shown"
                                      : fmt::format("… steps 1 to {} are not shown", omittedSteps));
    }

    [[nodiscard]] TextBlock note(std::string_view text) const {
        return typeset(words(text, Hue::Grey), {12.5, room_.x}, style_);
    }

    const ColumnContent& content_;
    Vec2 room_;
    double factor_;
    Style style_;
    std::vector<std::optional<TextBlock>> blocks_;
    std::vector<std::optional<TextBlock>> resultRows_;
};

struct FittedColumn {
    std::vector<TextBlock> blocks;
    double gap;
};

/// Chooses the largest font, and the longest excerpt in that font, that fit in `room`.
FittedColumn fitColumn(const ColumnContent& content, const Vec2& room, const Style& style) {
    const double smallest = content.isStepByStep && content.hasResults ? smallestPresentedFactor : smallestFactor;
    for (double factor = 1; factor > smallest; factor *= 0.92) {
        ColumnLayout layout(content, room, factor, style);
        if (const std::optional<Excerpt> complete = layout.complete())
            return {layout.blocksOf(*complete), layout.gap()};
        // A slide must be legible from afar, so its font shrinks only a little before its first steps are left out.
        const bool mayOmit = content.isStepByStep && (factor < 0.86 || content.hasCurrentStep());
        if (mayOmit && layout.fits(layout.shortest()))
            return {layout.blocksOf(layout.extended(layout.shortest())), layout.gap()};
    }
    // Leaving out results makes room for a legible font. If one step alone is too tall, only a small font can help.
    const bool canOmitMore = content.hasResults || !content.isStepByStep;
    ColumnLayout layout(content, room, canOmitMore ? overflowFactor : smallestFactor, style);
    Excerpt excerpt = layout.shortest();
    excerpt.resultLimit = layout.resultsInHalf();
    return {layout.blocksOf(layout.extended(excerpt)), layout.gap()};
}

} // namespace

TextBlock typesetStep(const Step& step, std::size_t index, const StepDetail& detail, double width, const Style& style) {
    const auto px = [&](double units) { return std::round(units * style.scale); };
    const std::string digits = std::to_string(index + 1);
    // The margin has room for two digits, and widens for more.
    const double indent = px(8 + 7 * static_cast<double>(std::max<std::size_t>(digits.size(), 2)));
    const double room = std::max(width - indent, px(60));
    const FormattedStep text = formatStep(step, style.notation);
    const TextOptions small{13.5, room, px(13)};
    const Hue alarm = step.isAlarming() ? Hue::Red : Hue::Grey;

    TextBlock block;
    const TextBlock number = typeset(words(digits, alarm, TextStyle::Bold), {11.5}, style);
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

void paintStepsColumn(const Values& values, const Figure& figure, const Reveal& reveal, bool isStepByStep,
                      const Rect& area, const Style& style, Picture& picture) {
    const std::span<const Step> steps = figure.steps();
    ColumnContent content{.values = values,
                          .steps = steps.first(std::min(reveal.steps, steps.size())),
                          .showsNumbers = reveal.results,
                          .isStepByStep = isStepByStep,
                          .hasResults = reveal.steps > steps.size() && reveal.results};
    if (content.hasResults)
        content.results = resultsToList(values, steps);
    auto [blocks, gap] = fitColumn(content, area.size(), style);

    Vec2 at = area.min;
    for (TextBlock& block : blocks) {
        const double next = at.y + block.size.y + gap;
        if (isStepByStep && &block == &blocks.back() && (content.hasCurrentStep() || content.hasResults)) {
            const Rect row = Rect{at, {area.max.x, next - gap}}.grown(0.55 * gap);
            picture.push_back({Fill{roundedCorners(row, 0.6 * gap), withAlpha(style.theme.highlight, 0.3)}});
        }
        picture.push_back({TextMark{std::move(block), glm::round(at)}});
        at.y = next;
    }
}

} // namespace vl
