#include "app/check/recording.hpp"
#include "app/editor/editor.hpp"
#include "scenes/kit/error.hpp"
#include "tests/memory_platform.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <fstream>
#include <thread>

namespace vl::test {
namespace {

std::string aimedAt(const std::string& target, const std::string& more = "") {
    return R"({"scene":"look-at","inputs":{"eye":[0,0,0],"target":)" + target + "}" + more + "}";
}

TEST(LoggedFrames, AreFoundAmongWhateverElseALogHolds) {
    FrameReader reader(Strictness::Player);
    for (const std::string& line :
         {aimedAt("[1,2,3]"), "[12:00:01] {main} LogTemp: " + aimedAt("[1,2,3]") + "  -  Server - Script:3 }",
          R"({"level":"info","payload":)" + aimedAt("\"(1, 2, 3)\"", R"(,"frame":"{7")") + "}"})
        EXPECT_EQ(valueOf<Vec3>(reader.read(line).value().values, "target"), Vec3(1, 2, 3)) << line;
    EXPECT_FALSE(reader.read(R"(Loading {"scene":"MainMenu"})"));
    EXPECT_THROW(reader.read(aimedAt("[1,2,3]").substr(0, 50)), Error);
}

TEST(LoggedFrames, EachKindOfTroubleIsToldApart) {
    FrameReader reader(Strictness::Player);
    const auto troubleOf = [&](const std::string& line) { return reader.read(line).value().problem; };
    EXPECT_EQ(troubleOf(aimedAt("[2,0,0]", R"(,"results":{"forward":[1,0,0]})")), FrameProblem::None);
    EXPECT_EQ(troubleOf(aimedAt("[2,0,0]", R"(,"results":{"forward":[-1,0,0]})")), FrameProblem::WrongResults);
    EXPECT_EQ(troubleOf(aimedAt("[0,2,0]")), FrameProblem::Degenerate);
    for (const char* bad : {"[1,NaN,0]", "[1,-nan(ind),0]", "\"(NaN, 1, 0)\"", "[null,0,0]"}) {
        const LoggedFrame frame = reader.read(aimedAt(bad)).value();
        EXPECT_EQ(frame.note, "target is NaN");
        EXPECT_EQ(valueOf<Vec3>(frame.values, "target"), Vec3(0, 2, 0));
    }
    // 0.1f and 0.2f in nine digits are not exactly one twice the other.
    EXPECT_EQ(troubleOf(R"({"scene":"from-to","inputs":{"from":[0.100000001,0.200000003,0],"to":[1,2,0]}})"),
              FrameProblem::Degenerate);
}

TEST(Recording, IsBoundedAndKeepsTheFramesRoundTheFirstTrouble) {
    Recording recording;
    for (std::uint64_t number = 1; number <= 30000; ++number)
        recording.add({number, Values(*allScenes().front()), ResultValues(),
                       number % 500 == 0 ? FrameProblem::BadInput : FrameProblem::None});
    EXPECT_EQ(recording.size(), Recording::capacity + 241);
    EXPECT_EQ(recording.firstProblem(), 500U);
    EXPECT_EQ(recording[recording.indexOf(500) - 120].number, 380U);
    EXPECT_EQ(recording[recording.problemFrom(recording.indexOf(500), 1).value()].number, 20500U);
}

/// Whether the condition comes to hold, as the editor takes in what other threads do.
bool comesToHold(Editor& editor, const std::function<bool()>& condition) {
    for (int tries = 0; tries < 6000; ++tries) {
        editor.poll();
        editor.debugger.updateExternalAnswer(false);
        if (condition())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

TEST(Follow, ShowsFramesAsAFileGrowsAndStopsOnTheFirstInTrouble) {
    const ScratchFolder folder;
    Launch launch{.usesUserFolders = false};
    launch.follow = folder.path / "game.log";
    std::ofstream(*launch.follow) << "\xEF\xBB\xBFstarting\r\n";
    MemoryClipboard clipboard;
    Editor editor(launch, desktop(), clipboard);
    const auto log = [&](const std::string& text) { std::ofstream(*launch.follow, std::ios::app) << text; };
    const auto shows = [&](std::uint64_t shown, std::uint64_t newest) {
        return comesToHold(editor, [&] {
            const Follower::Overview seen = editor.follower->overview(0);
            return seen.shown == shown && seen.newest == newest;
        });
    };

    EXPECT_TRUE(comesToHold(editor, [&] { return contains(editor.follower->overview(0).state, "No line has"); }));
    log(aimedAt("[1,0,0]") + "\r\n" + aimedAt("[2,0,0]"));
    ASSERT_TRUE(shows(2, 2));
    log("\n" + aimedAt("[NaN,0,0]") + "\n" + aimedAt("[4,0,0]") + "\n");
    ASSERT_TRUE(shows(3, 4));
    EXPECT_EQ(valueOf<Vec3>(editor.stage.values(), "target"), Vec3(2, 0, 0));
    EXPECT_TRUE(contains(editor.follower->caption(), "In frame 3, target is NaN."));

    editor.follower->scrub(0);
    EXPECT_EQ(valueOf<Vec3>(editor.stage.values(), "target"), Vec3(1, 0, 0));
    editor.follower->setLive(true);
    std::ofstream(*launch.follow) << aimedAt("[5,0,0]", R"(,"results":{"forward":[0,1,0]})") << "\n";
    ASSERT_TRUE(shows(5, 5));
    EXPECT_EQ(editor.stage.live.comparison()->headline(), "broken invariant");
}

TEST(Follow, TakesTheMethodIntoTheScenesThatAreLogged) {
    const ScratchFolder folder;
    Values start(findScene("dot-cross"));
    start.compareWith(start.scene().findMethod("textbook"));
    Launch launch{.figure = Slide(start), .usesUserFolders = false};
    launch.follow = folder.path / "game.log";
    std::ofstream(*launch.follow) << aimedAt("[1,0,0]") << "\n";
    MemoryClipboard clipboard;
    Editor editor(launch, desktop(), clipboard);
    ASSERT_TRUE(comesToHold(editor, [&] { return editor.follower->hasFrames(); }));
    EXPECT_EQ(editor.stage.values().method(), findScene("look-at").findMethod("textbook"));
}

TEST(ProgramInTheWindow, IsDimmedWhileStaleAndRunsAgainWhenItsFileIsSaved) {
    const ScratchFolder folder;
    const std::string script = (folder.path / "mine.sh").string();
    const auto save = [&](const std::string& dot) {
        writeFile(script, R"(while read line; do echo '{"results":{"dot":)" + dot + "}}'; done");
    };
    save("1.92");
    Launch launch{.figure = Slide(presetOf("dot-cross")), .usesUserFolders = false};
    launch.program = Program{{"sh", script}};
    MemoryClipboard clipboard;
    Editor editor(launch, desktop(), clipboard);
    Stage& stage = editor.stage;
    const auto says = [&](std::string_view verdict) {
        return comesToHold(editor, [&] {
            return stage.live.comparison() != nullptr && !stage.live.comparisonIsStale() &&
                   stage.live.comparison()->headline() == verdict;
        });
    };
    ASSERT_TRUE(says("right"));
    stage.set(0, Vec3(0));
    EXPECT_TRUE(stage.live.comparisonIsStale());
    ASSERT_TRUE(says("imprecise"));
    save("NaN");
    ASSERT_TRUE(says("NaN or infinity"));
    save("oops");
    ASSERT_TRUE(comesToHold(
        editor, [&] { return editor.dialogs.notice() && contains(editor.dialogs.notice()->text, "no answer"); }));
    save("0");
    ASSERT_TRUE(says("right"));
    EXPECT_FALSE(editor.dialogs.notice());
}

} // namespace
} // namespace vl::test
