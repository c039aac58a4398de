// Every scene, in teaching order. The list itself is in scenes/CMakeLists.txt.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

const std::vector<SceneRef>& allScenes();

/// Throws an Error that lists the ids.
const Scene& findScene(std::string_view id);

/// Those that have every word in their name or topic. If none has, their cases, results and engines' calls count too.
std::vector<SceneRef> scenesMatching(std::string_view words);

} // namespace vl
