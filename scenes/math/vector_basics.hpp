// Adding, scaling and normalising vectors, and moving a point by one.
#pragma once

#include "numerics.hpp"

#include <optional>

namespace vl::math {

enum class VectorStatus { Ok, Zero };

template <class T>
struct VectorBasics {
    VectorStatus status;
    Vector<T> sum;
    Vector<T> difference;
    Vector<T> scaled;
    T length;
    std::optional<Vector<T>> direction; ///< none for the zero vector
    Vector<T> travelled;
    Vector<T> moved;
};

/// Moves the point by `steps` times a. The steps are summed before they are added to the
/// point, because a step of less than half the gap between floats at the point would be
/// rounded away each time.
template <class T>
VectorBasics<T> vectorBasics(const Vector<T>& a, const Vector<T>& b, T k,
                             const Vector<T>& point, T steps) {
    VectorBasics<T> out{};
    out.status = isZero(a) ? VectorStatus::Zero : VectorStatus::Ok;
    out.sum = a + b;                                                   // @sum
    out.difference = a - b;                                            // @difference
    out.scaled = k * b;                                                // @scaled
    out.length = norm(a);                                              // @length
    out.direction = isZero(a) ? std::nullopt : std::optional(unit(a)); // @direction
    out.travelled = steps * a;                                         // @travelled
    out.moved = point + out.travelled;                                 // @moved
    return out;
}

} // namespace vl::math
