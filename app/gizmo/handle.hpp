// Finds a figure's drag handles: where each is on screen, and what dragging it does.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

// Each of the next six structs describes one kind of drag. Positions and directions are in world space, and directions
// have unit length.

/// Moves a point within a plane.
struct PlaneMove {
    Vec3 origin;
    Vec3 normal;
};

/// Moves a point along a line. With `lengthRate`, it changes a length instead, by that much for each unit moved.
struct LineMove {
    Vec3 origin;
    Vec3 axis;
    std::optional<double> lengthRate = std::nullopt;
    std::optional<int> component = std::nullopt; ///< which component changes, if the input has a length for each axis
};

/// Moves the tip of a direction over a sphere.
struct DirectionMove {
    Vec3 center;
    Vec3 direction;
    double radius;
};

/// Rotates about an axis. For a triple of Euler angles, `component` says which angle changes.
struct AxisRotation {
    Vec3 center;
    Vec3 axis;
    double radius;
    std::optional<int> component = std::nullopt;
    std::optional<Vec3> grip = std::nullopt; ///< the offset from the centre to the knob, if the handle is a knob
    double rate = 1;                         ///< the change in an angle input for each degree that the knob turns
};

/// Rotates an orientation freely, as if the pointer rolled a ball.
struct Trackball {
    Vec3 center;
    double radius;
};

/// Changes a sphere's radius by dragging its silhouette.
struct RadiusChange {
    Vec3 center;
};

using DragAction = std::variant<PlaneMove, LineMove, DirectionMove, AxisRotation, Trackball, RadiusChange>;

/// Says how a handle looks.
enum class HandleShape {
    Marker,      ///< the figure's own dot
    Knob,        ///< a small ringed dot
    Corner,      ///< a small square
    Arrow,       ///< from the first point of the path to the last
    PlaneSquare, ///< a small square that moves a point within a plane
    Ring,        ///< a rotation ring
    Outline,     ///< a line of the figure, seen only when hovered
    Ball         ///< the disc of a trackball
};

struct HandleId {
    std::size_t input;
    int part;

    bool operator==(const HandleId&) const = default;
};

struct Handle {
    HandleId id;
    DragAction action;
    HandleShape form;
    std::vector<Vec2> path; ///< in pixels
    Hue hue;
    std::string_view hint; ///< what a drag does, for the reader
    /// The opacity, which falls to 0 as the handle turns edge-on or end-on and so can no longer be dragged stably.
    double strength = 1;
};

/// Returns the main handles of every input, and the axis and plane handles of the selected input. `scale` is the number
/// of pixels per design unit.
std::vector<Handle> handlesOf(const Values& values, const Figure& figure, const Projector& projector,
                              std::optional<std::size_t> selected, double scale);

/// Returns the handle under a pixel, or null if none is near enough. Where handles coincide, the selected input's
/// handle wins.
const Handle* handleAt(const std::vector<Handle>& handles, const Vec2& pixel, std::optional<std::size_t> selected,
                       double scale);

} // namespace vl
