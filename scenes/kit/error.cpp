#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace vl {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Levenshtein's.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j)
            diagonal =
                std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

std::string suggestion(const std::vector<std::string_view>& names, std::string_view name) {
    name = name.substr(0, 60);
    const auto nearest = std::min_element(
        names.begin(), names.end(), [&](auto a, auto b) { return editDistance(name, a) < editDistance(name, b); });
    return nearest == names.end() ? "" : fmt::format(" (the nearest is '{}')", *nearest);
}

} // namespace

std::size_t characterCount(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continuesCharacter));
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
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
    throw Error(fmt::format("unknown {} {}{}; {}", what, quote(name), suggestion(names, name),
                            names.empty() ? "there are none here" : "choose from " + listed(names)));
}

} // namespace vl
