// A camera's matrix and its inverse.
#pragma once

#include "affine.hpp"
#include "look_at.hpp"

namespace vl::math {

template <class T>
struct ViewMatrix {
    LookAt<T> aim;
    Matrix4<T> camera; ///< camera to world
    Vector<T> translation;
    Matrix4<T> view; ///< world to camera
    Vector<T> pointInView;
};

/// camera = T(eye) R, so view = Rᵀ T(−eye), whose translation is −Rᵀ eye. The degenerate
/// cases are lookAt's.
template <class T>
ViewMatrix<T> viewMatrix(const Vector<T>& eye, const Vector<T>& target, const Vector<T>& up,
                         const Vector<T>& point, const Axes<T>& local = {}) {
    ViewMatrix<T> out{};
    out.aim = lookAt(eye, target, up, local);
    const Matrix3<T>& rotation = out.aim.matrix;
    for (int i = 0; i < 3; ++i) {
        out.translation[i] = -accurateDot(rotation[i], eye); // @translation
        // Far from the origin, view · point would cancel. Subtracting the eye first does not.
        out.pointInView[i] = accurateDot(rotation[i], point - eye); // @pointInView
    }
    out.camera = affine(rotation, eye);                           // @camera
    out.view = affine(glm::transpose(rotation), out.translation); // @view
    return out;
}

} // namespace vl::math
