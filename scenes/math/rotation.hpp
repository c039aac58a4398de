// Quaternions of any length but zero, used as rotations.
#pragma once

#include "angle.hpp"

#include <glm/gtc/quaternion.hpp>

namespace vl::math {

template <class T>
using Quaternion = glm::qua<T>;

template <class T>
using Matrix3 = glm::mat<3, 3, T>;

template <class T>
Vector<T> vectorPart(const Quaternion<T>& q) {
    return {q.x, q.y, q.z};
}

/// Scales q by a power of two, so that its rotation is unchanged and squaring it neither
/// overflows nor underflows.
template <class T>
Quaternion<T> rescaled(const Quaternion<T>& q) {
    return q / binaryScale(std::max(largestComponent(vectorPart(q)), std::abs(q.w)));
}

template <class T>
Quaternion<T> unit(const Quaternion<T>& q) {
    if (const T squared = glm::dot(q, q); isSafeSquare(squared))
        return q / std::sqrt(squared);
    const Quaternion<T> safe = rescaled(q);
    return safe / glm::length(safe);
}

/// The matrix of v ↦ q v q⁻¹. Dividing by ‖q‖² last keeps quarter turns such as (1, 0, 0, 1)
/// exact.
template <class T>
Matrix3<T> rotationMatrix(const Quaternion<T>& orientation) {
    const Quaternion<T> q = rescaled(orientation);
    const T xx = q.x * q.x;
    const T yy = q.y * q.y;
    const T zz = q.z * q.z;
    const T ww = q.w * q.w;
    const Vector<T> x{(ww + xx) - (yy + zz), 2 * (q.x * q.y + q.w * q.z),
                      2 * (q.x * q.z - q.w * q.y)};
    const Vector<T> y{2 * (q.x * q.y - q.w * q.z), (ww + yy) - (xx + zz),
                      2 * (q.y * q.z + q.w * q.x)};
    const Vector<T> z{2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
                      (ww + zz) - (xx + yy)};
    return Matrix3<T>(x, y, z) / ((ww + xx) + (yy + zz));
}

/// The unit quaternion of a rotation matrix, with w ≥ 0.
template <class T>
Quaternion<T> quaternionOf(const Matrix3<T>& rotation) {
    const Quaternion<T> q = unit(glm::quat_cast(rotation));
    return q.w < 0 ? -q : q;
}

template <class T>
struct AxisAngle {
    Vector<T> axis; ///< unit; zero when there is no turn
    T radians;

    /// Returns this fraction of the turn.
    [[nodiscard]] Quaternion<T> part(T fraction) const { // @part
        return glm::angleAxis(radians * fraction, axis);
    }
};

/// The turn, 0 to π about a world axis, that takes one orientation to another the short way.
template <class T>
AxisAngle<T> turnBetween(const Quaternion<T>& from, const Quaternion<T>& to) {
    const Quaternion<T> turn = rescaled(to) * glm::conjugate(rescaled(from));
    const Vector<T> axis = turn.w < 0 ? -vectorPart(turn) : vectorPart(turn); // @sign
    if (isZero(axis))
        return {axis, 0};
    return {unit(axis), 2 * std::atan2(norm(axis), std::abs(turn.w))}; // @radians
}

/// The shortest turn from one direction to another: none when they are parallel, and half a
/// turn about `axisIfOpposite` (unit, perpendicular to them) when they are opposite.
template <class T>
AxisAngle<T> shortestTurn(const AngleBetween<T>& between, const Vector<T>& axisIfOpposite) {
    if (between.alignment == Alignment::Parallel)
        return {Vector<T>(0), 0};
    if (between.alignment == Alignment::Opposite)
        return {axisIfOpposite, pi<T>};
    return {between.axis, between.radians};
}

/// The same turn as a quaternion, with no trigonometry: unit(sin θ · axis, 1 + cos θ). Past a
/// right angle 1 + cos θ cancels, so it is taken as sin² θ / (1 − cos θ).
template <class T>
Quaternion<T> shortestRotation(const AngleBetween<T>& between,
                               const Vector<T>& axisIfOpposite) {
    if (between.alignment == Alignment::Opposite)
        return {0, axisIfOpposite};
    // @scalar
    const T scalar = between.cosine < 0 ? between.sine * between.sine / (1 - between.cosine)
                                        : 1 + between.cosine;
    return unit(Quaternion<T>(scalar, between.sine * between.axis));
}

} // namespace vl::math
