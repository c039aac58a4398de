#include "app/check/answer_json.hpp"
#include "app/check/comparison_figure.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/notation.hpp"
#include "tests/support.hpp"

#include <set>

namespace vl::test {
namespace {

/// Returns the value of the method's step that defines this symbol.
template <class T>
T trapOf(const Values& values, std::string_view symbol) {
    std::vector<Term> terms;
    const Comparison comparison(values, *values.method(), Strictness::Player);
    for (const Operation& operation : comparison.trace)
        terms.push_back({operation.symbol, Hue::Red, shownValue(operation)});
    return resultOf<T>(terms, symbol);
}

bool says(const Values& values, std::string_view remark) {
    return std::ranges::any_of(ComparedFigure(values).figure.drawing(),
                               [&](const Shape& shape) { return shape.remark == remark; });
}

/// Returns the value that labels the shape with this symbol.
template <class T>
T labelOf(const Values& values, std::string_view symbol) {
    const ComparedFigure compared(values);
    std::vector<Term> terms;
    for (const Shape& shape : compared.figure.drawing())
        terms.push_back(shape.term);
    return resultOf<T>(terms, symbol);
}

Vec3 methodResult(const Values& values, std::string_view name) {
    return resultOf<Vec3>(values.scene().termsOf(Comparison(values, *values.method(), Strictness::Player).answer),
                          name);
}

Values lookAt(const std::string& method, const Vec3& target) {
    Values values = valuesFor({"look-at", std::nullopt, std::nullopt, method});
    values.set(inputOf(values, "eye"), Vec3(0));
    values.set(inputOf(values, "target"), target);
    return values;
}

Vec3 offVertical(double degrees) {
    return {std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0};
}

bool holdsNaN(const Datum& datum) {
    if (const auto* points = std::get_if<std::vector<Vec3>>(&datum))
        return std::ranges::any_of(*points, [](const Vec3& point) { return glm::any(glm::isnan(point)); });
    return plain(formatValue({"", Hue::Ink, datum})).find("NaN") != std::string::npos;
}

TEST(Presets, ReachEveryStatus) {
    for (const SceneRef& scene : allScenes()) {
        std::set<std::string_view> reached;
        for (const Preset& preset : scene->presets())
            reached.insert(statusOf(Values(*scene, openGl(), &preset)));
        for (const Status& status : scene->statuses())
            EXPECT_TRUE(reached.contains(status.word)) << scene->id() << " " << status.word;
    }
}

TEST(Presets, OneNamedForAStatusHasIt) {
    forEachPreset([](const Values& values, const Preset& preset) {
        for (const Status& status : values.scene().statuses())
            EXPECT_TRUE(status.word != preset.name || statusOf(values) == status.word);
    });
}

TEST(Presets, TheFirstIsTheDefaultAndEachIsRecognised) {
    for (const SceneRef& scene : allScenes())
        EXPECT_EQ(Values(*scene).preset(), &scene->presets().front());
    forEachPreset([](const Values& values, const Preset& preset) { EXPECT_EQ(values.preset(), &preset); });
}

TEST(Presets, KeepTheirStatusInEveryConventionAndAtEveryScale) {
    forEachPreset([](const Values& values, const Preset& preset) {
        for (const Convention& convention : conventions())
            EXPECT_EQ(statusOf(Values(values.scene(), convention, &preset)), statusOf(values)) << convention.name;
        for (const double factor : {1e-20, 1e20})
            EXPECT_EQ(statusOf(transformed(values, factor)), statusOf(values)) << factor;
    });
}

TEST(Steps, HaveASentenceAndNoNaN) {
    forEachPreset([](const Values& values, const Preset&) {
        const Figure figure = values.scene().figure(values);
        EXPECT_FALSE(figure.steps().empty());
        for (const Step& step : figure.steps()) {
            const FormattedStep text = formatStep(step);
            EXPECT_TRUE(step.sentence.ends_with('.')) << step.pattern;
            EXPECT_EQ((plain(text.numbers) + plain(text.outcome)).find("NaN"), std::string::npos) << step.pattern;
        }
    });
}

TEST(Steps, EachLightsSomethingInTheFigure) {
    forEachPreset([](const Values& values, const Preset&) {
        const Figure figure = values.scene().figure(values);
        StepSet lit;
        for (const Shape& shape : figure.drawing())
            lit |= shape.usedBy;
        for (const Inset& inset : figure.insets())
            lit |= inset.usedBy;
        for (std::size_t step = 0; step < figure.steps().size(); ++step)
            EXPECT_TRUE(lit.contains(step)) << figure.steps()[step].pattern;
    });
}

TEST(Answers, NeverHoldNaNOrInfinity) {
    // `Scene::answer` turns what is not finite into null, so this looks at what the solver itself gives.
    std::set<std::string> overflowing;
    forEachExtreme([&](const Values& values) {
        ResultValues solved(values.scene().results().size());
        values.scene().solve(values, solved);
        for (const Term& result : values.scene().termsOf(solved)) {
            EXPECT_FALSE(holdsNaN(result.value)) << result.symbol;
            if (!isFinite(result.value))
                overflowing.insert(values.scene().id() + " " + std::string(result.symbol));
        }
    });
    // Each of these is a quotient whose true value can be too large for a double.
    EXPECT_EQ(overflowing, (std::set<std::string>{"matrix-basis inverse", "projection clip", "projection depth_step",
                                                  "projection matrix", "projection ndc", "projection pixel_x",
                                                  "projection pixel_y", "traveler speed"}));
}

TEST(Answers, AreRightInAFigureOfSubnormalSize) {
    // At this size a coordinate has about 20 bits.
    for (const auto& [scene, result] :
         {std::pair{"line-point", "t"}, {"segment-segment", "s"}, {"segment-segment", "t"}})
        EXPECT_NEAR(resultOf<double>(transformed(presetOf(scene), 1e-318), result),
                    resultOf<double>(presetOf(scene), result), 1e-4)
            << scene;
}

TEST(Answers, AResultThatFitsADoubleSurvivesAnOverflowOnTheWay) {
    EXPECT_NEAR(
        resultOf<double>(readRequest(R"({"scene":"projection","inputs":{"near_plane":1e-310}})"), "depth_step") / 1e300,
        0x1p-24 * 4.5 * 4.5 * 1e10, 1e-6);
    EXPECT_EQ(resultOf<Vec3>(readRequest(R"({"scene":"projection","inputs":{"lens":"orthographic","size":1e-310}})"),
                             "ray_origin"),
              Vec3(1.2, 0.9, -2));
}

TEST(Answers, OnlyTheResultThatOverflowsIsNull) {
    EXPECT_EQ(
        answerJson(
            readRequest(R"({"scene":"line-point","inputs":{"p1":[0,0,0],"p2":[1e-300,0,0],"point":[1e30,2,0]}})")),
        R"({"scene":"line-point","status":"beyond","results":{"t":null,"projected":[1e+30,0.0,0.0],"distance":2.0,)"
        R"("closest":[1e-300,0.0,0.0],"segment_distance":1e+30}})");
}

TEST(Traps, TheSteppedTravelerFollowsTheUpdateRateAndOvershoots) {
    EXPECT_EQ(trapOf<double>(presetOf("traveler", "stepped-at-60"), "T_stepped"), 2);
    EXPECT_EQ(trapOf<double>(presetOf("traveler", "stepped-at-30"), "T_stepped"), 4);
    const Values late = presetOf("traveler", "overshoot");
    EXPECT_TRUE(says(late, "overshoots"));
    EXPECT_GT(glm::distance(methodResult(late, "position"), valueOf<Vec3>(late, "p1")),
              resultOf<double>(late, "distance"));
}

TEST(Traps, TheQuadraticMissesASphereThatIsHit) {
    const Values values = presetOf("line-sphere", "small-and-far");
    EXPECT_EQ(statusOf(values), "secant");
    EXPECT_LT(trapOf<double>(values, "Δ"), 0);
}

TEST(Traps, IncrementalStepsDriftAndSlerpLeavesNoTwist) {
    EXPECT_GT(labelOf<Angle>(presetOf("quaternion-steps", "incremental"), "drift").radians, 1e-5);
    const auto swung = resultOf<std::vector<Vec3>>(presetOf("quaternion-steps"), "ups");
    const auto slerped = resultOf<std::vector<Vec3>>(presetOf("quaternion-steps", "full"), "ups");
    EXPECT_TRUE(near(slerped.back(), swung.back(), 1e-14));
    EXPECT_FALSE(near(slerped[2], swung[2], 0.1));
}

TEST(Traps, TheWrongVisibilityTestsGiveTheWrongVerdict) {
    EXPECT_TRUE(std::isnan(trapOf<Angle>(presetOf("fov-cone", "dead-ahead"), "θ").radians));
    for (const char* preset : {"dead-ahead", "full-angle", "dot-against-angle"}) {
        const Values values = presetOf("fov-cone", preset);
        EXPECT_TRUE(says(values, resultOf<bool>(values, "visible") ? "wrong test: not seen" : "wrong test: seen"))
            << preset;
    }
}

TEST(Traps, MixingTheReflectionFormsFlipsTheResult) {
    const Values values = presetOf("reflection", "mixed-up");
    const glm::vec3 offset(valueOf<Vec3>(values, "p1") - valueOf<Vec3>(values, "p2"));
    const glm::vec3 back = offset / glm::length(offset);
    EXPECT_EQ(trapOf<Vec3>(values, "R′"), Vec3(glm::reflect(back, glm::vec3(valueOf<Plane>(values, "plane").normal))));
    EXPECT_LT(glm::dot(trapOf<Vec3>(values, "R′"), resultOf<Vec3>(values, "reflected")), -0.99);
}

TEST(Traps, TransposingTheCameraPutsTheEyeInTheLastRow) {
    const Values values = presetOf("view-matrix", "transposed");
    EXPECT_TRUE(near(glm::transpose(trapOf<Mat4>(values, "V′"))[3], valueOf<Vec3>(values, "eye"), 0));
}

TEST(LookAtMethods, AgreeWithTheRightAnswerOnALevelTargetInEveryConvention) {
    for (const Convention& convention : conventions()) {
        for (const MethodRef& method : findScene("look-at").methods()) {
            if (method->name == "glm")
                continue;
            Values values =
                valuesFor({"look-at", std::string(convention.name), std::nullopt, std::string(method->name)});
            values.set(inputOf(values, "target"),
                       valueOf<Vec3>(values, "eye") + 3.0 * convention.world.right + convention.world.forward);
            const double sign = method->name == "reversed" ? -1 : 1;
            for (const char* axis : {"right", "forward"})
                EXPECT_TRUE(near(methodResult(values, axis), sign * resultOf<Vec3>(values, axis), 1e-6))
                    << convention.name << " " << method->name;
        }
    }
}

TEST(LookAtMethods, FailAsDescribed) {
    for (const Vec3& target : {Vec3(0, 2, 0), Vec3(0, -2, 0), Vec3(0)})
        EXPECT_FALSE(math::isFinite(methodResult(lookAt("textbook", target), "right")));
    EXPECT_NEAR(glm::length(methodResult(lookAt("unnormalised-right", offVertical(30)), "up")), 0.5, 1e-6);

    EXPECT_EQ(methodResult(lookAt("threshold", offVertical(0.80)), "forward"), Vec3(0, 1, 0));
    EXPECT_TRUE(near(methodResult(lookAt("threshold", offVertical(0.82)), "forward"), offVertical(0.82), 1e-6));
    EXPECT_EQ(methodResult(lookAt("threshold", {0.0031, 0, 0}), "forward"), Vec3(0, 0, -1));
    EXPECT_TRUE(near(methodResult(lookAt("threshold", {0.0032, 0, 0}), "forward"), {1, 0, 0}, 1e-6));

    EXPECT_EQ(methodResult(lookAt("threshold-unnormalised", {50, 1, 0}), "forward"), Vec3(0, 1, 0));
    EXPECT_FALSE(math::isFinite(methodResult(lookAt("threshold-unnormalised", {0, 0.5, 0}), "right")));

    EXPECT_EQ(methodResult(lookAt("cross-guard", offVertical(0.17)), "right"), Vec3(0, 0, -1));
    EXPECT_EQ(methodResult(lookAt("cross-guard", offVertical(179.83)), "right"), Vec3(0, 0, 1));
    EXPECT_EQ(methodResult(lookAt("cross-guard", offVertical(0.17)), "up"), Vec3(1, 0, 0));
    EXPECT_TRUE(near(methodResult(lookAt("cross-guard", offVertical(0.19)), "forward"), offVertical(0.19), 1e-6));
}

TEST(LookAtMethods, EachHasAPresetThatBreaksIt) {
    std::set<MethodRef> broken;
    forEachPreset([&](const Values& values, const Preset&) {
        if (values.method() == nullptr || values.scene().id() != "look-at" || values.usesMethod("glm"))
            return;
        EXPECT_FALSE(near(methodResult(values, "right"), resultOf<Vec3>(values, "right"), 0.1));
        broken.insert(values.method());
    });
    EXPECT_EQ(broken.size(), 6U);
}

TEST(LookAt, TheSweepLandsExactlyOnThePole) {
    Values values = presetOf("look-at", "over-the-pole");
    values.set(inputOf(values, "sweep"), 45.0);
    EXPECT_EQ(statusOf(values), "parallel");
}

} // namespace
} // namespace vl::test
