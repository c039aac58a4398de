#include "app/render/image.hpp"

#include "app/document/files.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <png.h>

namespace vl {

Image rasterise(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (size.x > limit || size.y > limit)
        throw Error(fmt::format("--size: this OpenGL driver draws at most {0}x{0}", limit));

    const gl::Object pixels(gl::Object::Kind::Renderbuffer);
    const gl::Object target(gl::Object::Kind::Framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, target.id());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels.id());
    renderer.draw(picture, size, background);
    if (renderer.atlas().recycleIfFull())
        renderer.draw(picture, size, background);

    Image image{size, std::vector<std::uint8_t>(std::size_t{3} * size.x * size.y)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, image.rgb.data());
    gl::checkErrors("drawing the picture");
    return image;
}

void writePng(const Image& image, const std::filesystem::path& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.size.x);
    png.height = static_cast<png_uint_32>(image.size.y);
    png.format = PNG_FORMAT_RGB;
    png.flags = PNG_IMAGE_FLAG_FAST;

    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    const std::unique_ptr<char[]> bytes(new char[length]); // NOLINT(modernize-avoid-c-arrays): left uninitialised
    if (png_image_write_to_memory(&png, bytes.get(), &length, 0, image.rgb.data(), -3 * image.size.x, nullptr) == 0)
        throw Error(fmt::format("cannot encode the PNG: {}", static_cast<const char*>(png.message)));
    replaceFile(path, {bytes.get(), length});
}

} // namespace vl
