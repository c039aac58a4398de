#include "scenes/kit/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vl {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && continuesCharacter(text[end]))
        --end;
    std::string shown(text.substr(0, end));
    std::replace_if(
        shown.begin(), shown.end(), [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return fmt::format("'{}{}'", shown, end < text.size() ? "…" : "");
}

std::string listed(const std::vector<std::string_view>& names) {
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "" : ", ").append(name);
    return text;
}

std::size_t indexOfName(const std::vector<std::string_view>& names, std::string_view name, std::string_view what) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    throw Error(fmt::format("unknown {} {}; {}", what, quote(name),
                            names.empty() ? "there are none here" : "choose from " + listed(names)));
}

} // namespace vl
