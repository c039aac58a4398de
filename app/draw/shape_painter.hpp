// How each kind of shape looks. Lines and markers are in line_shapes.cpp; what has a surface is in surface_shapes.cpp.
#pragma once

#include "app/draw/canvas.hpp"
#include "app/draw/labels.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

/// Each call paints one shape and returns the spots where its label could go.
class ShapePainter {
public:
    using Spots = std::vector<Spot>;

    /// `markers` are the drawing's dots. An arrow that ends on one stops at its edge, and is labelled on its shaft.
    ShapePainter(Canvas& canvas, const Shape& shape, double opacity, std::span<const Disc> markers);

    Spots operator()(const Dot& dot);
    Spots operator()(const Note& note);
    Spots operator()(const Segment& segment);
    Spots operator()(const Ray& ray);
    Spots operator()(const Polyline& line);
    Spots operator()(const Arrow& arrow);
    Spots operator()(const Arc& arc);
    Spots operator()(const RightAngle& mark);
    Spots operator()(const Tick& tick);
    Spots operator()(const Crowd& crowd);
    Spots operator()(const Polygon& polygon);
    Spots operator()(const Quad& quad);
    Spots operator()(const Sphere& sphere);
    Spots operator()(const Capsule& capsule);
    Spots operator()(const Box& box);
    Spots operator()(const Cone& cone);
    Spots operator()(const Model& model);

private:
    [[nodiscard]] Pen thin(double width, double opacity = 1) const;
    [[nodiscard]] Spots besidePath(const std::vector<Vec2>& path) const;
    [[nodiscard]] Vec2 outward(const Vec2& pixel) const;
    [[nodiscard]] double markerRadiusAt(const Vec3& view) const;
    void paintMarker(const Vec2& at, double radius, const Color& color);
    Spots pointToward(const Vec3& view);
    std::vector<Vec2> loop(std::vector<Vec3> corners, const Pen& pen);
    void tint(std::vector<Vec3> corners, const Color& color);
    [[nodiscard]] int pointsRound(const Circle& circle) const;

    Canvas& canvas_;
    const Projector& projector_;
    const Theme& theme_;
    const Shape& shape_;
    std::span<const Disc> markers_;
    double scale_;
    Color color_;
    Pen pen_;
};

/// In pixels.
double markerRadius(const Shape& shape, double scale);

/// Adds the shape to what hides lines, if it is that kind of shape.
void addOccluder(const Shape& shape, Canvas& canvas);

} // namespace vl
