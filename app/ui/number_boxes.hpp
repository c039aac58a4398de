// Text boxes for numbers. Each shows its number short, and with every digit once it is clicked.
#pragma once

#include "app/view/rect.hpp"

#include <map>
#include <string>

namespace vl {

class NumberBoxes {
public:
    /// Returns the text when an edit is finished by Enter, Tab or a click elsewhere. Esc returns nothing.
    std::optional<std::string> show(int id, const Rect& area, double number);

    [[nodiscard]] bool isOpen() const { return !edits_.empty(); }
    /// Ends the open box's edit with this text. ImGui's own paste would run a column of numbers together.
    void paste(const std::string& text);

private:
    struct Edit {
        std::string before;
        std::string text;
        int lastFrame;
    };

    /// By ImGui's id. Two are open for the one frame in which the caret moves between boxes.
    std::map<unsigned, Edit> edits_;
};

} // namespace vl
