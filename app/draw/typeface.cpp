#include "app/draw/typeface.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <array>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

namespace vl {

namespace embedded {
std::string_view regularFont();
std::string_view boldFont();
std::string_view italicFont();
std::string_view monoFont();
std::string_view signsFont();
} // namespace embedded

namespace {

void check(FT_Error error) {
    if (error != 0)
        throw std::runtime_error("FreeType could not read an embedded font");
}

float advanceOf(FT_Face font, FT_UInt index) {
    check(FT_Load_Glyph(font, index, FT_LOAD_NO_SCALE));
    return static_cast<float>(font->glyph->advance.x) / static_cast<float>(font->units_per_EM);
}

} // namespace

std::string_view fontFile(Face face) {
    constexpr std::array files{embedded::regularFont, embedded::boldFont, embedded::italicFont, embedded::monoFont,
                               embedded::signsFont};
    return files.at(static_cast<std::size_t>(face))();
}

struct Typeface::Fonts {
    /// The library also owns the faces, and frees them.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    std::array<FT_Face, 5> faces{};
    std::unordered_map<std::uint32_t, Glyph> glyphs;

    FT_Face& operator[](Face face) { return faces.at(static_cast<std::size_t>(face)); }
};

Typeface::Typeface() : fonts_(std::make_unique<Fonts>()) {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    fonts_->library.reset(library);
    for (const Face face : {Face::Regular, Face::Bold, Face::Italic, Face::Mono, Face::Signs}) {
        const std::string_view file = fontFile(face);
        check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                                 static_cast<FT_Long>(file.size()), 0, &(*fonts_)[face]));
    }
}

Typeface::~Typeface() = default;

const Glyph& Typeface::glyph(char32_t character, Face face) {
    const auto [entry, isNew] = fonts_->glyphs.try_emplace(character * 8 + static_cast<std::uint32_t>(face));
    if (!isNew)
        return entry->second;

    // The Inter font draws the two bars of ‖ so close together that they look like a letter.
    if (FT_Get_Char_Index((*fonts_)[face], character) == 0 || character == U'‖')
        face = Face::Signs;
    FT_Face font = (*fonts_)[face];
    const FT_UInt index = FT_Get_Char_Index(font, character);
    const float natural = advanceOf(font, index);
    const bool digit = character >= U'0' && character <= U'9' && face != Face::Mono;
    const float advance = digit ? 0.97F * advanceOf(font, FT_Get_Char_Index(font, U'0')) : natural;
    return entry->second = {character, face, static_cast<std::uint16_t>(index), advance, (advance - natural) / 2};
}

GlyphImage Typeface::image(const Glyph& glyph, float size, float shift) {
    FT_Face font = (*fonts_)[glyph.face];
    check(FT_Set_Char_Size(font, 0, std::max(std::lround(size * 64), 64L), 72, 72));
    // Light hinting sharpens heights and leaves widths alone, so the layout holds at every size.
    check(FT_Load_Glyph(font, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP));
    FT_Outline_Translate(&font->glyph->outline, std::lround(shift * 64), 0);
    check(FT_Render_Glyph(font->glyph, FT_RENDER_MODE_NORMAL));

    const FT_Bitmap& bitmap = font->glyph->bitmap;
    GlyphImage image{font->glyph->bitmap_left,
                     font->glyph->bitmap_top,
                     static_cast<int>(bitmap.width),
                     static_cast<int>(bitmap.rows),
                     {}};
    for (std::ptrdiff_t row = 0; row < image.height; ++row)
        image.coverage.insert(image.coverage.end(), bitmap.buffer + row * bitmap.pitch,
                              bitmap.buffer + row * bitmap.pitch + image.width);
    return image;
}

} // namespace vl
