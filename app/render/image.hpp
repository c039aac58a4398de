// Pictures as pixels, and as PNG files.
#pragma once

#include "app/picture/picture.hpp"

#include <filesystem>

namespace vl {

class Renderer;

constexpr int largestImageSide = 8192;

struct Image {
    glm::ivec2 size;
    std::vector<std::uint8_t> rgb; ///< the bottom row first
};

/// Throws an Error if any OpenGL call fails.
Image rasterise(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer);

/// Replaces the file only once the new one is whole. Throws an Error that names the cause.
void writePng(const Image& image, const std::filesystem::path& path);

} // namespace vl
