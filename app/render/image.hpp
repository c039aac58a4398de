// Pictures as pixels, and pixels as PNG.
#pragma once

#include "app/draw/picture.hpp"

namespace vl {

class Renderer;

constexpr int largestImageSide = 8192;

/// The background is opaque or wholly clear. Throws an Error if any OpenGL call fails.
Pixels rasterise(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer);

/// The file's bytes.
std::string pngOf(const Pixels& pixels, bool keepsAlpha);

} // namespace vl
