// The lines that a user's program reads and writes, and that a game logs.
#pragma once

#include "app/request/json.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

/// Appends one request and a newline. Every input is there, in the scene's order, with every digit of its value.
void writeRequest(const Values& asked, std::string& text);

/// Puts quotes round a bare NaN or Infinity, however the language spells it.
std::string quoteBareNumbers(std::string_view line);

/// NaN or infinity, if the JSON is a string that spells one.
std::optional<double> nonFiniteIn(const Json& json);

/// Takes the results that the scene knows. Throws an Error if one has the wrong form, or there is none.
void readResults(const Json& results, const Scene& scene, ResultValues& outcome);

/// One `{"results": {...}}` line. Throws an Error that says what is wrong with it.
void readAnswer(std::string_view line, const Scene& scene, ResultValues& outcome);

} // namespace vl
