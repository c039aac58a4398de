// Where a ray meets a triangle, with no gap between triangles that share an edge.
#pragma once

#include "angle.hpp"
#include "line_point.hpp"

#include <array>
#include <optional>

namespace vl::math {

enum class RayTriangleStatus { Hit, Edge, Miss, Behind, EdgeOn, Degenerate };

template <class T>
struct PlaneCrossing {
    Vector<T> barycentric; ///< the weights of a, b and c
    Vector<T> point;
    T distance;
    bool frontFace; ///< the ray runs against (b − a) × (c − a)
};

template <class T>
struct RayTriangle {
    RayTriangleStatus status = RayTriangleStatus::Degenerate;
    std::array<Vector<T>, 3> seen{}; ///< the corners, seen along the ray, which is at (0, 0)
    Vector<T> areas{0};              ///< twice the signed area opposite each corner
    Vector<T> edgeDistances{0};      ///< from the ray's line to the edge opposite each corner
    std::optional<PlaneCrossing<T>> crossing;

    [[nodiscard]] bool hit() const {
        return status == RayTriangleStatus::Hit || status == RayTriangleStatus::Edge;
    }
};

/// Looking along the ray makes it a point, which is inside if the three areas that it makes
/// with the edges have one sign. An edge's area depends only on its own two corners and has
/// the exact sign, so two triangles always agree on which side of it the ray passes (after
/// Woop, Benthin and Wald, 2013). Edges and both faces count. Edge-on is a miss.
template <class T>
RayTriangle<T> rayTriangle(const Vector<T>& origin, const Vector<T>& direction,
                           const Vector<T>& a, const Vector<T>& b, const Vector<T>& c) {
    RayTriangle<T> out;
    if (isZero(direction))
        return out;
    const Vector<T> ahead = unit(direction);
    const Vector<T> across = anyPerpendicular(ahead);
    const Vector<T> above = accurateCross(ahead, across);
    const std::array offsets{a - origin, b - origin, c - origin};
    const T negligible = negligibleLength(origin, a, b, c);
    const T scale = binaryScale(negligible / tolerance<T>);
    for (std::size_t i = 0; i < 3; ++i)
        // @seen
        out.seen[i] = {accurateDot(offsets[i], across), accurateDot(offsets[i], above), 0};

    Vector<T> areas(0);
    Vector<T> onEdge(0);
    T nearest = std::numeric_limits<T>::infinity();
    T longest = 0;
    for (int i = 0; i < 3; ++i) {
        const Vector<T> p = out.seen[static_cast<std::size_t>(i + 1) % 3] / scale;
        const Vector<T> q = out.seen[static_cast<std::size_t>(i + 2) % 3] / scale;
        areas[i] = differenceOfProducts(p.x, q.y, p.y, q.x); // @areas
        const T squared = glm::dot(q - p, q - p);
        const T along = squared > 0 ? std::clamp<T>(glm::dot(p, p - q) / squared, 0, 1) : 0;
        out.edgeDistances[i] = scale * glm::length(pointAt(p, q, along));
        longest = std::max(longest, std::sqrt(squared));
        if (out.edgeDistances[i] < nearest) {
            nearest = out.edgeDistances[i];
            onEdge[i] = 0;
            onEdge[(i + 1) % 3] = 1 - along;
            onEdge[(i + 2) % 3] = along;
        }
    }
    out.areas = areas * scale * scale;
    const T whole = areas.x + areas.y + areas.z;
    if (std::abs(whole) <= longest * (negligible / scale)) {
        const T height = std::min({linePoint(b, c, a).distance, linePoint(c, a, b).distance,
                                   linePoint(a, b, c).distance});
        const bool flat = height <= negligibleLength(a, b, c); // @degenerate
        out.status = flat ? RayTriangleStatus::Degenerate : RayTriangleStatus::EdgeOn;
        return out;
    }

    PlaneCrossing<T>& at = out.crossing.emplace();
    at.barycentric = areas / whole; // @barycentric
    // @inside
    const bool inside =
        at.barycentric.x >= 0 && at.barycentric.y >= 0 && at.barycentric.z >= 0;
    const bool touches = nearest <= negligible;
    if (touches && !inside)
        at.barycentric = onEdge;
    at.point = a + at.barycentric.y * (b - a) + at.barycentric.z * (c - a); // @point
    for (int i = 0; i < 3; ++i)
        // @distance
        at.distance +=
            at.barycentric[i] * accurateDot(offsets[static_cast<std::size_t>(i)], ahead);
    at.frontFace = whole < 0; // @frontFace
    out.status = !inside && !touches         ? RayTriangleStatus::Miss
                 : at.distance < -negligible ? RayTriangleStatus::Behind
                 : touches                   ? RayTriangleStatus::Edge
                                             : RayTriangleStatus::Hit;
    return out;
}

} // namespace vl::math
