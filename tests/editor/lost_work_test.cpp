// Each test is a way in which browsing, presenting or a second window could cost the user some work.
#include "tests/editor/editor_window.hpp"

namespace vl::test {
namespace {

constexpr std::string_view threeCaptions = R"({"version":2,"slides":[
    {"scene":"line-sphere","inputs":{"radius":1.1},"caption":"ONE"},
    {"scene":"line-sphere","inputs":{"radius":2.2},"caption":"TWO"},
    {"scene":"line-sphere","inputs":{"radius":3.3},"caption":"THREE"}]})";
constexpr std::string_view twoPlainSlides = R"({"version":1,"slides":[
    {"scene":"line-sphere","inputs":{"radius":1.1}},{"scene":"line-sphere","inputs":{"radius":2.2}}]})";
constexpr std::string_view tangentExercise =
    R"({"version":2,"slides":[{"scene":"line-sphere","caption":"Make it tangent","exercise":{"goal":"tangent"}}]})";

using LostWork = OnOneDisk;

TEST_F(LostWork, RedoWhilePresentingDoesNotReachTheDocument) {
    EditorWindow window(disk, fileOf(threeCaptions));
    window.run({Id::MoveSlideLater, Id::Undo, Id::Present, Id::Redo});
    window.showSlide(2);
    window.stopPresenting();
    window.run({Id::Save});
    EXPECT_TRUE(saved() == readDocument(threeCaptions));
    window.run({Id::Redo, Id::Save});
    EXPECT_EQ(captionsOf(saved()), "TWO,ONE,THREE");
}

TEST_F(LostWork, UndoWhilePresentingDoesNotReachTheDocument) {
    EditorWindow window(disk, fileOf(R"({"version":2,"slides":[{"scene":"slerp","caption":"ONE"},
        {"scene":"slerp","caption":"TWO"},{"scene":"slerp","caption":"THREE"}]})"));
    window.run({Id::MoveSlideLater, Id::Present, Id::PlayOrPause});
    window.frame(0.5);
    window.run({Id::PlayOrPause, Id::Undo});
    window.showSlide(2);
    window.stopPresenting();
    EXPECT_EQ(captionsOf(window.document.slides()), "TWO,ONE,THREE");
    EXPECT_TRUE(window.document[1].values == presetOf("slerp"));
}

TEST_F(LostWork, BrowsingScenesLeavesASlideItsNotesAndItsMap) {
    const std::string_view text = R"({"version":2,"slides":[{"scene":"line-sphere","caption":"Make it tangent","step":3,
        "hide_results":true,"method":"textbook","map":"p1:xy","exercise":{"goal":"tangent"}}]})";
    EditorWindow window(disk, fileOf(text));
    window.run({Id::EditCaption, Id::NextScene, Id::PreviousScene, Id::Save});
    EXPECT_TRUE(window.notice().starts_with("Saved as"));
    EXPECT_TRUE(saved() == readDocument(text));
}

TEST_F(LostWork, ChoosingASceneLeavesAPlainSlideItsInputs) {
    EditorWindow window(disk, fileOf(twoPlainSlides));
    window.showScene("look-at");
    window.run({Id::Save});
    EXPECT_TRUE(window.notice().ends_with("is not one of its slides: Ctrl+M adds it."));
    EXPECT_TRUE(saved() == readDocument(twoPlainSlides));
}

TEST_F(LostWork, TheSceneForTheNextSlideLeavesThePreviousSlideAlone) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.set("radius", 1.25);
    window.run({Id::AddSlide});
    EXPECT_EQ(window.document.size(), 1U);
    window.showScene("look-at");
    window.run({Id::AddSlide});
    ASSERT_EQ(window.document.size(), 2U);
    EXPECT_EQ(valueOf<double>(window.document[0].values, "radius"), 1.25);
    EXPECT_EQ(window.document[1].values.scene().id(), "look-at");
}

TEST_F(LostWork, ReplacingASlideIsExplicitKeepsItsCaptionAndCanBeUndone) {
    EditorWindow window(disk, fileOf(tangentExercise));
    window.showScene("look-at");
    window.run({Id::ReplaceSlide});
    EXPECT_EQ(window.document[0].values.scene().id(), "look-at");
    EXPECT_EQ(window.document[0].notes, (Notes{.caption = "Make it tangent"}));
    window.run({Id::Undo});
    EXPECT_TRUE(window.document.slides() == readDocument(tangentExercise));
}

TEST_F(LostWork, AnExerciseIsNeverSavedSolved) {
    for (const bool editsSlides : {false, true}) {
        EditorWindow window(std::make_shared<MemoryFiles>(), {});
        window.act(
            [&] { window.workspace.open(Document(readDocument(tangentExercise)), {.editsSlides = editsSlides}); });
        window.run({Id::RevealAnswer});
        EXPECT_EQ(statusOf(window.stage.values()), "tangent");
        window.run({Id::KeepOnSlide});
        EXPECT_TRUE(window.failedWith("already meets the exercise's goal"));
        window.run({Id::Save});
        window.choose(file);
        EXPECT_TRUE(loadSlides(*window.platform.disk, file) == readDocument(tangentExercise));
    }
}

TEST_F(LostWork, AKeyPressedWhilePresentingDoesNotStepANumberLater) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.run({Id::Present});
    window.commands.run(Id::OneUlpDown);
    EXPECT_EQ(window.editor.panelRequests.ulpSteps, 0);
}

TEST_F(LostWork, AWindowWithAPresetNeverBringsBackAnOlderFigure) {
    EditorWindow(disk, sceneNamed("line-sphere")).set("radius", 1.5);
    std::optional<EditorWindow> a(std::in_place, disk, Launch{.figure = Slide(presetOf("line-sphere", "miss"))});
    {
        EditorWindow b(disk);
        b.showScene("line-sphere");
        EXPECT_EQ(b.radius(), 1.5);
        b.set("radius", 8.25);
    }
    EXPECT_TRUE(a->editor.autosaver.recoverable().empty());
    EXPECT_EQ(EditorWindow(disk, sceneNamed("line-sphere")).radius(), 8.25);

    // Changing the preset's figure replaces the stored one, which can then be recovered, and the other way round.
    a->set("radius", 3.0);
    for (const double expected : {8.25, 3.0}) {
        const std::vector<Recoverable> offered = a->editor.autosaver.recoverable();
        ASSERT_EQ(offered.size(), 1U);
        a->act([&] { a->editor.files.recover(offered.front()); });
        EXPECT_EQ(a->radius(), expected);
    }
}

TEST_F(LostWork, RecoveringReadsTheWorkAsItIsNowAndNotAsItWasListed) {
    EditorWindow(disk, fileOf(twoPlainSlides)).set("radius", 1.5);
    EditorWindow a(disk, sceneNamed("traveler"));
    const std::vector<Recoverable> listed = a.editor.autosaver.recoverable();
    EditorWindow(disk, {.file = file}).set("radius", 8.25);
    a.act([&] { a.editor.files.recover(listed.at(0)); });
    EXPECT_EQ(a.radius(), 8.25);
}

TEST_F(LostWork, AnOrbitedViewComesBackWithItsFile) {
    for (const std::string_view text : {twoPlainSlides, threeCaptions}) {
        disk = std::make_shared<MemoryFiles>();
        const Launch launch = fileOf(text);
        Camera orbited;
        {
            EditorWindow window(disk, launch);
            window.orbit(40);
            orbited = window.stage.slide().camera;
        }
        EXPECT_TRUE(EditorWindow(disk, launch).stage.view.camera() == orbited);
        EXPECT_TRUE(EditorWindow(disk).stage.view.camera() == orbited);
    }
}

TEST_F(LostWork, SavingAsksBeforeItOverwritesAViewThatAnotherWindowSaved) {
    EditorWindow a(disk, fileOf(twoPlainSlides));
    EditorWindow b(disk, {.file = file});
    a.orbit(40);
    a.run({Id::Save});
    b.run({Id::Save});
    EXPECT_EQ(b.question(), "mine.vlab has been changed by something else since it was opened.");
    EXPECT_TRUE(saved()[0].camera == a.stage.slide().camera);
}

TEST_F(LostWork, PastingADocumentLeavesTheSandboxAlone) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.set("radius", 7.0);
    window.run({Id::NextScene});
    window.paste(std::string(threeCaptions));
    EXPECT_EQ(window.radius(), 1.1);
    window.run({Id::NextScene, Id::PreviousScene});
    EXPECT_EQ(window.radius(), 7);
}

TEST_F(LostWork, APastedSceneLeavesTheFigureThatItReplacedRecoverable) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.set("radius", 7.0);
    window.run({Id::NextScene});
    window.paste(R"({"scene":"line-sphere","inputs":{"radius":3}})");
    const std::vector<Recoverable> offered = EditorWindow(disk).editor.autosaver.recoverable();
    EXPECT_EQ(valueOf<double>(std::get<EarlierFigure>(offered.at(0)).figure.values, "radius"), 7);
}

TEST_F(LostWork, ACaptionKeepsEveryCharacter) {
    const std::string caption = "Hit 😀 with 𝐯\nand\t𝜃 ¶ \xE2\x80\xA8";
    EditorWindow window(disk, fileOf(threeCaptions));
    window.setCaption(caption);
    window.run({Id::Save});
    EXPECT_EQ(saved()[0].notes.caption, caption);
}

TEST_F(LostWork, ACaptionThatCouldNotBeReadBackIsRefused) {
    EditorWindow window(disk, fileOf(threeCaptions));
    for (const auto& [caption, cause] : {std::pair{std::string(4020, 'x'), "over 4000 bytes"},
                                         {"bell\a", "control character U+0007"},
                                         {"\xFF", "not valid UTF-8"}}) {
        window.setCaption(caption);
        EXPECT_TRUE(window.failedWith(cause)) << window.notice();
        EXPECT_EQ(window.document[0].notes.caption, "ONE");
    }
}

TEST_F(LostWork, ADocumentThatIsTooLargeToSaveStillComesBack) {
    Slide slide(presetOf("dot-cross"));
    slide.notes.title = slide.notes.caption = std::string(Notes::longestText, 'x');
    const std::size_t count = largestFile / (2 * Notes::longestText) + 1;
    {
        EditorWindow window(disk);
        window.act([&] { window.editor.files.openSlides(Slides(count, slide)); });
        window.setCaption("edited");
        window.run({Id::Save});
        window.choose(file);
        EXPECT_TRUE(window.failedWith("could not be opened again"));
    }
    const EditorWindow again(disk);
    ASSERT_EQ(again.document.size(), count);
    EXPECT_EQ(again.document[0].notes.caption, "edited");
}

TEST_F(LostWork, ExploringNeverAsksAboutSaving) {
    EditorWindow window(disk);
    for (int round = 0; round < 3; ++round) {
        window.drag(window.stage.handles().at(0).path.front(), {30, 20});
        window.run({Id::NextScene});
    }
    for (const Lesson& lesson : lessons()) {
        window.act([&] { window.editor.files.openLesson(lesson); });
        ASSERT_FALSE(window.isAsking());
        window.drag(window.stage.handles().at(0).path.front(), {30, 20});
        window.orbit(20);
        window.act([&] { window.editor.setConvention(findConvention("unreal")); });
        window.run({Id::NextSlide, Id::NextCase, Id::NextMethod, Id::NextScene});
        EXPECT_FALSE(window.document.hasUnsavedChanges());
    }
    window.open(fileOf(twoPlainSlides).file.value());
    window.orbit(20);
    window.run({Id::New, Id::Quit});
    EXPECT_TRUE(window.editor.wantsToQuit && window.document.empty());
}

TEST_F(LostWork, PlayingDoesNotChangeASlideButADragWhilePlayingDoes) {
    EditorWindow window(disk, fileOf(Slides{Slide(presetOf("traveler"))}));
    window.run({Id::PlayOrPause});
    window.frame(1);
    EXPECT_FALSE(window.document.hasUnsavedChanges());
    window.set("p1", Vec3(7));
    Values expected = presetOf("traveler");
    expected.set(inputOf(expected, "p1"), Vec3(7));
    EXPECT_TRUE(window.document[0].values == expected);
    const Values played = window.stage.values();
    window.run({Id::KeepOnSlide});
    EXPECT_TRUE(played != expected && window.document[0].values == played);
}

TEST_F(LostWork, AChangeMadeWhilePresentingIsKeptOnlyIfTheUserAsks) {
    EditorWindow window(disk, fileOf(twoPlainSlides));
    window.run({Id::Present});
    window.set("radius", 5.0);
    window.stopPresenting();
    EXPECT_TRUE(window.radius() == 1.1 && !window.document.hasUnsavedChanges());
    window.pressNoticeButton();
    EXPECT_EQ(valueOf<double>(window.document[0].values, "radius"), 5);
}

TEST_F(LostWork, SavingWhileReadingAsksWhatToDoWithAChangedCopy) {
    EditorWindow window(disk, fileOf(threeCaptions));
    window.set("radius", 5.0);
    for (const auto& [answer, radius] : {std::pair{"Save without it", 1.1}, {"Keep it and save", 5.0}}) {
        window.run({Id::Save});
        window.answer(answer);
        EXPECT_EQ(valueOf<double>(saved()[0].values, "radius"), radius);
    }
}

TEST_F(LostWork, EditsGoToTheSlideEvenIfItsCopyWasChangedFirst) {
    EditorWindow window(disk, fileOf(threeCaptions));
    window.orbit(10);
    window.run({Id::EditCaption});
    EXPECT_EQ(window.editor.dialogs.notice().value().actionLabel, "Keep it on slide 1");
    window.set("radius", 7.0);
    window.run({Id::NextSlide, Id::Save});
    EXPECT_EQ(valueOf<double>(saved()[0].values, "radius"), 7);
}

TEST_F(LostWork, AnOldViewDoesNotHideANewerFile) {
    const Launch launch = fileOf(twoPlainSlides);
    {
        EditorWindow a(disk, launch);
        EditorWindow(disk, launch).orbit(10);
        a.set("radius", 9.0);
        a.run({Id::Save});
    }
    const EditorWindow again(disk, launch);
    EXPECT_TRUE(again.radius() == 9 && !again.document.hasUnsavedChanges());
}

TEST_F(LostWork, AnAuthorsChangeToAnExerciseIsAskedAboutOrOfferedBack) {
    EditorWindow window(disk, fileOf(tangentExercise));
    window.run({Id::EditCaption});
    window.set("radius", 3.0);
    window.run({Id::Save});
    window.answer("Keep it and save");
    EXPECT_EQ(valueOf<double>(saved()[0].values, "radius"), 3);
    window.set("radius", 4.0);
    window.run({Id::NextScene});
    window.pressNoticeButton();
    EXPECT_EQ(valueOf<double>(window.document[0].values, "radius"), 4);
}

TEST_F(LostWork, SettingAnExerciseKeepsTheSlidesViewAndMethod) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.orbit(40);
    window.run({Id::NextMethod, Id::AddSlide});
    Slide expected = window.document[0];
    expected.notes.exercise = goalOf(window.stage.scene(), "tangent");
    window.act([&] { window.editor.quiz.begin({*expected.notes.exercise, nullptr}); });
    EXPECT_TRUE(window.document[0] == expected);
}

TEST_F(LostWork, PastingOverASlideKeepsItsCaption) {
    EditorWindow window(disk, fileOf(threeCaptions));
    window.run({Id::EditCaption, Id::CopyScene, Id::NextSlide, Id::Paste});
    EXPECT_EQ(captionsOf(window.document.slides()), "ONE,TWO,THREE");
    EXPECT_EQ(window.radius(), 1.1);
}

TEST_F(LostWork, LookingRoundInAnIdleWindowDoesNotReplaceAnotherWindowsFigure) {
    EditorWindow a(disk, sceneNamed("line-sphere"));
    EditorWindow(disk, sceneNamed("line-sphere")).set("radius", 8.25);
    a.orbit(10);
    EXPECT_EQ(EditorWindow(disk, sceneNamed("line-sphere")).radius(), 8.25);
}

TEST_F(LostWork, RedoBringsBackTheSandboxsEditAndThenTheFirstSlide) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.set("radius", 1.7);
    window.run({Id::AddSlide, Id::Undo, Id::Undo, Id::Redo, Id::Redo});
    EXPECT_EQ(window.document.size(), 1U);
    window.showScene("line-sphere");
    EXPECT_EQ(window.radius(), 1.7);
}

TEST_F(LostWork, LookingRoundAfterAnUndoKeepsTheRedo) {
    EditorWindow window(disk, fileOf(twoPlainSlides));
    window.set("radius", 5.0);
    window.run({Id::Undo});
    window.orbit(10);
    window.run({Id::Redo});
    EXPECT_EQ(window.radius(), 5);
}

TEST_F(LostWork, AFindingDoesNotLandOnTheSlideThatTheUserHasTurnedTo) {
    const Slide slide(valuesFor({"from-to", std::nullopt, std::nullopt, "textbook"}));
    EditorWindow window(disk, fileOf(Slides{slide, slide}));
    window.run({Id::FindFailure});
    ASSERT_TRUE(window.editor.debugger.isSearching());
    window.run({Id::NextSlide});
    EXPECT_FALSE(window.editor.debugger.isSearching() || window.document.hasUnsavedChanges());
}

TEST_F(LostWork, AGamesFramesChangeNeitherASlideNorTheSandbox) {
    Launch launch = fileOf(twoPlainSlides);
    launch.follow = "/home/user/game.log";
    disk->write(*launch.follow,
                R"({"scene":"line-sphere","inputs":{"radius":9}})"
                "\n",
                Durability::Crash);
    EditorWindow window(disk, launch);
    for (int frames = 0; frames < 100 && window.radius() != 9; ++frames)
        window.frame();
    EXPECT_EQ(window.radius(), 9);
    EXPECT_FALSE(window.document.hasUnsavedChanges());
    window.showScene("line-sphere");
    EXPECT_TRUE(window.stage.values() == presetOf("line-sphere"));
}

} // namespace
} // namespace vl::test
