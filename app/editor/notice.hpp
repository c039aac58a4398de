#pragma once

#include <functional>
#include <string>

namespace vl {

/// A message over the figure. It stays until it is dismissed or the values change.
struct Notice {
    enum class Kind { Done, Caution, Failure };

    Kind kind;
    std::string text;
    std::string actionLabel = {};
    std::function<void()> action = {};
};

} // namespace vl
