#include "app/render/tessellator.hpp"

#include "app/render/glyph_atlas.hpp"

namespace vl {
namespace {

/// The shader parameters that give a vertex full coverage, with no anti-aliased edge.
constexpr glm::vec4 fullCoverage{0, 0, 0, 1};

/// Returns the miter offset that moves both edges of a corner out by 1. Its length is limited at a sharp corner.
Vec2 miter(const Vec2& before, const Vec2& after) {
    return perpendicular(before + after) / std::max(1 + glm::dot(before, after), 0.25);
}

void copyDistinct(const std::vector<Vec2>& points, std::vector<Vec2>& distinct) {
    distinct.clear();
    for (const Vec2& point : points)
        if (distinct.empty() || glm::distance(point, distinct.back()) > 0.05)
            distinct.push_back(point);
}

} // namespace

void Tessellator::clear() {
    vertices.clear();
    indices.clear();
}

std::uint32_t Tessellator::vertex(const Vec2& position, const glm::vec4& params, const Color& color) {
    vertices.push_back({position, params, toBytes(color)});
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

void Tessellator::quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
}

void Tessellator::add(const Disc& disc) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        const Vec2 offset = (disc.radius + 0.5) * corner;
        vertex(disc.center + offset, {offset.x, offset.y, 0, disc.radius}, disc.color);
    }
    quad(first, first + 1, first + 2, first + 3);
}

void Tessellator::add(const Rect& area, const Color& color) {
    const std::uint32_t first = vertex(area.min, fullCoverage, color);
    vertex({area.max.x, area.min.y}, fullCoverage, color);
    vertex(area.max, fullCoverage, color);
    vertex({area.min.x, area.max.y}, fullCoverage, color);
    quad(first, first + 1, first + 2, first + 3);
}

void Tessellator::add(const GlyphQuad& glyph, const Color& color) {
    const std::uint32_t first = vertex(glyph.min, {glyph.uvMin, 0, 0}, color);
    vertex({glyph.max.x, glyph.min.y}, {glyph.uvMax.x, glyph.uvMin.y, 0, 0}, color);
    vertex(glyph.max, {glyph.uvMax, 0, 0}, color);
    vertex({glyph.min.x, glyph.max.y}, {glyph.uvMin.x, glyph.uvMax.y, 0, 0}, color);
    quad(first, first + 1, first + 2, first + 3);
}

void Tessellator::add(const Raster& raster) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vec2& corner : raster.corners)
        vertex(corner, {(corner - raster.area.min) / raster.area.size(), 0, 0}, Color(1, 1, 1, raster.opacity));
    fillPolygon(first, static_cast<std::uint32_t>(raster.corners.size()));
}

/// Triangulates a convex polygon by cutting off every other corner, again and again. That makes fat triangles, which a
/// software rasteriser fills faster than a fan.
void Tessellator::fillPolygon(std::uint32_t first, std::uint32_t count) {
    for (std::uint32_t stride = 1; stride < count; stride *= 2)
        for (std::uint32_t i = 0; i + stride < count; i += 2 * stride)
            if (const std::uint32_t end = i + 2 * stride < count ? i + 2 * stride : 0; end != i)
                indices.insert(indices.end(), {first + i, first + i + stride, first + end});
}

void Tessellator::add(const Stroke& stroke) {
    copyDistinct(stroke.points, distinct_);
    const std::span<const Vec2> points = distinct_;
    if (points.size() == 1)
        add(Disc{points[0], stroke.width / 2, stroke.color});
    if (points.size() < 2)
        return;
    if (stroke.dash > 0) {
        addDashes(stroke, points);
        return;
    }

    // One triangle strip would pinch at a sharp corner, so two strips meet there with round caps.
    std::size_t start = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 == points.size() ||
            glm::dot(directionOf(points[i] - points[i - 1]), directionOf(points[i + 1] - points[i])) < 0.8) {
            addStrip(stroke, points.subspan(start, i - start + 1));
            start = i;
        }
    }
}

void Tessellator::addDashes(const Stroke& stroke, std::span<const Vec2> points) {
    const double gap = stroke.gap();
    double left = stroke.dash;
    bool inDash = true;
    std::vector<Vec2> dash{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        Vec2 at = points[i - 1];
        const Vec2 direction = directionOf(points[i] - at);
        double rest = glm::distance(at, points[i]);
        for (; rest > left; inDash = !inDash, left = inDash ? stroke.dash : gap) {
            at += left * direction;
            rest -= left;
            dash.push_back(at);
            if (inDash)
                addStrip(stroke, dash);
            dash.assign(1, at);
        }
        left -= rest;
        dash.push_back(points[i]);
    }
    if (inDash)
        addStrip(stroke, dash);
}

void Tessellator::addStrip(const Stroke& stroke, std::span<const Vec2> points) {
    const double length = lengthOf(points);
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    const double radius = std::max(stroke.width, 1.0) / 2;
    const Color color = withAlpha(stroke.color, std::min(stroke.width, 1.0));
    const double reach = radius + 0.5;

    double along = 0;
    Vec2 before = directionOf(points[1] - points[0]);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool last = i + 1 == points.size();
        const Vec2 after = last ? before : directionOf(points[i + 1] - points[i], before);
        // Two fading lines start at one point, where caps would overlap and show as a dot.
        const double cap = stroke.fades ? 0 : reach * (static_cast<double>(last) - static_cast<double>(i == 0));
        const Vec2 center = points[i] + cap * after;
        const Vec2 side = reach * miter(before, after);
        const Color shade = stroke.fades && length > 0 ? withAlpha(color, 1 - along / length) : color;
        const double place = along + cap - length / 2;
        const std::uint32_t left = vertex(center + side, {place, reach, length / 2, radius}, shade);
        vertex(center - side, {place, -reach, length / 2, radius}, shade);
        if (i > 0)
            quad(left - 2, left - 1, left + 1, left);
        along += last ? 0 : glm::distance(points[i], points[i + 1]);
        before = after;
    }
}

void Tessellator::add(const Fill& fill) {
    copyDistinct(fill.corners, distinct_);
    if (distinct_.size() > 1 && glm::distance(distinct_.front(), distinct_.back()) <= 0.05)
        distinct_.pop_back();
    const auto count = static_cast<std::uint32_t>(distinct_.size());
    const auto corner = [&](std::uint32_t i) { return distinct_[i % count]; };
    double area = 0;
    for (std::uint32_t i = 1; i + 1 < count; ++i)
        area += glm::dot(perpendicular(corner(i) - corner(0)), corner(i + 1) - corner(0));
    if (std::abs(area) < 0.01)
        return;

    // The polygon is built from rings of vertices, from the outside in: first a one-pixel anti-aliased fringe, and then
    // the steps of the radial gradient, if there is one.
    const auto ring = [&](const auto& vertexAt) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (std::uint32_t i = 0; i < count; ++i)
            vertexAt(i, std::copysign(0.5, area) * miter(directionOf(corner(i) - corner(i + count - 1)),
                                                         directionOf(corner(i + 1) - corner(i))));
        return first;
    };
    const auto join = [&](std::uint32_t outer, std::uint32_t inner) {
        for (std::uint32_t i = 0; i < count; ++i)
            quad(outer + i, outer + (i + 1) % count, inner + (i + 1) % count, inner + i);
        return inner;
    };
    const std::uint32_t fringe = ring([&](std::uint32_t i, const Vec2& inward) {
        vertex(corner(i) - inward, {0, 1, 0, 0.5}, fill.color);
    });
    std::uint32_t inner = join(fringe, ring([&](std::uint32_t i, const Vec2& inward) {
                                   vertex(corner(i) + inward, {0, 0, 0, 0.5}, fill.color);
                               }));
    if (!fill.gradient) {
        fillPolygon(inner, count);
        return;
    }
    for (const double share : {0.75, 0.42, 0.0})
        inner = join(inner, ring([&](std::uint32_t i, const Vec2&) {
                         vertex(glm::mix(fill.gradient->at, corner(i), share), fullCoverage,
                                blend(fill.gradient->color, fill.color, share * share));
                     }));
}

} // namespace vl
