// The templates are marked inline because GCC otherwise leaves them as calls, which costs a
// fifth of a search's time.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

namespace vl::math {

template <class T>
using Vector = glm::vec<3, T>;

template <class T>
constexpr T pi = std::numbers::pi_v<T>;

/// Two things are equal when they differ by at most this, relative to their scale.
template <class T>
constexpr T tolerance = std::is_same_v<T, float> ? 4 * std::numeric_limits<T>::epsilon()
                                                 : T(1e-12);

/// The largest normal power of two that is at most |x|. Dividing by it changes no digit.
template <class T>
inline T binaryScale(T x) {
    using Bits = std::conditional_t<std::is_same_v<T, float>, std::uint32_t, std::uint64_t>;
    constexpr Bits exponent = std::bit_cast<Bits>(std::numeric_limits<T>::infinity());
    return std::max(std::bit_cast<T>(std::bit_cast<Bits>(x) & exponent),
                    std::numeric_limits<T>::min());
}

template <class T>
inline T largestComponent(const Vector<T>& v) {
    return std::max(std::abs(v.x), std::max(std::abs(v.y), std::abs(v.z)));
}

/// Scales v by a power of two, so that its direction is unchanged and squaring it neither
/// overflows nor underflows.
template <class T>
inline Vector<T> rescaled(const Vector<T>& v) {
    return v / binaryScale(largestComponent(v));
}

/// Does the same for a vector of subnormal numbers, which `rescaled` leaves short. Use it for
/// a direction that multiplies other vectors of the same tiny size, or the products
/// underflow.
template <class T>
inline Vector<T> fullyRescaled(const Vector<T>& v) {
    const bool isSubnormal = largestComponent(v) < std::numeric_limits<T>::min();
    return isSubnormal ? rescaled(rescaled(v)) : rescaled(v);
}

template <class T>
inline bool isZero(const Vector<T>& v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

template <class T>
inline bool isFinite(const Vector<T>& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// Whether a sum of squares has lost nothing to overflow or underflow, as is usual.
template <class T>
inline bool isSafeSquare(T squared) {
    return squared > T(0x1p-60) && squared < T(0x1p60);
}

/// Returns ‖v‖, however large or small v is.
template <class T>
inline T norm(const Vector<T>& v) {
    if (const T squared = glm::dot(v, v); isSafeSquare(squared))
        return std::sqrt(squared);
    const T scale = binaryScale(largestComponent(v));
    return scale * glm::length(v / scale); // @norm
}

/// Returns v / ‖v‖, however large or small v is. v must not be zero.
template <class T>
inline Vector<T> unit(const Vector<T>& v) {
    if (const T squared = glm::dot(v, v); isSafeSquare(squared))
        return v / std::sqrt(squared);
    const Vector<T> safe = rescaled(v);
    return safe / glm::length(safe);
}

/// ab − cd to within 1.5 ulps, however much cancels (Kahan).
template <class T>
inline T differenceOfProducts(T a, T b, T c, T d) {
    const T cd = c * d;
    return std::fma(a, b, -cd) + std::fma(-c, d, cd);
}

/// a × b, still perpendicular to both when they are nearly parallel.
template <class T>
inline Vector<T> accurateCross(const Vector<T>& a, const Vector<T>& b) {
    return {differenceOfProducts(a.y, b.z, a.z, b.y),
            differenceOfProducts(a.z, b.x, a.x, b.z),
            differenceOfProducts(a.x, b.y, a.y, b.x)};
}

/// a · b as if summed in twice the precision (Ogita, Rump and Oishi's Dot2, 2005).
template <class T>
inline T accurateDot(const Vector<T>& a, const Vector<T>& b) {
    T sum = 0;
    T lost = 0;
    for (int i = 0; i < 3; ++i) {
        const T product = a[i] * b[i];
        const T next = sum + product;
        const T added = next - sum;
        lost += std::fma(a[i], b[i], -product) + ((sum - (next - added)) + (product - added));
        sum = next;
    }
    return sum + lost;
}

/// The signed length of v along `direction`, which must not be zero.
template <class T>
inline T lengthAlong(const Vector<T>& v, const Vector<T>& direction) {
    const Vector<T> safe = rescaled(direction);
    return accurateDot(v, safe) / glm::length(safe);
}

/// Returns the part of v that is perpendicular to `direction`, as (d × v) × d / (d · d).
/// Subtracting the projection instead would cancel when v is nearly along d.
template <class T>
inline Vector<T> partAcross(const Vector<T>& v, const Vector<T>& direction) {
    const Vector<T> safe = rescaled(direction);
    return accurateCross(accurateCross(safe, v), safe) / glm::dot(safe, safe);
}

/// The largest length that counts as zero in a figure made of these points.
template <class T, class... More>
inline T negligibleLength(const Vector<T>& first, const More&... more) {
    return tolerance<T> * std::max({norm(first), norm(more)...});
}

template <class T>
inline bool samePoint(const Vector<T>& a, const Vector<T>& b) {
    return norm(b - a) <= negligibleLength(a, b);
}

} // namespace vl::math
