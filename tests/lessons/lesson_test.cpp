#include "app/document/lessons.hpp"
#include "app/editor/session.hpp"
#include "app/export/still.hpp"
#include "scenes/kit/error.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

const std::filesystem::path lessonSample = VECTORLAB_SOURCE "/tests/cases/version-2.vlab";

std::string captionsOf(const Workspace& workspace) {
    std::string all;
    for (const Slide& slide : workspace.work().slides)
        all += slide.notes.caption;
    return all;
}

TEST(Lessons, CoverEverySceneAndEveryTrap) {
    Slides all;
    for (const Lesson& lesson : lessons())
        for (const Slide& slide : lesson.work().slides)
            all.push_back(slide);
    for (const SceneRef& scene : allScenes()) {
        const auto shows = [&](std::string_view trap) {
            return std::any_of(all.begin(), all.end(), [&](const Slide& slide) {
                return slide.values.scene() == *scene && (trap.empty() || slide.values.usesMethod(trap));
            });
        };
        EXPECT_TRUE(shows("")) << scene->id();
        for (const MethodRef& method : scene->methods())
            EXPECT_TRUE(shows(method->name) || method->kind != MethodKind::Trap) << scene->id() << " " << method->name;
    }
}

TEST(Lessons, ASceneThatIsNamedAtTheNextLaunchDoesNotGoIntoOne) {
    const ScratchFolder folder;
    Launch launch{findLesson("planes").work()};
    launch.folders = folder.asUserFolders();
    Session(launch, desktop()).keepAll();
    launch.work.reset();
    launch.scene = &findScene("look-at");
    EXPECT_FALSE(Session(launch, desktop()).stage.workspace().work().isLesson());
}

TEST(Lessons, VersionTwoOpensWholeAndSavesTheSame) {
    Workspace workspace(workOnFile(lessonSample));
    const Slides& slides = workspace.work().slides;
    const Notes notes{"Προβολή", "Ближайшая точка\nCafé <b> & \"co\"", 2, true,
                      Exercise{Exercise::Kind::Predict, 1, 7}};
    EXPECT_EQ(slides.at(0).notes, notes);
    EXPECT_EQ(valueOf<Vec3>(slides.at(0).values, "point"), Vec3(0.5, 3.5, -1));
    EXPECT_TRUE(slides.at(0).cameraIsFitted && !slides.at(1).cameraIsFitted);
    EXPECT_EQ(slides.at(1).notes, (Notes{"", "", Notes::everyStep, false, Exercise{Exercise::Kind::Break}}));
    EXPECT_EQ(wordOf(slides.at(1).map.value(), slides.at(1).values), "to:sphere");

    const ScratchFolder folder;
    workspace.saveAs(folder.path / "copy.vlab");
    EXPECT_TRUE(workOnFile(folder.path / "copy.vlab").slides == slides);
}

TEST(Lessons, LatinGreekAndCyrillicHaveTheirOwnGlyphs) {
    Slide slide(presetOf("line-point"));
    slide.notes.caption = "Łódź, Šiauliai, Việt, Straße; Γωνία ΐ ἀρχή; Ёжик, Їжак, Ђак, Қазақ";
    Typeface typeface;
    const Picture picture = paintStill(slide, {}, typeface);
    const std::vector<PlacedGlyph>& glyphs = std::get<Writing>(picture.back().form).block.glyphs;
    EXPECT_EQ(glyphs.back().glyph.character, U'қ');
    EXPECT_TRUE(std::all_of(glyphs.begin(), glyphs.end(), [](const PlacedGlyph& one) { return one.glyph.index != 0; }));
}

TEST(Lessons, AddingMovingDeletingAndCaptionsAreEachOneUndo) {
    Workspace workspace(presetOf("traveler"));
    std::vector<std::string> states{""};
    const auto edit = [&](const auto& change) {
        change();
        EXPECT_TRUE(workspace.commit());
        states.push_back(captionsOf(workspace));
    };
    edit([&] { workspace.slide().notes.caption = "a"; });
    for (const char* caption : {"b", "c"}) {
        edit([&] { workspace.addSlide(); });
        edit([&] { workspace.slide().notes.caption = caption; });
    }
    edit([&] { workspace.moveSlide(-1); });
    edit([&] { workspace.moveSlide(-1); });
    edit([&] { workspace.deleteSlide(); });
    EXPECT_EQ(states, (std::vector<std::string>{"", "a", "a", "ab", "ab", "abc", "acb", "cab", "ab"}));
    for (std::size_t i = states.size() - 1; i-- > 0;) {
        workspace.undo();
        EXPECT_EQ(captionsOf(workspace), states[i]);
    }
    for (std::size_t i = 1; i < states.size(); ++i) {
        workspace.redo();
        EXPECT_EQ(captionsOf(workspace), states[i]);
    }
}

TEST(Lessons, AnUnsavedOneSurvivesACrashAndAFirstLaunchOffersOne) {
    const ScratchFolder folder;
    Launch launch;
    launch.folders = folder.asUserFolders();
    {
        Session first(launch, desktop());
        EXPECT_TRUE(contains(first.notice.value().text, "lesson"));
        first.addSlide();
        first.stage.workspace().slide().notes.caption = "Δύο";
        first.settle();
    }
    Session second(launch, desktop());
    EXPECT_EQ(captionsOf(second.stage.workspace()), "Δύο");
    EXPECT_EQ(second.stage.workspace().work().slides.size(), 2U);
}

TEST(Lessons, AMistakeInOneIsNamed) {
    for (const auto& [field, message] : {std::pair{R"("caption":3)", "caption"},
                                         {R"("step":-1)", "step"},
                                         {R"("captoin":"")", "the nearest is 'caption'"},
                                         {R"("exercise":{"goal":"tangnet"})", "the nearest is 'tangent'"},
                                         {R"("exercise":{})", "either"}}) {
        const Finished finished = shell(std::string(R"(echo '{"version":2,"slides":[{"scene":"line-sphere",)") + field +
                                        "}]}' >a.vlab; vectorlab eval a.vlab");
        EXPECT_TRUE(finished.status == 2 && contains(finished.output, message)) << finished.output;
    }
}

} // namespace
} // namespace vl::test
