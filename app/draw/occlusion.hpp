// Finds exactly which parts of a line are behind something, so that they can be dimmed with no depth buffer.
#pragma once

#include "app/view/clip.hpp"

namespace vl {

/// All in view space.
class Occlusion {
public:
    struct Piece {
        std::vector<Vec3> points;
        bool hidden;
    };

    explicit Occlusion(const Projector& projector) : projector_(projector) {}

    void addFace(std::span<const Vec3> convexCorners);
    void addBall(const Vec3& center, double radius);

    [[nodiscard]] bool hides(const Vec3& point) const;

    /// The path, cut wherever it passes into or out of hiding.
    [[nodiscard]] std::vector<Piece> split(std::span<const Vec3> path) const;

private:
    using Interval = std::pair<double, double>;
    struct Ball {
        Vec3 center;
        double radius;
    };

    /// Of t along a–b: ascending and apart.
    [[nodiscard]] std::vector<Interval> hiddenParts(const Vec3& a, const Vec3& b) const;

    Projector projector_;
    std::vector<std::vector<HalfSpace>> shadows_; ///< the convex space behind each face
    std::vector<Ball> balls_;
};

} // namespace vl
