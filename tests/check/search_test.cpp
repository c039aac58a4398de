#include "app/check/comparison_figure.hpp"
#include "app/check/failure_map.hpp"
#include "tests/check/verdicts.hpp"

#include <fmt/format.h>

#include <set>

namespace vl::test {
namespace {

class EachScene : public testing::TestWithParam<std::size_t> {
protected:
    const Scene& scene = *allScenes().at(GetParam());
};

TEST_P(EachScene, RobustIsRightInAMillionCasesEvenWhenStrict) {
    const Implementation robust = implementationOf(scene.findMethod("robust"));
    for (const auto& [convention, cases] : {std::pair{"opengl", 1000000}, {"unreal", 50000}})
        for (const Finding& finding : search(robust,
                                             {Values(scene, findConvention(convention)),
                                              {},
                                              Strictness::Strict,
                                              1,
                                              static_cast<std::size_t>(cases)},
                                             desktop().threads()))
            ADD_FAILURE() << scene.id() << ": " << finding.example.explanation();
}

using Solver = std::function<void(const Values&, ResultValues&)>;

/// Describes the first case in which the solver's answer breaks one of the scene's invariants. Empty if there is none.
std::string firstBrokenInvariant(const Values& start, std::uint64_t cases, const Solver& solve) {
    const CaseGenerator generator(start, {}, 5);
    Judge judge(start.scene(), Strictness::Strict);
    Values asked = generator.start();
    ResultValues answer(start.scene().results().size());
    for (std::uint64_t number = 0; number < cases; ++number) {
        generator.make(number, asked);
        solve(asked, answer);
        if (const auto broken = judge.brokenInvariant(asked, answer)) {
            std::string text = fmt::format("“{}” fails by {} for ", broken->detail, broken->by.value);
            writeRequest(asked, text);
            return text;
        }
    }
    return "";
}

/// `robust` runs the reference's own formula, so agreeing with the reference does not show that the formula is right.
/// The invariants are stated apart from the formula.
TEST_P(EachScene, TheReferenceKeepsEveryInvariant) {
    const Solver reference = [&](const Values& asked, ResultValues& answer) { scene.solve(asked, answer); };
    for (const Convention& convention : conventions())
        EXPECT_EQ(firstBrokenInvariant(Values(scene, convention), 10000, reference), "");
    for (std::size_t input = 0; input < scene.inputs().size(); ++input) {
        for (std::size_t choice = 1; choice < scene.inputs()[input].choices.size(); ++choice) {
            Values start(scene);
            start.set(input, Choice{choice});
            EXPECT_EQ(firstBrokenInvariant(start, 10000, reference), "");
        }
    }
}

/// The negative control for the test above. The wrong solver gives every result the right form, and unit length where
/// that is due, so only an invariant that ties the results to the inputs can catch it.
TEST_P(EachScene, ASolverThatIgnoresItsInputsBreaksAnInvariant) {
    if (scene.id() == "fov-cone")
        GTEST_SKIP() << "it states no invariants, so the test FovCone checks its reference";
    const Values fixed(scene);
    EXPECT_NE(
        firstBrokenInvariant(fixed, 200, [&](const Values&, ResultValues& answer) { scene.solve(fixed, answer); }), "")
        << scene.id();
}

TEST_P(EachScene, TheQuickJudgeFindsTheSameFailureAsTheFullOne) {
    const CaseGenerator generator(Values(scene), {}, 3);
    Judge full(scene, Strictness::Strict);
    Judge quick(scene, Strictness::Strict, Detail::FirstFailure);
    Values values = generator.start();
    ResultValues answer(scene.results().size());
    const auto summary = [](const Verdict& verdict) {
        const Failure failure = verdict.failure.value_or(Failure{Fault::NotFinite, 99});
        return std::tuple(failure.fault, failure.result, failure.detail, failure.allowed);
    };
    for (std::uint64_t number = 0; number < 6000; ++number) {
        generator.make(number, values);
        Calculation<float> calculation(values, answer);
        scene.methods()[number % scene.methods().size()]->run(calculation);
        ASSERT_EQ(summary(quick(values, answer)), summary(full(values, answer))) << number;
    }
}

TEST_P(EachScene, RobustIsRightUnderEveryChoice) {
    for (std::size_t input = 0; input < scene.inputs().size(); ++input) {
        for (std::size_t choice = 1; choice < scene.inputs()[input].choices.size(); ++choice) {
            Values start(scene, conventions()[choice % conventions().size()]);
            start.set(input, Choice{choice});
            for (const Finding& finding : search(implementationOf(scene.findMethod("robust")),
                                                 {start, {}, Strictness::Strict, 2, 100000}, desktop().threads()))
                ADD_FAILURE() << scene.inputs()[input].choices[choice] << ": " << finding.example.explanation();
        }
    }
}

TEST_P(EachScene, TheCasesAreGameSizedFloatsAndReachEveryStatus) {
    const CaseGenerator generator(Values(scene), {}, 7);
    Values values = generator.start();
    std::set<std::string_view> reached;
    for (std::uint64_t number = 0; number < 5000; ++number) {
        generator.make(number, values);
        reached.insert(statusOf(values));
        ASSERT_TRUE(asFloat32Inputs(values) == values);
        for (std::size_t i = 0; i < values.size(); ++i)
            ASSERT_TRUE(values.placeOf(i) == nullptr || math::largestComponent(*values.placeOf(i)) <= 1e5);
    }
    EXPECT_EQ(reached.size(), scene.statuses().size()) << scene.id();
}

/// The judge must be able to fail for each result, or "robust is right" would say nothing.
TEST_P(EachScene, AResultThatIsSlightlyOffOrAlwaysNullIsCaught) {
    for (std::size_t result = 0; result < scene.results().size(); ++result) {
        for (const bool isNull : {false, true}) {
            const auto spoil = [&](const Values& asked, ResultValues& answer) {
                scene.solve(asked, answer);
                Datum value = isNull ? Datum() : answer[result];
                const auto scale = [](auto& items) {
                    std::for_each(items.begin(), items.end(), [](auto& x) { x *= 1.002; });
                };
                std::visit(Overloaded{[](Nothing) {}, [](bool& yes) { yes = !yes; },
                                      [](Angle& angle) { angle.radians *= 1.002; },
                                      [&](std::vector<double>& list) { scale(list); },
                                      [&](std::vector<Vec3>& list) { scale(list); },
                                      [](auto& numbers) { numbers *= 1.002; }},
                           value);
                answer.clear();
                answer.give(result) = value;
            };
            EXPECT_FALSE(search(fakeProgram(spoil), {Values(scene), {}, Strictness::Player, 1, 200}).empty())
                << scene.id() << " " << scene.results()[result].name;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Search, EachScene, testing::Range<std::size_t>(0, allScenes().size()));

TEST(FovCone, TheReferenceAgreesWithTheTextbookFormulaInLongDouble) {
    const CaseGenerator generator(Values(findScene("fov-cone")), {}, 5);
    Values asked = generator.start();
    std::set<bool> verdicts;
    for (std::uint64_t number = 0; number < 20000; ++number) {
        generator.make(number, asked);
        using Wide = glm::vec<3, long double>;
        const Wide offset = Wide(valueOf<Vec3>(asked, "target")) - Wide(valueOf<Vec3>(asked, "eye"));
        const Wide forward = valueOf<Vec3>(asked, "forward");
        const long double distance = glm::length(offset);
        ASSERT_NEAR(resultOf<double>(asked, "distance"), distance, 1e-14 * distance);
        if (distance == 0 || forward == Wide(0))
            continue;
        const long double angle =
            std::acos(std::clamp(glm::dot(offset, forward) / (distance * glm::length(forward)), -1.0L, 1.0L));
        ASSERT_NEAR(resultOf<Angle>(asked, "angle").radians, angle, 1e-7);
        const long double pastRim = angle - glm::radians(valueOf<double>(asked, "half_angle"));
        const long double pastRange = (distance - valueOf<double>(asked, "range")) / distance;
        if (std::abs(pastRim) > 1e-7 && std::abs(pastRange) > 1e-14) {
            ASSERT_EQ(resultOf<bool>(asked, "visible"), pastRim < 0 && pastRange < 0) << number;
            verdicts.insert(pastRim < 0 && pastRange < 0);
        }
    }
    EXPECT_EQ(verdicts.size(), 2U);
}

TEST(Search, FindsGlmsKnownFailuresUnaided) {
    const auto fromTo = findingsOf("from-to", "glm");
    EXPECT_NE(findingThatSays(fromTo, "when opposite. “rotation turns from onto to” fails by 180°"), nullptr);
    EXPECT_NE(findingThatSays(findingsOf("look-at", "glm"),
                              "when parallel. rotation should have unit length, and has length 0.707"),
              nullptr);
    EXPECT_NE(findingThatSays(findingsOf("line-sphere", "glm"), "hits is empty, and should be a list of 2"), nullptr);
    EXPECT_NE(findingThatSays(findingsOf("line-point", "glm"), "when degenerate. closest is NaN"), nullptr);
}

TEST(Search, FindsEachTrapByItsOwnCause) {
    const std::vector<std::array<std::string, 3>> traps{
        {"look-at", "textbook", "forward × up is zero"},
        {"look-at", "reversed", "points away from the target"},
        {"look-at", "unnormalised-right", "nothing normalises it"},
        {"look-at", "threshold", "snaps to the vertical"},
        {"look-at", "threshold", "ignores the target"},
        {"look-at", "threshold-unnormalised", "a length and not a cosine"},
        {"look-at", "cross-guard", "snaps to the vertical"},
        {"slerp", "long-way", "goes the long way"},
        {"slerp", "nlerp", "hurries in the middle"},
        {"fov-cone", "unclamped-acos", "acos is NaN"},
        {"fov-cone", "full-angle", "half the field of view"},
        {"fov-cone", "dot-against-angle", "a cosine with an angle"},
        {"plane-line", "parallel-to-normal", "hits head-on"},
        {"reflection", "mixed-up", "it returns −R"},
        {"pivot-rotation", "swapped", "the pivot about the point"},
        {"view-matrix", "transposed", "must stay 0 0 0 1"},
        {"view-matrix", "unrotated-eye", "the camera is at R · eye"},
        {"view-matrix", "row-major", "in the other order"},
        {"traveler", "stepped", "counts updates"},
        {"vector-basics", "epsilon", "ε is a length too"},
        {"vector-basics", "textbook", "rounded to the floats near p"},
        {"matrix-basis", "epsilon", "a small matrix has a tiny one"},
        {"matrix-basis", "transposed", "unit columns at right angles"},
        {"euler", "textbook", "asin is NaN"},
        {"euler", "reversed", "do not commute"},
        {"transform", "normal-as-vector", "only if the scale is even"},
        {"projection", "no-w-test", "mirrored the point"},
        {"ray-triangle", "textbook", "taken for parallel"},
        {"ray-triangle", "one-sided", "only the other face"},
        {"ray-box", "textbook", "lies in a face"},
        {"ray-box", "strict-test", "at the same distance"},
        {"ray-box", "ahead-only", "the exit that must be ahead"},
        {"segment-segment", "clamp-both", "best value has moved"},
        {"chase", "no-stop", "more than there is left"},
        {"chase", "per-frame", "counts frames"},
        {"chase", "rate-times-dt", "only the first term"}};
    for (const auto& [scene, method, cause] : traps)
        EXPECT_NE(findingThatSays(findingsOf(scene, method, 5000), cause), nullptr) << method << ": " << cause;
}

TEST(Search, SimplifiesToShortNumbersWithNoNeedlessDegeneracy) {
    const Values asked = findingsOf("line-point", "textbook").at(0).example.asked;
    EXPECT_EQ(valueOf<Vec3>(asked, "p1"), valueOf<Vec3>(asked, "p2"));
    EXPECT_NE(valueOf<Vec3>(asked, "p1"), valueOf<Vec3>(asked, "point"));
    for (const char* name : {"p1", "point"})
        EXPECT_EQ(valueOf<Vec3>(asked, name), glm::round(valueOf<Vec3>(asked, name)));
}

struct Mapped {
    Values values;
    Camera camera;

    [[nodiscard]] FailureMap of(const std::string& input, unsigned threads = 0) const {
        const SweptSurface surface(findSweep(values, input), values, values.scene().figure(values),
                                   camera.projector(values.convention().world, {{0, 0}, {400, 400}}));
        DesktopThreads cores(threads);
        return failureMapOf(surface, implementationOf(values.method()), Strictness::Player, 2, &cores);
    }
};

Mapped fromAbove(const std::string& method, const Vec3& focus, double distance) {
    Mapped mapped{valuesFor({"look-at", std::nullopt, std::nullopt, method}), {0, 90}};
    mapped.camera.moveTo(focus, distance);
    return mapped;
}

TEST(FailureMap, ShowsTheSnappedConeAtItsTrueSize) {
    const FailureMap map = fromAbove("threshold", {0, 3, 0}, 0.2).of("target");
    double widest = 0;
    for (glm::ivec2 place{0}; place.y < map.size().y; ++place.y)
        for (place.x = 0; place.x < map.size().x; ++place.x)
            if (map.at(place).fault)
                widest = std::max(
                    widest, Rules::angleFromSame(std::get<Vec3>(*map.valueOf(place)) - Vec3(0, 1, 0), {0, 1, 0}).value);
    EXPECT_NEAR(glm::degrees(widest), 0.81, 0.01);
}

TEST(FailureMap, FindsAFailureOfOneFloatAndAClickNearItGoesThere) {
    const Mapped mapped = fromAbove("textbook", {0.3137, 3, -0.2718}, 10);
    const FailureMap map = mapped.of("target");
    const auto cell = map.cellAt(*map.surface().projector().project({0, 3, 0}) + Vec2(2, 0));
    EXPECT_EQ(map.at(cell.value()).fault, Fault::NotFinite);
    EXPECT_EQ(std::get<Vec3>(*map.valueOf(*cell)), Vec3(0, 3, 0));
}

TEST(FailureMap, ZoomsDownToSingleFloatsAndIsTheSameOnAnyNumberOfCores) {
    const Mapped mapped = fromAbove("textbook", {3, 3, -2.5}, 4e-6);
    const FailureMap map = mapped.of("target", 1);
    std::set<float> floats;
    for (int x = 0; x < map.size().x; ++x)
        if (const auto value = map.valueOf({x, map.size().y / 2}))
            floats.insert(static_cast<float>(std::get<Vec3>(*value).x));
    EXPECT_NEAR(floats.size(), 9, 1);
    const FailureMap again = mapped.of("target", 3);
    EXPECT_TRUE(std::equal(map.cells().begin(), map.cells().end(), again.cells().begin(), again.cells().end(),
                           [](const MapCell& a, const MapCell& b) { return a.fault == b.fault && a.ulps == b.ulps; }));
}

} // namespace
} // namespace vl::test
