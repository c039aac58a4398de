#include "app/render/glyph_atlas.hpp"

namespace vl {
namespace {

constexpr int side = 2048;

} // namespace

GlyphAtlas::GlyphAtlas(Typeface& typeface) : typeface_(typeface) {
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (const GLenum channel : {GL_TEXTURE_SWIZZLE_R, GL_TEXTURE_SWIZZLE_G, GL_TEXTURE_SWIZZLE_B})
        glTexParameteri(GL_TEXTURE_2D, channel, GL_ONE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_RED);
}

GlyphQuad GlyphAtlas::quadOf(const PlacedGlyph& placed, const Vec2& origin) {
    // Small text is spaced unevenly unless its glyphs can start at fractions of a pixel.
    const float phases = placed.size < 40 ? 4 : 1;
    const float x = std::round((static_cast<float>(origin.x) + placed.pen.x) * phases) / phases;
    const glm::vec2 pen{std::floor(x), std::round(static_cast<float>(origin.y) + placed.pen.y)};
    const float shift = x - pen.x;

    const std::uint64_t key =
        static_cast<std::uint64_t>(placed.size * 16) << 32U | std::uint64_t{placed.glyph.index} << 5U |
        static_cast<std::uint64_t>(placed.glyph.face) << 2U | static_cast<std::uint64_t>(shift * 4);
    const auto [entry, isNew] = slots_.try_emplace(key);
    if (isNew)
        entry->second = store(typeface_.image(placed.glyph, placed.size, shift));

    const Slot& slot = entry->second;
    return {pen + glm::vec2(slot.offset), pen + glm::vec2(slot.offset + slot.size), glm::vec2(slot.place) / float{side},
            glm::vec2(slot.place + slot.size) / float{side}};
}

GlyphAtlas::Slot GlyphAtlas::store(const GlyphImage& image) {
    if (next_.x + image.width > side) {
        next_ = {0, next_.y + shelfHeight_};
        shelfHeight_ = 0;
    }
    full_ = full_ || next_.y + image.height > side;
    if (full_ || image.coverage.empty())
        return {};

    const Slot slot{{image.left, -image.top}, {image.width, image.height}, next_};
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, next_.x, next_.y, image.width, image.height, GL_RED, GL_UNSIGNED_BYTE,
                    image.coverage.data());
    next_.x += image.width;
    shelfHeight_ = std::max(shelfHeight_, image.height);
    return slot;
}

bool GlyphAtlas::recycleIfFull() {
    if (!full_)
        return false;
    slots_.clear();
    next_ = {0, 0};
    shelfHeight_ = 0;
    full_ = false;
    return true;
}

} // namespace vl
