#include "app/draw/theme.hpp"

#include "scenes/kit/error.hpp"

namespace vl {
namespace {

Color rgb(unsigned hex) {
    return Color((hex >> 16U) & 255U, (hex >> 8U) & 255U, hex & 255U, 255) / 255.0F;
}

} // namespace

const std::array<Theme, 3>& themes() {
    // The hues are in the order ink, grey, blue, sky, green, orange, purple, yellow, red.
    static const std::array<Theme, 3> all{{
        {"light",
         rgb(0xFFFFFF),
         rgb(0xF5F6F8),
         rgb(0xE7EAEF),
         rgb(0xD5D9E0),
         rgb(0xFFE680),
         {rgb(0x1C2330), rgb(0x646D7C), rgb(0x0067B0), rgb(0x2590C9), rgb(0x00825E), rgb(0xBD7400), rgb(0xAD4A8A),
          rgb(0x857A00), rgb(0xD13F0A)}},
        {"dark",
         rgb(0x14171C),
         rgb(0x1C2027),
         rgb(0x2B313B),
         rgb(0x363D49),
         rgb(0x6E6220),
         {rgb(0xE8EBF0), rgb(0x98A2B2), rgb(0x5AA2F2), rgb(0x86D4F7), rgb(0x2CC79A), rgb(0xF0AA28), rgb(0xE091C0),
          rgb(0xE6DC55), rgb(0xFF7340)}},
        {"contrast",
         rgb(0xFFFFFF),
         rgb(0xF0F1F4),
         rgb(0xDFE3EA),
         rgb(0xA8AFBB),
         rgb(0xFFE066),
         {rgb(0x000000), rgb(0x3C4350), rgb(0x00509E), rgb(0x0A6FA6), rgb(0x006847), rgb(0x955400), rgb(0x932C6F),
          rgb(0x665C00), rgb(0xBA2A00)},
         1.2},
    }};
    return all;
}

const Theme& findTheme(std::string_view name) {
    return themes().at(indexOfName(namesOf(themes()), name, "theme"));
}

} // namespace vl
