// Writes and reads the JSON lines that VectorLab exchanges with a user's program, and that a game logs.
#pragma once

#include "app/request/json.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

/// Appends one request and a newline. Every input is there, in the scene's order, with every digit of its value.
void writeRequest(const Values& asked, std::string& text);

/// Puts quotes round a bare NaN or Infinity, however the language spells it.
std::string quoteBareNumbers(std::string_view line);

/// Returns NaN or infinity if the JSON is a string that spells one of them.
std::optional<double> nonFiniteIn(const Json& json);

/// Reads the results that the scene has, and ignores others. Throws an Error if one has the wrong type, or there is
/// none.
void readResults(const Json& results, const Scene& scene, ResultValues& outcome);

/// Reads one `{"results": {...}}` line. Throws an Error that says what is wrong with the line.
void readAnswer(std::string_view line, const Scene& scene, ResultValues& outcome);

} // namespace vl
