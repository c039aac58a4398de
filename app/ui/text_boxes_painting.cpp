// Lays out and paints the text boxes, and places the caret under the pointer.
#include "app/ui/text_boxes.hpp"

#include <utf8.h>

#include <algorithm>

namespace vl {
namespace {

constexpr double noWrapping = std::numeric_limits<double>::infinity();

/// Decodes the character at `position`, and moves past it. A byte that is not UTF-8 stands for U+FFFD.
char32_t takeCharacter(std::string_view text, std::size_t& position) {
    const char* const start = text.data() + position;
    const char* next = start;
    try {
        const char32_t character = utf8::next(next, text.data() + text.size());
        position += static_cast<std::size_t>(next - start);
        return character;
    } catch (const utf8::exception&) {
        ++position;
        return U'\uFFFD';
    }
}

} // namespace

TextBoxes::Layout TextBoxes::layOut(std::string_view text, double width, const Color& color, const Style& style) {
    const double em = panelTextSize * style.scale;
    Layout layout{{}, {}, std::round(1.25 * em)};
    const double baseline = std::round(layout.lineHeight / 2 + 0.36 * em);
    std::vector<PlacedGlyph>& glyphs = layout.block.glyphs;
    Vec2 pen{0};
    std::size_t wordStart = 0;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t start = position;
        const char32_t character = takeCharacter(text, position);
        const bool isBlank = character == U' ' || character == U'\t';
        const Glyph& glyph = style.typeface.glyph(character == U'\n' ? U'↵'
                                                  : isBlank          ? U' '
                                                                     : character,
                                                  Face::Regular);
        if (!isBlank && pen.x > 0 && pen.x + glyph.advance * em > width) {
            // The word moves down to the next line, unless it fills this line by itself.
            const bool movesWord = wordStart < glyphs.size() && layout.stops[wordStart].at.x > 0;
            const std::size_t first = movesWord ? wordStart : glyphs.size();
            const Vec2 shift{-(movesWord ? layout.stops[first].at.x : pen.x), layout.lineHeight};
            for (std::size_t i = first; i < glyphs.size(); ++i) {
                glyphs[i].pen += glm::vec2(shift);
                layout.stops[i].at += shift;
            }
            pen += shift;
            wordStart = first;
        }
        layout.stops.push_back({start, pen});
        glyphs.push_back({glyph, pen + Vec2(glyph.inset * em, baseline), static_cast<float>(em),
                          character == U'\n' ? style.theme(Hue::Grey) : color});
        pen = character == U'\n' && width != noWrapping ? Vec2(0, pen.y + layout.lineHeight)
                                                        : pen + Vec2(glyph.advance * em, 0);
        wordStart = isBlank || character == U'\n' ? glyphs.size() : wordStart;
    }
    layout.stops.push_back({text.size(), pen});
    return layout;
}

Vec2 TextBoxes::Layout::placeOf(std::size_t position) const {
    const auto stop = std::ranges::lower_bound(stops, position, {}, &CaretStop::position);
    return stop == stops.end() ? Vec2(0) : stop->at;
}

std::size_t TextBoxes::Layout::positionNear(const Vec2& place) const {
    const auto distance = [&](const CaretStop& stop) {
        return std::pair(std::abs(stop.at.y + lineHeight / 2 - place.y), std::abs(stop.at.x - place.x));
    };
    return stops.empty() ? 0 : std::ranges::min(stops, {}, distance).position;
}

void TextBoxes::paintText(Panel& panel, const Layout& layout, const Rect& inner, const Vec2& scroll) {
    TextBlock visible{.glyphs = {}, .bars = {}, .size = inner.size()};
    const Vec2 slack{panel.px(paddingX) - 1, 1};
    for (std::size_t i = 0; i < layout.block.glyphs.size(); ++i) {
        PlacedGlyph glyph = layout.block.glyphs[i];
        const Vec2 corner = layout.stops[i].at - scroll;
        const Vec2 end = corner + Vec2(glyph.glyph.advance * glyph.size, layout.lineHeight);
        if (glm::any(glm::lessThan(corner, -slack)) || glm::any(glm::greaterThan(end, inner.size() + slack)))
            continue;
        glyph.pen -= glm::vec2(scroll);
        visible.glyphs.push_back(glyph);
    }
    panel.write(std::move(visible), inner.min);
}

void TextBoxes::followPointer(const Rect& inner, bool hasJustOpened) {
    TextBuffer& buffer = open_->buffer;
    const std::size_t position =
        open_->layout.positionNear(fromImGui(ImGui::GetMousePos()) - inner.min + open_->scroll);
    if (ImGui::IsItemActivated()) {
        const bool keepsAllSelected = hasJustOpened && open_->box.selectsAllAtFirst;
        const bool isDoubleClick = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        open_->followsDrag = !keepsAllSelected && !isDoubleClick;
        if (open_->followsDrag)
            buffer.moveTo(position, ImGui::GetIO().KeyShift);
        else if (open_->box.selectsAllAtFirst)
            buffer.selectAll();
        else
            buffer.selectWordAt(position);
    } else if (ImGui::IsItemActive() && open_->followsDrag) {
        buffer.moveTo(position, true);
    }
}

void TextBoxes::paintOpenBox(Panel& panel, const Rect& inner) {
    const Layout& layout = open_->layout;
    const TextBuffer& buffer = open_->buffer;
    const Vec2 caret = layout.placeOf(buffer.caret());
    const Vec2 room = glm::max(inner.size() - Vec2(0, layout.lineHeight), 0.0);
    const Vec2 mostScroll = glm::max(layout.stops.back().at - room, 0.0);
    Vec2& scroll = open_->scroll;
    scroll = glm::clamp(glm::min(scroll, mostScroll), glm::max(caret - room, 0.0), caret);
    scroll.x = open_->box.hasManyLines ? 0 : scroll.x;

    const Color accent = panel.style.theme(Hue::Blue);
    for (std::size_t i = 0; i + 1 < layout.stops.size(); ++i) {
        const CaretStop& stop = layout.stops[i];
        if (stop.position < buffer.selectionStart() || stop.position >= buffer.selectionEnd())
            continue;
        const PlacedGlyph& glyph = layout.block.glyphs[i];
        const Vec2 corner = inner.min + stop.at - scroll;
        const Rect cell{
            glm::round(glm::max(corner, inner.min)),
            glm::round(glm::min(corner + Vec2(glyph.glyph.advance * glyph.size, layout.lineHeight), inner.max))};
        if (cell.min.x < cell.max.x && cell.min.y < cell.max.y)
            panel.paint(Fill{cornersOf(cell), blend(panel.style.theme.field, accent, 0.35)});
    }
    paintText(panel, layout, inner, scroll);
    const Vec2 top = glm::round(glm::min(inner.min + caret - scroll, inner.max));
    panel.paint(Fill{cornersOf({top, top + Vec2(panel.px(1), layout.lineHeight)}), panel.style.theme.ink()});
    panel.paint(Stroke{closed(roundedCorners(open_->box.area, panel.px(4))), panel.px(1), accent});
}

void TextBoxes::show(Panel& panel, TextBox box, bool takesFocus) {
    const Style& style = panel.style;
    const double lineHeight = std::round(1.25 * panelTextSize * style.scale);
    const double textHeight = box.hasManyLines ? 2 * lineHeight : lineHeight;
    const double top = std::round(box.area.center().y - textHeight / 2);
    const double margin = std::min(panel.px(paddingX), box.area.size().x / 2);
    const Rect inner{{box.area.min.x + margin, top}, {box.area.max.x - margin, top + textHeight}};
    box.area = {{box.area.min.x, inner.min.y - panel.px(2)}, {box.area.max.x, inner.max.y + panel.px(3)}};
    const double width = box.hasManyLines ? inner.size().x : noWrapping;

    ids_.push_back(box.id);
    panel.clicked(box.id, box.area);
    if (ImGui::IsItemHovered())
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    const auto hasCaret = [&] { return open_ && open_->box.id == box.id; };
    const bool opens = !hasCaret() && (ImGui::IsItemActivated() || takesFocus || idToFocus_ == box.id);
    if (opens) {
        open(box);
        panel.reveal(box.area);
    }
    panel.fill(box.area, style.theme.field);
    if ((hasCaret() ? open_->buffer.text() : box.text).empty())
        paintText(panel, layOut(box.placeholder, width, style.theme(Hue::Grey), style), inner, Vec2(0));
    if (!hasCaret()) {
        if (panel.isInView(box.area))
            paintText(panel, layOut(box.text, width, style.theme.ink(), style), inner, Vec2(0));
        return;
    }
    open_->box = std::move(box);
    open_->isShown = true;
    open_->layout = layOut(open_->buffer.text(), width, style.theme.ink(), style);
    followPointer(inner, opens);
    paintOpenBox(panel, inner);
}

} // namespace vl
