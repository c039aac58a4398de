#include "tests/window/fixture.hpp"

namespace vl::test {
namespace {

TEST_F(Window, DraggingAPointMovesItAndTheAnswerFollows) {
    open("line-point");
    const Camera camera = stage().view.camera();
    const Vec2 start = pixelOf(valueOf<Vec3>(values(), "point"));
    drag(start, {300, 40});
    EXPECT_LT(glm::distance(pixelOf(valueOf<Vec3>(values(), "point")), start + Vec2(300, 40)), 1.5);
    EXPECT_EQ(stage().live.answer().status->word, "beyond");
    EXPECT_EQ(resultOf<Vec3>(stage().live.answer().results, "closest"), valueOf<Vec3>(values(), "p2"));
    EXPECT_TRUE(stage().view.camera() == camera);
}

TEST_F(Window, SlidingAndTiltingAPlaneChangesTheDistance) {
    open("plane-distance");
    const auto before = valueOf<Plane>(values(), "plane");
    const auto distance = resultOf<double>(values(), "distance");
    const auto shaft = handleOf("plane", HandleShape::Outline).path;
    drag(glm::mix(shaft[0], shaft[1], 0.5), 0.5 * (shaft[1] - shaft[0]));
    const double slid = glm::distance(valueOf<Plane>(values(), "plane").point, before.point);
    EXPECT_NEAR(slid, 0.75, 0.05);
    EXPECT_NEAR(resultOf<double>(stage().live.answer().results, "distance"), distance - slid, 1e-12);

    const Vec2 tip = handleOf("plane", HandleShape::Knob).path[0];
    drag(tip, {-60, 30});
    const auto tilted = valueOf<Plane>(values(), "plane");
    EXPECT_LT(glm::distance(handleOf("plane", HandleShape::Knob).path[0], tip + Vec2(-60, 30)), 1.5);
    EXPECT_NEAR(resultOf<double>(stage().live.answer().results, "distance"),
                glm::dot(glm::normalize(tilted.normal), valueOf<Vec3>(values(), "point") - tilted.point), 1e-12);
}

TEST_F(Window, TurningARingTurnsTheNormal) {
    open("plane-normal", "from-behind");
    xdotool("key 3 key 5");
    const Vec2 center = pixelOf(valueOf<Vec3>(values(), "center"));
    // From above, a quarter turn anticlockwise takes −Z to −X.
    xdotool(to(center + Vec2(-40, -40)) + "keydown ctrl mousedown 1" + to(center + Vec2(-56, 0)) +
            to(center + Vec2(-40, 42)) + "mouseup 1 keyup ctrl");
    EXPECT_TRUE(near(resultOf<Vec3>(stage().live.answer().results, "normal"), {-1, 0, 0}, 1e-15));
}

TEST_F(Window, EscapeCancelsAndAReleaseOutsideTheWindowEndsTheDrag) {
    open("line-sphere");
    const Vec2 start = pixelOf(valueOf<Vec3>(values(), "center"));
    xdotool(to(start) + "mousedown 1" + to(start + Vec2(50, 50)));
    EXPECT_FALSE(values() == presetOf("line-sphere"));
    xdotool("key Escape" + to(start + Vec2(70, 70)) + "mouseup 1");
    EXPECT_TRUE(values() == presetOf("line-sphere"));

    xdotool(to(start) + "mousedown 1" + to({1100, 400}) + to({1500, 900}) + "mouseup 1");
    const Values dropped = values();
    EXPECT_FALSE(dropped == presetOf("line-sphere"));
    xdotool(to(start));
    EXPECT_TRUE(values() == dropped);
}

TEST_F(Window, ArrowKeysNudgeAndResetRestores) {
    open("line-point");
    xdotool(to(pixelOf(valueOf<Vec3>(values(), "p1"))) + "click 1 key Right Right Up");
    EXPECT_EQ(valueOf<Vec3>(values(), "p1"), Vec3(-2.9, 1.05, 1));
    xdotool("key ctrl+r");
    EXPECT_TRUE(values() == presetOf("line-point"));
}

TEST_F(Window, TypedValuesAreTakenRefusedOrAbandoned) {
    open("line-sphere");
    typeInto("radius", "1.2345678901234");
    EXPECT_EQ(valueOf<double>(values(), "radius"), 1.2345678901234);
    typeInto("radius", "-3");
    EXPECT_EQ(app->screen().inspector().refusal(), "radius: must be at least 0, not -3");
    typeInto("radius", "7", "Escape");
    xdotool("click 1 key Return");
    EXPECT_EQ(valueOf<double>(values(), "radius"), 1.2345678901234);

    typeInto("p1", "5, 3, 1", "Tab");
    xdotool("type --args 1 2 key Return");
    EXPECT_EQ(valueOf<Vec3>(values(), "p1"), Vec3(5, 2, 1));
    // The digits went to the box, and not to the keys that choose a view.
    EXPECT_EQ(stage().view.camera().pitch(), values().viewpoint().pitch);
    EXPECT_FALSE(stage().view.camera().orthographic());
}

TEST_F(Window, StepsAndShapesLightEachOther) {
    open("line-sphere");
    xdotool(to(app->screen().calculation().stepRows().areas.at(2).center()));
    EXPECT_EQ(app->screen().calculation().stepRows().hovered, 2U);
    const Theme& theme = themes().front();
    Typeface typeface;
    const Vec2 middle = pixelOf(valueOf<Vec3>(values(), "center") + Vec3(0, 0.6, 0));
    const auto glows = [&](std::size_t step) {
        const Picture picture = app->editor().pointer.paint(step, {theme, typeface, 1});
        return std::any_of(picture.begin(), picture.end(), [&](const Mark& mark) {
            const auto* stroke = std::get_if<Stroke>(&mark.form);
            return stroke != nullptr && stroke->color == theme.highlight && distanceToPath(middle, stroke->points) < 8;
        });
    };
    EXPECT_TRUE(glows(2));
    EXPECT_FALSE(glows(0));

    xdotool(to(middle));
    EXPECT_EQ(app->screen().calculation().litStep(), 2U);
}

TEST_F(Window, TheCameraOrbitsPansAndZoomsWithOneButton) {
    open("traveler");
    const Camera start = stage().view.camera();
    drag({300, 150}, {100, 0});
    EXPECT_NEAR(stage().view.camera().yaw(), start.yaw() - 35, 1e-9);

    const Vec3 focus = stage().view.camera().focus();
    const Vec2 before = pixelOf(focus);
    xdotool(to({300, 150}) + "keydown shift mousedown 1" + to({340, 170}) + "mouseup 1 keyup shift");
    EXPECT_LT(glm::distance(pixelOf(focus), before + Vec2(40, 20)), 1e-6);

    const auto p1 = valueOf<Vec3>(values(), "p1");
    const Vec2 pixel = pixelOf(p1);
    xdotool(to(pixel) + "click 4 click 4");
    EXPECT_LT(stage().view.camera().distance(), 0.8 * start.distance());
    EXPECT_LT(glm::distance(pixelOf(p1), pixel), 1e-6);
}

TEST_F(Window, TheListsMenusAndHelpWork) {
    open("traveler");
    xdotool(clickOn("Line and sphere"));
    xdotool(clickOn("tangent"));
    EXPECT_TRUE(values() == presetOf("line-sphere", "tangent"));
    xdotool("key F1");
    EXPECT_TRUE(std::holds_alternative<HelpSheet>(app->editor().dialogs.sheet));
    xdotool("key Escape" + to({170, 12}) + "click 1 key Escape key 5");
    EXPECT_TRUE(std::holds_alternative<FigureSheet>(app->editor().dialogs.sheet));
    EXPECT_TRUE(stage().view.camera().orthographic());
}

TEST_F(Window, ItDrawsOnlyWhileSomethingHappens) {
    open("traveler");
    for (int i = 0; i < 20; ++i) {
        glfwWaitEventsTimeout(0.02);
        ASSERT_FALSE(app->step());
    }
    xdotool("key space");
    for (int i = 0; i < 5; ++i)
        EXPECT_TRUE(app->step());
    EXPECT_GT(valueOf<double>(values(), "time"), 0.6);
    xdotool("key space");
    EXPECT_FALSE(app->step());

    drag({400, 672}, {100, 0});
    EXPECT_NEAR(valueOf<double>(values(), "time"), 3.7, 0.3);
}

TEST_F(Window, EveryPresetDrawsAndSoDoesATinyWindow) {
    open("traveler");
    forEachPreset([&](const Values& wanted, const Preset& preset) {
        app->editor().workspace.showScene(wanted.scene());
        stage().load(preset);
        app->events().push(RedrawEvent{});
        ASSERT_TRUE(app->step());
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    });
    for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(300, 90), glm::ivec2(1920, 1080)}) {
        glfwSetWindowSize(app->window().get(), size.x, size.y);
        xdotool("key F1 key F1");
        EXPECT_EQ(app->window().size(), size);
    }
}

TEST(WindowProgram, BenchEndsWithTheMedian) {
    const Finished finished = shell("vectorlab look-at --size 800x600 --bench 5 2>/dev/null | tail -n 1");
    EXPECT_GT(std::stod(finished.output), 0);
}

TEST(WindowProgram, SaysWhatToDoWithoutOpenGl33) {
    const Finished finished = shell("MESA_GL_VERSION_OVERRIDE=2.1 vectorlab");
    EXPECT_EQ(finished.status, 2);
    EXPECT_TRUE(contains(finished.output, "OpenGL 3.3") && contains(finished.output, "LIBGL_ALWAYS_SOFTWARE"))
        << finished.output;
}

TEST_F(Window, APointerMoveShowsInTheVeryNextFrame) {
    open("line-point");
    const Vec2 from = pixelOf(valueOf<Vec3>(values(), "point"));
    xdotool(to(from) + "mousedown 1");
    const Vec2 at = glm::round(from) + Vec2(90, 40);
    app->events().push(MoveEvent{at});
    ASSERT_TRUE(app->step());
    // The X server is asked, since it has what was presented.
    const Finished screen = shell("ffmpeg -v error -f x11grab -draw_mouse 0 -video_size 1x1 -i $DISPLAY+" +
                                  std::to_string(std::lround(at.x)) + "," + std::to_string(std::lround(at.y)) +
                                  " -frames 1 -f rawvideo -pix_fmt rgb24 -");
    ASSERT_EQ(screen.output.size(), 3) << screen.output;
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(screen.output[i]); };
    EXPECT_EQ(glm::ivec3(byte(0), byte(1), byte(2)), glm::ivec3(toBytes(themes().front()(Hue::Orange))));
    xdotool("mouseup 1");
}

TEST_F(Window, FindsASceneByTyping) {
    open("traveler");
    for (const auto& [typed, id] : {std::pair{"box RAY", "ray-box"}, {"gimbal", "euler"}, {"zzz", "euler"}}) {
        xdotool(std::string("key ctrl+f type --args 1 -- '") + typed + "' key Return");
        EXPECT_EQ(values().scene().id(), id);
    }
}

} // namespace
} // namespace vl::test
