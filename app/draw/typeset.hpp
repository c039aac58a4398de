// Lays out styled text from font metrics alone: wrapping, subscripts and bracketed matrices.
#pragma once

#include "app/draw/picture.hpp"
#include "scenes/kit/notation.hpp"

namespace vl {

struct TextOptions {
    double size;                                            ///< the em size, in design units
    double width = std::numeric_limits<double>::infinity(); ///< in pixels
    double hangingIndent = 0;                               ///< in pixels
};

TextBlock typeset(const Text& text, const TextOptions& setting, const Style& style);

/// Copies the glyphs and bars of `block` into `onto`, offset by `at`. The size of `onto` does not change.
void paste(TextBlock& onto, const TextBlock& block, const Vec2& at);

inline Text words(std::string_view text, Hue hue = Hue::Ink, TextStyle textStyle = TextStyle::Plain) {
    return {Run{std::string(text), hue, textStyle}};
}

} // namespace vl
