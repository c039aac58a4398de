// Every scene, in teaching order. The list itself is in scenes/CMakeLists.txt.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

const std::vector<const Scene*>& allScenes();

/// Throws an Error that lists the ids.
const Scene& findScene(std::string_view id);

} // namespace vl
