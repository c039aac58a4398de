// Projects view-space lines and faces into marks, and sorts the marks into layers.
#pragma once

#include "app/draw/occlusion.hpp"
#include "app/draw/picture.hpp"

namespace vl {

/// The layers are painted in this order, from back to front.
enum class Layer { Translucent, Crowd, Glow, Solid, HiddenLine, Line, Marker };

struct Pen {
    Color color;
    double width; ///< in pixels
    double dash = 0;
    bool onTop = false;
    double depth = 0; ///< where lines coincide, the line with the least depth is on top
};

class Canvas {
public:
    Canvas(const Projector& view, const Vec3& up, const Style& look);

    /// Sets the shape that the following marks belong to, and whether they get a highlight glow.
    void begin(std::optional<std::size_t> shape, bool glowing);

    /// Adds a mark. Within a layer, marks with a greater depth are painted first. Marks in the layers behind `Solid`
    /// cannot be hovered.
    void add(Layer layer, decltype(Mark::form) form, double depth = 0);

    /// Draws a view-space polyline, dimmed where it is occluded. Returns its longest stretch on screen, in pixels.
    std::vector<Vec2> line(std::span<const Vec3> path, const Pen& pen);

    /// Draws an arrowhead of constant size on screen, with its tip at `tip`. Returns where the shaft should stop.
    Vec3 arrowhead(const Vec3& from, const Vec3& tip, const Pen& pen);

    /// Draws a highlight glow under a path, if the current shape is highlighted.
    void glow(const std::vector<Vec2>& path, double width);

    [[nodiscard]] std::vector<Vec3> toView(std::vector<Vec3> points) const;

    void flushTo(Picture& picture);

    const Projector& projector;
    const Vec3 worldUp;
    const Style& style;
    std::span<const Rect> covered; ///< the areas that the axis triad, the legend and the insets cover
    const Clipper clipper;
    Occlusion occlusion;

private:
    struct Entry {
        Layer layer;
        double depth;
        Mark mark;
    };

    std::vector<Entry> entries_;
    std::optional<std::size_t> shape_;
    bool glowing_ = false;
};

} // namespace vl
