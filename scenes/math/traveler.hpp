// Moving along a segment at a steady speed, over and over.
#pragma once

#include "segment.hpp"

#include <optional>

namespace vl::math {

enum class TravelStatus { Ok, Degenerate };

template <class T>
struct Travel {
    TravelStatus status;
    Vector<T> offset; ///< p2 − p1
    T distance;
    T speed;
    std::optional<Vector<T>> direction; ///< unit; none when p1 = p2
    T fraction;                         ///< of the trip, in [0, 1)
    Vector<T> position;
};

/// position = p1 + frac(time / duration) (p2 − p1). `duration` must be positive; `time` may
/// be negative.
template <class T>
Travel<T> travel(const Vector<T>& p1, const Vector<T>& p2, T duration, T time) {
    Travel<T> out{};
    out.offset = p2 - p1;                // @offset
    out.distance = norm(out.offset);     // @distance
    out.speed = out.distance / duration; // @speed
    out.status = samePoint(p1, p2) ? TravelStatus::Degenerate : TravelStatus::Ok;
    if (out.status == TravelStatus::Ok)
        out.direction = unit(out.offset); // @direction

    // fmod is exact, while time / duration spends its digits on whole laps.
    out.fraction = std::fmod(time, duration) / duration; // @fraction
    if (out.fraction < 0)
        out.fraction += 1; // @fraction
    if (out.fraction >= 1 - tolerance<T>)
        out.fraction = 0;                         // @fraction
    out.position = pointAt(p1, p2, out.fraction); // @position
    return out;
}

} // namespace vl::math
