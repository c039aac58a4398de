// Failures that the user can act on.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace vl {

/// Its message is one line that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Of UTF-8 text.
std::size_t characterCount(std::string_view text);

/// The user's text in quotes, on one line and cut to a readable length.
std::string quote(std::string_view text);

/// "a, b, c"
std::string listed(const std::vector<std::string_view>& names);

/// The position of `name` among `names`; otherwise an Error that lists them and names the nearest. `what` is the kind
/// of name.
std::size_t indexOfName(const std::vector<std::string_view>& names, std::string_view name, std::string_view what);

template <class Items>
std::vector<std::string_view> namesOf(const Items& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.push_back(item.name);
    return names;
}

} // namespace vl
