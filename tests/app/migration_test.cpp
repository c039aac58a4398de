#include "app/check/comparison_figure.hpp"
#include "app/document/document.hpp"
#include "app/document/lessons.hpp"
#include "app/request/json.hpp"
#include "scenes/kit/error.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <fstream>

namespace vl::test {
namespace {

/// One slide for each mistake that an input showed. Each names every input, and starts at the mistake's step.
Json oldMistakes() {
    return Json::parse(std::ifstream(VECTORLAB_SOURCE "/tests/cases/version-2-mistakes.vlab"));
}

Slides openOldSlide(const std::string& fields) {
    return readDocument(R"({"version":2,"slides":[{)" + fields + "}]}");
}

std::string methodNameOf(const Slide& slide) {
    return slide.values.method() != nullptr ? slide.values.method()->name : "";
}

bool startsAtItsMistake(const Slide& slide) {
    const ComparedFigure compared(slide.values);
    return compared.comparison && compared.comparison->verdict.failure &&
           compared.figure.trapStep() == slide.notes.stepsAtStart(compared.figure) - 1;
}

TEST(Migration, EverySlideKeepsItsMistakeItsInputsAndItsView) {
    const Json old = oldMistakes();
    const Slides slides = readDocument(old.dump());
    std::vector<std::string> methods;
    for (std::size_t i = 0; i < slides.size(); ++i) {
        methods.push_back(methodNameOf(slides[i]));
        SCOPED_TRACE(methods.back());
        EXPECT_TRUE(startsAtItsMistake(slides[i]));
        EXPECT_EQ(slides[i].notes.caption, "A mistake");
        EXPECT_EQ(slides[i].camera.distance(), 12);
        const Json inputs = requestJson(slides[i].values).at("inputs");
        for (const auto& input : inputs.items())
            EXPECT_EQ(input.value(), input.key() == "mode" ? "absolute" : old["slides"][i]["inputs"].at(input.key()));
    }
    EXPECT_EQ(methods, (std::vector<std::string>{"stepped", "mixed-up", "textbook", "swapped", "incremental",
                                                 "transposed", "unrotated-eye", "row-major", "unclamped-acos",
                                                 "full-angle", "dot-against-angle"}));
    EXPECT_EQ(parseJson(documentText(slides)).at("version"), 3);
    EXPECT_TRUE(readDocument(documentText(slides)) == slides);
}

TEST(Migration, TheBuiltInLessonsNeedNoneAndEachTrapSlideShowsAFailure) {
    for (const Lesson& lesson : lessons()) {
        const Json written = parseJson(lesson.text());
        const Slides slides = readDocument(lesson.text());
        EXPECT_EQ(written.at("version"), 3);
        for (std::size_t i = 0; i < slides.size(); ++i) {
            // Another GLM may have mended its own failures.
            const bool mustFail = written["slides"][i].value("step", Json()) == "trap" &&
                                  (methodNameOf(slides[i]) != "glm" || GLM_VERSION == 998);
            EXPECT_TRUE(!mustFail || startsAtItsMistake(slides[i])) << slides[i].notes.title;
        }
    }
}

TEST(Migration, AStepBeforeTheMistakeStaysWhereItWas) {
    Json old = oldMistakes();
    for (Json& slide : old["slides"])
        slide["step"] = slide["step"].get<int>() - 1;
    const Slides slides = readDocument(old.dump());
    for (std::size_t i = 0; i < slides.size(); ++i)
        EXPECT_EQ(slides[i].notes.step, old["slides"][i]["step"].get<std::size_t>()) << i;
}

TEST(Migration, ASlideWithAnotherMethodAMapOrAnExerciseBecomesTwo) {
    const std::string old = R"("scene":"fov-cone","inputs":{"mistake":"dot-against-angle"},"caption":"c",)";
    // The scene has six steps. The input added the seventh, so the method's steps began at the eighth.
    const Slides slides = openOldSlide(old + R"("method":"textbook","map":"target","step":9)");
    ASSERT_EQ(slides.size(), 2U);
    EXPECT_TRUE(methodNameOf(slides[0]) == "textbook" && slides[0].map);
    EXPECT_EQ(slides[0].notes.step, 8U);
    EXPECT_TRUE(methodNameOf(slides[1]) == "dot-against-angle" && !slides[1].map);
    EXPECT_EQ(slides[1].notes.caption, "c");

    const Slides exercise = openOldSlide(old + R"("exercise":{"goal":"outside-angle"},"step":7)");
    ASSERT_EQ(exercise.size(), 2U);
    EXPECT_TRUE(exercise[0].notes.exercise && methodNameOf(exercise[0]).empty());
    EXPECT_EQ(exercise[0].notes.step, 6U);
    EXPECT_TRUE(!exercise[1].notes.exercise && startsAtItsMistake(exercise[1]));

    EXPECT_EQ(openOldSlide(old + R"("method":"dot-against-angle","map":"target")").size(), 1U);
}

TEST(Migration, APresetThatSetTheInputMeansWhatItDid) {
    const std::string old = R"("scene":"fov-cone","preset":"full-angle",)";
    EXPECT_TRUE(startsAtItsMistake(openOldSlide(old + R"("step":7)").at(0)));
    EXPECT_EQ(methodNameOf(openOldSlide(old + R"("method":"glm")").at(1)), "full-angle");
    const Slides off = openOldSlide(old + R"("inputs":{"mistake":"none"})");
    ASSERT_EQ(off.size(), 1U);
    EXPECT_EQ(methodNameOf(off[0]), "");
    EXPECT_EQ(valueOf<Vec3>(off[0].values, "target"), Vec3(-8, 28, 0));
}

TEST(Migration, ABareRequestOpensWithItsMistake) {
    EXPECT_EQ(methodNameOf(readDocument(R"({"scene":"reflection","inputs":{"mixed_up":true}})").at(0)), "mixed-up");
    EXPECT_EQ(methodNameOf(readDocument(R"({"scene":"reflection","inputs":{"mixed_up":false}})").at(0)), "");
    EXPECT_EQ(readDocument(R"({"scene":"reflection","preset":"mixed-up","method":"glm"})").size(), 1U);
    EXPECT_THROW(readDocument(R"({"scene":"view-matrix","inputs":{"mistake":"typo"}})"), Error);
    EXPECT_THROW(readDocument(R"({"version":3,"slides":[{"scene":"traveler","inputs":{"stepped":true}}]})"), Error);
}

TEST(Migration, ACommandOrRequestIsToldWhichMethodToUse) {
    for (const auto& [command, advice] :
         {std::pair{"vectorlab eval view-matrix --set mistake=row-major", "--method row-major"},
          {"vectorlab eval fov-cone --set mistake=none", "--method unclamped-acos, full-angle"},
          {"vectorlab check line-sphere --method glm --set quadratic=on", "--method textbook"},
          {"vectorlab eval quaternion-steps --set mode=incremental", "--method incremental"},
          {R"(echo '{"scene":"traveler","inputs":{"stepped":true}}' | vectorlab eval -)", "--method stepped"}}) {
        const std::string output = shell(command).output;
        EXPECT_TRUE(contains(output, advice)) << output;
    }
    EXPECT_TRUE(readRequest(R"({"scene":"fov-cone","inputs":{"mistake":"none"}})") == presetOf("fov-cone"));
    EXPECT_TRUE(readRequest(R"({"scene":"traveler","inputs":{"stepped":false}})") == presetOf("traveler"));
}

} // namespace
} // namespace vl::test
