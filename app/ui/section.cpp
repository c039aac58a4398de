#include "app/ui/section.hpp"

#include <algorithm>
#include <cmath>

namespace vl {

Rect Column::cutTop(double height) {
    const Rect top{room.min, {room.max.x, std::min(room.min.y + std::max(std::round(height), 0.0), room.max.y)}};
    room.min.y = top.max.y;
    return top;
}

void Section::show(Column& column, double height, const std::string& id, const std::function<void(Panel&)>& content) {
    const Style& style = column.style;
    const Rect bar = column.cutTop(headingHeight * style.scale);
    column.picture.push_back({ClipRegion{{bar.min, {bar.max.x, bar.min.y + 1}}, style.theme.rule}});
    {
        Panel panel(title, bar, style, column.picture, Panel::fixed | column.flags);
        const Rect row = panel.take(bar.size().y);
        if (panel.clicked("fold", bar))
            isOpen = !isOpen;
        const Hue hue = ImGui::IsItemHovered() ? Hue::Blue : Hue::Grey;
        panel.writeIn(row, words(title, hue, TextStyle::Bold), 11);
        const Vec2 at{row.max.x - panel.px(5), row.center().y};
        const Vec2 arm = Vec2(4, isOpen ? -2 : 2) * style.scale;
        panel.paint(
            Stroke{{at + Vec2(-arm.x, arm.y), at - Vec2(0, arm.y), at + arm}, 1.3 * style.scale, style.theme(hue)});
    }
    if (!isOpen)
        return;
    Panel panel(std::string(title) + "/" + id, column.cutTop(height), style, column.picture, column.flags);
    content(panel);
    contentHeight = panel.contentHeight();
}

} // namespace vl
