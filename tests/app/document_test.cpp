#include "app/document/document.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/math/rotation.hpp"
#include "tests/random_values.hpp"
#include "tests/scratch_folder.hpp"

namespace vl::test {
namespace {

const std::filesystem::path sample = VECTORLAB_SOURCE "/tests/cases/version-1.vlab";

/// Every number of a slide as its bits, which unlike == tell 0 from −0.
std::vector<std::uint64_t> bitsOf(const Slide& slide) {
    std::vector<std::uint64_t> bits;
    const auto number = [&](double x) { bits.push_back(std::bit_cast<std::uint64_t>(x)); };
    const auto vector = [&](const Vec3& v) {
        for (const double x : {v.x, v.y, v.z})
            number(x);
    };
    for (std::size_t i = 0; i < slide.values.size(); ++i)
        std::visit(
            Overloaded{
                number, vector,
                [&](const Quat& q) {
                    vector(math::vectorPart(q));
                    number(q.w);
                },
                [&](const Plane& plane) {
                    for (const Vec3& v : {plane.point, plane.normal, plane.tangent.value(), Vec3(plane.size.value())})
                        vector(v);
                },
                [](Choice) {}, [](bool) {}},
            slide.values.at(i));
    vector(slide.camera.focus());
    vector({slide.camera.distance(), slide.camera.yaw(), slide.camera.pitch()});
    return bits;
}

std::string refusalOf(const std::string& text) {
    try {
        readDocument(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Documents, ReopenExactToTheBitForRandomValuesInEveryScene) {
    const ScratchFolder folder;
    std::mt19937_64 random(1);
    std::uniform_real_distribution<double> number(-80, 80);
    Slides slides;
    for (const SceneRef& scene : allScenes()) {
        for (int trial = 0; trial < 60; ++trial) {
            Slide& slide = slides.emplace_back(randomValues(*scene, conventions()[trial % 6], random));
            slide.camera.turnTo(2 * number(random), number(random));
            slide.camera.moveTo({number(random), number(random), number(random)}, std::exp(number(random)));
            slide.camera.setOrthographic(trial % 2 == 0);
            slide.cameraIsFitted = false;
        }
    }
    saveSlides(desktop().files(), slides, folder.path / "all.vlab");
    const Slides reopened = slidesIn(folder.path / "all.vlab");
    ASSERT_TRUE(reopened == slides);
    for (std::size_t i = 0; i < slides.size(); ++i) {
        ASSERT_EQ(bitsOf(reopened[i]), bitsOf(slides[i]));
        ASSERT_EQ(bitsOf(readDocument(slideLine(slides[i])).front()), bitsOf(slides[i]));
    }
}

TEST(Documents, TheVersion1SampleOpensWholeAndSavesAsItWas) {
    const Slides slides = slidesIn(sample);
    ASSERT_EQ(slides.size(), 2U);
    EXPECT_EQ(valueOf<Vec3>(slides[0].values, "p1"), Vec3(-2, 4, 0.1 + 0.2));
    EXPECT_EQ(slides[1].values.method()->name, "threshold");
    EXPECT_EQ(documentText(slides), replaced(readFile(sample), R"("version": 1)", R"("version": 3)"));
}

TEST(Documents, ABareRequestOrAHandEditedFileOpens) {
    const Slides slides = readDocument("\xEF\xBB\xBF// Mine\r\n{\"scene\": \"line-sphere\", /* touching */ \"preset\": "
                                       "\"tangent\", \"camera\": {\"yaw\": 5}}\r\n");
    EXPECT_EQ(statusOf(slides.at(0).values), "tangent");
    EXPECT_TRUE(slides[0].cameraIsFitted && slides[0].camera.yaw() == 5);
}

TEST(Documents, ABrokenFileIsRefusedWithItsCause) {
    EXPECT_TRUE(
        refusalOf("{\n  \"version\": 1,\n  \"slïdes\" [\n").starts_with("not valid JSON at line 3, column 12: "))
        << refusalOf("{\n  \"version\": 1,\n  \"slïdes\" [\n");
    EXPECT_TRUE(refusalOf("\xFF\xFE{").ends_with("it is not UTF-8; save it as that"));
    EXPECT_TRUE(refusalOf("").starts_with("not valid JSON at line 1, column 1"));
    EXPECT_EQ(refusalOf(R"({"version": 4, "slides": [{"scene": "traveler"}], "extra": 1})"),
              "it is from a newer VectorLab: its format is version 4, and this one reads up to 3");
    EXPECT_EQ(
        refusalOf(
            R"({"version": 1, "slides": [{"scene": "traveler"}, {"scene": "line-point", "inputs": {"piont": [0, 0, 0]}}]})"),
        "slide 2: unknown input 'piont' (the nearest is 'point'); choose from p1, p2, point");
    EXPECT_EQ(refusalOf(R"({"version": 1, "slides": []})"), "the document has no slides");
    EXPECT_EQ(refusalOf(R"({"slides": []})"), "version: expected a whole number from 1 to 3, not 'null'");
    EXPECT_EQ(refusalOf(R"({"scene": "traveler", "camera": {"distance": 0}})"),
              "distance: must be greater than 0, not 0");
    EXPECT_EQ(refusalOf(std::string(100000, '[') + std::string(100000, ']')),
              "not valid JSON: it is nested more than 64 deep");
}

TEST(Conventions, ThroughEveryOneAndBackReturnsTheFigure) {
    const Rect viewport{{0, 0}, {800, 600}};
    std::mt19937_64 random(2);
    for (const SceneRef& scene : allScenes()) {
        for (int trial = 0; trial < 50; ++trial) {
            const Slide start(randomValues(*scene, openGl(), random));
            // That scene's point is in the camera's own axes.
            const auto toWorld = [&](const Values& in) {
                return scene->id() == "projection" ? in.convention().local.onto(in.convention().world) : Mat3(1);
            };
            Slide slide = start;
            for (const Convention& convention : conventions().subspan(1)) {
                slide = slide.convertedTo(convention);
                for (std::size_t i = 0; i < start.values.size(); ++i) {
                    const auto onScreen = [&](const Slide& s) {
                        // A mirror swaps a triangle's first two corners.
                        const std::string_view name = s.values.spec(i).name;
                        const bool swaps = scene->id() == "ray-triangle" && s.values.convention().world.leftHanded() &&
                                           (name == "a" || name == "b");
                        const auto point = valueOf<Vec3>(s.values, !swaps ? name : name == "a" ? "b" : "a");
                        return s.camera.projector(s.values.convention().world, viewport)
                            .toView(toWorld(s.values) * point);
                    };
                    if (start.values.spec(i).kind == InputKind::Point) {
                        EXPECT_TRUE(near(onScreen(slide), onScreen(start), 1e-15 * math::norm(onScreen(start))));
                    }
                }
            }
            slide = slide.convertedTo(openGl());
            EXPECT_TRUE(slide.camera == start.camera);
            for (std::size_t i = 0; i < start.values.size(); ++i) {
                const Value& was = start.values.at(i);
                const Value& now = slide.values.at(i);
                const auto turn = [](const Value& v) {
                    return math::quaternionOf(math::eulerMatrix(std::get<Vec3>(v), math::orderYXZ));
                };
                if (start.values.spec(i).kind == InputKind::Orientation)
                    EXPECT_LT(math::turnBetween(std::get<Quat>(was), std::get<Quat>(now)).radians, 1e-14);
                else if (start.values.spec(i).kind == InputKind::Euler)
                    EXPECT_LT(math::turnBetween(turn(was), turn(now)).radians, 1e-14);
                else
                    EXPECT_TRUE(was == now);
            }
        }
    }
}

TEST(Conventions, ACrossProductFlipsWithTheHand) {
    const Values right = presetOf("quaternion-steps");
    const Convention& unity = findConvention("unity");
    EXPECT_TRUE(near(resultOf<Vec3>(right.convertedTo(unity), "axis"),
                     -(openGl().world.onto(unity.world) * resultOf<Vec3>(right, "axis")), 1e-15));
}

} // namespace
} // namespace vl::test
