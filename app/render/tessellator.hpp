// Turns marks into triangles for shaders/shape.frag and shaders/glyph.frag.
#pragma once

#include "app/draw/picture.hpp"

#include <span>

namespace vl {

struct GlyphQuad;

struct Vertex {
    glm::vec2 position;
    glm::vec4 params; ///< capsule coordinates for shape.frag, or texture coordinates for glyph.frag
    glm::vec<4, std::uint8_t> color;
};

class Tessellator {
public:
    void add(const Stroke& stroke);
    void add(const Fill& fill);
    void add(const Disc& disc);
    void add(const Raster& raster);
    void add(const Rect& area, const Color& color);
    void add(const GlyphQuad& glyph, const Color& color);
    void clear();

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

private:
    void addDashes(const Stroke& stroke, std::span<const Vec2> points);
    void addStrip(const Stroke& stroke, std::span<const Vec2> points);
    std::uint32_t vertex(const Vec2& position, const glm::vec4& params, const Color& color);
    void fillPolygon(std::uint32_t first, std::uint32_t count);
    void quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

    std::vector<Vec2> distinct_;
};

} // namespace vl
