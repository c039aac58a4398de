// Requests and answers as JSON: the one shape that `eval` and users' programs share.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

/// The names that select a figure. Only the scene is required.
struct Selection {
    std::string scene;
    std::optional<std::string> convention = std::nullopt;
    std::optional<std::string> preset = std::nullopt;
    std::optional<std::string> method = std::nullopt;
};

// Each of these throws an Error that names what is wrong.

Values valuesFor(const Selection& selection);

Values readRequest(std::string_view json);

/// Sets an input from text as typed: JSON, or what `readValue` takes.
void setFromText(Values& values, std::size_t input, std::string_view text);

} // namespace vl
