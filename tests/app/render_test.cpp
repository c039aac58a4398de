#include "app/export/still.hpp"
#include "app/render/image.hpp"
#include "app/render/offscreen_context.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"
#include "tests/support.hpp"

#include <png.h>

namespace vl::test {
namespace {

/// Limits Mesa to OpenGL 3.3. By default, Mesa gives 4.5 to a program that asks for 3.3.
struct StrictVersion {
    StrictVersion() {
        setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
        setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
    }
};

struct Render : testing::Test {
    StrictVersion strict;
    OffscreenContext context;
    Typeface typeface;
    Renderer renderer{typeface};

    /// Draws a black mark on white, and returns the area that it covers, in pixels.
    double coveredArea(decltype(Mark::form) form) {
        const Pixels image = rasterise({{std::move(form)}}, {100, 100}, Color(1), renderer);
        double ink = 0;
        for (const auto& pixel : image.rgba)
            ink += 1 - pixel.g / 255.0;
        return ink;
    }
};

TEST_F(Render, EveryPresetDrawsInEveryThemeWithNoError) {
    ASSERT_TRUE(std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("3.3"));
    forEachPreset([&](const Values& values, const Preset&) {
        for (const Theme& theme : themes()) {
            const Pixels image =
                rasterise(paintStill(Slide(values), {{640, 480}, &theme}, typeface), {640, 480}, theme.paper, renderer);
            // Coloured pixels between the heading and the caption are the figure itself.
            int coloured = 0;
            for (std::size_t i = 640 * 90; i < 640 * 420; ++i)
                coloured += std::abs(image.rgba[i].r - image.rgba[i].b) > 60 ? 1 : 0;
            EXPECT_GT(coloured, 60);
        }
    });
}

TEST_F(Render, ATransparentBackgroundGivesStraightAlphaAtEdges) {
    const Pixels image = rasterise({{Disc{{20, 20}, 10.3, Color(0, 0.4, 0.8, 1)}}}, {40, 40}, Color(0), renderer);
    EXPECT_EQ(image.rgba.front().a, 0);
    int partlyCovered = 0;
    for (const auto& pixel : image.rgba) {
        partlyCovered += pixel.a > 100 && pixel.a < 255 ? 1 : 0;
        EXPECT_TRUE(pixel.a <= 100 || std::abs(pixel.b - 204) <= 3) << int{pixel.b};
    }
    EXPECT_GT(partlyCovered, 10);
}

/// Decodes a PNG file, with libpng's own reader.
Pixels decodePng(const std::string& file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&png, file.data(), file.size()), 0);
    png.format = PNG_FORMAT_RGBA;
    Pixels pixels{{png.width, png.height}, {}};
    pixels.rgba.resize(std::size_t{png.width} * png.height);
    EXPECT_NE(png_image_finish_read(&png, nullptr, pixels.rgba.data(), 0, nullptr), 0);
    return pixels;
}

TEST_F(Render, APngHoldsThePicturesPixels) {
    const Picture picture{{Disc{{12, 9}, 7.3, Color(0, 0.4, 0.8, 1)}}};
    for (const Color& background : {Color(1), Color(0)}) {
        const Pixels drawn = rasterise(picture, {41, 30}, background, renderer);
        const std::string file = renderPng(picture, {41, 30}, background, renderer);
        EXPECT_EQ(file, encodePng(drawn, background.a == 0));
        EXPECT_TRUE(decodePng(file).rgba == drawn.rgba);
    }
}

TEST_F(Render, ALargePictureHasNoSeamBetweenItsStrips) {
    // At this width a strip has 1024 rows, so the disc and the clip region both span two strips.
    const auto pictureAt = [](double top) {
        return Picture{{ClipRegion{{{10, top + 10}, {90, top + 70}}, Color(1, 1, 0, 1)}},
                       {Disc{{50, top + 50}, 30, Color(0, 0, 1, 1)}}};
    };
    const Pixels small = rasterise(pictureAt(0), {100, 100}, Color(1), renderer);
    const Pixels large = decodePng(renderPng(pictureAt(980), {8192, 1080}, Color(1), renderer));
    int largestDifference = 0;
    for (std::size_t y = 0; y < 100; ++y)
        for (std::size_t x = 0; x < 100; ++x)
            largestDifference = std::max(largestDifference,
                                         std::abs(large.rgba.at((y + 980) * 8192 + x).r - small.rgba[y * 100 + x].r));
    EXPECT_LE(largestDifference, 1);
}

TEST_F(Render, AnOpenGlErrorIsThrown) {
    glEnable(0);
    EXPECT_THROW(rasterise({}, {4, 4}, Color(1), renderer), Error);
}

TEST_F(Render, MarksCoverTheirTrueArea) {
    const Color black{0, 0, 0, 1};
    EXPECT_NEAR(coveredArea(Disc{{50.3, 49.8}, 20, black}), pi * 400, 3);
    EXPECT_NEAR(coveredArea(Stroke{{{10.2, 20.4}, {90.2, 80.4}}, 2, black}), 200 + pi, 3);
    EXPECT_NEAR(coveredArea(Fill{{{10.5, 10}, {90.5, 30}, {30.5, 90}}, black}), 3000, 5);
    EXPECT_NEAR(coveredArea(Fill{circleAround({50, 50}, 30), black}), pi * 900, 25);
}

TEST_F(Render, TextSurvivesAFullAtlas) {
    const auto letter = [&](float size) {
        return TextMark{{{{typeface.glyph(U'M', Face::Bold), {5, 90}, size, {0, 0, 0, 1}}}, {}, {}}, {0, 0}};
    };
    for (int size = 300; size < 400; ++size)
        EXPECT_GT(coveredArea(letter(static_cast<float>(size))), 100) << size;
}

} // namespace
} // namespace vl::test
