// Where a line, and a segment of it, meet a sphere.
#pragma once

#include "line_point.hpp"

#include <array>
#include <span>

namespace vl::math {

enum class LineSphereStatus { Secant, Tangent, Miss, Degenerate };

template <class T>
struct Crossing {
    T t;
    Vector<T> point;
    bool onSegment;
};

template <class T>
struct LineSphere {
    LineSphereStatus status;
    LinePoint<T> foot; ///< the centre, projected onto the line
    T halfChord;
    std::array<Crossing<T>, 2> storage;
    std::size_t count;

    /// Every crossing of the infinite line, by ascending t.
    [[nodiscard]] std::span<const Crossing<T>> crossings() const& {
        return {storage.data(), count};
    }
};

/// Centre, foot and hit make a right triangle, so half the chord is √(r² − h²), with h the
/// centre's distance from the line. Unlike b² − 4ac, this does not cancel for a small, far
/// sphere (Haines and others, Ray Tracing Gems, 2019). Tangent has one crossing; Miss and
/// Degenerate (p1 = p2) have none.
template <class T>
LineSphere<T> lineSphere(const Vector<T>& p1, const Vector<T>& p2, const Vector<T>& center,
                         T radius) {
    // @foot
    LineSphere<T> out{LineSphereStatus::Degenerate, linePoint(p1, p2, center), 0, {}, 0};
    const LinePoint<T>& foot = out.foot;
    if (foot.status == LinePointStatus::Degenerate)
        return out;

    const T h = foot.distance;                                      // @h
    if (std::abs(h - radius) <= negligibleLength(p1, p2, center)) { // @tangent
        out.status = LineSphereStatus::Tangent;
        out.storage[out.count++] = {foot.t, foot.projected, onSegment(foot.t)}; // @crossings
    } else if (h > radius) {                                                    // @miss
        out.status = LineSphereStatus::Miss;
    } else {
        out.status = LineSphereStatus::Secant;
        const T scale = binaryScale(radius);
        // @halfChord
        out.halfChord = scale * std::sqrt((radius - h) / scale * ((radius + h) / scale));
        for (const T reach : {-out.halfChord, out.halfChord}) {
            const T t = foot.t + reach / norm(foot.along); // @roots
            // @crossings
            out.storage[out.count++] = {t, foot.projected + reach * unit(foot.along),
                                        onSegment(t)};
        }
    }
    return out;
}

} // namespace vl::math
