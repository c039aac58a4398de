// The figure that is on screen, as a working copy that gestures change freely.
#pragma once

#include "app/editor/player.hpp"
#include "app/editor/viewport.hpp"
#include "app/gizmo/handle.hpp"

namespace vl {

/// The stage knows nothing of where its slide came from. `Workspace` decides what is shown here, and what becomes of
/// the changes.
class Stage {
    Slide slide_;

public:
    explicit Stage(const Values& start) : slide_(start) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    [[nodiscard]] const Slide& slide() const { return slide_; }
    /// The slide without the time that has been played, which is what the user's own changes have made of it.
    [[nodiscard]] Slide slideBeforePlaying() const;
    [[nodiscard]] const Values& values() const { return slide_.values; }
    [[nodiscard]] const Scene& scene() const { return slide_.values.scene(); }

    /// Replaces the slide with another. The camera glides if `glides` is set and both are of one scene and convention.
    void show(const Slide& slide, bool glides = false);
    /// Counts the calls of `show`, so that other parts can tell when to start afresh.
    [[nodiscard]] std::uint64_t showCount() const { return showCount_; }
    /// Replaces the slide with another state of itself, as undo does. The selection stays.
    void restore(const Slide& slide);

    /// Throws an Error, and changes nothing, if the input cannot take the value.
    void set(std::size_t input, const Value& value) { slide_.values.set(input, value); }
    void setMethod(MethodRef method);
    void setNotes(const Notes& notes) { slide_.notes = notes; }
    void setMap(const std::optional<Sweep>& sweep);
    /// Turns the camera to face the failure map, unless the user has placed the camera.
    void faceMap();
    void setConvention(const Convention& convention);
    /// Takes other values of the same scene. The camera stays where it is.
    void setValues(const Values& values);
    /// Takes other values of the same scene, and shows them from their own viewpoint.
    void load(const Values& values);
    void load(const Preset& preset);
    void setPlaying(bool on);
    /// Sets the time by hand, which pauses it.
    void scrub(double time);

    [[nodiscard]] std::optional<std::size_t> selected() const { return selected_; }
    void select(std::optional<std::size_t> input) { selected_ = input; }
    /// Selects the next or the previous input that has a handle.
    void selectNext(bool backward);
    /// The selected plane, or else the figure's first. Null if it has none.
    const Quad* planeToFace();

    /// Brings the layout, the camera and the handles up to date. `seconds` have passed since the last call.
    void arrange(const Rect& area, const Style& style, double seconds);
    [[nodiscard]] const std::vector<Handle>& handles() const { return handles_; }
    [[nodiscard]] bool isMoving() const { return player.isPlaying() || view.isGliding(); }

    LiveFigure live{slide_.values};
    Viewport view{slide_, live};
    Player player{slide_.values};
    PageParts parts;
    std::shared_ptr<const ColouredMap> map;
    bool mapIsStale = false;

private:
    std::uint64_t showCount_ = 0;
    std::optional<std::size_t> selected_;
    std::vector<Handle> handles_;
};

} // namespace vl
