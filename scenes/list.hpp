// Every scene, in teaching order. The list itself is in scenes/CMakeLists.txt.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

const std::vector<SceneRef>& allScenes();

/// Finds a scene by its id, or throws an Error that lists the ids.
const Scene& findScene(std::string_view id);

/// Returns the scenes that have every word in their name or topic. If there are none, it also searches their presets,
/// results and engine calls.
std::vector<SceneRef> scenesMatching(std::string_view words);

} // namespace vl
