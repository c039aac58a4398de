// Euler angles to a quaternion, and back.
#pragma once

#include "euler.hpp"

namespace vl::math {

enum class GimbalStatus { Ok, Flipped, Locked };

template <class T>
struct Gimbal {
    GimbalStatus status;
    Matrix3<T> matrix;
    Quaternion<T> rotation;
    T clearance;          ///< radians between the outer and the inner axis, 0 to π/2
    Vector<T> anglesBack; ///< with the middle one from −90° to 90°
    Vector<T> twin;       ///< the other triple for the same rotation
};

/// - Flipped: the middle angle is beyond ±90°, so the other triple comes back.
/// - Locked: it is ±90°, and the outer and inner axes are one. Only the sum or difference of
///   their angles can be recovered, and the inner one gets all of it.
template <class T>
Gimbal<T> gimbal(const Vector<T>& degrees, const EulerOrder& order) {
    const int outer = order[0].axis;
    const int middle = order[1].axis;
    const int inner = order[2].axis;
    Gimbal<T> out{};
    out.matrix = eulerMatrix(degrees, order); // @matrix
    out.rotation = quaternionOf(out.matrix);  // @rotation

    const Vector<T> innerAxis = factorMatrix(degrees, order[1])[inner];
    const T cosine = innerAxis[inner];
    out.clearance = std::atan2(std::abs(cosine), std::abs(innerAxis[outer])); // @clearance
    out.status = out.clearance <= tolerance<T> ? GimbalStatus::Locked
                 : cosine < 0                  ? GimbalStatus::Flipped
                                               : GimbalStatus::Ok;

    Matrix3<T> recovered = rotationMatrix(out.rotation);
    // In gimbal lock these two entries are only rounding error, which would choose the outer
    // angle at random.
    if (out.status == GimbalStatus::Locked)
        recovered[inner][middle] = recovered[inner][inner] = 0;
    out.anglesBack = eulerAngles(recovered, order); // @anglesBack
    for (int axis = 0; axis < 3; ++axis) {
        const T angle = axis == middle ? -out.anglesBack[axis] : out.anglesBack[axis];
        out.twin[axis] = angle > 0 ? angle - 180 : angle + 180; // @twin
    }
    return out;
}

} // namespace vl::math
