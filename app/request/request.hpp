// Requests and answers as JSON: the one shape that `eval` and users' programs share.
#pragma once

#include "app/paste/reader.hpp"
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

/// What `readValue` takes, or a plane as requests write it.
Reading readInput(const InputSpec& spec, std::string_view text, const ReadOptions& options);

/// In the values' convention, with angles in degrees.
void setFromText(Values& values, std::size_t input, std::string_view text);
/// The same for an input that is given by name, as with `--set NAME=TEXT`.
void setNamedFromText(Values& values, std::string_view name, std::string_view text);

} // namespace vl
