#include "app/check/comparison_figure.hpp"
#include "tests/check/verdicts.hpp"
#include "tests/shell.hpp"

namespace vl::test {
namespace {

struct Judged {
    const char* scene;
    const char* inputs;
    const char* results;
    const char* verdict;
};

void expectVerdicts(std::initializer_list<Judged> all, Strictness strictness = Strictness::Strict) {
    for (const auto& [scene, inputs, results, verdict] : all)
        EXPECT_EQ(verdictOn(scene, inputs, results, strictness), verdict) << scene << " " << inputs << " " << results;
}

constexpr const char* straightUp = R"("eye":[0,0,0],"target":[0,3,0],"up":[0,1,0])";
constexpr const char* opposite = R"("from":[1,0,0],"to":[-2,0,0])";
constexpr const char* tangent = R"("p1":[-4,2,0],"p2":[4,2,0],"center":[0,0,0],"radius":2)";
constexpr const char* secant = R"("p1":[-4,0,0],"p2":[4,0,0],"center":[0,0,0],"radius":2)";
constexpr const char* halfTurn = R"("from":[0,0,0,1],"to":[0,1,0,0],"t":0.5)";

TEST(Judge, AllowsEveryLegalChoiceAndNoOther) {
    expectVerdicts({
        {"look-at", straightUp, R"("right":[0.6,0,0.8],"up":[-0.8,0,0.6],"forward":[0,1,0])", "right"},
        {"look-at", straightUp, R"("right":[0.6,0,0.8],"up":[0.8,0,-0.6])", "broken invariant"},
        {"look-at", straightUp, R"("right":[0,0,0])", "broken invariant"},
        {"look-at", straightUp, R"("right":null)", "wrong verdict"},
        {"look-at", straightUp, R"("rotation":[0,0,0,1])", "broken invariant"},
        {"from-to", opposite, R"("axis":[0,0.6,0.8],"rotation":[0,-0.6,-0.8,0])", "right"},
        {"from-to", opposite, R"("rotation":[1,0,0,0])", "broken invariant"},
        {"from-to", opposite, R"("axis":null)", "wrong verdict"},
        {"from-to", R"("from":[1,0,0],"to":[0,1,0])", R"("rotation":[0,0,-0.70710678,-0.70710678])", "right"},
        {"from-to", R"("from":[1,0,0],"to":[0,1,0])", R"("rotation":[0.70710678,0.70710678,0,0])", "broken invariant"},
        {"from-to", opposite, R"("axis":[0,1,0],"rotation":[0,0,1,0])", "broken invariant"},
        {"view-matrix", R"("eye":[0,0,0],"target":[0,5,0],"point":[0,5,0])", R"("point_in_view":[0,0,5])",
         "broken invariant"},
        {"quaternion-steps", R"("from":[0,0,0,1],"to":[1,0,0,0])", R"("twist":-999)", "broken invariant"},
        {"slerp", halfTurn, R"("rotation":[0,0.70710678,0,0.70710678])", "right"},
        {"slerp", halfTurn, R"("rotation":[0,-0.70710678,0,0.70710678])", "right"},
        {"slerp", halfTurn, R"("rotation":[0.70710678,0,0,0.70710678])", "broken invariant"},
    });
}

TEST(Judge, AllowsEitherSideOfABoundaryWithinRounding) {
    constexpr const char* onRim = R"("eye":[0,0,0],"forward":[1,0,0],"half_angle":45,"range":9,"target":[2,2,0])";
    constexpr const char* farOnRim = R"("eye":[0,0,0],"forward":[1,0,0],"half_angle":45,"range":1,"target":[2,2,0])";
    expectVerdicts({
        {"line-sphere", tangent, R"("roots":[],"hits":[])", "right"},
        {"line-sphere", tangent, R"("roots":[0.5,0.5])", "right"},
        {"line-sphere", tangent, R"("roots":[0.4,0.6])", "broken invariant"},
        {"line-sphere", secant, R"("roots":[])", "wrong verdict"},
        {"line-sphere", secant, R"("hits":[[-2,0,0]])", "wrong verdict"},
        {"line-sphere", R"("p1":[-4,0,0],"p2":[0,0,0],"center":[0,0,0],"radius":2)", R"("hits":[[-2,0,0],[-2,0,0]])",
         "wrong verdict"},
        {"fov-cone", onRim, R"("visible":false)", "right"},
        {"fov-cone", farOnRim, R"("visible":true)", "wrong verdict"},
        {"traveler", R"("p1":[0,0,0],"p2":[1,0,0],"duration":2,"time":4)", R"("position":[1,0,0])", "right"},
    });
}

TEST(Judge, TakesAnythingFiniteWhereThereIsNoAnswer) {
    constexpr const char* parallel = R"("plane":{"point":[0,0,0],"normal":[0,1,0]},"p1":[0,1,0],"p2":[1,1,0])";
    constexpr const char* atEye = R"("eye":[1,2,3],"target":[1,2,3])";
    expectVerdicts({
        {"plane-line", parallel, R"("t":-1,"hit":null)", "right"},
        {"plane-line", parallel, R"("t":Infinity)", "NaN or infinity"},
        {"look-at", atEye, R"("forward":[0,0,0],"rotation":null)", "right"},
        {"look-at", atEye, R"("forward":[0,NaN,0])", "NaN or infinity"},
        {"line-point", R"("p1":[1,0,0],"p2":[1,0,0])", R"("t":1,"closest":[1,0,0])", "right"},
        {"line-point", R"("p1":[1,0,0],"p2":[1,0,0])", R"("closest":[0,0,0])", "broken invariant"},
    });
}

TEST(Judge, ForgivesWhatNoPlayerSeesUnlessStrict) {
    constexpr const char* square = R"("a":[1,0,0],"b":[0,1,0])";
    expectVerdicts({{"dot-cross", square, R"("angle":90.009)", "right"},
                    {"dot-cross", square, R"("angle":90.011)", "imprecise"},
                    {"line-sphere", secant, R"("hits":[[-2.0007,0,0],[2,0,0]])", "right"},
                    {"line-sphere", secant, R"("hits":[[-2.0009,0,0],[2,0,0]])", "broken invariant"}},
                   Strictness::Player);
    expectVerdicts({{"dot-cross", square, R"("angle":90.0001)", "right"},
                    {"dot-cross", square, R"("angle":90.001)", "imprecise"}});
}

TEST(Judge, AllowsMoreWhereTheInputsRoundingMovesTheAnswerMore) {
    constexpr const char* tilted = R"("direction":[0.9999995,0.001,0])";
    expectVerdicts({{"traveler", R"("p1":[10000,0,0],"p2":[10001,0,0])", tilted, "right"},
                    {"traveler", R"("p1":[0,0,0],"p2":[1,0,0])", tilted, "imprecise"}});
}

TEST(Comparison, GivesTheMethodAndTheReferenceTheSameRoundedInputs) {
    Values values = valuesFor({"traveler", std::nullopt, std::nullopt, "robust"});
    values.set(inputOf(values, "p1"), Vec3(1e8, 0, 0));
    values.set(inputOf(values, "p2"), Vec3(1e8 + 101, 0, 0));
    const Comparison comparison(values, *values.method(), Strictness::Strict);
    EXPECT_EQ(std::get<double>(comparison.reference[0]), 104);
    EXPECT_EQ(std::get<double>(comparison.answer[0]), 104);
}

TEST(Comparison, NamesTheFirstBadStepOrElseTheFirstBrokenInvariant) {
    const auto explained = [](const std::string& scene, const std::string& preset, const std::string& method) {
        return ComparedFigure(valuesFor({scene, std::nullopt, preset, method})).comparison->explanation();
    };
    EXPECT_EQ(explained("look-at", "straight-up", "textbook"),
              "right is NaN. The first bad step is right = unit(forward × up). forward × up is zero, so normalising "
              "divides by zero.");
    EXPECT_TRUE(
        contains(explained("line-sphere", "small-and-far", "textbook"), "Δ = b² − 4ac. Its terms nearly cancel."));
    EXPECT_TRUE(contains(explained("fov-cone", "dead-ahead", "unclamped-acos"), "acos is NaN outside −1 to 1"));
    EXPECT_TRUE(contains(explained("dot-cross", "tiny-angle", "textbook"), "few digits left for the angle"));
    EXPECT_TRUE(contains(explained("look-at", "snapping", "threshold"), "snaps to the vertical"));
    EXPECT_EQ(explained("look-at", "straight-down", "glm"), "rotation should have unit length, and has length 0.707.");
}

TEST(Methods, TextbookRobustAndGlmAreRightOnItsOrdinaryCaseInEveryConvention) {
    for (const SceneRef& scene : allScenes())
        for (const Convention& convention : conventions())
            for (const char* name : {"textbook", "robust", "glm"}) {
                if (name == std::string_view("glm") && contains(std::string(scene->about().notes), "no `glm` method"))
                    continue;
                EXPECT_EQ(
                    Comparison(Values(*scene, convention), *scene->findMethod(name), Strictness::Player).headline(),
                    "right")
                    << scene->id() << " " << name << " " << convention.name;
            }
}

TEST(Methods, APresetWithAMethodBreaksIt) {
    forEachPreset([](const Values& values, const Preset& preset) {
        if (preset.name.ends_with("nan")) {
            EXPECT_EQ(ComparedFigure(values).comparison->headline(), "NaN or infinity");
        }
        // The preset `stepped-at-60` is meant to hide its mistake. A newer GLM may have fixed the faults that its
        // presets show.
        if (values.method() != nullptr && preset.name != "stepped-at-60" &&
            (!values.usesMethod("glm") || GLM_VERSION == 998)) {
            EXPECT_NE(ComparedFigure(values).comparison->headline(), "right");
        }
    });
}

TEST(Float32, AnUlpIsOneStepAndEveryInputCanBeRounded) {
    EXPECT_EQ(nextFloat(1, 1), 1 + 0x1p-23);
    EXPECT_EQ(nextFloat(1, -1), 1 - 0x1p-24);
    EXPECT_EQ(shortestDecimal(0.1F), 0.1);
    forEachExtreme(
        [](const Values& values) { EXPECT_TRUE(asFloat32Inputs(asFloat32Inputs(values)) == asFloat32Inputs(values)); });
}

} // namespace
} // namespace vl::test
