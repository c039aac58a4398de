// Turns the pointer's position during a drag of one handle into the input's new value.
#pragma once

#include "app/gizmo/handle.hpp"

namespace vl {

/// Each value is computed from the state at the press, so nothing jumps on pressing and no error accumulates.
class Drag {
public:
    Drag(const Handle& handle, const Values& values, const Figure& figure, const Projector& projector,
         const Vec2& pressedAt);

    /// Returns the input's value for this pointer position. Where the position gives no stable value, such as beyond a
    /// plane's horizon, the last value is kept.
    const Value& moveTo(const Vec2& pixel, bool snap);

    [[nodiscard]] HandleId id() const { return id_; }
    [[nodiscard]] const DragAction& action() const { return action_; }
    /// Returns the value from before the drag, which Esc restores.
    [[nodiscard]] const Value& original() const { return original_; }
    /// Returns the angle that a ring has been dragged through, in radians.
    [[nodiscard]] double turnedBy() const { return turnedBy_; }

private:
    std::optional<Value> follow(const PlaneMove& move, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const LineMove& move, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const DirectionMove& aim, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const AxisRotation& turn, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const Trackball& ball, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const RadiusChange& stretch, const Vec2& pixel, bool snap);

    std::optional<double> angleTurned(const AxisRotation& turn, const Vec2& pixel);
    /// Returns the step that lengths are rounded to: a coarse step when snapping, and otherwise the largest power of
    /// ten that is at most one pixel.
    [[nodiscard]] double lengthStep(const Vec3& at, bool snap) const;
    [[nodiscard]] Value moved(const Vec3& offset, const Vec3& free, double step) const;

    HandleId id_;
    DragAction action_;
    const InputSpec* spec_;
    Axes world_;
    Projector projector_;
    Vec2 pressedAt_;
    Value original_;
    Value start_;
    Value current_;
    double unwrapped_ = 0;
    double turnedBy_ = 0;
};

} // namespace vl
