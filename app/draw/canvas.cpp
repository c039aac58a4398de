#include "app/draw/canvas.hpp"

#include <numeric>

namespace vl {
namespace {

constexpr double hiddenOpacity = 0.42;

} // namespace

Canvas::Canvas(const Projector& view, const Vec3& up, const Style& look)
    : projector(view), worldUp(up), style(look), clipper(view, 12 * look.scale), occlusion(view) {}

void Canvas::begin(std::optional<std::size_t> shape, bool glowing) {
    shape_ = shape;
    glowing_ = glowing;
}

void Canvas::add(Layer layer, decltype(Mark::form) form, double depth) {
    if (const auto* fill = std::get_if<Fill>(&form); fill != nullptr && fill->corners.size() < 3)
        return;
    entries_.push_back(
        {layer, std::isfinite(depth) ? depth : 0, {std::move(form), layer >= Layer::Solid ? shape_ : std::nullopt}});
}

void Canvas::glow(const std::vector<Vec2>& path, double width) {
    if (glowing_)
        add(Layer::Glow, Stroke{path, width + 9 * style.scale, style.theme.highlight});
}

std::vector<Vec2> Canvas::line(std::span<const Vec3> path, const Pen& pen) {
    std::vector<Vec2> longest;
    for (std::vector<Vec2>& run : clipper.path(path)) {
        glow(run, pen.width);
        if (pen.onTop)
            add(Layer::Line, Stroke{run, pen.width, pen.color, pen.dash}, pen.depth);
        if (longest.empty() || lengthOf(run) > lengthOf(longest))
            longest = std::move(run);
    }
    if (pen.onTop || longest.empty())
        return longest;

    for (const Occlusion::Piece& piece : occlusion.split(path))
        for (std::vector<Vec2>& run : clipper.path(piece.points))
            add(piece.hidden ? Layer::HiddenLine : Layer::Line,
                Stroke{std::move(run), pen.width, withAlpha(pen.color, piece.hidden ? hiddenOpacity : 1), pen.dash},
                pen.depth);
    return longest;
}

Vec3 Canvas::arrowhead(const Vec3& from, const Vec3& tip, const Pen& pen) {
    const double shaft = math::norm(tip - from);
    if (!projector.inFront(tip) || !(shaft > 0) ||
        !projector.viewport.grown(10 * style.scale).contains(projector.toScreen(tip)))
        return tip;
    const Vec3 direction = math::unit(tip - from);
    const double length = std::min((7 * style.scale + 3 * pen.width) * projector.pixelAt(tip), 0.6 * shaft);

    std::vector<Vec2> pixels{projector.toScreen(tip)};
    for (const Vec3& point : Circle{tip - length * direction, direction, 0.36 * length}.points(14))
        if (projector.inFront(point))
            pixels.push_back(projector.toScreen(point));
    const bool hidden = !pen.onTop && occlusion.hides(tip - 0.5 * length * direction);
    pixels = convexHull(std::move(pixels));
    glow(closed(pixels), 0);
    // The arrowhead is opaque, so that the end of the shaft does not show through it.
    const Color color =
        blend(style.theme.paper, Color(glm::vec3(pen.color), 1), pen.color.a * (hidden ? hiddenOpacity + 0.1 : 1));
    add(Layer::Line, Fill{std::move(pixels), color}, pen.depth);
    return tip - 0.8 * length * direction;
}

std::vector<Vec3> Canvas::toView(std::vector<Vec3> points) const {
    for (Vec3& point : points)
        point = projector.toView(point);
    return points;
}

void Canvas::flushTo(Picture& picture) {
    std::vector<std::size_t> order(entries_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(entries_[a].layer, -entries_[a].depth) < std::pair(entries_[b].layer, -entries_[b].depth);
    });
    for (const std::size_t index : order)
        picture.push_back(std::move(entries_[index].mark));
    entries_.clear();
}

} // namespace vl
