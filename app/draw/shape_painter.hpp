// Paints each kind of shape. Lines and markers are in line_shapes.cpp, and surfaces are in surface_shapes.cpp.
#pragma once

#include "app/draw/canvas.hpp"
#include "app/draw/labels.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

/// A visitor of a shape's geometry. Each call paints one shape and returns the candidate positions for its label.
class ShapePainter {
public:
    using Candidates = std::vector<LabelCandidate>;

    /// `markers` are the discs of the drawing's points. An arrow that ends on a marker stops at the marker's edge, and
    /// is labelled on its shaft.
    ShapePainter(Canvas& canvas, const Shape& shape, double opacity, std::span<const Disc> markers);

    Candidates operator()(const Dot& dot);
    Candidates operator()(const Note& note);
    Candidates operator()(const Segment& segment);
    Candidates operator()(const Ray& ray);
    Candidates operator()(const Polyline& line);
    Candidates operator()(const Arrow& arrow);
    Candidates operator()(const Arc& arc);
    Candidates operator()(const RightAngle& mark);
    Candidates operator()(const Tick& tick);
    Candidates operator()(const Crowd& crowd);
    Candidates operator()(const Polygon& polygon);
    Candidates operator()(const Quad& quad);
    Candidates operator()(const Sphere& sphere);
    Candidates operator()(const Capsule& capsule);
    Candidates operator()(const Box& box);
    Candidates operator()(const Cone& cone);
    Candidates operator()(const Model& model);

private:
    [[nodiscard]] Pen penOfWidth(double width, double opacity = 1) const;
    [[nodiscard]] Candidates candidatesAlong(const std::vector<Vec2>& path) const;
    [[nodiscard]] Vec2 outward(const Vec2& pixel) const;
    [[nodiscard]] double markerRadiusAt(const Vec3& view) const;
    void paintMarker(const Vec2& at, double radius, const Color& color);
    Candidates paintOffscreenArrow(const Vec3& view);
    std::vector<Vec2> strokeLoop(std::vector<Vec3> corners, const Pen& pen);
    void fillTranslucent(std::vector<Vec3> corners, const Color& color);
    [[nodiscard]] int segmentCount(const Circle& circle) const;

    Canvas& canvas_;
    const Projector& projector_;
    const Theme& theme_;
    const Shape& shape_;
    std::span<const Disc> markers_;
    double scale_;
    Color color_;
    Pen pen_;
};

/// Returns the radius of a point's marker, in pixels.
double markerRadius(const Shape& shape, double scale);

/// Adds the shape to the canvas's occluders, if it is a quad, sphere or model that hides the lines behind it.
void addOccluder(const Shape& shape, Canvas& canvas);

} // namespace vl
