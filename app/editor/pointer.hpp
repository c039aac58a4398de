// What the pointer does over the figure. A drag moves one thing: a handle, a prediction's marker, or the camera.
#pragma once

#include "app/editor/stage.hpp"
#include "app/gizmo/drag.hpp"
#include "app/gizmo/edits.hpp"

namespace vl {

enum class Button { Left, Right, Middle };

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

class Pointer {
public:
    explicit Pointer(Stage& stage) : stage_(stage) {}

    /// `free` is false where a panel or menu is under the pointer. A drag goes on regardless.
    void moveTo(const Vec2& pixel, const Modifiers& held, bool free);
    void press(Button button, const Modifiers& held);
    void release(Button button);
    /// `notches` is positive when the wheel is turned away from the user.
    void scroll(const Vec2& notches, const Modifiers& held);

    /// Ends a drag where it is, as when the window loses the focus and the release will never come.
    void letGo() { grab_.reset(); }
    /// Undoes the drag in progress; with none, clears the selection.
    void cancel();
    void nudge(const ScreenStep& step, double stride);

    [[nodiscard]] bool isBusy() const { return grab_.has_value(); }
    [[nodiscard]] const Drag* drag() const { return grab_ ? std::get_if<Drag>(&grab_->owner) : nullptr; }
    [[nodiscard]] const Vec2& position() const { return position_; }
    /// The handle that a press would take, or null.
    [[nodiscard]] const Handle* hovered() const;
    /// The shape under the pointer in the page that was last painted.
    [[nodiscard]] std::optional<std::size_t> hoveredShape() const;
    /// What the pointer can do where it is.
    [[nodiscard]] std::string_view hint();

    /// The page, with the handles and the dragged value on top. `step` is the step that is hovered in the panel.
    const Picture& paint(std::optional<std::size_t> step, const Style& style);

private:
    enum class CameraMove { Orbit, Pan, Zoom };

    struct CameraDrag {
        CameraMove move;
        Camera start;
        Projector projector;
        Vec3 pivot;
    };
    /// Carries the marker of a prediction.
    struct GuessDrag {};
    struct Grab {
        Button button;
        Vec2 pressedAt;
        std::variant<Drag, CameraDrag, GuessDrag> owner;
        bool hasMoved = false;
    };

    [[nodiscard]] bool isOverFigure() const;
    [[nodiscard]] std::optional<glm::ivec2> mapCell() const;
    [[nodiscard]] Vec3 pointUnderCursor();
    [[nodiscard]] bool isPlacingGuess() const {
        return stage_.live.marker && stage_.live.marker->at && !stage_.live.marker->isRevealed;
    }
    /// Sets an input, and pulls it onto the exercise's goal if it is nearly there.
    void setNear(std::size_t input, const Value& value);
    void moveMarkerTo(const Vec2& pixel);
    void steer(const CameraDrag& drag, const Vec2& travel);

    Stage& stage_;
    Vec2 position_{-1};
    bool free_ = false;
    std::optional<Grab> grab_;
    std::string hint_;
    Picture picture_;
    std::uint64_t paintedRevision_ = 0;
};

} // namespace vl
