// Collects the marks of a drawing in layers, from view-space lines and faces.
#pragma once

#include "app/draw/occlusion.hpp"
#include "app/draw/picture.hpp"

namespace vl {

/// Back to front.
enum class Layer { Tint, Crowd, Glow, Solid, HiddenLine, Line, Marker };

struct Pen {
    Color color;
    double width; ///< in pixels
    double dash = 0;
    bool onTop = false;
    double depth = 0; ///< of lines that coincide, the one with the least is seen
};

class Canvas {
public:
    Canvas(const Projector& viewLens, const Vec3& up, const Style& look);

    /// Says whose marks come next, and whether they glow.
    void begin(std::optional<std::size_t> shape, bool glowing);

    /// Within a layer, a greater depth is painted first. Tints, crowds and glows cannot be hovered.
    void add(Layer layer, decltype(Mark::form) form, double depth = 0);

    /// A path in view space, dimmed where it is hidden. Returns its longest visible run.
    std::vector<Vec2> line(std::span<const Vec3> path, const Pen& pen);

    /// A cone of constant size on screen, with its tip at `tip`. Returns where the shaft should stop.
    Vec3 arrowhead(const Vec3& from, const Vec3& tip, const Pen& pen);

    /// Lays a glow under a path, if the current shape glows.
    void glow(const std::vector<Vec2>& path, double width);

    [[nodiscard]] std::vector<Vec3> toView(std::vector<Vec3> points) const;

    void moveOnto(Picture& picture);

    const Projector& projector;
    const Vec3 worldUp;
    const Style& style;
    std::span<const Rect> covered; ///< by the key, the legend and the insets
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
