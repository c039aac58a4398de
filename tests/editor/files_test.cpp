// Opening, saving, and what comes back after a quit or a crash.
#include "tests/editor/editor_window.hpp"

#include <fstream>
#include <sstream>

namespace vl::test {
namespace {

struct Files : OnOneDisk {
    const Path autosaves = "/home/user/state/work";

    /// Puts an autosave that VectorLab 1.0 wrote on the disk.
    void leaveAutosave(const std::string& name) {
        std::ostringstream text;
        text << std::ifstream(VECTORLAB_SOURCE "/tests/cases/" + name).rdbuf();
        disk->makeFolder(autosaves);
        disk->write(autosaves / name, text.str(), Durability::Crash);
    }
    Launch sphereFile(const std::string& preset = "ordinary") {
        return fileOf(Slides{Slide(presetOf("line-sphere", preset))});
    }
};

TEST_F(Files, EveryScenesFigureAndTheSettingsComeBack) {
    {
        EditorWindow first(disk, sceneNamed("line-sphere"));
        first.set("radius", 7.0);
        first.showScene("line-point");
        first.editor.preferences.settings.notation = {6, AngleUnit::Radians};
        first.run({Id::DarkTheme});
        first.set("point", Vec3(8));
    }
    EditorWindow second(disk);
    EXPECT_EQ(valueOf<Vec3>(second.stage.values(), "point"), Vec3(8));
    second.showScene("line-sphere");
    EXPECT_EQ(second.radius(), 7);
    EXPECT_EQ(second.editor.theme().name, "dark");
    EXPECT_TRUE(second.editor.preferences.settings.notation == (Notation{6, AngleUnit::Radians}));
}

TEST_F(Files, AFirstLaunchOffersALessonAndAnUnsavedLessonSurvivesACrash) {
    {
        EditorWindow first(disk);
        EXPECT_TRUE(first.notice().starts_with("New here?"));
        first.run({Id::AddSlide, Id::AddSlide});
        first.setCaption("Δύο");
    }
    const EditorWindow second(disk);
    EXPECT_EQ(captionsOf(second.document.slides()), ",Δύο");
    EXPECT_TRUE(second.workspace.slideIndex() == 1 && second.workspace.editsSlides());
}

TEST_F(Files, TwoWindowsLeaveTwoDocumentsAndBothCanBeRecovered) {
    {
        EditorWindow first(disk);
        first.run({Id::AddSlide});
        first.setCaption("first");
        EditorWindow second(disk);
        EXPECT_TRUE(second.document.empty());
        second.run({Id::AddSlide});
        second.setCaption("second");
    }
    EditorWindow third(disk, sceneNamed("look-at"));
    EXPECT_TRUE(third.document.empty() && third.notice().ends_with("File > Recover."));
    for (const char* caption : {"first", "second", "first"}) {
        third.act([&] { third.editor.files.recover(third.editor.autosaver.recoverable().back()); });
        EXPECT_EQ(captionsOf(third.document.slides()), caption);
    }
}

TEST_F(Files, AFigureIsSavedAsOneSlideAndComesBackWithItsUnsavedChanges) {
    {
        EditorWindow first(disk, sceneNamed("line-sphere"));
        first.set("radius", 7.0);
        first.run({Id::Save});
        first.choose("mine");
        first.set("radius", 8.0);
    }
    EXPECT_EQ(EditorWindow(disk, sceneNamed("line-sphere")).radius(), 7);

    EditorWindow again(disk, {.file = file});
    EXPECT_TRUE(again.radius() == 8 && again.document.hasUnsavedChanges());
    EXPECT_EQ(valueOf<double>(saved().at(0).values, "radius"), 7);
    EXPECT_EQ(again.editor.preferences.settings.recent, std::vector{file});
    again.run({Id::Revert});
    again.answer("Revert");
    EXPECT_EQ(again.radius(), 7);
}

TEST_F(Files, SavingTakesAnExtensionInAnyCaseAndANameInAnyScript) {
    EditorWindow window(disk);
    for (const auto& [typed, written] :
         {std::pair{"UP.VLAB", "UP.VLAB"}, {"a.Json", "a.Json"}, {"😀 1.5", "😀 1.5.vlab"}}) {
        window.run({Id::SaveAs});
        window.choose(typed);
        EXPECT_TRUE(disk->info(written)) << written;
    }
}

TEST_F(Files, UnsavedChangesThatComeBackSayIfTheFileIsNewer) {
    EditorWindow(disk, sphereFile()).set("radius", 7.0);
    const EditorWindow again(disk, sphereFile("miss"));
    EXPECT_NE(again.notice().find("has been changed since"), std::string::npos);
    EXPECT_EQ(again.radius(), 7);
}

TEST_F(Files, ASavedFileThatWasEditedElsewhereIsReadAgainAndOneThatHasGoneIsNotLost) {
    EditorWindow(disk, sphereFile()).frame();
    sphereFile("miss");
    EXPECT_EQ(statusOf(EditorWindow(disk).stage.values()), "miss");
    disk->remove(file);
    const EditorWindow last(disk);
    EXPECT_TRUE(statusOf(last.stage.values()) == "miss" && last.document.hasUnsavedChangesBesidesViews());
}

TEST_F(Files, OpeningAsksFirstAndAFailedSaveStopsIt) {
    sphereFile("miss");
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.run({Id::AddSlide});
    window.set("radius", 7.0);
    window.open(file);
    window.answer("Save");
    window.choose("missing/a.vlab");
    EXPECT_TRUE(window.failedWith("No such file or directory") && window.isAsking());
    EXPECT_EQ(window.radius(), 7);

    window.open(file);
    window.answer("Don't save");
    EXPECT_EQ(statusOf(window.stage.values()), "miss");
    EXPECT_TRUE(EditorWindow(disk).editor.autosaver.recoverable().empty());
}

TEST_F(Files, SavingAsksBeforeItReplacesSomeoneElsesEdit) {
    EditorWindow window(disk, sphereFile());
    sphereFile("miss");
    window.run({Id::Save});
    EXPECT_EQ(statusOf(saved()[0].values), "miss");
    window.answer("Replace it");
    EXPECT_EQ(statusOf(saved()[0].values), "secant");
    window.run({Id::Save});
    EXPECT_FALSE(window.isAsking());
}

TEST_F(Files, ABrokenFileOrAFullDiskCostsNothing) {
    fileOf("{\"version\": 1,\n oops");
    EditorWindow window(disk, sceneNamed("line-sphere"));
    window.run({Id::AddSlide});
    window.open(file);
    EXPECT_TRUE(window.failedWith("line 2, column 2") && !window.isAsking());

    disk->writesFail = true;
    window.run({Id::SaveAs});
    window.choose(file);
    window.answer("Replace it");
    EXPECT_TRUE(window.failedWith("No space left"));
    EXPECT_TRUE(window.document.size() == 1 && !window.document.origin().file);
}

TEST_F(Files, IfWorkCannotBeAutosavedItSaysSoAndQuittingAsks) {
    EditorWindow window(disk, sphereFile());
    disk->writesFail = true;
    window.set("radius", 7.0);
    EXPECT_TRUE(window.failedWith("will not survive"));
    window.run({Id::Quit});
    EXPECT_TRUE(!window.editor.wantsToQuit && window.isAsking());
}

TEST_F(Files, DamagedSettingsAndAutosavesAreReportedOnceAndNotOverwritten) {
    disk->makeFolder("/home/user/settings");
    disk->write("/home/user/settings/settings.json", "{broken", Durability::Crash);
    EXPECT_TRUE(EditorWindow(disk).failedWith("settings could not be read"));
    EXPECT_EQ(disk->read("/home/user/settings/settings.unreadable.json", 99), "{broken");

    disk->write(autosaves / "a.json", R"({"version": 9})", Durability::Crash);
    EXPECT_TRUE(EditorWindow(disk).failedWith("newer VectorLab"));
    EXPECT_EQ(EditorWindow(disk).notice(), "");
    EXPECT_EQ(disk->read(autosaves / "a.json", 99), R"({"version": 9})");

    disk->makeFolder("/home/user/state/sandbox");
    disk->write("/home/user/state/sandbox/slerp.json", "{broken", Durability::Crash);
    EXPECT_TRUE(EditorWindow(disk, sceneNamed("slerp")).failedWith("was moved to"));
    EXPECT_EQ(EditorWindow(disk, sceneNamed("slerp")).notice(), "");
}

TEST_F(Files, AnAutosaveOfVersion1FillsTheSandboxOnce) {
    leaveAutosave("autosave-version-1.json");
    {
        EditorWindow window(disk);
        EXPECT_EQ(valueOf<Vec3>(window.stage.values(), "origin"), Vec3(-2.8, 4, -0.5));
        EXPECT_TRUE(window.document.empty());
        window.showScene("line-sphere");
        EXPECT_EQ(window.radius(), 1.5);
        window.set("radius", 2.5);
    }
    EXPECT_EQ(EditorWindow(disk).radius(), 2.5);
}

TEST_F(Files, AnAutosaveOfVersion2ComesBackWholeAndStillShowsItsMistake) {
    leaveAutosave("autosave-version-2.json");
    const EditorWindow window(disk);
    EXPECT_EQ(captionsOf(window.document.slides()), "One,Two");
    EXPECT_TRUE(window.workspace.slideIndex() == 1 && window.document.hasUnsavedChangesBesidesViews());
    EXPECT_TRUE(window.radius() == 0.25 && window.stage.live.comparison()->verdict.failure);
}

TEST_F(Files, APasteSaysHowItWasReadAndOneClickMovesW) {
    EditorWindow window(disk, sceneNamed("plane-normal"));
    window.stage.select(1);
    window.paste("(0.50, 0.10, 0.20, 0.30)");
    EXPECT_TRUE(window.notice().starts_with(
        "Read orientation as a quaternion in the order x, y, z, w. The text is rounded to 2 decimals"));
    window.pressNoticeButton();
    EXPECT_EQ(valueOf<Quat>(window.stage.values(), "orientation"), xyzw(0.1, 0.2, 0.3, 0.5));

    const Values before = window.stage.values();
    window.stage.select(0);
    window.paste("(NaN, 0, 1)");
    EXPECT_TRUE(window.failedWith("center: '(NaN, 0, 1)' holds NaN"));
    EXPECT_TRUE(window.stage.values() == before);
}

TEST_F(Files, AWholeSceneTravelsAsOneLineOfChat) {
    EditorWindow sender({.figure = Slide(presetOf("look-at", "snapping", "unreal"))});
    sender.run({Id::CopyScene});
    const std::string line = sender.platform.clipboard.text();
    EXPECT_EQ(line.find('\n'), std::string::npos);

    EditorWindow receiver(disk);
    receiver.paste("look at this: `" + line + "`\r\n");
    EXPECT_TRUE(receiver.stage.values() == sender.stage.values());
    receiver.run({Id::Undo});
    EXPECT_EQ(receiver.stage.values().preset()->name, "ordinary");
}

} // namespace
} // namespace vl::test
