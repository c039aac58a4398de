// Keeps every glyph in use in one texture, each rasterised at the size and subpixel offset at which it is shown.
#pragma once

#include "app/draw/picture.hpp"
#include "app/render/gl.hpp"

#include <unordered_map>

namespace vl {

struct GlyphQuad {
    glm::vec2 min;
    glm::vec2 max;
    glm::vec2 uvMin;
    glm::vec2 uvMax;
};

class GlyphAtlas {
public:
    explicit GlyphAtlas(Typeface& typeface);

    /// Returns the textured quad for a glyph of a text block whose top left is at `origin`. The quad is empty if the
    /// atlas is full.
    GlyphQuad quadOf(const PlacedGlyph& placed, const Vec2& origin);

    /// Empties the atlas if it is full, as it can be after many changes of size. Returns true if it was emptied, and
    /// the caller must then draw the frame again.
    bool recycleIfFull();

    /// Returns the atlas texture, which is white with the glyphs' coverage as alpha.
    [[nodiscard]] GLuint texture() const { return texture_.id(); }

private:
    struct Slot {
        glm::ivec2 offset{0};
        glm::ivec2 size{0};
        glm::ivec2 place{0};
    };

    Slot store(const GlyphImage& image);

    Typeface& typeface_;
    gl::Object texture_{gl::Object::Kind::Texture};
    std::unordered_map<std::uint64_t, Slot> slots_;
    glm::ivec2 next_{0};
    int shelfHeight_ = 0;
    bool full_ = false;
};

} // namespace vl
