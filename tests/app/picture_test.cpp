#include "app/draw/occlusion.hpp"
#include "app/draw/typeset.hpp"
#include "app/export/still.hpp"
#include "app/view/framing.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

const Rect viewport{{0, 0}, {800, 600}};

bool isFinite(const Picture& picture) {
    const auto finite = [](const Vec2& p) { return std::abs(p.x) < 1e6 && std::abs(p.y) < 1e6; };
    const auto allFinite = [&](const std::vector<Vec2>& points) {
        return std::all_of(points.begin(), points.end(), finite);
    };
    return std::all_of(picture.begin(), picture.end(), [&](const Mark& mark) {
        return std::visit(Overloaded{[&](const Stroke& s) { return allFinite(s.points) && s.width < 100; },
                                     [&](const Fill& f) { return allFinite(f.corners); },
                                     [&](const Disc& d) { return finite(d.center) && d.radius < 100; },
                                     [&](const TextMark& w) { return finite(w.at); }, [](const auto&) { return true; }},
                          mark.form);
    });
}

std::optional<Rect> labelOf(const Picture& picture, std::size_t shape) {
    for (const Mark& mark : picture)
        if (const auto* text = std::get_if<TextMark>(&mark.form); text != nullptr && mark.shape == shape)
            return text->area();
    return std::nullopt;
}

TEST(Camera, HasValidAxesAtThePolesAndClampsItsPitch) {
    for (const double pitch : {90.0, -90.0, 500.0}) {
        const Axes axes = Camera(30, pitch).projector(openGl().world, viewport).axes;
        EXPECT_EQ(axes.forward, Vec3(0, pitch > 0 ? -1 : 1, 0));
        EXPECT_TRUE(near(glm::cross(axes.right, axes.up), -axes.forward, 1e-15));
    }
}

TEST(Camera, PanningAndZoomingKeepThePointUnderTheCursor) {
    for (const bool orthographic : {false, true}) {
        Camera camera(25, 20);
        camera.setOrthographic(orthographic);
        const auto projector = [&] { return camera.projector(openGl().world, viewport); };
        const Vec3 point = projector().toWorld({0.1, -0.05, 1});
        const Vec2 before = *projector().project(point);
        camera.zoom(point, 0.01);
        EXPECT_LT(glm::distance(*projector().project(point), before), 1e-6);
        camera.pan(projector(), {40, -25});
        EXPECT_LT(glm::distance(*projector().project(point), before + Vec2(40, -25)), 1e-6);
    }
}

TEST(Camera, SurvivesEndlessZoomingAndANonFiniteFocus) {
    Camera camera;
    for (const double factor : {0.01, 100.0}) {
        for (int i = 0; i < 1000; ++i)
            camera.zoom({1, 2, 3}, factor);
        camera.moveTo(Vec3(std::nan("")), 1);
        EXPECT_TRUE(std::isnormal(camera.distance()) && math::isFinite(camera.focus()));
    }
}

TEST(Camera, OrthographicIgnoresDepth) {
    Camera camera;
    camera.setOrthographic(true);
    const Projector projector = camera.projector(openGl().world, viewport);
    EXPECT_EQ(*projector.project({1, 1, -1000}), *projector.project({1, 1, 1000}));
}

TEST(Camera, TheDefaultFigureLooksTheSameInEveryConvention) {
    const Camera camera(25, 20);
    const Vec2 wanted = *camera.projector(openGl().world, viewport).project(valueOf<Vec3>(presetOf("traveler"), "p2"));
    for (const Convention& convention : conventions()) {
        const auto point = valueOf<Vec3>(presetOf("traveler", "ordinary", std::string(convention.name)), "p2");
        EXPECT_LT(glm::distance(*camera.projector(convention.world, viewport).project(point), wanted), 1e-9)
            << convention.name;
    }
}

TEST(Framing, ShowsEveryPointAtAnyScaleAndPosition) {
    const auto check = [](const Values& values) {
        const std::vector<Vec3> points = pointsToFrame(values.scene().figure(values));
        const Projector projector = frameCamera({25, 20}, points, openGl().world, viewport, viewport.grown(-30), {})
                                        .projector(openGl().world, viewport);
        EXPECT_TRUE(
            std::all_of(points.begin(), points.end(), [&](const Vec3& point) { return projector.shows(point); }));
    };
    forEachExtreme(check);
}

TEST(Page, HasOnlyFiniteMarksForAnyValues) {
    Typeface typeface;
    forEachExtreme([&](const Values& values) {
        const bool hugeCrowd = values.scene().id() == "fov-cone" && valueOf<double>(values, "crowd") > 1000;
        EXPECT_TRUE(hugeCrowd || isFinite(paintStill(Slide(values), {{400, 300}}, typeface)));
    });
}

TEST(Page, HasOnlyFiniteMarksForAnyMethodAndFailureMap) {
    Typeface typeface;
    std::size_t turn = 0;
    const auto check = [&](Values values) {
        const std::vector<Sweep> sweeps = sweepsOf(values);
        values.compareWith(values.scene().methods()[++turn % values.scene().methods().size()]);
        Slide still(values);
        still.map = sweeps[turn / 7 % sweeps.size()];
        EXPECT_TRUE(isFinite(paintStill(still, {{60, 70}}, typeface))) << values.method()->name;
    };
    forEachExtreme([&](const Values& values) {
        const auto isLarge = [&](std::size_t i) {
            return values.spec(i).kind == InputKind::Integer && std::get<double>(values.at(i)) > 1000;
        };
        for (std::size_t i = 0; i < values.size(); ++i)
            if (isLarge(i))
                return;
        check(values);
    });
}

TEST(Labels, NeverOverlapOrLeaveThePageAndEveryNamedPointHasOne) {
    Typeface typeface;
    forEachPreset([&](const Values& values, const Preset&) {
        const Figure figure = values.scene().figure(values);
        const Drawing& drawing = figure.drawing();
        for (const glm::ivec2 size : {glm::ivec2(724, 630), glm::ivec2(1920, 1080)}) {
            const Picture picture = paintStill(Slide(values), {size}, typeface);
            std::vector<Rect> seen;
            for (const Mark& mark : picture) {
                const auto* text = std::get_if<TextMark>(&mark.form);
                if (text == nullptr || !mark.shape)
                    continue;
                const Rect letters = Rect::around(text->area().center(), text->block.size * Vec2(1, 0.75));
                EXPECT_TRUE(
                    std::none_of(seen.begin(), seen.end(), [&](const Rect& other) { return other.overlaps(letters); }));
                EXPECT_TRUE(letters.min.x >= 0 && letters.max.x <= size.x);
                seen.push_back(letters);
            }
            for (std::size_t i = 0; i < drawing.size(); ++i) {
                const bool named = std::holds_alternative<Dot>(drawing[i].geometry) && !formatLabel(drawing[i]).empty();
                EXPECT_TRUE(!named || labelOf(picture, i)) << drawing[i].term.symbol;
            }
        }
    });
}

TEST(Labels, AnOffscreenHitIsLabelledAtTheEdge) {
    Typeface typeface;
    const Values values = presetOf("plane-line", "nearly-parallel");
    const auto label =
        labelOf(paintStill(Slide(values), {{800, 600}}, typeface), values.scene().figure(values).drawing().size() - 1);
    ASSERT_TRUE(label);
    EXPECT_GT(label->min.x, 700);
}

TEST(Typeface, HasEveryCharacterThatAnySceneUses) {
    Typeface typeface;
    const auto complete = [&](const Text& text) {
        const TextBlock block = typeset(text, {14}, {themes().front(), typeface, 1});
        return std::all_of(block.glyphs.begin(), block.glyphs.end(),
                           [](const PlacedGlyph& placed) { return placed.glyph.index != 0; });
    };
    ASSERT_FALSE(complete(words("\U000E0100")));
    forEachPreset([&](const Values& values, const Preset& preset) {
        const Figure figure = values.scene().figure(values);
        std::vector<Text> texts{words(preset.caption), words(values.scene().about().question),
                                words(values.scene().answer(values).status->meaning)};
        for (const Step& step : figure.steps())
            texts.insert(texts.end(), {formatStep(step).formula, formatStep(step).numbers, formatStep(step).outcome,
                                       words(step.sentence), words(step.footnote)});
        for (const Shape& shape : figure.drawing())
            texts.push_back(formatLabel(shape));
        for (const Text& text : texts)
            EXPECT_TRUE(complete(text)) << plain(text);
    });
}

TEST(Typesetting, DigitsAlignAndLinesWrapWithinTheWidth) {
    Typeface typeface;
    const Style style{themes().front(), typeface, 1};
    EXPECT_DOUBLE_EQ(typeset(words("1111"), {14}, style).size.x, typeset(words("8040"), {14}, style).size.x);
    for (const Text& text : {words("several short words in a row"), words("onewordthatistoolongtofit"),
                             formatValue({"", Hue::Ink, Mat3(-1.2345)})})
        EXPECT_LE(typeset(text, {14, 120}, style).size.x, 120) << plain(text);
}

TEST(Occlusion, CutsALineWhereItPassesBehindAFaceOrIntoASphere) {
    Camera camera;
    camera.setOrthographic(true);
    Occlusion occlusion(camera.projector(openGl().world, viewport));
    occlusion.addFace(std::array<Vec3, 4>{{{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}});
    occlusion.addSphere({10, 0, 1}, 1);

    const auto pieces = occlusion.split(std::array<Vec3, 2>{{{-2, 0, 0}, {2, 0, 2}}});
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_TRUE(pieces[1].hidden && !pieces[0].hidden && !pieces[2].hidden);
    EXPECT_TRUE(near(pieces[1].points.front(), {0, 0, 1}, 1e-5));
    EXPECT_TRUE(near(pieces[1].points.back(), {1, 0, 1.5}, 1e-12));
    EXPECT_TRUE(occlusion.hides({10, 0, 0.5}) && occlusion.hides({10, 0, 50}));
    EXPECT_FALSE(occlusion.hides({10, 0, -0.5}) || occlusion.hides({0, 0, 1}));
}

} // namespace
} // namespace vl::test
