// Where a line meets a plane.
#pragma once

#include "segment.hpp"

#include <optional>

namespace vl::math {

enum class PlaneLineStatus { Within, Before, Beyond, Parallel, Coplanar, Degenerate };

template <class T>
struct PlaneLine {
    PlaneLineStatus status = PlaneLineStatus::Degenerate;
    Vector<T> along{0};  ///< v = p2 − p1
    Vector<T> normal{0}; ///< n, unit
    T gap = 0;           ///< n · (planePoint − p1): the distance to the plane
    T approach = 0;      ///< n · v: how far the segment moves along n
    std::optional<T> t;
    std::optional<Vector<T>> hit;
};

/// t = gap / approach. There is no t or hit when the line is Parallel to the plane or
/// Coplanar with it, or when p1 = p2 or the normal is zero (Degenerate).
template <class T>
PlaneLine<T> planeLine(const Vector<T>& planePoint, const Vector<T>& normal,
                       const Vector<T>& p1, const Vector<T>& p2) {
    PlaneLine<T> out;
    out.along = p2 - p1; // @v
    if (isZero(normal))  // @degenerate
        return out;
    out.normal = unit(normal); // @normal
    if (samePoint(p1, p2))
        return out;

    const Vector<T> safe = rescaled(out.along);
    const T safeApproach = lengthAlong(safe, normal);
    out.gap = lengthAlong(planePoint - p1, normal); // @gap
    out.approach = lengthAlong(out.along, normal);
    if (std::abs(safeApproach) <= tolerance<T> * glm::length(safe)) { // @parallel
        const bool touches = std::abs(out.gap) <= negligibleLength(planePoint, p1, p2);
        out.status = touches ? PlaneLineStatus::Coplanar : PlaneLineStatus::Parallel;
        return out;
    }

    // Measuring from the end that is nearer the plane keeps a grazing line accurate.
    const T endGap = lengthAlong(planePoint - p2, normal);
    const bool fromEnd = std::abs(endGap) < std::abs(out.gap);
    const T safeT = (fromEnd ? endGap : out.gap) / safeApproach; // @safeT
    const T t = (fromEnd ? 1 : 0) + safeT / binaryScale(largestComponent(out.along)); // @t
    out.status = placeOnSegment<PlaneLineStatus>(t);
    out.t = t;
    // A tiny segment can make t overflow while the hit is an ordinary point.
    out.hit = (fromEnd ? p2 : p1) + safeT * safe; // @hit
    return out;
}

} // namespace vl::math
