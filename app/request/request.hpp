// Turns names, text and JSON requests into a scene's values. `eval` and users' programs share the request format.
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

/// Reads any text that `readValue` reads, and also a plane in a request's JSON.
ParsedValue readInput(const InputSpec& spec, std::string_view text, const ReadOptions& options);

/// Sets an input from text, which is read in the values' convention, with angles in degrees.
void setFromText(Values& values, std::size_t input, std::string_view text);
/// Does the same for an input that is given by name, as with `--set NAME=TEXT`.
void setNamedFromText(Values& values, std::string_view name, std::string_view text);

} // namespace vl
