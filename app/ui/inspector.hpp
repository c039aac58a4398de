// A row for each input, where it can be typed.
#pragma once

#include "app/stage/stage.hpp"
#include "app/ui/number_boxes.hpp"
#include "app/ui/panel.hpp"

namespace vl {

class Inspector {
public:
    /// The row of `lit`, whose handle is under the pointer, is highlighted.
    void show(Panel& panel, Stage& stage, std::optional<std::size_t> lit);

    /// Where the input's first text box was last drawn.
    [[nodiscard]] std::optional<Rect> boxOf(std::size_t input) const;
    /// Why the last typed text was refused, for as long as that is shown.
    [[nodiscard]] std::string_view refusal() const { return refusal_ ? std::string_view(refusal_->message) : ""; }

private:
    struct Refusal {
        Values values; ///< it is shown until these change
        std::size_t input;
        std::string message;
    };
    /// Gives some of the numbers in a value.
    using Parts = std::vector<double*> (*)(Value&);
    struct Row {
        Panel& panel;
        Stage& stage;
        std::size_t input;
    };

    void showInput(const Row& row, bool lit);
    void showScalar(const Row& row, Rect area);
    void showBoxes(const Row& row, const Rect& area, Parts parts);
    void enter(const Row& row, Parts parts, std::size_t part, const std::string& text);

    std::optional<Refusal> refusal_;
    std::vector<std::optional<Rect>> boxes_;
    NumberBoxes numberBoxes_;
};

} // namespace vl
