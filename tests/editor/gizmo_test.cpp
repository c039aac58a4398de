// Handles driven through the pointer, with no window. The regressions are what people report against other gizmos.
#include "app/editor/pointer.hpp"
#include "scenes/math/rotation.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

constexpr Modifiers control{false, true, false};

struct Rig {
    Typeface typeface;
    Stage stage;
    Pointer pointer{stage};

    explicit Rig(const Values& values, std::string_view selected = {}) : stage(values) {
        if (!selected.empty())
            stage.select(inputOf(values, selected));
        frame();
    }

    void frame() {
        // Twice, so that a glide of the camera both starts and ends.
        for (int i = 0; i < 2; ++i)
            stage.arrange({{0, 0}, {900, 700}}, {themes().front(), typeface, 1}, 1);
    }
    void turnCamera(double yaw, double pitch, bool orthographic = false) {
        Camera camera = stage.view.camera();
        camera.turnTo(yaw, pitch);
        camera.setOrthographic(orthographic);
        stage.view.setCamera(camera);
        frame();
    }
    void moveTo(const Vec2& pixel, const Modifiers& held = {}) {
        pointer.moveTo(pixel, held, true);
        frame();
    }
    void press(const Vec2& pixel, const Modifiers& held = {}) {
        moveTo(pixel);
        pointer.press(Button::Left, held);
    }
    void drag(const Vec2& from, const Vec2& to, const Modifiers& held = {}) {
        press(from);
        moveTo(to, held);
        pointer.release(Button::Left);
    }
    std::optional<Handle> find(std::string_view input, HandleShape form, std::optional<Hue> hue = std::nullopt) const {
        for (const Handle& handle : stage.handles())
            if (handle.id.input == inputOf(stage.values(), input) && handle.form == form &&
                hue.value_or(handle.hue) == handle.hue)
                return handle;
        return std::nullopt;
    }
    /// A pixel at which the pointer takes this handle and no other.
    std::optional<Vec2> gripOf(const Handle& handle) const {
        const auto& path = handle.path;
        Vec2 middle(0);
        for (const Vec2& point : path)
            middle += point / static_cast<double>(path.size());
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 point = path[(i + path.size() / 2) % path.size()];
            for (const double inward : {0.0, 0.5}) {
                const Vec2 pixel = glm::mix(point, middle, inward);
                const Handle* found = handleAt(stage.handles(), pixel, stage.selected(), 1);
                if (found != nullptr && found->id == handle.id && stage.view.layout().figureArea.contains(pixel))
                    return pixel;
            }
        }
        return std::nullopt;
    }
    Vec2 grip(std::string_view input, HandleShape form, std::optional<Hue> hue = std::nullopt) const {
        return gripOf(find(input, form, hue).value()).value();
    }
    Vec2 pixelOf(const Vec3& point) { return stage.view.figureProjector().project(point).value(); }
    template <class T>
    T value(std::string_view name) const {
        return valueOf<T>(stage.values(), name);
    }
};

Values unrotatedQuad() {
    return presetOf("plane-normal", "from-behind");
}

TEST(GizmoRegressions, NoHandleJumpsOnPressAndEveryHandleDoesSomething) {
    for (const SceneRef& scene : allScenes()) {
        for (const InputSpec& spec : scene->inputs()) {
            Rig rig(Values(*scene), spec.name);
            for (const Handle& handle : std::vector(rig.stage.handles())) {
                const auto grip = rig.gripOf(handle);
                if (handle.id.input != rig.stage.selected() || !grip)
                    continue;
                SCOPED_TRACE(testing::Message() << scene->id() << " " << spec.name << " part " << handle.id.part);
                // Off the handle's centre, as a hand would be.
                const Vec2 pressed = *grip + (handle.path.size() == 1 ? Vec2(4, -3) : Vec2(0));
                rig.press(pressed);
                ASSERT_NE(rig.pointer.drag(), nullptr);
                bool changed = false;
                for (const Vec2& travel : {Vec2(25, 0), Vec2(0, 25)}) {
                    rig.moveTo(pressed + travel);
                    changed = changed || rig.stage.values() != Values(*scene);
                }
                EXPECT_TRUE(changed);

                rig.moveTo(pressed + Vec2(0.3, 0.3));
                for (const Handle& now : rig.stage.handles())
                    EXPECT_TRUE(now.id != handle.id || distanceToPath(handle.path.front(), now.path) < 3);
                rig.moveTo(pressed);
                EXPECT_TRUE(rig.stage.values() == Values(*scene));
                rig.pointer.release(Button::Left);
            }
        }
    }
}

TEST(GizmoRegressions, AnAxisThatPointsAtTheEyeFadesAway) {
    Rig rig(presetOf("line-point"), "point");
    rig.turnCamera(40, 0, true);
    EXPECT_EQ(rig.find("point", HandleShape::Arrow, Hue::Blue)->strength, 1);
    rig.turnCamera(12, 0, true);
    EXPECT_LT(rig.find("point", HandleShape::Arrow, Hue::Blue)->strength, 0.5);
    rig.turnCamera(3, 0, true);
    EXPECT_FALSE(rig.find("point", HandleShape::Arrow, Hue::Blue));
    EXPECT_FALSE(rig.find("point", HandleShape::PlaneSquare, Hue::Green));
}

TEST(GizmoRegressions, ADragPastTheHorizonOrAVanishingPointHoldsItsLastValue) {
    for (const auto& [form, hue] :
         {std::pair{HandleShape::PlaneSquare, Hue::Green}, std::pair{HandleShape::Arrow, Hue::Blue}}) {
        Rig rig(presetOf("line-point"), "p2");
        rig.turnCamera(0, 20);
        const Vec2 start = rig.grip("p2", form, hue);
        const Vec2 horizon = rig.pixelOf({0, 0, -1e9});
        rig.press(start);
        double lastZ = 0;
        for (int percent = 2; percent <= 200; ++percent) {
            rig.moveTo(glm::mix(start, horizon, percent / 100.0));
            const auto point = rig.value<Vec3>("p2");
            ASSERT_LE(point.z, lastZ);
            ASSERT_LT(glm::length(point), 15 * rig.stage.view.camera().distance());
            lastZ = point.z;
        }
        EXPECT_LT(lastZ, -20);
    }
}

TEST(GizmoRegressions, AnEdgeOnRingTurns) {
    Rig rig(unrotatedQuad(), "orientation");
    rig.turnCamera(0, 0, true);
    const Vec2 start = rig.grip("orientation", HandleShape::Ring, Hue::Green);
    rig.drag(start, start + Vec2(56, 0));
    const auto turn = math::turnBetween(xyzw(0, 0, 0, 1), rig.value<Quat>("orientation"));
    EXPECT_TRUE(near(turn.axis, {0, 1, 0}, 1e-12));
    EXPECT_NEAR(turn.radians, 1, 0.01);
}

TEST(GizmoRegressions, ARingTurnsOnThroughEveryQuarterWithNoFlip) {
    Rig rig(unrotatedQuad(), "orientation");
    rig.turnCamera(0, 0, true);
    const Vec2 center = rig.pixelOf(rig.value<Vec3>("center"));
    const auto onRing = [&](double degrees) {
        return center + 56.0 * Vec2(std::cos(glm::radians(degrees + 135)), -std::sin(glm::radians(degrees + 135)));
    };
    rig.press(onRing(0));
    for (int degrees = 10; degrees <= 730; degrees += 10) {
        rig.moveTo(onRing(degrees));
        ASSERT_NEAR(glm::degrees(rig.pointer.drag()->turnedBy()), degrees, 1e-9);
        ASSERT_NEAR(
            glm::dot(rig.value<Quat>("orientation"), glm::angleAxis(glm::radians(1.0 * degrees), Vec3(0, 0, 1))), 1,
            1e-12);
    }
}

TEST(GizmoRegressions, FarFromTheOriginADragIsAsSteadyAsAtIt) {
    for (const auto& [factor, offset] : {std::pair{1.0, 1e9}, std::pair{1e-20, 0.0}, std::pair{1e20, 0.0}}) {
        Rig rig(transformed(presetOf("line-point"), factor, Vec3(offset)));
        const Vec2 start = rig.grip("point", HandleShape::Marker);
        rig.press(start);
        for (int x = 4; x < 60; ++x) {
            rig.moveTo(start + Vec2(x, 0));
            ASSERT_LT(glm::distance(rig.pixelOf(rig.value<Vec3>("point")), start + Vec2(x, 0)), 0.9) << factor;
        }
    }
}

TEST(GizmoRegressions, ADragCapturesThePointer) {
    Rig rig(presetOf("line-point"));
    const Camera camera = rig.stage.view.camera();
    const Vec2 point = rig.grip("point", HandleShape::Marker);
    rig.press(point);
    rig.pointer.press(Button::Right, {});
    rig.pointer.scroll({0, 3}, {});
    rig.pointer.release(Button::Right);
    rig.pointer.moveTo(point + Vec2(2000, 0), {}, false);
    EXPECT_NE(rig.pointer.drag(), nullptr);
    EXPECT_TRUE(rig.stage.view.camera() == camera);
    rig.pointer.release(Button::Left);
    EXPECT_FALSE(rig.pointer.isBusy());

    const Values values = rig.stage.values();
    rig.drag({450, 120}, rig.grip("p1", HandleShape::Marker));
    EXPECT_TRUE(rig.stage.values() == values);
    EXPECT_FALSE(rig.stage.view.camera() == camera);
}

TEST(GizmoRegressions, ALostReleaseDoesNotLeaveThePointStuck) {
    Rig rig(presetOf("line-point"));
    const Vec2 point = rig.grip("point", HandleShape::Marker);
    rig.press(point);
    rig.moveTo(point + Vec2(30, 0));
    const Values values = rig.stage.values();
    rig.pointer.letGo();
    rig.moveTo(point + Vec2(90, 0));
    EXPECT_TRUE(rig.stage.values() == values);
}

TEST(Handles, AxesAndTilesChangeOnlyTheirOwnCoordinates) {
    for (const char* convention : {"opengl", "unreal"}) {
        Rig rig(transformed(presetOf("line-point", "ordinary", convention), 1.0 / 3), "point");
        const auto before = rig.value<Vec3>("point");
        const Vec2 arrow = rig.grip("point", HandleShape::Arrow, Hue::Green);
        rig.drag(arrow, arrow + rig.pixelOf(before + Vec3(0, 0.1, 0)) - rig.pixelOf(before));
        const auto after = rig.value<Vec3>("point");
        EXPECT_TRUE(after.x == before.x && after.z == before.z);
        EXPECT_NEAR(after.y, before.y + 0.1, 0.01);

        const Vec2 tile = rig.grip("point", HandleShape::PlaneSquare, Hue::Blue);
        rig.drag(tile, tile + Vec2(20, 20));
        EXPECT_EQ(rig.value<Vec3>("point").z, before.z);
        EXPECT_NE(rig.value<Vec3>("point").x, before.x);
    }
}

TEST(Handles, APlaneSlidesTiltsAndResizes) {
    Rig rig(presetOf("plane-distance"));
    const auto start = rig.value<Plane>("plane");
    const Vec2 shaft = rig.grip("plane", HandleShape::Outline);
    rig.drag(shaft, shaft + Vec2(0, -30));
    const auto slid = rig.value<Plane>("plane");
    EXPECT_TRUE(near(math::unit(slid.point - start.point), math::unit(start.normal), 1e-12));
    EXPECT_EQ(slid.normal, start.normal);

    const Vec2 tip = rig.grip("plane", HandleShape::Knob);
    rig.drag(tip, tip + Vec2(-30, 20));
    const auto tilted = rig.value<Plane>("plane");
    EXPECT_LT(glm::distance(rig.grip("plane", HandleShape::Knob), tip + Vec2(-30, 20)), 0.01);
    EXPECT_NEAR(glm::length(tilted.normal), glm::length(start.normal), 1e-12);
    // The quad is carried along, and does not roll about the normal as it tilts.
    const Vec3 hinge = glm::cross(slid.normal, tilted.normal);
    EXPECT_NEAR(glm::dot(*tilted.tangent, hinge), glm::dot(*slid.tangent, hinge), 1e-12);

    const Vec2 corner = rig.grip("plane", HandleShape::Corner);
    rig.drag(corner, rig.pixelOf(std::get<Quad>(rig.stage.live.figure().anchor(0)).at(-0.5, -0.5)));
    EXPECT_NEAR(*rig.value<Plane>("plane").size, 1.25, 0.01);
}

TEST(Handles, RadiusRangeAndAngleFollowThePointerAndStayInRange) {
    Rig sphere(presetOf("line-sphere"));
    const Vec2 center = sphere.pixelOf(sphere.value<Vec3>("center"));
    const Vec2 knob = sphere.grip("radius", HandleShape::Knob);
    sphere.drag(knob, glm::mix(center, knob, 0.5));
    EXPECT_NEAR(sphere.value<double>("radius"), 1, 0.05);

    Rig cone(presetOf("fov-cone"));
    const auto eye = cone.value<Vec3>("eye");
    cone.drag(cone.grip("range", HandleShape::Corner), cone.pixelOf(eye + Vec3(30, 0, 0)));
    EXPECT_NEAR(cone.value<double>("range"), 30, 0.1);
    cone.drag(cone.grip("half_angle", HandleShape::Knob), cone.pixelOf(eye + Vec3(0, -20, 0)));
    EXPECT_NEAR(cone.value<double>("half_angle"), 90, 0.1);
    cone.drag(cone.grip("range", HandleShape::Corner), cone.pixelOf(eye - Vec3(5, 0, 0)));
    EXPECT_EQ(cone.value<double>("range"), 0);
    const Vec2 closed = cone.grip("range", HandleShape::Corner);
    cone.drag(closed, closed + Vec2(50, 0));
    EXPECT_GT(cone.value<double>("range"), 0);
}

TEST(Handles, TheTrackballRollsTheNearSideWithThePointerInEitherHand) {
    for (const char* convention : {"opengl", "unity"}) {
        Rig rig(presetOf("quaternion-steps", "ordinary", convention));
        const auto before = rig.value<Quat>("from");
        const Vec2 start = rig.grip("from", HandleShape::Ball);
        rig.drag(start, start + Vec2(28, 0));
        const auto turn = math::turnBetween(before, rig.value<Quat>("from"));
        const Axes view = rig.stage.view.projector().axes;
        EXPECT_NEAR(turn.radians, 0.5, 1e-9);
        EXPECT_GT(glm::dot(turn.part(1) * -view.forward, view.right), 0.4) << convention;
    }
}

TEST(Handles, ControlSnapsToRoundValuesAndExactlyOntoAnAxis) {
    Rig rig(presetOf("pivot-rotation"));
    const Vec2 point = rig.grip("point", HandleShape::Marker);
    rig.drag(point, point + Vec2(37, 23), control);
    EXPECT_TRUE(near(rig.value<Vec3>("point") * 5.0, glm::round(rig.value<Vec3>("point") * 5.0), 1e-14));

    const auto anchor = std::get<TipAnchor>(rig.stage.live.figure().anchor(inputOf(rig.stage.values(), "up")));
    rig.drag(rig.grip("up", HandleShape::Knob), rig.pixelOf(anchor.origin + Vec3(0.02, anchor.length, 0)), control);
    EXPECT_TRUE(rig.value<Vec3>("up").x == 0 && rig.value<Vec3>("up").z == 0);

    const Vec2 ring = rig.grip("angles", HandleShape::Ring, Hue::Green);
    rig.drag(ring, ring + Vec2(30, 10), control);
    const auto angles = rig.value<Vec3>("angles");
    EXPECT_TRUE(angles.x == 0 && angles.z == 0 && angles.y != 150 && std::fmod(angles.y, 15) == 0);
}

TEST(Handles, AZeroDirectionCanBeDraggedBack) {
    Rig rig(presetOf("plane-line", "zero-normal"));
    const Vec2 knob = rig.grip("plane", HandleShape::Knob);
    rig.drag(knob, knob + Vec2(10, 10));
    EXPECT_NEAR(glm::length(rig.value<Plane>("plane").normal), 1, 1e-12);
}

TEST(Handles, EscapeRestoresEveryDigitAndAResultCannotBeDragged) {
    const Values values = transformed(presetOf("plane-line"), 1.0 / 3);
    Rig rig(values);
    const Vec2 start = rig.grip("plane", HandleShape::Marker);
    rig.press(start);
    rig.moveTo(start + Vec2(40, 40));
    rig.pointer.cancel();
    rig.moveTo(start + Vec2(80, 80));
    rig.pointer.release(Button::Left);
    EXPECT_TRUE(rig.stage.values() == values);

    rig.stage.select(std::nullopt);
    const Vec2 hit = rig.pixelOf(resultOf<Vec3>(values, "hit"));
    rig.drag(hit, hit + Vec2(30, 0));
    EXPECT_TRUE(rig.stage.values() == values);
}

TEST(Handles, ArrowKeysNudgeAlongTheAxisThatLooksRight) {
    Rig rig(presetOf("line-point"), "point");
    rig.turnCamera(100, 20);
    rig.pointer.nudge({1, 0, 0}, 1);
    rig.pointer.nudge({0, 1, 0}, 10);
    rig.pointer.nudge({0, 0, 1}, 1);
    const double step = roundStep(rig.stage.view.camera().distance() / 100);
    EXPECT_TRUE(near(rig.value<Vec3>("point"), Vec3(0.5, 3.5, -1) + step * Vec3(-1, 10, -1), 1e-15));
}

TEST(Handles, EveryKindOfInputSurvivesDragsAndNudgesAtAnyValue) {
    forEachExtreme([](const Values& values) {
        if (values.scene().id() == "fov-cone" && valueOf<double>(values, "crowd") > 1000)
            return;
        Rig rig(values);
        for (const Handle& handle : rig.stage.handles()) {
            Drag drag(handle, values, rig.stage.live.figure(), rig.stage.view.figureProjector(), handle.path.front());
            for (const bool snap : {false, true})
                EXPECT_NO_THROW(
                    validate(values.spec(handle.id.input), drag.moveTo(handle.path.front() + Vec2(300, -200), snap)));
        }
        for (std::size_t input = 0; input < values.size(); ++input)
            EXPECT_NO_THROW(
                validate(values.spec(input), afterArrowKey(values, rig.stage.live.figure(), input,
                                                           rig.stage.view.figureProjector(), {0, -1, 0}, 10)));
    });
}

TEST(Views, AnyZoomPaintsOnlyNearThePage) {
    forEachPreset([](const Values& values, const Preset&) {
        Rig rig(values, values.spec(0).name);
        const Camera start = rig.stage.view.camera();
        for (const double factor : {1e-40, 1e-9, 0.02, 1e40}) {
            for (const bool orthographic : {false, true}) {
                Camera camera = start;
                camera.zoom(Vec3(0), factor);
                camera.setOrthographic(orthographic);
                rig.stage.view.setCamera(camera);
                rig.frame();
                for (const Mark& mark : rig.pointer.paint(0, {themes().front(), rig.typeface, 1}))
                    if (const auto* stroke = std::get_if<Stroke>(&mark.form)) {
                        for (const Vec2& point : stroke->points)
                            ASSERT_LT(glm::length(point), 1e4) << factor;
                    }
            }
        }
    });
}

TEST(Views, FaceOnLooksDownTheNormalAndTopLooksDown) {
    Rig rig(presetOf("plane-line"));
    rig.stage.view.lookAlong(rig.stage.planeToFace()->normal);
    rig.frame();
    EXPECT_TRUE(near(rig.stage.view.projector().axes.forward, -math::unit(rig.value<Plane>("plane").normal), 1e-14));
    rig.stage.view.show(NamedView::Top);
    rig.frame();
    EXPECT_EQ(rig.stage.view.projector().axes.forward, Vec3(0, -1, 0));
}

} // namespace
} // namespace vl::test
