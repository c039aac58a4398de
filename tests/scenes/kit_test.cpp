#include "scenes/kit/figure.hpp"
#include "scenes/kit/notation.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

Values pivot(const std::string& convention, const std::string& inputs) {
    return readRequest(R"({"scene":"pivot-rotation","convention":")" + convention + R"(","inputs":{"pivot":[0,0,0],)" +
                       inputs + "}}");
}

TEST(Conventions, EulerAnglesFollowEachEngine) {
    // Unreal: pitch lifts the nose, yaw turns it right, and roll drops the right wing.
    EXPECT_EQ(resultOf<Vec3>(pivot("unreal", R"("point":[1,0,0],"angles":[0,90,0])"), "world"), Vec3(0, 0, 1));
    EXPECT_EQ(resultOf<Vec3>(pivot("unreal", R"("point":[1,0,0],"angles":[0,0,90])"), "world"), Vec3(0, 1, 0));
    EXPECT_EQ(resultOf<Vec3>(pivot("unreal", R"("point":[0,1,0],"angles":[90,0,0])"), "world"), Vec3(0, 0, -1));
    // Blender turns about x first and z last; OpenGL about z first and y last.
    EXPECT_EQ(resultOf<Vec3>(pivot("blender", R"("point":[0,1,0],"angles":[90,0,90])"), "world"), Vec3(0, 0, 1));
    EXPECT_EQ(resultOf<Vec3>(pivot("opengl", R"("point":[0,1,0],"angles":[90,0,90])"), "world"), Vec3(-1, 0, 0));
}

TEST(Conventions, WhereZIsUpTheTurretReachesAlongX) {
    // Up is +Y and the point is out along +Z, so the turret's y is +X. A quarter turn about its z takes x to y.
    EXPECT_EQ(resultOf<Vec3>(pivot("blender", R"("point":[0,2,3],"up":[0,1,0],"angles":[0,0,90])"), "local"),
              Vec3(3, 2, 0));
}

TEST(Conventions, HugeAnglesLoseNothing) {
    // 2^60 is 136 more than a multiple of 360.
    EXPECT_TRUE(near(resultOf<Vec3>(pivot("opengl", R"("angles":[0,1152921504606846976,0])"), "world"),
                     resultOf<Vec3>(pivot("opengl", R"("angles":[0,136,0])"), "world"), 1e-15));
}

TEST(Conventions, ConvertedValuesAreTheSameFigure) {
    for (const Convention& convention : conventions()) {
        SCOPED_TRACE(convention.name);
        const Mat3 change = openGl().world.onto(convention.world);
        const std::string name(convention.name);
        EXPECT_TRUE(near(resultOf<Vec3>(presetOf("plane-normal", "ordinary", name), "normal"),
                         change * resultOf<Vec3>(presetOf("plane-normal"), "normal"), 1e-14));
        EXPECT_TRUE(near(resultOf<std::vector<Vec3>>(presetOf("quaternion-steps", "full", name), "ups")[2],
                         change * resultOf<std::vector<Vec3>>(presetOf("quaternion-steps", "full"), "ups")[2], 1e-14));

        for (const Vec3& degrees : {Vec3(20, -130, 75), Vec3(90, 10, 20), Vec3(0, 30, 90)}) {
            Values original = presetOf("pivot-rotation");
            Values other = presetOf("pivot-rotation", "ordinary", name);
            const std::size_t angles = inputOf(original, "angles");
            original.set(angles, degrees);
            other.set(angles, converted(original.spec(angles), degrees, openGl(), convention));
            EXPECT_TRUE(near(resultOf<Vec3>(other, "world"), change * resultOf<Vec3>(original, "world"), 1e-13));
        }
    }
}

TEST(Notation, ShowsWhetherANumberWasRounded) {
    EXPECT_EQ(formatNumber(2), "2");
    EXPECT_EQ(formatNumber(2.0001), "2.000");
    EXPECT_EQ(formatNumber(0.9998), "0.9998");
    EXPECT_EQ(plain(formatValue({"", Hue::Ink, Vec3(1e30, 3, 1.2345678912)})), "(1e30, 3, 0)");
    EXPECT_EQ(plain(formatValue({"", Hue::Ink, Angle{pi / 2}}, {5, AngleUnit::Radians})), "1.57080 rad");
    EXPECT_EQ(formatNumber(-0.25), "−0.25");
    EXPECT_EQ(formatNumber(-0.0), "0");
    EXPECT_EQ(formatNumber(1000), "1000");
    EXPECT_EQ(formatNumber(0.0031623), "0.00316");
    EXPECT_EQ(formatNumber(1e-20), "1e−20");
    EXPECT_EQ(formatNumber(-1.23456e25), "−1.23e25");
    EXPECT_EQ(formatNumber(std::nan("")), "NaN");
}

TEST(Notation, AStepIsItsFormulaThenItsNumbers) {
    const FormattedStep text =
        formatStep(Step{Term{"s", Hue::Ink, 5.0}, "{0} − {1}²", {{"a", Hue::Ink, 9.0}, {"b_x", Hue::Ink, -2.0}}, ""});
    EXPECT_EQ(plain(text.formula), "s = a − b_x²");
    EXPECT_EQ(plain(text.numbers), "= 9 − (−2)²");
    EXPECT_EQ(plain(text.outcome), "= 5");
}

TEST(Notation, APatternTakesAnyTextAndAnyNumberOfTerms) {
    std::vector<Term> terms(12, {"a"});
    terms.back().symbol = "last";
    EXPECT_EQ(plain(formatStep(Step{std::nullopt, "{ {11} {12} {x} {-1} {0", terms}).formula),
              "{ last {12} {x} {-1} {0");
}

TEST(Figures, KeepTextThatWasBuiltAtRunTime) {
    Figure figure(presetOf("line-point"));
    const std::string words(100, 'w');
    std::string scratch = words;
    figure.step(scratch, {"x"}, scratch, {}, {scratch, scratch}, Shape{Dot{}}.withRemark(scratch));
    figure.diagram(scratch);
    std::ranges::fill(scratch, '?');
    const Step& step = figure.steps().back();
    for (const std::string& kept : {step.tags, step.pattern, step.sentence, step.footnote,
                                    figure.drawing().back().remark, figure.insets().back().title})
        EXPECT_EQ(kept, words);
    EXPECT_EQ(figure.drawing().back().term.symbol, "x");
    EXPECT_EQ(figure.drawing().back().step, 0U);
}

TEST(Notation, AComparisonGetsTheDigitsThatDecideIt) {
    EXPECT_EQ(plain(formatStep(Step{std::nullopt, "{0} > {1}", {{"h", Hue::Ink, 2.0000021}, {"r", Hue::Ink, 2.0}}, ""})
                        .numbers),
              "2.000002 > 2");
}

} // namespace
} // namespace vl::test
