#include "app/render/image.hpp"

#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <png.h>

#include <csetjmp>
#include <functional>
#include <span>

namespace vl {
namespace {

using Rgba = glm::vec<4, std::uint8_t>;

/// A picture with more pixels than this is drawn in horizontal strips, to limit memory. 3840×2160 is still one strip.
constexpr int pixelsPerStrip = 1 << 23;

/// Converts premultiplied alpha, which blending onto a transparent background produces, to straight alpha.
void unpremultiply(std::span<Rgba> pixels) {
    for (Rgba& pixel : pixels)
        if (const int alpha = pixel.a; alpha > 0 && alpha < 255)
            pixel = {glm::min((255 * glm::ivec3(pixel) + alpha / 2) / alpha, 255), alpha};
}

/// Draws the picture strip by strip, and passes each row of pixels to `useRow`, from the top down.
void forEachRow(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer,
                const std::function<void(std::span<const Rgba>)>& useRow) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (size.x > limit || size.y > limit)
        throw Error(fmt::format("--size: this OpenGL driver draws at most {0}x{0}", limit));

    const int stripHeight = std::min(size.y, pixelsPerStrip / size.x);
    const gl::Object storage(gl::Object::Kind::Renderbuffer);
    const gl::Object target(gl::Object::Kind::Framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, storage.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, stripHeight);
    glBindFramebuffer(GL_FRAMEBUFFER, target.id());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage.id());

    const auto width = static_cast<std::size_t>(size.x);
    std::vector<Rgba> strip(width * static_cast<std::size_t>(stripHeight));
    for (int top = 0; top < size.y; top += stripHeight) {
        const int rows = std::min(stripHeight, size.y - top);
        const int rowsBelow = size.y - top - rows;
        renderer.draw(picture, size, background, rowsBelow);
        if (renderer.atlas().recycleIfFull())
            renderer.draw(picture, size, background, rowsBelow);
        glReadPixels(0, 0, size.x, rows, GL_RGBA, GL_UNSIGNED_BYTE, strip.data());
        gl::checkErrors("drawing the picture");
        // OpenGL returns the bottom row first.
        for (int row = rows - 1; row >= 0; --row) {
            const std::span<Rgba> pixels = std::span(strip).subspan(static_cast<std::size_t>(row) * width, width);
            if (background.a == 0)
                unpremultiply(pixels);
            useRow(pixels);
        }
    }
}

/// Encodes a PNG file in memory, one row at a time.
class PngEncoder {
public:
    PngEncoder(const glm::ivec2& size, bool keepsAlpha) {
        if (handles_.info == nullptr)
            throw std::bad_alloc();
        call([&](png_structp png) {
            png_set_write_fn(png, this, onBytes, [](png_structp) {});
            png_set_IHDR(png, handles_.info, static_cast<png_uint_32>(size.x), static_cast<png_uint_32>(size.y), 8,
                         keepsAlpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
            png_set_sRGB(png, handles_.info, PNG_sRGB_INTENT_PERCEPTUAL);
            // A figure is mostly flat colour, which compresses well with no filter and at a fast level.
            png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
            png_set_compression_level(png, 3);
            png_write_info(png, handles_.info);
            // When writing, this makes libpng skip the fourth byte of each pixel.
            if (!keepsAlpha)
                png_set_filler(png, 0, PNG_FILLER_AFTER);
        });
    }

    void addRow(std::span<const Rgba> row) {
        call([&](png_structp png) { png_write_row(png, reinterpret_cast<png_const_bytep>(row.data())); });
    }

    /// Returns the file's bytes. Call it once, after the last row.
    std::string finish() {
        call([](png_structp png) { png_write_end(png, nullptr); });
        return std::move(bytes_);
    }

private:
    struct Handles {
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);

        Handles() = default;
        Handles(const Handles&) = delete;
        Handles& operator=(const Handles&) = delete;
        ~Handles() { png_destroy_write_struct(&png, &info); }
    };

    /// Runs calls to libpng, and turns its longjmp on an error into an exception. The jump skips destructors, so
    /// `calls` must create no object that has one.
    void call(const auto& calls) {
        if (setjmp(png_jmpbuf(handles_.png)) != 0)
            throw Error("cannot encode the PNG; try a smaller --size");
        calls(handles_.png);
    }

    static void onBytes(png_structp png, png_bytep data, std::size_t length) {
        // An exception must not pass through libpng, which is written in C.
        try {
            static_cast<PngEncoder*>(png_get_io_ptr(png))->bytes_.append(reinterpret_cast<const char*>(data), length);
            return;
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): reported below, outside the handler
        }
        png_error(png, "out of memory");
    }

    Handles handles_;
    std::string bytes_;
};

} // namespace

Pixels rasterise(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer) {
    Pixels pixels{size, {}};
    pixels.rgba.reserve(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    forEachRow(picture, size, background, renderer,
               [&](std::span<const Rgba> row) { pixels.rgba.insert(pixels.rgba.end(), row.begin(), row.end()); });
    return pixels;
}

std::string encodePng(const Pixels& pixels, bool keepsAlpha) {
    PngEncoder encoder(pixels.size, keepsAlpha);
    const auto width = static_cast<std::size_t>(pixels.size.x);
    for (std::size_t first = 0; first < pixels.rgba.size(); first += width)
        encoder.addRow(std::span(pixels.rgba).subspan(first, width));
    return encoder.finish();
}

std::string renderPng(const Picture& picture, const glm::ivec2& size, const Color& background, Renderer& renderer) {
    PngEncoder encoder(size, background.a == 0);
    forEachRow(picture, size, background, renderer, [&](std::span<const Rgba> row) { encoder.addRow(row); });
    return encoder.finish();
}

} // namespace vl
