// Where a ray meets a box, by the three slabs between its opposite faces.
#pragma once

#include "rotation.hpp"

#include <array>
#include <optional>

namespace vl::math {

enum class RayBoxStatus { Hit, Inside, Grazing, Miss, Behind, Degenerate };

/// Distances along the ray.
template <class T>
struct Interval {
    T enter = -std::numeric_limits<T>::infinity();
    T exit = std::numeric_limits<T>::infinity();
};

template <class T>
struct BoxHit {
    T distance; ///< 0 from inside
    T exit;
    Vector<T> point;
    std::optional<Vector<T>> normal; ///< none from inside
    T fromEdge;                      ///< the distance to the nearest edge of the entry face
};

template <class T>
struct RayBox {
    RayBoxStatus status = RayBoxStatus::Degenerate;
    Vector<T> start{0}; ///< the ray, in the box's own axes
    Vector<T> ahead{0};
    std::array<std::optional<Interval<T>>, 3> slabs; ///< none where the ray is parallel
    Interval<T> overlap;
    T clearance = 0; ///< how far the faces must move out to meet the ray; negative for a hit
    std::optional<BoxHit<T>> hit;
};

/// Returns how far the box's faces must move out to meet the ray's line, which is negative if
/// the line passes through the box. Each pair of axes gives one separating-axis test. Nothing
/// is divided by a component of the direction, which may be zero.
template <class T>
T lineClearance(const Vector<T>& start, const Vector<T>& ahead, const Vector<T>& half) {
    T most = -std::numeric_limits<T>::infinity();
    for (int i = 0; i < 3; ++i) {
        const int k = (i + 1) % 3;
        const T sum = std::abs(ahead[i]) + std::abs(ahead[k]);
        if (sum == 0)
            continue;
        const T di = ahead[i] / sum;
        const T dk = ahead[k] / sum;
        most = std::max(most, std::abs(differenceOfProducts(start[i], dk, start[k], di)) -
                                  half[i] * std::abs(dk) - half[k] * std::abs(di));
    }
    return most;
}

/// The ray is in the box where it is in all three slabs. The surface counts, so a flat box
/// can be hit, and so can a face that the ray runs along.
template <class T>
RayBox<T> rayBox(const Vector<T>& origin, const Vector<T>& direction, const Vector<T>& center,
                 const Vector<T>& half, const Quaternion<T>& orientation) {
    RayBox<T> out;
    if (isZero(direction)) // @degenerate
        return out;
    const Matrix3<T> axes = rotationMatrix(orientation);
    const Vector<T> ahead = unit(direction);
    int face = 0;
    Interval<T> steepest;
    T past = -std::numeric_limits<T>::infinity();
    for (int i = 0; i < 3; ++i) {
        out.start[i] = accurateDot(origin - center, axes[i]); // @start
        out.ahead[i] = accurateDot(ahead, axes[i]);           // @ahead
    }
    for (int i = 0; i < 3; ++i) {
        const T speed = std::abs(out.ahead[i]);
        const T start = out.ahead[i] < 0 ? -out.start[i] : out.start[i];
        past = std::max(past, start - half[i]);
        // A parallel ray is either always in the slab or never. The clearance decides which.
        if (speed <= tolerance<T>) // @parallel
            continue;
        // @slab
        const Interval<T> slab{(-half[i] - start) / speed, (half[i] - start) / speed};
        out.slabs[static_cast<std::size_t>(i)] = slab;
        steepest = speed == largestComponent(out.ahead) ? slab : steepest;
        face = slab.enter > out.overlap.enter ? i : face;
        out.overlap.enter = std::max(out.overlap.enter, slab.enter); // @enter
        out.overlap.exit = std::min(out.overlap.exit, slab.exit);    // @exit
    }

    const T negligible = negligibleLength(origin, center, half);
    const T beside = lineClearance(out.start, out.ahead, half);
    out.clearance = std::max(beside, past); // @clearance
    if (out.clearance > negligible) {       // @miss
        out.status = beside > negligible ? RayBoxStatus::Miss : RayBoxStatus::Behind;
        return out;
    }

    BoxHit<T>& hit = out.hit.emplace();
    // A slab that is grazed may, by rounding, be entered far beyond the box.
    hit.distance = std::max(std::min(out.overlap.enter, steepest.exit), T(0));
    hit.exit = std::max(out.overlap.exit, hit.distance);
    hit.point = origin + hit.distance * ahead; // @point
    const Vector<T> room = half - glm::abs(out.start + hit.distance * out.ahead);
    hit.fromEdge = std::min(room[(face + 1) % 3], room[(face + 2) % 3]);
    const bool inside = out.overlap.enter < -negligible;
    if (!inside)
        hit.normal = out.ahead[face] < 0 ? axes[face] : -axes[face]; // @normal
    out.status = out.clearance >= -negligible ? RayBoxStatus::Grazing
                 : inside                     ? RayBoxStatus::Inside
                                              : RayBoxStatus::Hit;
    return out;
}

} // namespace vl::math
