// Euler angles, in degrees, and the rotation that they stand for.
#pragma once

#include "rotation.hpp"

#include <array>

namespace vl::math {

/// One factor of the product: a turn about a coordinate axis (0 to 2) by ± that axis's angle.
struct EulerFactor {
    int axis;
    int sign;

    bool operator==(const EulerFactor&) const = default;
};

/// The factors from left to right, so the last acts first.
using EulerOrder = std::array<EulerFactor, 3>;

constexpr EulerOrder orderYXZ{{{1, 1}, {0, 1}, {2, 1}}};

/// Returns a rotation about a coordinate axis. Whole quarter turns are removed first, in
/// degrees, where that is exact. So 90° gives exact zeros, and 1e20° is as accurate as 1°.
template <class T>
Matrix3<T> axisRotation(int axis, T degrees) {
    int quarters = 0;
    const T rest = std::remquo(degrees, T(90), &quarters) * (pi<T> / 180);
    const std::array<T, 4> sines{std::sin(rest), std::cos(rest), -std::sin(rest),
                                 -std::cos(rest)};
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
    // @product
    return factorMatrix(degrees, order[0]) * factorMatrix(degrees, order[1]) *
           factorMatrix(degrees, order[2]);
}

/// Returns angles that give this rotation, with the middle one from −90° to 90°. Each turn is
/// undone before the next is measured. That stays right in gimbal lock, where the first angle
/// is arbitrary.
template <class T>
Vector<T> eulerAngles(const Matrix3<T>& rotation, const EulerOrder& order) {
    const int first = order[0].axis;
    const int second = order[1].axis;
    const int third = order[2].axis;
    const T cyclic = (first + 1) % 3 == second ? 1 : -1;

    Vector<T> degrees(0);
    degrees[first] =
        glm::degrees(std::atan2(-cyclic * rotation[third][second], rotation[third][third]));
    const Matrix3<T> rest = axisRotation(first, -degrees[first]) * rotation;
    degrees[second] =
        glm::degrees(std::atan2(cyclic * rest[third][first], rest[third][third]));
    degrees[third] =
        glm::degrees(std::atan2(cyclic * rest[first][second], rest[second][second]));
    for (const EulerFactor factor : order) {
        // An angle within rounding of a whole degree is returned as that whole degree.
        const T angle = T(factor.sign) * degrees[factor.axis];
        const bool whole =
            std::abs(angle - std::round(angle)) < 200 * std::numeric_limits<T>::epsilon();
        degrees[factor.axis] = (whole ? std::round(angle) : angle) + T(0);
    }
    return degrees;
}

} // namespace vl::math
