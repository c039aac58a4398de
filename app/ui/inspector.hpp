// A row for each input, where it can be typed. A plane's rows are in inspector_plane.cpp.
#pragma once

#include "app/editor/clipboard_actions.hpp"
#include "app/editor/debugger.hpp"
#include "app/ui/text_boxes.hpp"

namespace vl {

enum class PlaneEntry { PointAndNormal, Coefficients, ThreePoints };

class Inspector {
public:
    Inspector(Stage& stage, Debugger& debugger, ClipboardActions& clipboard, TextBoxes& textBoxes, Dialogs& dialogs)
        : stage_(stage), debugger_(debugger), clipboard_(clipboard), textBoxes_(textBoxes), dialogs_(dialogs) {}

    /// The row of `lit`, whose handle is under the pointer, is highlighted. The number that the pointer was last on
    /// is stepped by `ulpSteps`. Returns the input whose rows are under the pointer.
    std::optional<std::size_t> show(Panel& panel, std::optional<std::size_t> lit, int ulpSteps);

    /// Where the input's text boxes were last drawn.
    [[nodiscard]] const std::vector<Rect>& boxesOf(std::size_t input) const { return boxes_.at(input); }
    /// Why the last typed text was refused, for as long as that is shown.
    [[nodiscard]] std::string_view refusal() const { return refusal_ ? std::string_view(refusal_->message) : ""; }

    PlaneEntry planeEntry = PlaneEntry::PointAndNormal;

private:
    struct Refusal {
        Values values; ///< it is shown until these change
        std::size_t input;
        std::string message;
    };
    struct Row {
        Panel& panel;
        std::size_t input;
    };
    /// Three points as they were typed, which may not fix a plane yet.
    struct TypedPoints {
        Plane of;
        std::array<Vec3, 3> points;
    };
    using Numbers = std::vector<double>;
    /// Makes an input's value from the numbers of a row, or throws an Error. It is called after the frame has ended.
    using ValueOfNumbers = std::function<Value(const Numbers&)>;

    static constexpr double rowHeight = 27;
    static constexpr double labelWidth = 96;
    static constexpr double scalarBoxWidth = 85;

    /// Starts a line with a label, and returns the rest of it.
    Rect labelled(const Row& row, const Text& label, bool lit);
    static Rect lastBoxOf(Rect area, const Panel& panel);
    static void nameQuaternionParts(Panel& panel);
    void showMethods(Panel& panel);
    void showContextMenu(std::size_t input);
    void showInput(const Row& row, bool lit);
    void showScalar(const Row& row, Rect area);
    void showPlane(const Row& row, bool lit);
    void showThreePoints(const Row& row, const Plane& plane);

    /// Shows a box for each number.
    void showBoxes(const Row& row, const Rect& area, const Numbers& numbers, const ValueOfNumbers& valueOf);

    void enterText(std::size_t input, Numbers numbers, std::size_t part, const ValueOfNumbers& valueOf,
                   const std::string& text);
    void stepByUlps(std::size_t input, Numbers numbers, std::size_t part, const ValueOfNumbers& valueOf);

    Stage& stage_;
    Debugger& debugger_;
    ClipboardActions& clipboard_;
    TextBoxes& textBoxes_;
    Dialogs& dialogs_;
    std::optional<Refusal> refusal_;
    /// The input and the box that the pointer was last on, which a step of one ulp goes to.
    std::optional<std::pair<std::size_t, std::size_t>> lastBox_;
    std::uint64_t showCount_ = 0; ///< the stage's, in the last frame
    std::string textWhenOpened_;  ///< of the box that has the caret, whose number may be playing
    int ulpSteps_ = 0;
    int ulpStepsFromMenu_ = 0; ///< for the next frame
    std::vector<std::vector<Rect>> boxes_;
    std::optional<TypedPoints> typedPoints_;
};

} // namespace vl
