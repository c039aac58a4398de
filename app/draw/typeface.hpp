// Looks up, measures and rasterises the glyphs of the embedded fonts.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace vl {

enum class Face : std::uint8_t { Regular, Bold, Italic, Mono, Signs };

/// Returns the bytes of a face's font file.
std::string_view fontFile(Face face);

struct Glyph {
    char32_t character;
    Face face;
    std::uint16_t index; ///< 0 if no face has the character
    float advance;       ///< in ems
    float inset;         ///< in ems; centres a digit in the width that all digits share
};

struct GlyphImage {
    int left; ///< the offset from the glyph's origin to the image's left edge
    int top;  ///< the height of the image's top edge above the baseline
    int width;
    int height;
    std::vector<std::uint8_t> coverage;
};

class Typeface {
public:
    Typeface();
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    /// Returns a character's glyph from `face`, or from the fallback face of math symbols if `face` lacks it.
    const Glyph& glyph(char32_t character, Face face);

    /// Rasterises a glyph. `size` is the em size in pixels, and `shift` is the subpixel offset along x.
    GlyphImage image(const Glyph& glyph, float size, float shift);

private:
    struct Fonts;
    std::unique_ptr<Fonts> fonts_;
};

} // namespace vl
