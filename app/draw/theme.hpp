// Defines the colour themes. The hues are Okabe and Ito's colour-blind-safe set, darkened or lightened until text in
// them is legible.
#pragma once

#include "scenes/kit/term.hpp"

#include <array>
#include <cstdint>

namespace vl {

/// An sRGB colour with straight (not premultiplied) alpha.
using Color = glm::vec4;

inline Color withAlpha(const Color& color, double alpha) {
    return {color.r, color.g, color.b, color.a * static_cast<float>(alpha)};
}

inline Color blend(const Color& from, const Color& to, double share) {
    return glm::mix(from, to, static_cast<float>(share));
}

/// Converts a colour to the RGBA bytes that OpenGL and ImGui read.
inline glm::vec<4, std::uint8_t> toBytes(const Color& color) {
    return glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F;
}

struct Theme {
    std::string_view name;
    Color paper; ///< the background of the figure
    Color panel;
    Color field; ///< the background of a text box or button
    Color rule;  ///< the colour of borders
    Color highlight;
    std::array<Color, 9> hues;
    double weight = 1; ///< multiplies the width of a figure's lines

    [[nodiscard]] Color operator()(Hue hue) const { return hues.at(static_cast<std::size_t>(hue)); }
    [[nodiscard]] Color ink() const { return (*this)(Hue::Ink); }
};

/// Returns the themes: light, which is the default, dark, and high contrast for lecture rooms.
const std::array<Theme, 3>& themes();

/// Returns the theme of that name, or throws an Error that lists the valid names.
const Theme& findTheme(std::string_view name);

} // namespace vl
