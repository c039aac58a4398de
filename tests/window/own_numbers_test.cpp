#include "tests/scratch_folder.hpp"
#include "tests/window/fixture.hpp"

#include <csignal>
#include <thread>

namespace vl::test {
namespace {

/// As another program would.
void putOnClipboard(const std::string& text) {
    ASSERT_EQ(shell("printf '" + text +
                    "' | xclip -selection clipboard >/dev/null 2>&1; until [ \"$(xclip -o -selection clipboard "
                    "2>/dev/null)\" = \"$(printf '" +
                    text + "')\" ]; do sleep 0.05; done")
                  .status,
              0);
}

TEST_F(Window, PastingGoesToTheRowTheSelectionOrTheOpenBox) {
    open("line-point");
    putOnClipboard("X=1.000 Y=2.500 Z=-3.000");
    xdotool(to(boxOf("p2")) + "key ctrl+v");
    EXPECT_EQ(valueOf<Vec3>(values(), "p2"), Vec3(1, 2.5, -3));
    EXPECT_EQ(app->editor().dialogs.notice()->kind, Notice::Kind::Caution);

    xdotool(to(pixelOf(valueOf<Vec3>(values(), "point"))) + "click 1" + to({200, 110}) + "key ctrl+v");
    EXPECT_EQ(valueOf<Vec3>(values(), "point"), Vec3(1, 2.5, -3));

    putOnClipboard("4\\n5\\n6");
    xdotool(to(boxOf("p1", 2)) + "click 1 key ctrl+v");
    EXPECT_EQ(valueOf<Vec3>(values(), "p1"), Vec3(4, 5, 6));
    xdotool("key ctrl+c");
    EXPECT_EQ(WindowClipboard().text(), "glm::vec3(4.0, 5.0, 6.0)");
}

TEST_F(Window, EachGestureIsOneUndo) {
    open("line-sphere");
    std::vector<Values> states{values()};
    const auto gesture = [&](const std::string& commands) {
        xdotool(commands);
        ASSERT_FALSE(values() == states.back()) << commands;
        states.push_back(values());
    };
    const Vec2 start = pixelOf(valueOf<Vec3>(values(), "p1"));
    xdotool(to(start) + "mousedown 1" + to(start + Vec2(20, 20)));
    gesture(to(start + Vec2(40, 60)) + "mouseup 1");
    gesture("keydown Right sleep 0.9 keyup Right");
    gesture(clickOn("tangent"));
    gesture("key ctrl+r");
    while (states.size() > 1) {
        states.pop_back();
        xdotool("key ctrl+z");
        ASSERT_TRUE(values() == states.back()) << states.size();
    }
    xdotool("key ctrl+y");
    EXPECT_FALSE(values() == states.back());
}

TEST_F(Window, APlaneIsTypedAsCoefficientsOrThreePoints) {
    open(Launch{.figure = Slide(presetOf("plane-distance", "on-the-plane", "unity")), .usesUserFolders = false});
    app->screen().inspector().planeEntry = PlaneEntry::Coefficients;
    xdotool(to({500, 100}));
    typeInto("plane", "-4", "Return", 3);
    EXPECT_EQ(resultOf<double>(values(), "distance"), -3);

    app->screen().inspector().planeEntry = PlaneEntry::ThreePoints;
    xdotool(to({500, 100}));
    typeInto("plane", "1 4 1", "Return", 3);
    const Values before = values();
    typeInto("plane", "2 4 2", "Return", 6);
    EXPECT_TRUE(contains(std::string(app->screen().inspector().refusal()), "one line"));
    EXPECT_TRUE(values() == before);
    typeInto("plane", "0 9 0", "Return", 0);
    EXPECT_TRUE(near(glm::abs(valueOf<Plane>(values(), "plane").normal), glm::normalize(Vec3(1, 0, 1)), 1e-15));
}

TEST_F(Window, AnglesAreTypedInTheChosenUnit) {
    open("fov-cone");
    app->editor().preferences.settings.notation.angles = AngleUnit::Radians;
    typeInto("half_angle", "0.5");
    EXPECT_EQ(valueOf<double>(values(), "half_angle"), glm::degrees(0.5));
}

TEST_F(Window, SwitchingConventionByMenuMovesNothingOnScreen) {
    open("plane-line");
    drag(pixelOf(valueOf<Vec3>(values(), "p1")), {30, 30});
    const Vec2 before = pixelOf(resultOf<Vec3>(values(), "hit"));
    const auto p1 = valueOf<Vec3>(values(), "p1");
    xdotool(to({232, 12}) + "click 1" + to({232, 83}) + "click 1");
    ASSERT_EQ(values().convention().name, "unreal");
    EXPECT_EQ(valueOf<Vec3>(values(), "p1"), Vec3(-p1.z, p1.x, p1.y));
    EXPECT_LT(glm::distance(pixelOf(resultOf<Vec3>(values(), "hit")), before), 1e-9);
}

TEST_F(Window, TheCodeTabMarksTheHoveredStepAndCopies) {
    open("line-sphere");
    xdotool("key c" + to(app->screen().calculation().stepRows().areas.at(3).center()));
    const Listing listing(values().scene());
    const SourceLine marked = app->screen().code().marked().at(0);
    EXPECT_TRUE(contains(std::string(listing.files().at(marked.file).lines.at(marked.line)), "std::sqrt((radius - h)"));
    xdotool(to({830, 48}) + "click 1");
    EXPECT_EQ(WindowClipboard().text(), listing.standalone(values()));
}

TEST_F(Window, NothingChangesWhileAQuestionWaits) {
    open("line-point");
    xdotool("key ctrl+m Return");
    typeInto("point", "7");
    const Values edited = values();
    xdotool("key ctrl+n" + clickOn("Reflection") + " key ctrl+r");
    EXPECT_TRUE(app->editor().dialogs.isAsking() && values() == edited);
    xdotool("key Escape");
    EXPECT_TRUE(!app->editor().dialogs.isAsking() && values() == edited);
}

TEST_F(Window, ADroppedFileOpensAndItsSlidesTurn) {
    open("traveler");
    app->events().push(DropEvent{VECTORLAB_SOURCE "/tests/cases/version-1.vlab"});
    xdotool("key ctrl+Right");
    EXPECT_EQ(values().scene().id(), "look-at");
}

/// The built program, in a process of its own.
class Program {
public:
    Program(const ScratchFolder& folder, const char* argument) : id_(fork()) {
        if (id_ != 0)
            return;
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            setenv(variable, folder.path.c_str(), 1);
        if (chdir(folder.path.c_str()) == 0)
            execl(VECTORLAB_PROGRAM, "vectorlab", "--size", "1280x720", argument, nullptr);
        _exit(127);
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }

private:
    pid_t id_;
};

bool eventually(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 1200 && !holds(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return holds();
}

TEST(WindowProgram, PastesDragsUndoesSavesIsKilledAndRecovers) {
    const ScratchFolder folder;
    const auto file = folder.path / "my work.vlab";
    const auto send = [](const std::string& commands) { ASSERT_EQ(shell("xdotool " + commands).status, 0); };
    const auto focus = [&] {
        send("search --sync --onlyvisible --name '^VectorLab' windowmove 0 0 windowfocus --sync");
    };
    const auto kept = [&] {
        std::string all;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.asUserFolders().state, ignored))
            if (entry.path().extension() == ".json")
                all += filled(readFile(entry.path()), {{" ", ""}});
        return all;
    };
    const auto saved = [&](const char* input) { return valueOf<Vec3>(slidesIn(file).front().values, input); };
    // p1 is at this pixel in the default figure, and the third row of the inspector is `point`.
    const std::string dragP1 = "mousemove 224 467 mousedown 1 mousemove 260 400 mousemove 300 380 mouseup 1";
    {
        const Program program(folder, "line-point");
        ASSERT_TRUE(eventually([&] { return !kept().empty(); }));
        focus();
        putOnClipboard("new Vector3(1f, 2.5f, -1f)");
        send("mousemove 1040 117 key ctrl+v " + dragP1);
        ASSERT_TRUE(eventually([&] {
            return contains(kept(), "[1.0,2.5,-1.0]") && !contains(kept(), "[-3.0,1.0,1.0]");
        })) << kept();
        send("key ctrl+z key ctrl+s sleep 0.5 type --args 1 'my work' key Return");
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(file); }));
        EXPECT_EQ(saved("point"), Vec3(1, 2.5, -1));
        EXPECT_EQ(saved("p1"), Vec3(-3, 1, 1));

        putOnClipboard("(3, 1.25, -1)");
        send("mousemove 1040 90 key ctrl+v");
        ASSERT_TRUE(eventually([&] { return contains(kept(), "[3.0,1.25,-1.0]"); }));
    }
    EXPECT_EQ(saved("p2"), Vec3(3, 1, -1));

    const Program again(folder, nullptr);
    send("search --sync --onlyvisible --name 'my work.vlab .not saved'");
    focus();
    send("key ctrl+s");
    EXPECT_TRUE(eventually([&] { return saved("p2") == Vec3(3, 1.25, -1); }));
    EXPECT_EQ(saved("point"), Vec3(1, 2.5, -1));
}

} // namespace
} // namespace vl::test
