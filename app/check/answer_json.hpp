// Makes the JSON that the command line prints. Each returned string is one line, with no newline.
#pragma once

#include "app/check/comparison.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace vl {

/// Returns the status and the results, and also the method's answer if a method is chosen. NaN and infinity are written
/// as strings.
std::string answerJson(const Values& values, Strictness strictness = Strictness::Player);

nlohmann::ordered_json datumJson(const Datum& datum);

/// Returns the given answer, the right answer, the error between them and the verdict.
nlohmann::ordered_json comparisonJson(const Comparison& comparison);

std::string errorJson(std::string_view message);

std::string sceneListJson();

} // namespace vl
