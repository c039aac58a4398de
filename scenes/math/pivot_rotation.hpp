// Rotating a point about a pivot, in the world's axes and in a turret's.
#pragma once

#include "euler.hpp"

#include <optional>

namespace vl::math {

enum class PivotStatus { Ok, OnAxis, Degenerate };

enum class UpAxis { Y, Z };

template <class T>
struct Turret {
    Vector<T> up;      ///< unit
    Vector<T> outward; ///< unit, from the axis toward the point
    T height;
    T reach;
    Matrix3<T> frame;      ///< F
    Vector<T> coordinates; ///< of point − pivot in F
    Vector<T> turned;      ///< F R coordinates
    Vector<T> local;       ///< pivot + turned
};

template <class T>
struct PivotRotation {
    PivotStatus status;
    Vector<T> offset; ///< v = point − pivot
    Matrix3<T> rotation;
    Vector<T> world; ///< pivot + R v
    std::optional<Turret<T>> turret;
};

/// The turret's frame has `up` as y and the rest of v as z, or as z and x where the world's
/// up is Z.
/// - OnAxis (v is zero or along `up`): any outward direction serves.
/// - Degenerate (`up` is zero): there is no turret.
template <class T>
PivotRotation<T> pivotRotation(const Vector<T>& pivot, const Vector<T>& point,
                               const Vector<T>& up, const Vector<T>& degrees,
                               const EulerOrder& order = orderYXZ,
                               UpAxis upAxis = UpAxis::Y) {
    const Vector<T> v = point - pivot;                       // @v
    const Matrix3<T> rotation = eulerMatrix(degrees, order); // @rotation
    // @world
    PivotRotation<T> out{PivotStatus::Degenerate, v, rotation, pivot + rotation * v,
                         std::nullopt};
    if (isZero(up))
        return out;

    const bool onAxis =
        samePoint(pivot, point) || angleBetween(up, v).alignment != Alignment::Apart;
    out.status = onAxis ? PivotStatus::OnAxis : PivotStatus::Ok;
    Turret<T> turret{};
    turret.up = unit(up);
    turret.outward = onAxis ? anyPerpendicular(up) : unit(partAcross(rescaled(v), up));
    turret.height = lengthAlong(v, up);     // @height
    turret.reach = norm(partAcross(v, up)); // @reach

    const Vector<T> side = accurateCross(turret.up, turret.outward); // @side
    if (upAxis == UpAxis::Y) {
        turret.frame = {side, turret.up, turret.outward};      // @frame
        turret.coordinates = {0, turret.height, turret.reach}; // @coordinates
    } else {
        turret.frame = {turret.outward, side, turret.up};      // @frame
        turret.coordinates = {turret.reach, 0, turret.height}; // @coordinates
    }
    turret.turned = turret.frame * (rotation * turret.coordinates); // @turned
    turret.local = pivot + turret.turned;                           // @local
    out.turret = turret;
    return out;
}

} // namespace vl::math
