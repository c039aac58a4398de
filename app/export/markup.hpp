// Helpers for both SVG and HTML: escaping text, writing colours, and embedding fonts and images.
#pragma once

#include "app/draw/picture.hpp"

#include <set>

namespace vl {

/// Makes text safe as content and in a quoted attribute. Characters that XML forbids are left out.
std::string escaped(std::string_view text);

/// Returns "#rrggbb". The opacity is ignored.
std::string cssColor(const Color& color);

std::string dataUrl(std::string_view type, std::string_view bytes);

/// Records the characters that a document uses, so that only those are embedded.
class FontUse {
public:
    void add(const Glyph& glyph) { used_.at(static_cast<std::size_t>(glyph.face)).insert(glyph.character); }

    /// Returns CSS that embeds the fonts, with a class for each.
    [[nodiscard]] std::string css() const;
    static std::string_view classOf(Face face);

private:
    std::array<std::set<char32_t>, 5> used_;
};

} // namespace vl
