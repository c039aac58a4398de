// A line bouncing off a plane.
#pragma once

#include "angle.hpp"
#include "plane_line.hpp"

namespace vl::math {

template <class T>
struct Bounce {
    Vector<T> back;   ///< V = unit(p1 − p2)
    Vector<T> along;  ///< the part of V along the normal
    Vector<T> across; ///< the rest of V
    Vector<T> reflected;
    T radians; ///< from the normal, 0 to π/2
};

template <class T>
struct Reflection {
    PlaneLine<T> line;
    std::optional<Bounce<T>> bounce; ///< none when the line has no hit
};

/// R = 2 (n · V) n − V: the part of V along the normal stays and the rest flips. Either side
/// of the plane reflects.
template <class T>
Reflection<T> reflection(const Vector<T>& planePoint, const Vector<T>& normal,
                         const Vector<T>& p1, const Vector<T>& p2) {
    const PlaneLine<T> line = planeLine(planePoint, normal, p1, p2);
    if (!line.hit)
        return {line, std::nullopt};

    const AngleBetween<T> between = angleBetween(normal, p1 - p2);
    const Vector<T> back = unit(p1 - p2);                 // @back
    const Vector<T> along = between.cosine * line.normal; // @along
    const Vector<T> across = partAcross(back, normal);    // @across
    // @angle @reflected
    return {line, Bounce<T>{back, along, across, along - across,
                            std::atan2(between.sine, std::abs(between.cosine))}};
}

} // namespace vl::math
