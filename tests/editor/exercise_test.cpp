#include "app/check/comparison.hpp"
#include "app/document/lessons.hpp"
#include "app/exercise/goal.hpp"
#include "tests/editor/editor_window.hpp"

#include <fmt/format.h>

namespace vl::test {
namespace {

/// Does what a student who knows the answer would do.
void expectUnsolvedThenSolved(const Slide& slide) {
    EditorWindow room({.figure = slide, .usesUserFolders = false});
    Quiz& quiz = room.editor.quiz;
    Stage& stage = room.editor.stage;
    EXPECT_FALSE(quiz.isOver());
    quiz.reveal();
    room.frame();
    if (quiz.exercise()->kind != Exercise::Kind::Predict) {
        EXPECT_TRUE(quiz.isSolved());
        return;
    }
    EXPECT_FALSE(quiz.isSolved()) << "with no guess made";
    room.run({Id::Reset});
    const Datum answer = stage.live.answer().results.at(quiz.exercise()->index).value;
    if (const auto* point = std::get_if<Vec3>(&answer)) {
        const Projector projector = stage.view.figureProjector();
        stage.live.marker->moveTo(*projector.project(*point), projector, stage.view.layout().figureArea);
    } else {
        const auto* angle = std::get_if<Angle>(&answer);
        for (const char digit :
             fmt::format("{:.10f}", angle != nullptr ? glm::degrees(angle->radians) : std::get<double>(answer)))
            quiz.type(static_cast<char32_t>(digit));
    }
    quiz.reveal();
    room.frame();
    EXPECT_TRUE(quiz.isSolved()) << plain(quiz.feedback(false));
}

TEST(Exercises, EveryShippedOneStartsUnsolvedAndCanBeSolved) {
    for (const Lesson& lesson : lessons()) {
        int count = 0;
        for (const Slide& slide : lesson.slides()) {
            SCOPED_TRACE(slide.notes.caption);
            if (slide.notes.exercise && ++count > 0)
                expectUnsolvedThenSolved(slide);
        }
        EXPECT_GE(count, 2) << lesson.name;
    }
}

TEST(Exercises, SoDoesEveryOneThatASceneOffersOnSeveralSeeds) {
    for (const SceneRef& scene : allScenes()) {
        const std::vector<ExerciseOption> offers = exercisesOf(*scene);
        EXPECT_GE(offers.size(), 2U) << scene->id();
        for (ExerciseOption offer : offers) {
            for (const std::uint32_t seed : {0, 1, 2}) {
                Values like(*scene, conventions()[seed]);
                like.compareWith(offer.method);
                offer.exercise.seed = seed;
                SCOPED_TRACE(testing::Message()
                             << scene->id() << ": " << titleOf(offer.exercise, like) << ", seed " << seed);
                Slide slide(randomFigure(offer.exercise, like));
                EXPECT_EQ(slide.values.preset() == nullptr || seed == 0, true);
                slide.notes.exercise = offer.exercise;
                expectUnsolvedThenSolved(slide);
            }
        }
    }
}

TEST(Exercises, ASeedNamesOneFigureOnEveryMachine) {
    const Values like = presetOf("dot-cross");
    Exercise exercise = predictionOf(like.scene(), "angle");
    exercise.seed = 2;
    EXPECT_EQ(valueOf<Vec3>(randomFigure(exercise, like), "a"), Vec3(1.4, 0, 1));
    EXPECT_EQ(valueOf<Vec3>(randomFigure(exercise, like), "b"), Vec3(2.1, 0, -0.2));
}

TEST(Exercises, AGoalThatIsASingleLineAttractsFromNearByAndNotFromAfar) {
    Values values = valuesFor({"line-sphere"});
    for (const auto& [name, point] : {std::pair{"p1", Vec3(-4, 0, 0)}, {"p2", {4, 0, 0}}, {"center", {0, 2.05, 0}}})
        values.set(inputOf(values, name), point);
    const Exercise tangent = goalOf(values.scene(), "tangent");
    const std::size_t center = inputOf(values, "center");
    EXPECT_FALSE(snappedToGoal(tangent, values, center, {0.01, 0.01, 0.01}));
    EXPECT_TRUE(near(std::get<Vec3>(snappedToGoal(tangent, values, center, {0.1, 0.1, 0.1}).value()), {0, 2, 0}, 1e-5));
}

TEST(Exercises, AWrongGuessIsToldHowFarOffItWas) {
    Slide slide(presetOf("dot-cross", "perpendicular"));
    slide.notes.exercise = predictionOf(slide.values.scene(), "angle");
    EditorWindow room({.figure = slide, .usesUserFolders = false});
    for (const char32_t character : std::u32string(U"67,5x"))
        room.editor.quiz.type(character);
    room.editor.quiz.reveal();
    EXPECT_EQ(plain(room.editor.quiz.feedback(false)), "angle = 90°   You were 22.5° off.");
}

} // namespace
} // namespace vl::test
