// A 3×3 matrix, given by its columns: what it does to a vector, its determinant and inverse.
#pragma once

#include "rotation.hpp"

#include <optional>

namespace vl::math {

enum class MatrixStatus { Ok, Mirrored, NearlySingular, Singular };

/// Below this thickness, the inverse has lost three of its digits.
template <class T>
constexpr T nearlySingular = T(1e-3);

template <class T>
struct MatrixBasis {
    MatrixStatus status;
    Vector<T> transformed;
    T determinant;
    /// The sine of the least angle between a column and the plane of the other two.
    T thickness;
    std::optional<Matrix3<T>> inverse;
};

/// The rows of the inverse are y × z, z × x and x × y, over the determinant. Whether there is
/// one depends on the matrix's shape and not on its size: 0.001 I has a determinant of 1e-9.
template <class T>
MatrixBasis<T> matrixBasis(const Vector<T>& x, const Vector<T>& y, const Vector<T>& z,
                           const Vector<T>& v) {
    MatrixBasis<T> out{};
    const Matrix3<T> matrix(x, y, z); // @matrix
    const Matrix3<T> safe(rescaled(x), rescaled(y), rescaled(z));
    Vector<T> sizes(0);
    Matrix3<T> rows(0);
    T widest = 0;
    T narrowest = std::numeric_limits<T>::infinity();
    T volume = 0;
    for (int i = 0; i < 3; ++i) {
        out.transformed[i] = accurateDot(Vector<T>(x[i], y[i], z[i]), v); // @transformed
        sizes[i] = binaryScale(largestComponent(matrix[i]));
        rows[i] = accurateCross(safe[(i + 1) % 3], safe[(i + 2) % 3]); // @cofactors
        const T bound = glm::length(safe[i]) * norm(rows[i]);
        widest = std::max(widest, bound);
        // Any column gives the volume. The one with the smallest bound has the least
        // cancellation.
        if (bound < narrowest) {
            narrowest = bound;
            volume = accurateDot(safe[i], rows[i]); // @volume
        }
    }
    out.determinant = volume * sizes.x * sizes.y * sizes.z; // @determinant
    out.thickness = widest > 0 ? std::abs(volume) / widest : 0;
    if (out.thickness <= tolerance<T>) { // @singular
        out.status = MatrixStatus::Singular;
        out.determinant = 0; // @determinant
        return out;
    }

    out.status = out.thickness < nearlySingular<T> ? MatrixStatus::NearlySingular
                 : volume < 0                      ? MatrixStatus::Mirrored
                                                   : MatrixStatus::Ok;
    for (int i = 0; i < 3; ++i)
        rows[i] = rows[i] / volume / sizes[i]; // @inverse
    out.inverse = glm::transpose(rows);
    return out;
}

} // namespace vl::math
