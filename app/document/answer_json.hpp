// What the command line writes as JSON. Each is one line, without its newline.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

/// The status and results. With a method chosen, also what that gives, where NaN and infinity are strings.
std::string answerJson(const Values& values);

std::string errorJson(std::string_view message);

std::string sceneListJson();

} // namespace vl
