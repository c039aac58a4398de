// Tests the parts of a page around the figure: the caption, the insets and the column of steps.
#include "app/draw/page.hpp"
#include "app/draw/steps_painter.hpp"
#include "app/draw/typeset.hpp"
#include "tests/support.hpp"

#include <fmt/format.h>

namespace vl::test::page {
namespace {

/// A scene of any length, which counts how often it is solved.
class LongScene final : public Scene {
public:
    enum class Outcome { Usual };

    Input<Vec3> point = pointInput({"point", "p", Hue::Blue, "A point"}, {1, 2, 3});
    mutable int solves = 0;

    LongScene(std::size_t stepCount, std::size_t resultCount, const std::string& caption = "Drag p.")
        : Scene("long", "A long scene", "Tests", "How long can a scene be?"), stepCount_(stepCount) {
        for (std::size_t i = 0; i < resultCount; ++i)
            outputs_.push_back(result({fmt::format("result{}", i + 1), Hue::Green, Measure::Amount, "A number"}));
        addStatus(Outcome::Usual, {"usual", StatusKind::Ordinary, "Nothing is unusual."});
        addPreset("ordinary", caption);
        setSolver([this](auto& c) {
            ++solves;
            for (const Output<double>& output : outputs_)
                c.set(output, valueOfStep(output.index));
        });
    }

    void constrain(const Values& /*in*/, Rules& /*rules*/) const override {}
    void drawOverlay(const Values& /*in*/, MethodOverlay& /*overlay*/) const override {}

private:
    /// Result i has the same value as step i.
    static double valueOfStep(std::size_t index) { return 1000.5 + static_cast<double>(index); }

    void explain(const Values& in, Figure& figure) const override {
        for (std::size_t i = 0; i < stepCount_; ++i) {
            const Term term{figure.storeText(fmt::format("s{}", i + 1)), Hue::Green, valueOfStep(i)};
            figure.step("", term, "f({0})", {in(point)}, "This step computes a number.");
            const double angle = 0.3 * static_cast<double>(i);
            figure.draw(Dot{(0.5 + 0.05 * angle) * Vec3(std::cos(angle), std::sin(angle), 0)}, term);
        }
        figure.diagram("Through the wrong matrix");
    }

    std::size_t stepCount_;
    std::vector<Output<double>> outputs_;
};

std::string asciiOf(const TextBlock& block) {
    std::string text;
    for (const PlacedGlyph& placed : block.glyphs)
        if (placed.glyph.character < 128)
            text += static_cast<char>(placed.glyph.character);
    return text;
}

/// Returns the first text of the picture that contains `part`, or null.
const TextMark* findText(const Picture& picture, std::string_view part) {
    for (const Mark& mark : picture)
        if (const auto* text = std::get_if<TextMark>(&mark.form);
            text != nullptr && asciiOf(text->block).find(part) != std::string::npos)
            return text;
    return nullptr;
}

/// A page with the size and scale of a slide that is presented at 1024×768.
struct SlidePage : testing::Test {
    Typeface typeface;
    Style style{themes().front(), typeface, 1.31};
    PageParts parts;
    Camera camera;

    PageLayout layoutOf(const Values& values) const { return {{{0, 0}, {1024, 742}}, values.scene(), 1, parts, style}; }

    Picture paint(const Values& values, const Overlay& overlay = {}) const {
        const Figure figure = values.scene().figure(values);
        return paintPage({values, values.scene().statuses().front(), figure, nullptr, parts}, layoutOf(values), camera,
                         style, overlay);
    }

    void expectColumnFits(const Picture& picture, const Rect& column) const {
        for (const Mark& mark : picture) {
            const auto* text = std::get_if<TextMark>(&mark.form);
            if (text != nullptr && text->at.x == std::round(column.min.x)) {
                EXPECT_LE(text->area().max.y, column.max.y);
                EXPECT_GE(text->block.glyphs.back().size, 8 * style.scale) << asciiOf(text->block);
            }
        }
    }
};

TEST_F(SlidePage, ADragSolvesTheDefaultFigureOnlyOnce) {
    const auto scene = std::make_shared<LongScene>(1, 1);
    Values values(*scene);
    for (int frame = 0; frame < 5; ++frame) {
        values.set(scene->point(Vec3(frame, 0, 0)));
        EXPECT_NE(findText(paint(values), "Drag p."), nullptr);
    }
    EXPECT_EQ(scene->solves, 1);
}

TEST_F(SlidePage, TheCaptionFollowsASceneThatIsBuiltAgainAndDoesNotKeepTheOldOneAlive) {
    for (const char* caption : {"First caption.", "Second caption."}) {
        auto scene = std::make_shared<LongScene>(1, 1, caption);
        EXPECT_NE(findText(paint(Values(*scene)), caption), nullptr);
        EXPECT_EQ(scene.use_count(), 1);
    }
}

TEST_F(SlidePage, StepsThatAreLeftOutAreNamed) {
    const Values values(*std::make_shared<LongScene>(200, 1));
    parts.steps = StepsColumn::StepByStep;
    parts.reveal.steps = 3;
    EXPECT_EQ(findText(paint(values), "not shown"), nullptr);

    parts.reveal.steps = 150;
    const Picture picture = paint(values);
    const auto shows = [&](int step) { return findText(picture, fmt::format("{0}s{0} =", step)) != nullptr; };
    int first = 151;
    while (shows(first - 1))
        --first;
    EXPECT_LT(first, 145);
    EXPECT_NE(findText(picture, fmt::format("steps 1 to {} are not shown", first - 1)), nullptr);
    expectColumnFits(picture, layoutOf(values).column);
}

TEST_F(SlidePage, AResultIsListedIfTheStepThatShowsItIsLeftOut) {
    parts.steps = StepsColumn::StepByStep;
    EXPECT_NE(findText(paint(Values(*std::make_shared<LongScene>(40, 2))), "result2 = 1001.5"), nullptr);
}

TEST_F(SlidePage, TwoHundredStepsAndAHundredResultsStayLegibleAndInsideTheColumn) {
    const Values values(*std::make_shared<LongScene>(200, 100));
    for (const StepsColumn mode : {StepsColumn::Whole, StepsColumn::StepByStep}) {
        parts.steps = mode;
        const Picture picture = paint(values);
        for (const char* part : {"are not shown", "200s200 =", "result1 =", " more"})
            EXPECT_NE(findText(picture, part), nullptr) << part;
        expectColumnFits(picture, layoutOf(values).column);
    }
}

TEST_F(SlidePage, AStepNumberOfThreeDigitsKeepsClearOfItsFormula) {
    const auto scene = std::make_shared<LongScene>(1, 1);
    const Figure figure = scene->figure(Values(*scene));
    const TextBlock block = typesetStep(figure.steps().front(), 199, {}, 400, style);
    const PlacedGlyph& lastDigit = block.glyphs.at(2);
    EXPECT_GT(block.glyphs.at(3).pen.x - (lastDigit.pen.x + lastDigit.glyph.advance * lastDigit.size), 4 * style.scale);
}

TEST_F(SlidePage, ALongInsetTitleWrapsAndKeepsItsSize) {
    parts.steps = StepsColumn::StepByStep;
    const Values values(*std::make_shared<LongScene>(1, 1));
    const Picture picture = paint(values);
    const TextMark* title = findText(picture, "Through the wrong matrix");
    ASSERT_NE(title, nullptr);
    EXPECT_GE(title->block.glyphs.front().size, 10.5 * style.scale);
    EXPECT_TRUE(layoutOf(values).insets.front().contains(title->area().max));
}

TEST_F(SlidePage, APointAndItsHandlesArePaintedOverAnInset) {
    const auto scene = std::make_shared<LongScene>(1, 1);
    Values values(*scene);
    const PageLayout layout = layoutOf(values);
    const Vec2 pixel = layout.insets.front().center();
    const Projector projector = camera.projector(openGl().world, layout.figureArea);
    values.set(scene->point(projector.toWorld(projector.rayThrough(pixel).direction)));
    const Color handleColor{1, 0, 1, 1};

    // A region with a background erases whatever was painted under it.
    std::vector<Color> visible;
    for (const Mark& mark : paint(values, {{{Disc{pixel, 3, handleColor}}}, {}})) {
        if (const auto* region = std::get_if<ClipRegion>(&mark.form);
            region != nullptr && region->background && region->area.contains(pixel))
            visible.clear();
        if (const auto* disc = std::get_if<Disc>(&mark.form); disc != nullptr && glm::distance(disc->center, pixel) < 1)
            visible.push_back(disc->color);
    }
    EXPECT_EQ(std::ranges::count(visible, style.theme(Hue::Blue)), 1);
    EXPECT_EQ(std::ranges::count(visible, handleColor), 1);
}

TEST_F(SlidePage, ALabelKeepsOffAFailureRing) {
    const Disc ring{{200, 200}, 22, Color(1)};
    const auto crossesRing = [&](const LabelObstacles& obstacles) {
        Picture picture;
        placeLabels({{typeset(words("from"), {15}, style), Color(1), candidatesAround(ring.center, 13, {1, 0}), 0, 0}},
                    {{0, 0}, {400, 400}}, obstacles, style, picture);
        const Rect label = std::get<TextMark>(picture.at(picture.size() - 1).form).area();
        return std::ranges::any_of(circleAround(ring.center, ring.radius),
                                   [&](const Vec2& onRing) { return label.contains(onRing); });
    };
    EXPECT_TRUE(crossesRing({}));
    EXPECT_FALSE(crossesRing({{}, {}, {ring}}));
}

} // namespace
} // namespace vl::test::page
