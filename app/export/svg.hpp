// Writes a Picture as SVG, with real vectors and text.
#pragma once

#include "app/export/markup.hpp"

namespace vl {

/// Returns an <svg> element, and records the characters that it uses in `fonts`. Its ids start with `prefix`, so that a
/// page can hold several.
std::string svgElement(const Picture& picture, const glm::ivec2& size, const Color& background, std::string_view prefix,
                       FontUse& fonts);

/// Returns a whole SVG file, with its fonts embedded.
std::string svgFile(const Picture& picture, const glm::ivec2& size, const Color& background);

} // namespace vl
