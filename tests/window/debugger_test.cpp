#include "tests/window/fixture.hpp"

namespace vl::test {
namespace {

TEST_F(Window, FindsAFailureLoadsItAndUndoesBack) {
    open("from-to");
    xdotool("key n x");
    finishBackgroundWork();
    ASSERT_TRUE(values().usesMethod("textbook"));
    EXPECT_EQ(stage().live.comparison()->headline(), "NaN or infinity");
    const Values first = values();
    xdotool("key x");
    EXPECT_TRUE(values() != first && stage().live.comparison()->verdict.failure);
    xdotool("key ctrl+z ctrl+z");
    EXPECT_EQ(stage().live.comparison()->headline(), "right");
}

TEST_F(Window, TheMapIsCoarseAtOnceThenSharpensAndAClickMovesTheInput) {
    open(Launch{.figure = Slide(valuesFor({"look-at", std::nullopt, std::nullopt, "textbook"})),
                .usesUserFolders = false});
    app->events().push(KeyEvent{GLFW_KEY_M, 0, GLFW_PRESS});
    app->step();
    ASSERT_NE(stage().map, nullptr);
    EXPECT_GT(stage().map->map.cell(), 3);
    finishBackgroundWork();
    EXPECT_EQ(stage().map->map.cell(), 1);
    EXPECT_FALSE(app->step());

    // The pole is a single float, and the click is two pixels off it.
    stage().set(inputOf(values(), "up"), Vec3(1, 2, 0));
    app->events().push(RedrawEvent{});
    finishBackgroundWork();
    const Vec2 pole = pixelOf({1, 3, 0});
    const auto speck = stage().map->map.cellAt(pole + Vec2(2, 0));
    ASSERT_TRUE(speck && stage().map->map.at(*speck).fault);
    const Vec2 aside = pixelOf({-1, 3, -1.5});
    xdotool(to(aside) + "click 1");
    EXPECT_TRUE(near(valueOf<Vec3>(values(), "target"), {-1, 3, -1.5}, 0.1));
}

TEST_F(Window, EveryKindOfMapComesToRest) {
    for (const auto& [scene, input] : {std::pair{"slerp", "to"}, {"from-to", "to"}, {"plane-line", "plane"}}) {
        Launch launch{.figure = Slide(valuesFor({scene, std::nullopt, std::nullopt, "glm"})), .usesUserFolders = false};
        launch.figure->map = findSweep(launch.figure->values, input);
        open(launch);
        finishBackgroundWork();
        EXPECT_EQ(stage().map->map.cell(), 1);
    }
}

TEST_F(Window, ANumberStepsByOneUlpAndATestIsCopied) {
    open("look-at", "textbook-nan");
    xdotool(to(boxOf("target", 1)) + "key period period comma");
    EXPECT_EQ(static_cast<float>(valueOf<Vec3>(values(), "target").y), std::nextafter(5.0F, 6.0F));
    app->editor().clipboard.copyTest(TestFormat::GoogleTest);
    EXPECT_TRUE(contains(WindowClipboard().text(), "const Floats target{0.0f, 5.0000005f, 0.0f};"));
}

TEST_F(Window, StaysLiveWhileAProgramHangs) {
    Launch launch{.figure = Slide(presetOf("traveler")), .usesUserFolders = false};
    launch.program = Program{{"sleep", "600"}, std::chrono::seconds(600)};
    open(launch);
    const Vec3 before = valueOf<Vec3>(values(), "p1");
    drag(pixelOf(before), {40, 0});
    EXPECT_NE(valueOf<Vec3>(values(), "p1"), before);
    EXPECT_TRUE(app->editor().debugger.isBusy());
}

} // namespace
} // namespace vl::test
