#include "app/document/lessons.hpp"
#include "app/export/still.hpp"
#include "scenes/kit/error.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

const std::filesystem::path lessonSample = VECTORLAB_SOURCE "/tests/cases/version-2.vlab";

TEST(Lessons, CoverEverySceneAndEveryTrap) {
    Slides all;
    for (const Lesson& lesson : lessons())
        for (const Slide& slide : lesson.slides())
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

TEST(Lessons, VersionTwoOpensWholeAndSavesTheSame) {
    const Slides slides = slidesIn(lessonSample);
    const Notes notes{"Προβολή", "Ближайшая точка\nCafé <b> & \"co\"", 2, true,
                      Exercise{Exercise::Kind::Predict, 1, 7}};
    EXPECT_EQ(slides.at(0).notes, notes);
    EXPECT_EQ(valueOf<Vec3>(slides.at(0).values, "point"), Vec3(0.5, 3.5, -1));
    EXPECT_TRUE(slides.at(0).cameraIsFitted && !slides.at(1).cameraIsFitted);
    EXPECT_EQ(slides.at(1).notes, (Notes{"", "", Notes::everyStep, false, Exercise{Exercise::Kind::Break}}));
    EXPECT_EQ(wordOf(slides.at(1).map.value(), slides.at(1).values), "to:sphere");

    const ScratchFolder folder;
    saveSlides(desktop().files(), slides, folder.path / "copy.vlab");
    EXPECT_TRUE(slidesIn(folder.path / "copy.vlab") == slides);
}

TEST(Lessons, LatinGreekAndCyrillicHaveTheirOwnGlyphs) {
    Slide slide(presetOf("line-point"));
    slide.notes.caption = "Łódź, Šiauliai, Việt, Straße; Γωνία ΐ ἀρχή; Ёжик, Їжак, Ђак, Қазақ";
    Typeface typeface;
    const Picture picture = paintStill(slide, {}, typeface);
    const std::vector<PlacedGlyph>& glyphs = std::get<TextMark>(picture.back().form).block.glyphs;
    EXPECT_EQ(glyphs.back().glyph.character, U'қ');
    EXPECT_TRUE(std::all_of(glyphs.begin(), glyphs.end(), [](const PlacedGlyph& one) { return one.glyph.index != 0; }));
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
