// The angle between two directions.
#pragma once

#include "numerics.hpp"

#include <glm/trigonometric.hpp>

namespace vl::math {

enum class Alignment { Apart, Parallel, Opposite };

/// Converts an alignment to Ok, Parallel or Opposite, in any status type that has those
/// three.
template <class Status>
Status statusOf(Alignment alignment) {
    if (alignment == Alignment::Apart)
        return Status::Ok;
    return alignment == Alignment::Parallel ? Status::Parallel : Status::Opposite;
}

template <class T>
struct AngleBetween {
    Alignment alignment;
    T sine;
    T cosine;
    T radians;      ///< 0 to π
    Vector<T> axis; ///< unit(a × b); zero unless the directions are Apart
};

/// Computes θ = atan2(‖a × b‖, a · b), which stays accurate near 0 and π, where acos does
/// not. Neither direction may be zero.
template <class T>
inline AngleBetween<T> angleBetween(const Vector<T>& a, const Vector<T>& b) {
    const Vector<T> safeA = rescaled(a);
    const Vector<T> safeB = rescaled(b);
    const Vector<T> cross = accurateCross(safeA, safeB);
    const T across = norm(cross);
    const T along = accurateDot(safeA, safeB); // @along
    const T lengths = glm::length(safeA) * glm::length(safeB);

    // @atan2
    AngleBetween<T> out{Alignment::Apart, across / lengths, along / lengths,
                        std::atan2(across, along), Vector<T>(0)};
    if (out.sine > tolerance<T>)
        out.axis = unit(cross);
    else
        out.alignment = along > 0 ? Alignment::Parallel : Alignment::Opposite;
    return out;
}

/// Returns some unit vector perpendicular to `direction` (Duff and others, 2017). The result
/// jumps when direction.z changes sign.
template <class T>
Vector<T> anyPerpendicular(const Vector<T>& direction) {
    const Vector<T> n = unit(direction);
    const T sign = std::copysign(T(1), n.z);
    const T a = -1 / (sign + n.z);
    return {1 + sign * n.x * n.x * a, sign * n.x * n.y * a, -sign * n.x};
}

} // namespace vl::math
