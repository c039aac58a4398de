// Renders a Picture to pixels, and encodes pixels as PNG.
#pragma once

#include "app/draw/picture.hpp"

namespace vl {

class Renderer;

constexpr int largestImageSide = 8192;

/// Draws the picture and reads back its pixels. `background` must be opaque or fully transparent.
/// Throws an Error if any OpenGL call fails.
Pixels rasterise(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer);

/// Returns the bytes of a PNG file that holds these pixels.
std::string encodePng(const Pixels& pixels, bool keepsAlpha);

/// Draws the picture as `rasterise` does and returns the bytes of its PNG file, which has an alpha channel if
/// `background` is transparent. Only one strip of the pixels is in memory at a time.
std::string renderPng(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer);

} // namespace vl
