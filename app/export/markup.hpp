// What SVG and HTML share: escaped text, colours, and fonts and images inside the file.
#pragma once

#include "app/draw/picture.hpp"

#include <set>

namespace vl {

/// Safe as content and in a quoted attribute. What XML forbids is left out.
std::string escaped(std::string_view text);

/// "#rrggbb", with no opacity.
std::string cssColor(const Color& color);

std::string dataUrl(std::string_view type, std::string_view bytes);

/// The characters that a document uses, so that only those are embedded.
class FontUse {
public:
    void add(const Glyph& glyph) { used_.at(static_cast<std::size_t>(glyph.face)).insert(glyph.character); }

    /// CSS that embeds the fonts, and has a class for each.
    [[nodiscard]] std::string css() const;
    static std::string_view classOf(Face face);

private:
    std::array<std::set<char32_t>, 5> used_;
};

} // namespace vl
