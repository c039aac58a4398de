// Failures that the user can act on.
#pragma once

#include "scenes/kit/text.hpp"

#include <stdexcept>

namespace vl {

/// An error to show to the user. The first line of its message names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Makes the error for an unknown name, which lists the valid names and suggests the nearest. `what` is the kind of
/// name.
Error unknownName(const std::vector<std::string_view>& names, std::string_view name, std::string_view what);

/// Returns the index of `name`, in upper or lower case, among the lower-case `names`. Throws `unknownName` if it is not
/// there.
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
