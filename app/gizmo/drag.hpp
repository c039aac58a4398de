// One drag of one handle: a pixel in, a new value out.
#pragma once

#include "app/gizmo/handle.hpp"

namespace vl {

/// Every value is worked out from the state at the press, so nothing jumps on pressing and no error builds up.
class Drag {
public:
    Drag(const Handle& handle, const Values& values, const Figure& figure, const Projector& projector,
         const Vec2& pressedAt);

    /// Where the pointer gives no steady answer, the value stays as it last was.
    const Value& moveTo(const Vec2& pixel, bool snap);

    [[nodiscard]] HandleId id() const { return id_; }
    [[nodiscard]] const Action& action() const { return action_; }
    /// To restore on Esc.
    [[nodiscard]] const Value& original() const { return original_; }
    /// In radians, for a drag of a ring.
    [[nodiscard]] double turnedBy() const { return turnedBy_; }

private:
    std::optional<Value> follow(const PlaneMove& move, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const LineMove& move, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const Aim& aim, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const Turn& turn, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const Trackball& ball, const Vec2& pixel, bool snap);
    std::optional<Value> follow(const Stretch& stretch, const Vec2& pixel, bool snap);

    std::optional<double> angleTurned(const Turn& turn, const Vec2& pixel);
    /// What lengths are rounded to: a coarse step when snapping, else the finest that a pixel can tell.
    [[nodiscard]] double lengthStep(const Vec3& at, bool snap) const;
    [[nodiscard]] Value moved(const Vec3& offset, const Vec3& free, double step) const;

    HandleId id_;
    Action action_;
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
