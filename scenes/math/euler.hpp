// Euler angles, in degrees, and the rotation that they stand for.
#pragma once

#include "rotation.hpp"

#include <array>

namespace vl::math {

/// One factor of the product: a turn about a coordinate axis (0 to 2) by ± that axis's angle.
struct EulerFactor {
    int axis;
    int sign;
};

/// The factors from left to right, so the last acts first.
using EulerOrder = std::array<EulerFactor, 3>;

constexpr EulerOrder orderYXZ{{{1, 1}, {0, 1}, {2, 1}}};

/// A turn about a coordinate axis. Whole quarter turns come off first, in degrees, where that is exact:
/// 90° gives exact zeros and 1e20° is as accurate as 1°.
template <class T>
Matrix3<T> axisRotation(int axis, T degrees) {
    int quarters = 0;
    const T rest = std::remquo(degrees, T(90), &quarters) * (pi<T> / 180);
    const std::array<T, 4> sines{std::sin(rest), std::cos(rest), -std::sin(rest), -std::cos(rest)};
    const T sine = sines[static_cast<unsigned>(quarters) % 4];
    const T cosine = sines[static_cast<unsigned>(quarters + 1) % 4];

    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    Matrix3<T> rotation(1);
    rotation[a][a] = rotation[b][b] = cosine;
    rotation[a][b] = sine;
    rotation[b][a] = -sine;
    return rotation;
}

template <class T>
Matrix3<T> factorMatrix(const Vector<T>& degrees, EulerFactor factor) {
    return axisRotation(factor.axis, T(factor.sign) * degrees[factor.axis]);
}

/// `degrees` holds the angles about x, y and z, whatever the order.
template <class T>
Matrix3<T> eulerMatrix(const Vector<T>& degrees, const EulerOrder& order) {
    return factorMatrix(degrees, order[0]) * factorMatrix(degrees, order[1]) * factorMatrix(degrees, order[2]);
}

} // namespace vl::math
