// Inputs of version 1.0 that turned a mistake on. A method now shows each of those mistakes.
#pragma once

#include "app/request/json.hpp"

namespace vl {

struct RetiredInput {
    std::string_view scene;
    std::string_view name;
    /// The methods that replace the input. A switch has one, and a choice has one for each value of the same name.
    std::vector<std::string_view> methods;
    /// The value of a choice that showed no mistake. Empty for a switch.
    std::string_view offValue = {};

    /// Returns the method that this value of the input stood for, or nothing if the value showed no mistake.
    /// Throws an Error for a value that the input never took.
    [[nodiscard]] std::optional<std::string_view> methodFor(const Json& value) const;
};

/// Returns null if the scene had no such input. No scene had more than one.
const RetiredInput* retiredInputOf(std::string_view sceneId);

/// Whether a request gives `value` to an input that no longer takes it.
bool isRetired(const Scene& scene, std::string_view name, const Json& value);

/// Finds the input that a request gives `value` to. Returns nothing for a retired input that is turned off, as it is in
/// every case and log that version 1.0 wrote. If one is turned on, throws an Error that names the method to use.
std::optional<std::size_t> findRequestedInput(const Scene& scene, std::string_view name, const Json& value);

} // namespace vl
