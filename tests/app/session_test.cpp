// Each Session here is one run of the window. One that is simply destroyed is a crash: it does nothing on the way out.
#include "app/editor/session.hpp"
#include "scenes/kit/error.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

namespace fs = std::filesystem;

struct Sessions : testing::Test {
    ScratchFolder folder;
    const fs::path file = folder.path / "mine.vlab";

    [[nodiscard]] Launch launch(std::optional<Work> work = std::nullopt, const Scene* scene = nullptr) const {
        return {std::move(work), scene, nullptr, nullptr, folder.asUserFolders()};
    }
    static void edit(Session& session, double x) {
        session.stage.workspace().set(0, Vec3(x));
        session.settle();
    }
    static double editOf(const Session& session) { return std::get<Vec3>(session.stage.values().at(0)).x; }
    static void answer(Session& session, std::size_t index) {
        const Question question = std::get<Question>(std::exchange(session.sheet, {}));
        session.attempt(question.answers.at(index).action);
    }
    static void choose(Session& session, const fs::path& path) {
        const FileChoice choice = std::get<FileChoice>(std::exchange(session.sheet, {}));
        session.attempt([&] { choice.chosen(path); });
    }
    static bool failedWith(const Session& session, std::string_view part) {
        return session.notice && session.notice->kind == Notice::Kind::Failure &&
               session.notice->text.find(part) != std::string::npos;
    }
};

TEST_F(Sessions, WorkInEverySceneAndTheSettingsComeBack) {
    {
        Session first(launch(), desktop());
        edit(first, 7);
        first.stage.open(findScene("line-point"));
        first.setTheme(findTheme("dark"));
        first.settings.notation = {6, AngleUnit::Radians};
        edit(first, 8);
    }
    Session second(launch(), desktop());
    EXPECT_EQ(editOf(second), 8);
    second.stage.open(*allScenes().front());
    EXPECT_EQ(editOf(second), 7);
    EXPECT_EQ(second.theme().name, "dark");
    EXPECT_TRUE(second.settings.notation == (Notation{6, AngleUnit::Radians}));
}

TEST_F(Sessions, StartingWithOtherValuesOrASecondWindowDestroysNothing) {
    {
        Session first(launch(), desktop());
        edit(first, 7);
        Session second(launch(), desktop());
        EXPECT_NE(editOf(second), 7);
        edit(second, 8);
    }
    Session third(launch(Work{{Slide(presetOf("line-sphere", "miss"))}}), desktop());
    EXPECT_TRUE(third.notice && third.notice->text.find("File > Recover") != std::string::npos);
    edit(third, 9);
    std::vector<double> found;
    for (int i = 0; i < 2; ++i) {
        ASSERT_EQ(third.leftWork().size(), 2U);
        const auto& left = third.leftWork();
        const auto unseen = [&](const LeftWork& w) {
            const double x = std::get<Vec3>(w.work.slides[0].values.at(0)).x;
            return x != 9 && std::find(found.begin(), found.end(), x) == found.end();
        };
        third.recover(static_cast<std::size_t>(std::find_if(left.begin(), left.end(), unseen) - left.begin()));
        found.push_back(editOf(third));
    }
    std::sort(found.begin(), found.end());
    EXPECT_EQ(found, (std::vector<double>{7, 8}));
}

TEST_F(Sessions, AFileComesBackWithItsUnsavedChangesAndStaysAsSaved) {
    {
        Session first(launch(), desktop());
        edit(first, 7);
        first.save();
        choose(first, folder.path / "mine");
        edit(first, 8);
    }
    EXPECT_NE(editOf(Session(launch(std::nullopt, allScenes().front().get()), desktop())), 8);
    Session again(launch(workOnFile(file)), desktop());
    EXPECT_EQ(editOf(again), 8);
    EXPECT_TRUE(again.stage.workspace().work().hasUnsavedChanges());
    EXPECT_EQ(std::get<Vec3>(loadDocument(file)[0].values.at(0)).x, 7);
    EXPECT_EQ(again.settings.recent, std::vector{file});
}

TEST_F(Sessions, UnsavedChangesThatComeBackSayIfTheFileIsNewer) {
    saveDocument({Slide(presetOf("line-sphere"))}, file);
    {
        Session first(launch(workOnFile(file)), desktop());
        edit(first, 7);
    }
    saveDocument({Slide(presetOf("line-sphere", "miss"))}, file);
    const Session again(launch(workOnFile(file)), desktop());
    EXPECT_TRUE(again.notice && again.notice->text.ends_with("changed since."));
}

TEST_F(Sessions, ASavedFileThatWasEditedElsewhereIsReadAgain) {
    saveDocument({Slide(presetOf("line-sphere"))}, file);
    Session(launch(workOnFile(file)), desktop()).settle();
    saveDocument({Slide(presetOf("line-sphere", "miss"))}, file);
    EXPECT_EQ(statusOf(Session(launch(), desktop()).stage.values()), "miss");
}

TEST_F(Sessions, OpeningAsksFirstAndAFailedSaveStopsIt) {
    saveDocument({Slide(presetOf("line-sphere", "miss"))}, file);
    Session session(launch(), desktop());
    edit(session, 7);
    session.open(file);
    answer(session, 0);
    choose(session, folder.path / "missing" / "a.vlab");
    EXPECT_TRUE(failedWith(session, "No such file or directory"));
    EXPECT_EQ(editOf(session), 7);

    session.open(file);
    answer(session, 1);
    EXPECT_EQ(statusOf(session.stage.values()), "miss");
}

TEST_F(Sessions, OpeningAsksAboutEditsLeftInTheFilesSceneAndKeepsOthers) {
    saveDocument({Slide(presetOf("line-sphere", "miss"))}, file);
    Session session(launch(), desktop());
    edit(session, 6);
    session.stage.open(findScene("line-sphere"));
    edit(session, 7);
    session.stage.open(findScene("line-point"));
    session.open(file);
    EXPECT_EQ(editOf(session), 7);
    answer(session, 1);
    EXPECT_EQ(statusOf(session.stage.values()), "miss");
    session.stage.open(*allScenes().front());
    EXPECT_EQ(editOf(session), 6);
}

TEST_F(Sessions, SavingAsksBeforeItReplacesAnotherSceneOrSomeoneElsesEdit) {
    saveDocument({Slide(presetOf("line-sphere"))}, file);
    Session session(launch(workOnFile(file)), desktop());
    session.stage.open(findScene("look-at"));
    session.save();
    EXPECT_EQ(std::get<Question>(std::exchange(session.sheet, {})).text,
              "mine.vlab holds Line and sphere, which saving would replace with Look-at.");

    session.stage.open(findScene("line-sphere"));
    saveDocument({Slide(presetOf("line-sphere", "miss"))}, file);
    session.save();
    EXPECT_EQ(statusOf(loadDocument(file)[0].values), "miss");
    answer(session, 1);
    EXPECT_EQ(statusOf(loadDocument(file)[0].values), "secant");
    session.save();
    EXPECT_FALSE(session.isAsking());
}

TEST_F(Sessions, ABrokenOrReadOnlyFileCostsNothing) {
    replaceFile(file, "{\"version\": 1,\n oops");
    Session session(launch(), desktop());
    edit(session, 7);
    session.attempt([&] { session.open(file); });
    EXPECT_TRUE(failedWith(session, "line 2, column 2"));

    fs::permissions(file, fs::perms::owner_read);
    session.saveAs();
    choose(session, file);
    answer(session, 0);
    EXPECT_TRUE(failedWith(session, "read-only"));
    EXPECT_EQ(readFile(file), "{\"version\": 1,\n oops");
    EXPECT_TRUE(editOf(session) == 7 && !session.stage.workspace().work().file);
}

TEST_F(Sessions, IfWorkCannotBeKeptItSaysSoAndQuittingAsks) {
    replaceFile(folder.path / "vectorlab", "a file where the folder should be");
    Session session(launch(), desktop());
    edit(session, 7);
    EXPECT_TRUE(failedWith(session, "will not survive"));
    session.quit();
    EXPECT_TRUE(!session.wantsToQuit && session.isAsking());
}

TEST_F(Sessions, DamagedSettingsAndKeptWorkAreReportedAndNotOverwritten) {
    const UserFolders folders = folder.asUserFolders();
    fs::create_directories((folders.state / "work"));
    replaceFile(folders.settings / "settings.json", "{broken");
    EXPECT_TRUE(failedWith(Session(launch(), desktop()), "settings could not be read"));
    EXPECT_EQ(readFile(folders.settings / "settings.unreadable.json"), "{broken");

    replaceFile((folders.state / "work") / "a.json", R"({"version": 9})");
    Session session(launch(), desktop());
    EXPECT_TRUE(failedWith(session, "newer VectorLab"));
    edit(session, 7);
    EXPECT_EQ(readFile((folders.state / "work") / "a.json"), R"({"version": 9})");
}

TEST_F(Sessions, APasteSaysHowItWasReadAndOneClickMovesW) {
    Session session({Work{{Slide(presetOf("plane-normal"))}}}, desktop());
    session.paste(1, "(0.50, 0.10, 0.20, 0.30)");
    EXPECT_TRUE(session.notice->text.starts_with(
        "Read orientation as a quaternion in the order x, y, z, w. The text is rounded to 2 decimals"));
    session.attempt(Notice(*session.notice).action);
    EXPECT_EQ(valueOf<Quat>(session.stage.values(), "orientation"), xyzw(0.1, 0.2, 0.3, 0.5));

    const Values before = session.stage.values();
    session.attempt([&] { session.paste(0, "(NaN, 0, 1)"); });
    EXPECT_TRUE(failedWith(session, "center: '(NaN, 0, 1)' holds NaN"));
    EXPECT_TRUE(session.stage.values() == before);
}

TEST_F(Sessions, AWholeSceneTravelsAsOneLineOfChat) {
    Session sender({Work{{Slide(presetOf("look-at", "snapping", "unreal"))}}}, desktop());
    const std::string line = sender.copyScene();
    EXPECT_EQ(line.find('\n'), std::string::npos);
    Session receiver({}, desktop());
    receiver.paste(std::nullopt, "look at this: `" + line + "`\r\n");
    EXPECT_TRUE(receiver.stage.values() == sender.stage.values());
    receiver.stage.undo();
    EXPECT_TRUE(receiver.stage.values() == Values(*allScenes().front()));
}

} // namespace
} // namespace vl::test
