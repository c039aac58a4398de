// Positions along a segment, measured by t: 0 at its start and 1 at its end.
#pragma once

#include "numerics.hpp"

namespace vl::math {

/// Whether t is on the segment, which includes its ends.
template <class T>
bool onSegment(T t) {
    return t >= -tolerance<T> && t <= 1 + tolerance<T>;
}

/// Classifies t as Within, Before or Beyond, in any status type that has those three.
template <class Status, class T>
Status placeOnSegment(T t) {
    if (onSegment(t))
        return Status::Within;
    return t < 0 ? Status::Before : Status::Beyond;
}

/// p1 + t (p2 − p1), measured from the nearer end so that both ends are exact.
template <class T>
Vector<T> pointAt(const Vector<T>& p1, const Vector<T>& p2, T t) {
    return t <= T(0.5) ? p1 + t * (p2 - p1) : p2 + (t - 1) * (p2 - p1); // @pointAt
}

} // namespace vl::math
