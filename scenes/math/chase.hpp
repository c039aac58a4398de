// One frame of following a target: turning toward it, and closing the distance.
#pragma once

#include "axes.hpp"
#include "rotation.hpp"
#include "segment.hpp"

#include <optional>

namespace vl::math {

enum class ChaseStatus { Turning, Facing, Behind, AtTarget, Degenerate };

template <class T>
struct Chase {
    ChaseStatus status;
    AxisAngle<T> toTarget; ///< the whole turn that is needed
    T turned;              ///< radians
    std::optional<Vector<T>> heading;
    T share; ///< the fraction of the distance that this frame covers
    Vector<T> moved;
};

/// The heading turns by at most `degreesPerSecond`, and the distance shrinks as exp(−decay
/// t). So two frames of dt come to the same as one of 2 dt.
/// - Behind: any way round is as short, and it turns about `up` as nearly as it can.
/// - AtTarget: the heading is kept.
/// - Degenerate (`forward` is zero): there is no heading.
template <class T>
Chase<T> chase(const Vector<T>& position, const Vector<T>& forward, const Vector<T>& target,
               T degreesPerSecond, T decay, T dt, const Vector<T>& up) {
    Chase<T> out{};
    out.share = -std::expm1(-decay * dt);             // @share
    out.moved = pointAt(position, target, out.share); // @moved
    out.status = isZero(forward) ? ChaseStatus::Degenerate : ChaseStatus::AtTarget;
    if (isZero(forward))
        return out;
    const Vector<T> ahead = unit(forward);
    out.heading = ahead;
    if (samePoint(position, target))
        return out;

    const AngleBetween<T> between = angleBetween(forward, target - position); // @between
    const Vector<T> upright = partAcross(up, forward);
    // @turn
    out.toTarget =
        shortestTurn(between, isZero(upright) ? anyPerpendicular(forward) : unit(upright));
    // @turned
    out.turned = std::min(glm::radians(degreesPerSecond) * dt, out.toTarget.radians);
    // @heading
    out.heading = std::cos(out.turned) * ahead +
                  std::sin(out.turned) * accurateCross(out.toTarget.axis, ahead);
    out.status = out.toTarget.radians - out.turned <= tolerance<T> ? ChaseStatus::Facing
                 : between.alignment == Alignment::Opposite        ? ChaseStatus::Behind
                                                                   : ChaseStatus::Turning;
    return out;
}

} // namespace vl::math
