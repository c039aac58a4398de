// A finished figure: flat marks in pixels, back to front. Whatever shows or exports a figure draws only this.
#pragma once

#include "app/draw/theme.hpp"
#include "app/draw/typeface.hpp"
#include "app/view/rect.hpp"
#include "scenes/kit/notation.hpp"

#include <memory>

namespace vl {

/// A line with round ends. It is closed if its last point is its first.
struct Stroke {
    std::vector<Vec2> points;
    double width;
    Color color;
    double dash = 0;    ///< the length of one dash; 0 for a solid line
    bool fades = false; ///< to nothing at its last point

    /// Between dashes.
    [[nodiscard]] double gap() const { return 0.6 * dash + width; }
};

/// A convex area.
struct Fill {
    /// The colour shades into this one toward a point, which makes a disc look like a ball.
    struct Shine {
        Vec2 at;
        Color color;
    };

    std::vector<Vec2> corners;
    Color color;
    std::optional<Shine> shine = std::nullopt;
};

struct Disc {
    Vec2 center;
    double radius;
    Color color;
};

/// A great many dots, too small to need round edges.
struct Specks {
    std::vector<glm::vec2> points;
    double size;
    Color color;
};

struct Pixels {
    glm::ivec2 size;
    std::vector<glm::vec<4, std::uint8_t>> rgba; ///< the top row first
};

/// Pixels stretched smoothly over `area`, and seen only inside a convex outline.
struct Raster {
    std::vector<Vec2> corners;
    Rect area;
    std::shared_ptr<const Pixels> pixels;
    double opacity = 1;
};

struct PlacedGlyph {
    Glyph glyph;
    glm::vec2 pen; ///< on the baseline, from the block's top left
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

struct Writing {
    TextBlock block;
    Vec2 at; ///< top left

    [[nodiscard]] Rect area() const { return {at, at + block.size}; }
};

/// Confines the marks that follow to an area, after painting it if there is a colour.
struct Region {
    Rect area;
    std::optional<Color> background = std::nullopt;
};

struct Mark {
    std::variant<Stroke, Fill, Disc, Specks, Raster, Writing, Region> form;
    std::optional<std::size_t> shape = std::nullopt; ///< the shape of the figure that hovering it finds
};

using Picture = std::vector<Mark>;

/// What everything that draws needs to know about the look.
struct Style {
    const Theme& theme;
    Typeface& typeface;
    double scale; ///< pixels to one unit of the design, which is a pixel at 100%
    Notation notation = {};
};

std::vector<Vec2> cornersOf(const Rect& area);
std::vector<Vec2> roundedCorners(const Rect& area, double radius);
std::vector<Vec2> closed(std::vector<Vec2> corners);
std::vector<Vec2> circleAround(const Vec2& center, double radius);
std::vector<Vec2> convexHull(std::vector<Vec2> points);

double lengthOf(std::span<const Vec2> path);

/// 0 inside a convex polygon, of either winding.
double distanceToArea(const Vec2& point, const std::vector<Vec2>& corners);
double distanceToPath(const Vec2& point, const std::vector<Vec2>& path);

/// The shape whose marks are nearest to a pixel, if any is within `reach`.
std::optional<std::size_t> shapeAt(const Picture& picture, const Vec2& pixel, double reach);

} // namespace vl
