#include "tests/scratch_folder.hpp"
#include "tests/window/fixture.hpp"

#include <utility>

namespace vl::test {
namespace {

Launch presenting(const Lesson& lesson) {
    return {.lesson = &lesson, .usesUserFolders = false, .presents = true};
}

TEST_F(Window, AClickerPlaysEveryLessonToItsEndAndChangesNothing) {
    open(presenting(lessons().back()));
    const Presenter& presenter = app->editor().presenter;
    const std::array<std::string, 4> keys{"Next", "Right", "space", "Down"};
    for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
        xdotool("key ctrl+" + std::to_string(lesson + 1));
        const Document& document = app->editor().workspace.document();
        ASSERT_EQ(document.title(), lessons()[lesson].title);
        std::size_t presses = 0;
        while (!presenter.isAtEnd()) {
            const std::size_t before = app->editor().workspace.slideIndex();
            xdotool("key " + keys.at(presses % keys.size()));
            ASSERT_TRUE(presenter.isOn() && !app->editor().dialogs.notice() && ++presses < 400);
            ASSERT_LE(app->editor().workspace.slideIndex() - before, 1U);
        }
        EXPECT_GT(presses, 2 * document.size());
        xdotool("key Home");
        EXPECT_FALSE(document.hasUnsavedChanges());
    }
}

TEST_F(Window, ADocumentThatIsPastedWhilePresentingKeepsItsFirstSlide) {
    open(presenting(lessons().front()));
    const Slides pasted{Slide(presetOf("slerp")), Slide(presetOf("chase"))};
    WindowClipboard().setText(documentText(pasted));
    xdotool("key ctrl+v End");
    EXPECT_TRUE(app->editor().workspace.document().slides() == pasted);
}

TEST_F(Window, AMouseAloneWalksALessonAndChoosingASceneLeavesItWhole) {
    open(presenting(lessons().front()));
    xdotool("mousemove 40 708 click 1");
    EXPECT_EQ(stage().parts.reveal.steps, 1U);
    xdotool("key Escape key ctrl+Next");
    const Document& document = app->editor().workspace.document();
    EXPECT_TRUE(!app->editor().dialogs.isAsking() && !document.hasUnsavedChanges() &&
                values().scene().id() == "dot-cross");
}

TEST_F(Window, EscapeKeepsACaptionAndAnUnmovedMarkerIsNoGuess) {
    Slide slide(presetOf("line-point"));
    slide.notes.exercise = findExercise(slide.values.scene(), "projected");
    open(Launch{.figure = slide, .usesUserFolders = false});
    xdotool("key Return");
    EXPECT_FALSE(contains(plain(app->editor().quiz.feedback(false)), "off"));
    xdotool("key F2");
    xdotool("type --args 1 kept");
    xdotool("key Escape");
    EXPECT_EQ(stage().slide().notes.caption, "kept");
}

TEST_F(Window, AShapeCanGoFromUnderThePointerWithNoChangeOfValues) {
    Slide slide(presetOf("line-point"));
    slide.notes.exercise = findExercise(slide.values.scene(), "projected");
    open(Launch{.figure = slide, .usesUserFolders = false});
    xdotool(to(pixelOf(*stage().live.marker->at)));
    ASSERT_TRUE(app->editor().pointer.hoveredShape());
    stage().live.marker.reset();
    EXPECT_FALSE(app->editor().pointer.hoveredShape());
}

TEST_F(Window, StepsComeOneAtATimeWhileDraggingStaysLiveAndArrowsNeverNudge) {
    open(Launch{.figure = Slide(presetOf("line-point")), .usesUserFolders = false, .presents = true});
    const Values start = values();
    xdotool("key Tab Right Right Left");
    EXPECT_EQ(stage().parts.reveal.steps, 1U);
    EXPECT_TRUE(values() == start);
    drag(pixelOf(valueOf<Vec3>(values(), "point")), {40, 0});
    EXPECT_TRUE(values() != start && stage().parts.reveal.steps == 1);

    const double scale = stage().view.scale();
    xdotool("key ctrl+plus b");
    EXPECT_TRUE(stage().view.scale() > scale && app->editor().presenter.isBlank);
    xdotool("key Right");
    EXPECT_TRUE(!app->editor().presenter.isBlank && stage().parts.reveal.steps == 1);
    xdotool("key Escape");
    EXPECT_FALSE(app->editor().presenter.isOn());
}

TEST_F(Window, F5FillsTheScreenAndEscapeGivesItBack) {
    open("traveler");
    xdotool("key F5");
    EXPECT_NE(glfwGetWindowMonitor(app->window().get()), nullptr);
    xdotool("key Escape");
    EXPECT_EQ(glfwGetWindowMonitor(app->window().get()), nullptr);
}

TEST_F(Window, ACaptionIsTypedAsOneEdit) {
    open("traveler");
    xdotool("key ctrl+m");
    xdotool("type --args 1 'fn 5 Bd' key Return");
    const Document& document = app->editor().workspace.document();
    EXPECT_EQ(document[0].notes.caption, "fn 5 Bd");
    EXPECT_EQ(values().method(), nullptr);
    xdotool("key ctrl+z");
    EXPECT_EQ(document[0].notes.caption, "");
}

TEST_F(Window, AHandCanDragALineToTangent) {
    Slide slide(presetOf("line-sphere"));
    slide.notes.exercise = goalOf(slide.values.scene(), "tangent");
    open(Launch{.figure = slide, .usesUserFolders = false});
    Vec2 at = pixelOf(valueOf<Vec3>(values(), "center"));
    xdotool(to(at) + "mousedown 1");
    while (!app->editor().quiz.isOver() && (at.y += 7) < 700)
        xdotool(to(at));
    xdotool("mouseup 1");
    EXPECT_EQ(statusOf(values()), "tangent");
}

TEST_F(Window, StaysLiveWhileItExportsAndCanCancel) {
    const ScratchFolder folder;
    open("traveler");
    const Rect page = stage().view.layout().page;
    app->exporter().start(folder.path / "a.mp4");
    // The progress bar takes its room from the figure.
    while (app->step() || stage().view.layout().page == page)
        glfwWaitEventsTimeout(0.005);
    const Vec3 before = valueOf<Vec3>(values(), "p1");
    drag(pixelOf(before), {40, 0});
    EXPECT_NE(valueOf<Vec3>(values(), "p1"), before);
    app->exporter().cancel();
    finishBackgroundWork();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path));

    xdotool("key ctrl+e");
    xdotool("key Return");
    std::get<FileChoice>(std::exchange(app->editor().dialogs.sheet, {})).chosen(folder.path / "b");
    finishBackgroundWork();
    EXPECT_GT(std::filesystem::file_size(folder.path / "b.png"), 10000U);
}

} // namespace
} // namespace vl::test
