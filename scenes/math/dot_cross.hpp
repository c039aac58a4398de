// The two products of two vectors, and what they measure.
#pragma once

#include "angle.hpp"

#include <optional>

namespace vl::math {

enum class PairStatus { Ok, Parallel, Opposite, Degenerate };

template <class T>
struct DotCross {
    PairStatus status = PairStatus::Degenerate;
    T dot;
    Vector<T> cross;
    std::optional<AngleBetween<T>> angle; ///< none when either is zero
    std::optional<Vector<T>> projection;  ///< of a onto b; none when b is zero
};

/// a · b = ‖a‖ ‖b‖ cos θ, and a × b is perpendicular to both and ‖a‖ ‖b‖ sin θ long. The
/// projection is (a · b) / (b · b) b. A zero vector is Degenerate.
template <class T>
DotCross<T> dotCross(const Vector<T>& a, const Vector<T>& b) {
    DotCross<T> out{};
    out.dot = accurateDot(a, b);     // @dot
    out.cross = accurateCross(a, b); // @cross
    if (isZero(b))
        return out;
    const Vector<T> safe = rescaled(b);
    out.projection = accurateDot(a, safe) / glm::dot(safe, safe) * safe; // @projection
    if (isZero(a))
        return out;
    out.angle = angleBetween(a, b); // @angle
    out.status = statusOf<PairStatus>(out.angle->alignment);
    return out;
}

} // namespace vl::math
