// What can be grabbed in a figure: where it is on screen, and what dragging it does.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

// What a drag does. Places and directions are in the world; directions are unit.

/// Moves a point within a plane.
struct PlaneMove {
    Vec3 origin;
    Vec3 normal;
};

/// Moves along a line: a point, or else a length, which changes by `lengthRate` for each unit moved.
struct LineMove {
    Vec3 origin;
    Vec3 axis;
    std::optional<double> lengthRate = std::nullopt;
    std::optional<int> component = std::nullopt; ///< of a length for each axis
};

/// Moves the tip of a direction over a sphere.
struct Aim {
    Vec3 center;
    Vec3 direction;
    double radius;
};

/// Turns about an axis. For a triple of Euler angles, `component` says which of them changes.
struct Turn {
    Vec3 center;
    Vec3 axis;
    double radius;
    std::optional<int> component = std::nullopt;
    std::optional<Vec3> grip = std::nullopt; ///< from the centre to the one place where it can be held
    double rate = 1;                         ///< of an angle, for each degree that the grip turns
};

/// Rolls an orientation like a ball under the pointer.
struct Trackball {
    Vec3 center;
    double radius;
};

/// Changes a sphere's radius by its outline.
struct Stretch {
    Vec3 center;
};

using Action = std::variant<PlaneMove, LineMove, Aim, Turn, Trackball, Stretch>;

enum class Form {
    Marker,  ///< the figure's own dot
    Knob,    ///< a small ringed dot
    Corner,  ///< a small square
    Arrow,   ///< from the first point of the path to the last
    Tile,    ///< a small area
    Ring,    ///< a curve
    Outline, ///< a line of the figure, seen only when hovered
    Ball     ///< a large round area
};

struct HandleId {
    std::size_t input;
    int part;

    bool operator==(const HandleId&) const = default;
};

struct Handle {
    HandleId id;
    Action action;
    Form form;
    std::vector<Vec2> path; ///< in pixels
    Hue hue;
    std::string_view hint; ///< what a drag does, for the reader
    /// Falls to 0 as the handle turns to where it cannot be dragged steadily.
    double strength = 1;
};

/// Every input has its main handles. The selected one also has those for single axes and planes.
/// `scale` is the pixels to one unit of the design.
std::vector<Handle> handlesOf(const Values& values, const Figure& figure, const Projector& projector,
                              std::optional<std::size_t> selected, double scale);

/// Null if there is none within reach. Of handles that coincide, the selected input's wins.
const Handle* handleAt(const std::vector<Handle>& handles, const Vec2& pixel, std::optional<std::size_t> selected,
                       double scale);

} // namespace vl
