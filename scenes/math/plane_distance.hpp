// The signed distance from a point to a plane.
#pragma once

#include "numerics.hpp"

#include <optional>

namespace vl::math {

enum class PlaneSide { Front, Behind, On, Degenerate };

template <class T>
struct PlaneDistance {
    PlaneSide status = PlaneSide::Degenerate;
    std::optional<Vector<T>> normal; ///< unit
    std::optional<T> distance;       ///< positive on the normal's side
    std::optional<Vector<T>> projected;
};

/// distance = n · (point − planePoint). A zero normal is Degenerate and has no results.
template <class T>
PlaneDistance<T> planeDistance(const Vector<T>& planePoint, const Vector<T>& normal,
                               const Vector<T>& point) {
    if (isZero(normal)) // @degenerate
        return {};
    const Vector<T> n = unit(normal);                           // @normal
    const T distance = lengthAlong(point - planePoint, normal); // @distance
    PlaneSide side = distance > 0 ? PlaneSide::Front : PlaneSide::Behind;
    if (std::abs(distance) <= negligibleLength(planePoint, point))
        side = PlaneSide::On;
    return {side, n, distance, point - distance * n}; // @projected
}

} // namespace vl::math
