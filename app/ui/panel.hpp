// The pieces that panels are built from. ImGui lays them out and handles the pointer; they are painted into the
// frame's Picture, so that panels and the figure share one typesetter.
#pragma once

#include "app/draw/typeset.hpp"

#include <imgui.h>

namespace vl {

constexpr double panelTextSize = 14;

inline ImVec2 toImGui(const Vec2& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 fromImGui(const ImVec2& v) {
    return {v.x, v.y};
}

enum class Side { Left, Right };

/// A fixed area of the window that scrolls if it must. It is open for as long as it lives.
class Panel {
public:
    static constexpr double barRowHeight = 32;
    static constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

    Panel(std::string_view id, const Rect& area, const Style& look, Picture& picture, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    /// Converts design units, which are pixels at a scale of 100%, to whole pixels.
    [[nodiscard]] double px(double units) const { return std::round(units * style.scale); }

    /// Takes a row of this height across the panel, under the last row.
    Rect take(double height);
    /// Takes a row for buttons, with a gap above it.
    Rect barRow();
    /// Cuts a button's place from one end of a row.
    Rect cut(Rect& row, double width, Side side) const;
    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] double width() const { return width_; }
    /// How tall the panel would be with no scrolling.
    [[nodiscard]] double contentHeight() const;

    /// These skip what is scrolled out of view.
    void write(TextBlock block, const Vec2& at);
    void fill(const Rect& area, const Color& color);
    void paint(decltype(Mark::form) form) { picture_.push_back({std::move(form)}); }

    /// Writes at the left of a row, centred in its height. Returns the text's width.
    double writeIn(const Rect& row, const Text& text, double size = panelTextSize);
    /// Shortens the text, with an ellipsis, if it is too wide.
    [[nodiscard]] std::string cutShort(std::string_view text, double width, double size) const;
    void paragraph(const Text& text, double size);

    [[nodiscard]] bool isInView(const Rect& area) const { return area_.overlaps(area); }
    [[nodiscard]] bool isHovered(const Rect& area) const;
    /// Makes the area the last ImGui item, which can be clicked or held.
    bool clicked(std::string_view id, const Rect& area);
    bool button(std::string_view label, const Rect& area, bool isEnabled = true);
    /// Cuts a button as wide as its label from one end of a row. It is left out if the row has no room.
    bool button(std::string_view label, Rect& row, Side side, bool isEnabled = true);
    /// Shows a sheet's title with one button, and returns whether the button was pressed.
    bool heading(std::string_view title, std::string_view buttonLabel);
    bool listItem(std::string_view label, bool chosen, double height);
    /// `share` is from 0 to 1. Returns the new one while the slider is held.
    std::optional<double> slider(std::string_view id, const Rect& area, double share, const Color& color);

    /// Scrolls just far enough to show the area.
    void reveal(const Rect& area) const;

    const Style& style;

private:
    Rect area_;
    Picture& picture_;
    Vec2 start_{0};
    double width_ = 0;
    double used_ = 0;
};

/// Makes the next ImGui box as wide as the area, and centres it in its height.
void placeFrameIn(const Rect& area);

std::optional<std::size_t> combo(const Rect& area, const std::vector<std::string_view>& names, std::size_t current);

/// Shows a tooltip for the last ImGui item, while that is hovered and not in use.
void tooltip(std::string_view text);

} // namespace vl
