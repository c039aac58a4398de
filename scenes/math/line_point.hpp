// The point of a line, and of a segment, that is closest to a given point.
#pragma once

#include "segment.hpp"

namespace vl::math {

enum class LinePointStatus { Within, Before, Beyond, Degenerate };

template <class T>
struct LinePoint {
    LinePointStatus status;
    Vector<T> along;   ///< v = p2 − p1
    Vector<T> toPoint; ///< w = point − p1
    T t;
    Vector<T> projected; ///< on the infinite line
    T distance;
    Vector<T> closest; ///< on the segment
    T segmentDistance;
};

/// t = (w · v) / (v · v). When p1 = p2 the status is Degenerate, t is 0 and both points are
/// p1.
template <class T>
LinePoint<T> linePoint(const Vector<T>& p1, const Vector<T>& p2, const Vector<T>& point) {
    const Vector<T> v = p2 - p1;    // @v
    const Vector<T> w = point - p1; // @w
    if (samePoint(p1, p2))
        // @degenerate
        return {LinePointStatus::Degenerate, v, w, 0, p1, norm(w), p1, norm(w)};

    LinePoint<T> out{};
    out.along = v;
    out.toPoint = w;
    const Vector<T> safe = fullyRescaled(v);
    const T projection = accurateDot(w, safe); // @projection
    out.t = projection / accurateDot(v, safe); // @t
    out.status = placeOnSegment<LinePointStatus>(out.t);
    // A tiny segment can make t overflow while the projection is an ordinary point.
    // @projected
    out.projected = std::isfinite(out.t) ? pointAt(p1, p2, out.t)
                                         : p1 + projection / glm::dot(safe, safe) * safe;
    out.distance = norm(partAcross(out.t > T(0.5) ? point - p2 : w, v)); // @distance

    const bool inside = out.t > 0 && out.t < 1;
    // @closest
    out.closest = inside ? out.projected : pointAt(p1, p2, std::clamp<T>(out.t, 0, 1));
    out.segmentDistance = inside ? out.distance : norm(point - out.closest);
    return out;
}

} // namespace vl::math
