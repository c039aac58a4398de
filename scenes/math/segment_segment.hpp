// The closest points of two segments, and whether capsules round them overlap.
#pragma once

#include "angle.hpp"
#include "line_point.hpp"

#include <optional>

namespace vl::math {

enum class SegmentsStatus { Between, AtAnEnd, Crossing, Parallel, Degenerate };

template <class T>
struct SegmentSegment {
    SegmentsStatus status;
    T firstS; ///< s as first found, before t is known
    T freeT;  ///< t for that point, before it is clamped
    T s;
    T t;
    Vector<T> onP;
    Vector<T> onQ;
    T distance;
    T depth; ///< negative if the capsules are apart
    bool overlap;
};

/// s is found for the lines and clamped, then t for that point. If t must be clamped too, s
/// is found again (Lumelsky, 1985). Parallel segments take the middle of the stretch where
/// they lie side by side, and a segment of no length has its parameter at 0.
template <class T>
SegmentSegment<T> fromStarts(const Vector<T>& p1, const Vector<T>& p2, const Vector<T>& q1,
                             const Vector<T>& q2, T radiusP, T radiusQ) {
    const auto clamped = [](T fraction) { return std::clamp<T>(fraction, 0, 1); };
    const auto fractionOfP = [&](const Vector<T>& at) {
        return clamped(linePoint(p1, p2, at).t);
    };
    const Vector<T> u = p2 - p1; // @u
    const Vector<T> v = q2 - q1; // @v
    SegmentSegment<T> out{};
    out.status = SegmentsStatus::Degenerate;
    std::optional<T> onLines;
    if (!samePoint(p1, p2) && !samePoint(q1, q2)) {
        const AngleBetween<T> angle = angleBetween(u, v);
        const Vector<T> safeV = fullyRescaled(v);
        out.status = SegmentsStatus::Parallel;
        // ‖u × v‖ keeps the digits that (u · u)(v · v) − (u · v)² loses near parallel.
        if (angle.alignment == Alignment::Apart)
            // @onLines
            onLines = accurateDot(accurateCross(q1 - p1, safeV), angle.axis) /
                      (glm::length(safeV) * angle.sine) / norm(u);
    }
    out.firstS =
        onLines ? clamped(*onLines) : (fractionOfP(q1) + fractionOfP(q2)) / 2; // @firstS
    out.freeT = linePoint(q1, q2, pointAt(p1, p2, out.firstS)).t;              // @freeT
    out.t = clamped(out.freeT);                                                // @t
    out.onQ = pointAt(q1, q2, out.t);
    out.s = out.t == out.freeT ? out.firstS : fractionOfP(out.onQ); // @s @t
    out.onP = pointAt(p1, p2, out.s);

    const T negligible = negligibleLength(p1, p2, q1, q2);
    out.distance = norm(out.onQ - out.onP); // @distance
    if (out.distance <= negligible)
        out.distance = 0;
    out.depth = radiusP + radiusQ - out.distance; // @depth
    out.overlap = out.depth >= -negligible;       // @overlap
    if (onLines) {
        const bool between = onSegment(*onLines) && onSegment(out.freeT);
        out.status = out.distance == 0 ? SegmentsStatus::Crossing
                     : between         ? SegmentsStatus::Between
                                       : SegmentsStatus::AtAnEnd;
    }
    return out;
}

/// Finds the closest points. A parameter near 1 has few digits for the distance that is left
/// to the end, so each segment is measured from the end that is nearer to the answer.
template <class T>
SegmentSegment<T> segmentSegment(const Vector<T>& p1, const Vector<T>& p2,
                                 const Vector<T>& q1, const Vector<T>& q2, T radiusP,
                                 T radiusQ) {
    SegmentSegment<T> out = fromStarts(p1, p2, q1, q2, radiusP, radiusQ);
    const bool flipP = out.s > T(0.5);
    const bool flipQ = out.t > T(0.5);
    if (!flipP && !flipQ)
        return out;
    out = fromStarts(flipP ? p2 : p1, flipP ? p1 : p2, flipQ ? q2 : q1, flipQ ? q1 : q2,
                     radiusP, radiusQ);
    for (T* fraction : {&out.s, &out.firstS})
        *fraction = flipP ? 1 - *fraction : *fraction;
    for (T* fraction : {&out.t, &out.freeT})
        *fraction = flipQ ? 1 - *fraction : *fraction;
    return out;
}

} // namespace vl::math
