// A row for each input, where it can be typed. A plane's rows are in inspector_plane.cpp.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/number_boxes.hpp"
#include "app/ui/panel.hpp"

namespace vl {

enum class PlaneEntry { PointAndNormal, Coefficients, ThreePoints };

class Inspector {
public:
    /// The row of `lit`, whose handle is under the pointer, is highlighted. Returns the input whose rows are under it.
    std::optional<std::size_t> show(Panel& panel, Session& session, std::optional<std::size_t> lit);

    [[nodiscard]] NumberBoxes& numberBoxes() { return numberBoxes_; }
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
        Session& session;
        std::size_t input;
    };
    /// Three points as they were typed, which may not fix a plane yet.
    struct TypedPoints {
        Plane of;
        std::array<Vec3, 3> points;
    };
    using Numbers = std::vector<double>;

    static constexpr double rowHeight = 27;
    static constexpr double labelWidth = 96;
    static constexpr double scalarBoxWidth = 85;

    /// Starts a line with a label, and returns the rest of it.
    static Rect labelled(const Row& row, const Text& label, bool lit);
    static Rect lastBoxOf(Rect area, const Panel& panel);
    static void nameQuaternionParts(Panel& panel);
    static void showMethods(Panel& panel, Session& session);
    void showInput(const Row& row, bool lit);
    void showScalar(const Row& row, Rect area);
    void showPlane(const Row& row, bool lit);
    void showThreePoints(const Row& row, Plane plane);

    /// A box for each number. `valueOf` makes the input's new value from them once one is edited, or throws an Error.
    void showBoxes(const Row& row, const Rect& area, Numbers numbers,
                   const std::function<Value(const Numbers&)>& valueOf);

    std::optional<Refusal> refusal_;
    /// The input and the box that the pointer was last on, which a step of one ulp goes to.
    std::optional<std::pair<std::size_t, std::size_t>> lastBox_;
    int ulpsToNudge_ = 0;
    std::vector<std::vector<Rect>> boxes_;
    NumberBoxes numberBoxes_;
    std::optional<TypedPoints> typedPoints_;
};

} // namespace vl
