// The embedded fonts: which glyph a character is, how wide it is, and its pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace vl {

enum class Face : std::uint8_t { Regular, Bold, Italic, Mono, Signs };

/// The bytes of a face's font file.
std::string_view fontFile(Face face);

struct Glyph {
    char32_t character;
    Face face;
    std::uint16_t index; ///< 0 if no face has the character
    float advance;       ///< in ems
    float inset;         ///< in ems; centres a digit in the width that all digits share
};

struct GlyphImage {
    int left; ///< from the pen
    int top;  ///< above the baseline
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

    /// From `face`, or from the signs face if that lacks it.
    const Glyph& glyph(char32_t character, Face face);

    /// `size` is the em in pixels, and `shift` the pen's fraction of a pixel.
    GlyphImage image(const Glyph& glyph, float size, float shift);

private:
    struct Fonts;
    std::unique_ptr<Fonts> fonts_;
};

} // namespace vl
