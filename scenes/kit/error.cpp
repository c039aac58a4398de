#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace vl {
namespace {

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

Error unknownName(const std::vector<std::string_view>& names, std::string_view name, std::string_view what) {
    return Error{fmt::format("unknown {} {}{}; {}", what, quote(name), suggestion(names, name),
                             names.empty() ? "there are none here" : "choose from " + listed(names))};
}

std::size_t indexOfName(const std::vector<std::string_view>& names, std::string_view name, std::string_view what) {
    auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        found = std::find(names.begin(), names.end(), lowerCase(std::string(trimmed(name))));
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    throw unknownName(names, name, what);
}

} // namespace vl
