#include "app/ui/panel.hpp"

namespace vl {

Panel::Panel(std::string_view id, const Rect& area, const Style& look, Picture& picture, ImGuiWindowFlags flags)
    : style(look), area_(area), picture_(picture) {
    ImGui::SetNextWindowPos(toImGui(area.min));
    ImGui::SetNextWindowSize(toImGui(glm::max(area.size(), Vec2(1))));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::Begin(std::string(id).c_str(), nullptr,
                 flags | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    // The scroll bar lies in the right margin, so text does not wrap differently when it appears.
    start_ = glm::round(Vec2(area.min.x + px(14), area.min.y - ImGui::GetScrollY()));
    width_ = std::max(area.size().x - px(28), 1.0);
    paint(ClipRegion{area});
}

Panel::~Panel() {
    ImGui::SetCursorScreenPos(toImGui(start_));
    ImGui::Dummy(toImGui({1, used_}));
    ImGui::End();
}

Rect Panel::take(double height) {
    const Vec2 corner = start_ + Vec2(0, used_);
    used_ += height;
    return {corner, corner + Vec2(width_, height)};
}

Rect Panel::barRow() {
    Rect row = take(px(barRowHeight));
    row.min.y += px(8);
    return row;
}

bool Panel::button(std::string_view label, Rect& row, Side side, bool isEnabled) {
    const double width = typeset(words(label), {13}, style).size.x + px(20);
    return width <= row.size().x && button(label, cut(row, width, side), isEnabled);
}

Rect Panel::cut(Rect& row, double width, Side side) const {
    const double center = side == Side::Left ? row.min.x + width / 2 : row.max.x - width / 2;
    if (side == Side::Left)
        row.min.x += width + px(8);
    else
        row.max.x -= width + px(8);
    return Rect::around({center, row.center().y}, {width, px(24)});
}

bool Panel::heading(std::string_view title, std::string_view buttonLabel) {
    Rect row = take(px(48));
    writeIn(row, words(title, Hue::Ink, TextStyle::Bold), 21);
    return button(buttonLabel,
                  cut(row, std::max(typeset(words(buttonLabel), {13}, style).size.x + px(22), px(72)), Side::Right));
}

double Panel::contentHeight() const {
    return used_;
}

void Panel::write(TextBlock block, const Vec2& at) {
    if (area_.overlaps({at, at + block.size}))
        paint(TextMark{std::move(block), glm::round(at)});
}

void Panel::fill(const Rect& area, const Color& color) {
    if (area_.overlaps(area))
        paint(Fill{roundedCorners(area, std::min(px(5), 0.49 * std::min(area.size().x, area.size().y))), color});
}

double Panel::writeIn(const Rect& row, const Text& text, double size) {
    TextBlock block = typeset(text, {size}, style);
    const Vec2 extent = block.size;
    write(std::move(block), {row.min.x, row.center().y - extent.y / 2});
    return extent.x;
}

std::string Panel::cutShort(std::string_view text, double width, double size) const {
    const TextBlock whole = typeset(words(text), {size}, style);
    if (whole.size.x <= width)
        return std::string(text);
    auto fitting = std::count_if(whole.glyphs.begin(), whole.glyphs.end(), [&](const PlacedGlyph& placed) {
        return placed.pen.x + placed.glyph.advance * placed.size < width - px(size);
    });
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
    return std::string(text.begin(), std::find_if(text.begin(), text.end(),
                                                  [&](char byte) { return startsCharacter(byte) && fitting-- == 0; })) +
           "…";
}

void Panel::paragraph(const Text& text, double size) {
    TextBlock block = typeset(text, {size, width_}, style);
    const Vec2 at = take(block.size.y).min;
    write(std::move(block), at);
}

bool Panel::isHovered(const Rect& area) const {
    const Vec2 pointer = fromImGui(ImGui::GetMousePos());
    return ImGui::IsWindowHovered() && area_.contains(pointer) && area.contains(pointer) && pointer.y < area.max.y;
}

bool Panel::clicked(std::string_view id, const Rect& area) {
    ImGui::SetCursorScreenPos(toImGui(area.min));
    return ImGui::InvisibleButton(std::string(id).c_str(), toImGui(glm::max(area.size(), Vec2(1))));
}

bool Panel::button(std::string_view label, const Rect& area, bool isEnabled) {
    const bool pressed = clicked(label, area) && isEnabled;
    fill(area, blend(style.theme.field, style.theme(Hue::Blue),
                     !isEnabled               ? 0
                     : ImGui::IsItemActive()  ? 0.24
                     : ImGui::IsItemHovered() ? 0.14
                                              : 0));
    TextBlock block = typeset(words(label, isEnabled ? Hue::Ink : Hue::Grey), {13}, style);
    const Vec2 at = area.center() - block.size / 2.0;
    write(std::move(block), at);
    return pressed;
}

bool Panel::listItem(std::string_view label, bool chosen, double height) {
    const Rect row = take(height);
    if (!area_.overlaps(row))
        return false;
    const Rect wide{row.min - Vec2(px(6), 0), row.max + Vec2(px(2), 0)};
    const bool pressed = clicked(label, wide);
    if (chosen || ImGui::IsItemHovered())
        fill(wide, chosen ? withAlpha(style.theme(Hue::Blue), 0.15) : style.theme.field);
    writeIn({row.min + Vec2(px(2), 0), row.max},
            words(cutShort(label, row.size().x + px(2), panelTextSize), chosen ? Hue::Blue : Hue::Ink));
    return pressed;
}

std::optional<double> Panel::slider(std::string_view id, const Rect& area, double share, const Color& color) {
    clicked(id, area);
    const Vec2 from{area.min.x + px(7), area.center().y};
    const Vec2 to{std::max(area.max.x - px(7), from.x + 1), from.y};
    std::optional<double> dragged;
    if (ImGui::IsItemActive() && area_.grown(1e5).contains(fromImGui(ImGui::GetMousePos())))
        dragged = std::clamp((ImGui::GetMousePos().x - from.x) / (to.x - from.x), 0.0, 1.0);
    const Vec2 knob = glm::mix(from, to, dragged.value_or(std::clamp(share, 0.0, 1.0)));
    paint(Stroke{{from, to}, px(4), style.theme.rule});
    paint(Stroke{{from, knob}, px(4), color});
    paint(Disc{knob, px(ImGui::IsItemHovered() || dragged ? 7 : 6), color});
    return dragged;
}

void Panel::reveal(const Rect& area) const {
    const double below = std::max(area.max.y - area_.max.y, 0.0);
    const double shift = std::min(below, area.min.y - area_.min.y);
    if (shift != 0)
        ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(shift));
}

void placeFrameIn(const Rect& area) {
    ImGui::SetCursorScreenPos(toImGui({area.min.x, std::round(area.center().y - ImGui::GetFrameHeight() / 2)}));
    ImGui::SetNextItemWidth(static_cast<float>(std::max(area.size().x, 1.0)));
}

std::optional<std::size_t> combo(const Rect& area, const std::vector<std::string_view>& names, std::size_t current) {
    placeFrameIn(area);
    std::optional<std::size_t> chosen;
    if (ImGui::BeginCombo("##choice", std::string(names.at(current)).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i)
            if (ImGui::Selectable(std::string(names[i]).c_str(), i == current))
                chosen = i;
        ImGui::EndCombo();
    }
    return chosen;
}

void tooltip(std::string_view text) {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(22 * ImGui::GetFontSize());
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

} // namespace vl
