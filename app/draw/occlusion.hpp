// Finds exactly which parts of a line are behind something, so that they can be dimmed with no depth buffer.
#pragma once

#include "app/view/clip.hpp"

namespace vl {

/// Holds the faces and spheres that can hide a line. All coordinates are in view space.
class Occlusion {
public:
    struct Piece {
        std::vector<Vec3> points;
        bool hidden;
    };

    explicit Occlusion(const Projector& projector) : projector_(projector) {}

    void addFace(std::span<const Vec3> convexCorners);
    void addSphere(const Vec3& center, double radius);

    [[nodiscard]] bool hides(const Vec3& point) const;

    /// Splits a polyline wherever it changes between visible and hidden.
    [[nodiscard]] std::vector<Piece> split(std::span<const Vec3> path) const;

private:
    using Interval = std::pair<double, double>;
    struct SphereOccluder {
        Vec3 center;
        double radius;
    };

    /// Returns the hidden intervals of the parameter t along a–b, sorted and disjoint.
    [[nodiscard]] std::vector<Interval> hiddenParts(const Vec3& a, const Vec3& b) const;

    Projector projector_;
    std::vector<std::vector<HalfSpace>> hiddenVolumes_; ///< the convex volume that each face hides
    std::vector<SphereOccluder> spheres_;
};

} // namespace vl
