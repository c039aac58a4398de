// The orientation that faces a target.
#pragma once

#include "axes.hpp"
#include "rotation.hpp"

namespace vl::math {

enum class LookAtStatus { Ok, Coincident, Parallel };

template <class T>
struct LookAt {
    LookAtStatus status;
    Axes<T> axes;
    Matrix3<T> matrix; ///< takes the local axes to `axes`
    Quaternion<T> rotation;
};

/// forward = unit(target − eye), right = unit(forward × up), and the new up is right ×
/// forward. Both products swap in a left-handed world.
/// - Coincident (eye = target): the identity.
/// - Parallel (`up` is zero or along the aim): the shortest rotation that faces the target,
///   which is half a turn about local up if the target is straight behind. Forward is never
///   snapped.
template <class T>
LookAt<T> lookAt(const Vector<T>& eye, const Vector<T>& target, const Vector<T>& up,
                 const Axes<T>& local = {}) {
    if (samePoint(eye, target)) // @coincident
        return {LookAtStatus::Coincident, local, Matrix3<T>(1), Quaternion<T>(1, 0, 0, 0)};

    const Vector<T> aim = target - eye; // @aim
    const T hand = local.leftHanded() ? -1 : 1;
    const Vector<T> side = isZero(up) ? up : angleBetween(aim, up).axis; // @side
    LookAt<T> out{};
    out.axes.forward = unit(aim); // @forward
    if (isZero(side)) {           // @parallel
        out.status = LookAtStatus::Parallel;
        // @shortest
        const Quaternion<T> shortest =
            shortestRotation(angleBetween(local.forward, aim), local.up);
        // @fallback
        out.axes.right = unit(partAcross(rotationMatrix(shortest) * local.right, aim));
    } else {
        out.status = LookAtStatus::Ok;
        out.axes.right = hand * side; // @right
    }
    out.axes.up = hand * accurateCross(out.axes.right, out.axes.forward); // @up
    out.matrix = local.onto(out.axes);                                    // @matrix
    out.rotation = quaternionOf(out.matrix);                              // @rotation
    return out;
}

} // namespace vl::math
