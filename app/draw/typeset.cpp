#include "app/draw/typeset.hpp"

#include <utf8.h>

namespace vl {
namespace {

constexpr double lineHeight = 1.36;
/// The height of the middle of a line above its baseline, in ems.
constexpr double midline = 0.35;

enum class Break { Never, Discouraged, Free, Forced };

/// One unit of line breaking: a glyph or a whole matrix.
struct Item {
    PlacedGlyph glyph;
    std::optional<std::size_t> table;
    double width;
    Break after;
};

Face faceOf(TextStyle style) {
    if (style == TextStyle::Code)
        return Face::Mono;
    if (style == TextStyle::Bold)
        return Face::Bold;
    return style == TextStyle::Symbol ? Face::Italic : Face::Regular;
}

void addRun(std::vector<Item>& items, const Run& run, double em, const Style& style) {
    const std::string valid = utf8::replace_invalid(run.text);
    for (auto at = valid.begin(); at != valid.end();) {
        const char32_t character = utf8::unchecked::next(at);
        if (character == U'\n') {
            items.push_back(
                {{style.typeface.glyph(U' ', Face::Regular), {}, static_cast<float>(em), style.theme(run.hue)},
                 {},
                 0,
                 Break::Forced});
            continue;
        }
        // The font's own subscript digits are too small to read at the back of a room.
        const bool lowDigit = character >= U'₀' && character <= U'₉';
        const bool lowered = lowDigit || run.style == TextStyle::Subscript;
        const auto size = static_cast<float>(lowered ? 0.76 * em : em);
        const auto drop = static_cast<float>(lowered ? 0.2 * em : 0);
        const Glyph& glyph = lowDigit ? style.typeface.glyph(character - U'₀' + U'0', Face::Regular)
                                      : style.typeface.glyph(character, faceOf(run.style));
        Break after = Break::Never;
        if (character == U' ')
            after = run.unbroken ? Break::Discouraged : Break::Free;
        items.push_back(
            {{glyph, {glyph.inset * size, drop}, size, style.theme(run.hue)}, {}, glyph.advance * size, after});
    }
}

TextBlock typesetTable(const Table& table, double size, const Style& style) {
    std::vector<TextBlock> cells;
    std::vector<double> widths(table.columns);
    for (const std::string& cell : table.cells) {
        double& width = widths[cells.size() % table.columns];
        width = std::max(width, cells.emplace_back(typeset(words(cell, table.hue), {size}, style)).size.x);
    }

    const double em = size * style.scale;
    const double rowHeight = std::round(1.25 * em);
    TextBlock block;
    Vec2 pen{0, 0};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i % table.columns == 0)
            pen = {0, i == 0 ? 0 : pen.y + rowHeight};
        pen.x += (i % table.columns == 0 ? 0.5 : 0.85) * em + widths[i % table.columns];
        paste(block, cells[i], {pen.x - cells[i].size.x, pen.y});
    }
    block.size = glm::round(Vec2(pen.x + 0.5 * em, pen.y + cells.back().size.y));

    const double thick = std::max(1.0, std::round(style.scale));
    const double serif = std::round(0.3 * em);
    const auto [width, height] = std::pair(block.size.x, block.size.y - thick);
    for (const double x : {0.0, width - thick})
        block.bars.push_back({{{x, thick}, {x + thick, height}}, style.theme(table.hue)});
    for (const double x : {0.0, width - serif})
        for (const double y : {thick, height - thick})
            block.bars.push_back({{{x, y}, {x + serif, y + thick}}, style.theme(table.hue)});
    return block;
}

/// Discourages line breaks in a formula inside short brackets, around a cross product, and among the last few
/// characters.
void keepTogether(std::vector<Item>& items) {
    const auto bind = [&](std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < to; ++i)
            items[i].after = items[i].after == Break::Free ? Break::Discouraged : items[i].after;
    };
    std::vector<std::size_t> opened;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0 && i + 2 < items.size() && items[i].glyph.glyph.character == U'×')
            bind(i - 1, i + 2);
        if (items[i].glyph.glyph.character == U'(')
            opened.push_back(i);
        if (items[i].glyph.glyph.character != U')' || opened.empty())
            continue;
        if (i - opened.back() <= 14)
            bind(opened.back(), i);
        opened.pop_back();
    }
    bind(std::max<std::size_t>(items.size(), 7) - 7, items.size());
}

/// Returns the index one past the last item of the line that starts at `first`.
std::size_t endOfLine(const std::vector<Item>& items, std::size_t first, double room) {
    std::array<std::size_t, 3> lastBreak{};
    double used = 0;
    for (std::size_t i = first; i < items.size(); ++i) {
        if (items[i].after == Break::Forced)
            return i + 1;
        used += items[i].width;
        // A space may hang past the margin.
        if (used > room && i > first && items[i].after == Break::Never) {
            for (const Break kind : {Break::Free, Break::Discouraged})
                if (const std::size_t at = lastBreak.at(static_cast<std::size_t>(kind)); at != 0)
                    return at;
            return i;
        }
        lastBreak.at(static_cast<std::size_t>(items[i].after)) = i + 1;
    }
    return items.size();
}

} // namespace

void paste(TextBlock& onto, const TextBlock& block, const Vec2& at) {
    for (PlacedGlyph glyph : block.glyphs) {
        glyph.pen += glm::vec2(at);
        onto.glyphs.push_back(glyph);
    }
    for (const Bar& bar : block.bars)
        onto.bars.push_back({{bar.area.min + at, bar.area.max + at}, bar.color});
}

TextBlock typeset(const Text& text, const TextOptions& setting, const Style& style) {
    const double em = setting.size * style.scale;
    std::vector<Item> items;
    std::vector<TextBlock> tables;
    items.reserve(64);
    for (const auto& piece : text) {
        if (const auto* run = std::get_if<Run>(&piece)) {
            addRun(items, *run, em, style);
            continue;
        }
        // A matrix cannot wrap, so it shrinks until it fits beside its "=".
        const double room = setting.width - setting.hangingIndent - 1.2 * em;
        TextBlock table = typesetTable(std::get<Table>(piece), 0.95 * setting.size, style);
        if (table.size.x > room && room > em)
            table =
                typesetTable(std::get<Table>(piece), std::floor(1.9 * setting.size * room / table.size.x) / 2, style);
        items.push_back({{}, tables.size(), table.size.x, Break::Never});
        tables.push_back(std::move(table));
    }

    if (setting.hangingIndent > 0)
        keepTogether(items);

    TextBlock block;
    block.glyphs.reserve(items.size());
    for (std::size_t first = 0; first < items.size();) {
        double x = first == 0 ? 0 : setting.hangingIndent;
        const std::size_t end = endOfLine(items, first, setting.width - x);
        double height = std::round(lineHeight * em);
        for (std::size_t i = first; i < end; ++i)
            if (items[i].table)
                height = std::max(height, tables[*items[i].table].size.y);

        const double middle = block.size.y + height / 2;
        for (; first < end; x += items[first++].width) {
            Item& item = items[first];
            if (item.table) {
                paste(block, tables[*item.table], glm::round(Vec2(x, middle - tables[*item.table].size.y / 2)));
            } else {
                item.glyph.pen += glm::vec2(x, std::round(middle + midline * em));
                block.glyphs.push_back(item.glyph);
            }
            if (item.after == Break::Never)
                block.size.x = std::max(block.size.x, x + item.width);
        }
        block.size.y += height;
    }
    return block;
}

} // namespace vl
