// The vocabulary of a drawing. Shapes say what is meant; the app decides pixels, dimming and label places.
#pragma once

#include "scenes/kit/index_set.hpp"
#include "scenes/kit/term.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <string>

namespace vl {

/// A marker of constant size on screen. Its form follows the role.
struct Dot {
    Vec3 at;
};

struct Segment {
    Vec3 from;
    Vec3 to;
};

/// A half-line, drawn from a point to the edge of the view.
struct Ray {
    Vec3 from;
    Vec3 direction;
};

struct Polyline {
    std::vector<Vec3> points;
};

struct Arrow {
    Vec3 from;
    Vec3 to;
};

/// The path of `spoke` as it turns about the unit `axis` through `center`.
struct Arc {
    Vec3 center;
    Vec3 spoke;
    Vec3 axis;
    double radians;
    bool arrowhead = false;
};

/// The mark of a right angle at `corner`, between the lines to `a` and to `b`.
struct RightAngle {
    Vec3 corner;
    Vec3 a;
    Vec3 b;
};

/// A short stroke across a line that runs along `direction`.
struct Tick {
    Vec3 at;
    Vec3 direction;
};

/// A flat, convex, tinted area.
struct Polygon {
    std::vector<Vec3> corners;
    bool outlined = false;
};

/// A square piece of a plane, whose back looks unlike its front. All three directions are unit.
struct Quad {
    Vec3 center;
    Vec3 normal;
    Vec3 tangent;
    double halfSide;
    bool cullBack = false;

    [[nodiscard]] Vec3 bitangent() const { return glm::cross(normal, tangent); }
    /// Returns how long to draw the normal.
    [[nodiscard]] double normalLength() const { return 0.6 * halfSide; }
    /// The point at (u, v), where the corners are at ±1.
    [[nodiscard]] Vec3 at(double u, double v) const { return center + halfSide * (u * tangent + v * bitangent()); }
    [[nodiscard]] std::vector<Vec3> corners() const { return {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}; }
};

struct Sphere {
    Vec3 center;
    double radius;
    bool solid = false;
};

/// The points within `radius` of a segment.
struct Capsule {
    Vec3 from;
    Vec3 to;
    double radius;
};

/// A convex, tinted solid with six faces, such as a cube or a frustum. Each bit of a corner's index is one direction.
struct Box {
    std::array<Vec3, 8> corners;

    /// Makes a box by mapping each corner of the cube from −1 to 1 through `cornerAt`.
    static Box of(const auto& cornerAt) {
        Box box{};
        for (std::size_t i = 0; i < 8; ++i)
            box.corners[i] = cornerAt(2.0 * Vec3(i & 1U, (i >> 1U) & 1U, i >> 2U) - 1.0);
        return box;
    }
    /// Makes a box in which the columns of `reach` run from the centre to the faces.
    static Box around(const Vec3& center, const Mat3& reach) {
        return of([&](const Vec3& corner) { return center + reach * corner; });
    }
};

/// The points within `length` of the apex and within `halfAngle` (radians, to π) of the unit `axis`.
struct Cone {
    Vec3 apex;
    Vec3 axis;
    double halfAngle;
    double length;
};

enum class Mesh { Jet, Camera };

/// A small solid whose facing and roll can be read. The axes need not be unit: a faulty frame squashes it.
struct Model {
    Mesh mesh;
    Vec3 at;
    Axes axes;
    double size;
};

struct Crowd {
    std::vector<Vec3> points;
};

/// A label with nothing drawn under it.
struct Note {
    Vec3 at;
    bool isCentred = false; ///< the label is centred on the place, and not put beside it
};

using Geometry = std::variant<Dot, Segment, Ray, Polyline, Arrow, Arc, RightAngle, Tick, Polygon, Quad, Sphere, Capsule,
                              Box, Cone, Model, Crowd, Note>;

enum class Labelled { No, Symbol, SymbolAndValue };

/// Some of a figure's steps, by index.
using StepSet = IndexSet;

struct Shape {
    Geometry geometry;
    Term term = {}; ///< what the shape stands for, which gives its label and colour
    Role role = Role::Working;
    Labelled labelled = Labelled::Symbol;
    std::string remark = {};                        ///< plain words after the label
    double emphasis = 1;                            ///< scales a marker or a line's width
    bool isDashed = false;                          ///< dashed, hollow or see-through: not quite the real thing
    bool isOnTop = false;                           ///< never dimmed by what is in front
    bool isFaint = false;                           ///< dimmed, because it is out of date
    bool showsOnlyWithItsStep = false;              ///< drawn only while its own step is highlighted
    bool isFramed = true;                           ///< kept in view by Frame all
    std::optional<std::size_t> step = std::nullopt; ///< the step that adds the shape
    StepSet usedBy = {};                            ///< that step, and the steps whose formula has the shape's symbol

    Shape& as(Role newRole);
    Shape& withValue();
    Shape& unlabelled();
    Shape& withRemark(std::string_view words);
    Shape& scaled(double factor);
    Shape& dashed(bool on = true);
    Shape& onTop();
    Shape& unframed();
};

/// A deque, so that a reference to a shape outlives later additions.
using Drawing = std::deque<Shape>;

/// The arc of `radius` about `center` from one direction to another, the short way.
/// Opposite directions turn about `axisIfOpposite`, or about any perpendicular.
Arc arcBetween(const Vec3& center, const Vec3& from, const Vec3& to, double radius,
               const std::optional<Vec3>& axisIfOpposite = std::nullopt);

/// Points along an arc, ends included, close enough to look round.
std::vector<Vec3> pointsAlong(const Arc& arc);

} // namespace vl
