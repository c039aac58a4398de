// The shortest rotation that takes one direction to another.
#pragma once

#include "rotation.hpp"

#include <optional>

namespace vl::math {

enum class FromToStatus { Ok, Parallel, Opposite, Degenerate };

template <class T>
struct FromTo {
    FromToStatus status = FromToStatus::Degenerate;
    std::optional<AngleBetween<T>> angle;
    std::optional<Vector<T>> axis;      ///< unit
    Quaternion<T> rotation{1, 0, 0, 0}; // @identity
};

/// The turn is about unit(from × to), by the angle between them.
/// - Parallel: the identity, with no axis.
/// - Opposite: half a turn about some perpendicular, which is one of the many right answers.
/// - Degenerate (either is zero): the identity, with no angle or axis.
template <class T>
FromTo<T> fromTo(const Vector<T>& from, const Vector<T>& to) {
    FromTo<T> out;
    if (isZero(from) || isZero(to)) // @degenerate
        return out;
    out.angle = angleBetween(from, to); // @angle
    out.status = statusOf<FromToStatus>(out.angle->alignment);
    if (out.status == FromToStatus::Parallel)
        return out;
    // @axis
    out.axis = out.status == FromToStatus::Ok ? out.angle->axis : anyPerpendicular(from);
    out.rotation = shortestRotation(*out.angle, *out.axis); // @rotation
    return out;
}

} // namespace vl::math
