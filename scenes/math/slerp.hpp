// Turning from one orientation to another at a steady rate, the short way.
#pragma once

#include "rotation.hpp"

namespace vl::math {

enum class SlerpStatus { Ok, Same, Opposite };

template <class T>
struct Slerp {
    SlerpStatus status;
    Quaternion<T> start; ///< unit(from)
    AxisAngle<T> turn;   ///< 0 to π
    Quaternion<T> rotation;
};

/// Applies the fraction t of the one turn that takes `from` to `to` (Shoemake, 1985). With an
/// axis and an angle there is no sin θ to divide by, so nearly equal ends need no special
/// case. t may be outside 0 to 1. Neither quaternion may be zero.
/// - Same: there is nothing to turn, whichever sign `to` has.
/// - Opposite (half a turn apart): both ways round are as short, and this takes one.
template <class T>
Slerp<T> slerp(const Quaternion<T>& from, const Quaternion<T>& to, T t) {
    Slerp<T> out{SlerpStatus::Ok, unit(from), turnBetween(from, to), {}}; // @start @turn
    if (out.turn.radians <= tolerance<T>) {
        out.status = SlerpStatus::Same;
        out.turn = {Vector<T>(0), 0};
    } else if (pi<T> - out.turn.radians <= tolerance<T>) {
        out.status = SlerpStatus::Opposite;
    }
    out.rotation = out.turn.part(t) * out.start; // @rotation
    return out;
}

} // namespace vl::math
