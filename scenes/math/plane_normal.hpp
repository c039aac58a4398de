// The equation n · x = d of a quad that faces its local −Z.
#pragma once

#include "rotation.hpp"

namespace vl::math {

template <class T>
struct PlaneEquation {
    Matrix3<T> rotation;
    Vector<T> normal; ///< unit
    T d;
    Vector<T> foot; ///< the plane's closest point to the origin
};

/// The third column of a rotation is where it sends +Z, so n is its negative. `orientation`
/// must not be zero.
template <class T>
PlaneEquation<T> planeEquation(const Vector<T>& center, const Quaternion<T>& orientation) {
    const Matrix3<T> rotation = rotationMatrix(orientation); // @rotation
    const Vector<T> normal = -rotation[2];                   // @normal
    const T d = accurateDot(normal, center);                 // @d
    return {rotation, normal, d, d * normal};                // @foot
}

} // namespace vl::math
