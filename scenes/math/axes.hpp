// Which way right, up and forward point.
#pragma once

#include "numerics.hpp"

#include <glm/mat3x3.hpp>

namespace vl::math {

/// Three perpendicular unit vectors. The default is OpenGL's.
template <class T>
struct Axes {
    Vector<T> right{1, 0, 0};
    Vector<T> up{0, 1, 0};
    Vector<T> forward{0, 0, -1};

    [[nodiscard]] bool leftHanded() const {
        return glm::dot(glm::cross(right, up), forward) > 0;
    }

    /// Returns the matrix that takes these axes to `other`. It mirrors if they differ in
    /// handedness.
    [[nodiscard]] glm::mat<3, 3, T> onto(const Axes& other) const {
        using Matrix = glm::mat<3, 3, T>;
        return Matrix(other.right, other.up, other.forward) *
               glm::transpose(Matrix(right, up, forward));
    }

    [[nodiscard]] Axes turned(const glm::mat<3, 3, T>& rotation) const {
        return {rotation * right, rotation * up, rotation * forward};
    }

    bool operator==(const Axes&) const = default;
};

} // namespace vl::math
