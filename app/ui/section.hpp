// A part of a column, which folds away when its heading is clicked.
#pragma once

#include "app/ui/panel.hpp"

#include <functional>

namespace vl {

/// The part of a column that has not been filled yet, and what its panels are drawn with.
struct Column {
    Rect room;
    const Style& style;
    Picture& picture;
    ImGuiWindowFlags flags; ///< for each of its panels

    /// Takes a strip of this many pixels from the top of the room.
    Rect cutTop(double height);
};

struct Section {
    static constexpr double headingHeight = 27; ///< in design units

    std::string_view title;
    bool isOpen = true;
    double contentHeight = 0; ///< in the last frame, as if nothing had to scroll

    /// Takes the heading, and `height` pixels more, from the top of the column. Each `id` has its own scroll position.
    void show(Column& column, double height, const std::string& id, const std::function<void(Panel&)>& content);
};

} // namespace vl
