// What the command line writes as JSON. Each string is one line, without its newline.
#pragma once

#include "app/check/comparison.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace vl {

/// The status and results. With a method chosen, also what that gives, where NaN and infinity are strings.
std::string answerJson(const Values& values, Strictness strictness = Strictness::Player);

nlohmann::ordered_json datumJson(const Datum& datum);

/// The answer, the right one, their distance, and the verdict.
nlohmann::ordered_json comparisonJson(const Comparison& comparison);

std::string errorJson(std::string_view message);

std::string sceneListJson();

} // namespace vl
