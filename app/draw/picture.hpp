// A Picture is a display list: 2D primitives, called marks, in pixels and in order from back to front. The window and
// every export draw only this list.
#pragma once

#include "app/draw/theme.hpp"
#include "app/draw/typeface.hpp"
#include "app/view/rect.hpp"
#include "scenes/kit/notation.hpp"

#include <memory>

namespace vl {

/// A polyline with round caps. It is closed if its last point equals its first.
struct Stroke {
    std::vector<Vec2> points;
    double width;
    Color color;
    double dash = 0;    ///< the length of one dash; 0 for a solid line
    bool fades = false; ///< whether it fades to transparent toward its last point

    /// Returns the length of the gap between two dashes.
    [[nodiscard]] double gap() const { return 0.6 * dash + width; }
};

/// A filled convex polygon.
struct Fill {
    /// A radial gradient: the fill blends into `color` toward the point `at`, which makes a disc look like a sphere.
    struct RadialGradient {
        Vec2 at;
        Color color;
    };

    std::vector<Vec2> corners;
    Color color;
    std::optional<RadialGradient> gradient = std::nullopt;
};

struct Disc {
    Vec2 center;
    double radius;
    Color color;
};

/// A cloud of square dots, which are too small to need round edges.
struct PointCloud {
    std::vector<glm::vec2> points;
    double size;
    Color color;
};

struct Pixels {
    glm::ivec2 size;
    std::vector<glm::vec<4, std::uint8_t>> rgba; ///< the top row first
};

/// An image that is stretched over `area` with linear filtering, and clipped to the convex polygon `corners`.
struct Raster {
    std::vector<Vec2> corners;
    Rect area;
    std::shared_ptr<const Pixels> pixels;
    double opacity = 1;
};

struct PlacedGlyph {
    Glyph glyph;
    glm::vec2 pen; ///< the glyph's origin on the baseline, measured from the block's top left
    float size;
    Color color;
};

struct Bar {
    Rect area;
    Color color;
};

struct TextBlock {
    std::vector<PlacedGlyph> glyphs;
    std::vector<Bar> bars; ///< the brackets of matrices
    Vec2 size{0};
};

struct TextMark {
    TextBlock block;
    Vec2 at; ///< the block's top left corner

    [[nodiscard]] Rect area() const { return {at, at + block.size}; }
};

/// Clips the marks that follow to a rectangle, after clearing the rectangle to `background` if there is one.
struct ClipRegion {
    Rect area;
    std::optional<Color> background = std::nullopt;
};

struct Mark {
    std::variant<Stroke, Fill, Disc, PointCloud, Raster, TextMark, ClipRegion> form;
    std::optional<std::size_t> shape =
        std::nullopt; ///< the index of the figure's shape that this mark draws, for hovering
};

using Picture = std::vector<Mark>;

/// Holds the theme, fonts, scale and number format that all painting uses.
struct Style {
    const Theme& theme;
    Typeface& typeface;
    double scale; ///< pixels per design unit; a design unit is one pixel at 100% zoom
    Notation notation = {};
};

std::vector<Vec2> cornersOf(const Rect& area);
std::vector<Vec2> roundedCorners(const Rect& area, double radius);
std::vector<Vec2> closed(std::vector<Vec2> corners);
std::vector<Vec2> circleAround(const Vec2& center, double radius);
std::vector<Vec2> convexHull(std::vector<Vec2> points);

double lengthOf(std::span<const Vec2> path);

/// Returns the distance to a convex polygon of either winding, which is 0 inside it.
double distanceToArea(const Vec2& point, const std::vector<Vec2>& corners);
double distanceToPath(const Vec2& point, const std::vector<Vec2>& path);

/// Returns the shape whose marks are nearest to a pixel, if any mark is within `reach`.
std::optional<std::size_t> shapeAt(const Picture& picture, const Vec2& pixel, double reach);

} // namespace vl
