#include "app/ui/shortcuts.hpp"
#include "tests/window/fixture.hpp"

#include <random>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace vl::test {
namespace {

int setting(const char* name, int usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : usual;
}

/// It keeps off the menu bar and the keys that choose a file, so nothing is ever written.
class Monkey {
public:
    Monkey(App& app, int seed) : app_(app), random_(static_cast<unsigned>(seed)) {}

    void act() {
        const unsigned action = below(1000);
        if (action < 400)
            useMouse(action < 200);
        else if (action < 590)
            key(pick(std::array{GLFW_KEY_SPACE, GLFW_KEY_TAB,   GLFW_KEY_ESCAPE,   GLFW_KEY_ENTER, GLFW_KEY_LEFT,
                                GLFW_KEY_UP,    GLFW_KEY_F,     GLFW_KEY_C,        GLFW_KEY_1,     GLFW_KEY_3,
                                GLFW_KEY_4,     GLFW_KEY_5,     GLFW_KEY_F1,       GLFW_KEY_N,     GLFW_KEY_PERIOD,
                                GLFW_KEY_F5,    GLFW_KEY_RIGHT, GLFW_KEY_G,        GLFW_KEY_W,     GLFW_KEY_ESCAPE,
                                GLFW_KEY_D,     GLFW_KEY_S,     GLFW_KEY_BACKSPACE}));
        else if (action < 595)
            key(pick(std::array{GLFW_KEY_M, GLFW_KEY_X, GLFW_KEY_F2}));
        else if (action < 880)
            useShortcut();
        else if (action < 910)
            send(CharacterEvent{pick(std::array<unsigned, 8>{U'1', U'0', U'.', U'-', U'e', U'<', U'Ж', U'😀'})});
        else if (action < 950)
            send(ScrollEvent{{0, static_cast<double>(below(41)) - 20}});
        else if (action < 970)
            app_.editor().setConvention(pick(conventions()));
        else if (action < 999)
            resize();
        else
            minimise();
    }

    void key(int code, const Modifiers& held = {}) {
        send(KeyEvent{code, 0, GLFW_PRESS}, held);
        send(KeyEvent{code, 0, GLFW_RELEASE}, held);
    }

    void minimise() {
        setState(3);
        app_.events().push(ScrollEvent{{0, 1}});
        EXPECT_FALSE(app_.step()) << "a minimised window draws nothing";
        setState(1);
        EXPECT_TRUE(app_.step());
    }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }

    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return items[below(std::size(items))];
    }

    const Convention& pick(std::span<const Convention> all) { return all[below(all.size())]; }

    void send(const decltype(Event::what)& what, const Modifiers& held = {}) {
        app_.events().push(Event{what, held});
        app_.step();
    }

    void useMouse(bool onHandle) {
        const glm::ivec2 size = app_.window().size();
        const auto anywhere = [&] {
            return Vec2{below(static_cast<std::size_t>(size.x)), below(static_cast<std::size_t>(size.y))};
        };
        const auto& handles = app_.editor().stage.handles();
        const Vec2 from = onHandle && !handles.empty() ? pick(handles).path.front() : anywhere();
        const int button = below(8) == 0 ? GLFW_MOUSE_BUTTON_RIGHT : GLFW_MOUSE_BUTTON_LEFT;
        send(MoveEvent{{from.x, std::max(from.y, 30.0)}});
        send(ButtonEvent{button, true});
        if (below(2) == 0)
            send(MoveEvent{anywhere()}, below(3) == 0 ? control : Modifiers());
        send(ButtonEvent{button, false});
    }

    void useShortcut() {
        WindowClipboard().setText(
            pick(std::array{"0 0 0", "1e30 -1e30 1e-300", "0 0 0 1", "0 1 0 1e30", "0", "1e-310", "1e30", "(NaN, 1, 2)",
                            R"({"scene":"look-at"})", "{\"scene\"", R"({"scene":"chase","exercise":{"goal":"behind"}})",
                            R"({"scene":"ray-box","exercise":{"predict":"point"}})"}));
        key(pick(std::array{GLFW_KEY_Z, GLFW_KEY_Y, GLFW_KEY_C, GLFW_KEY_V, GLFW_KEY_V, GLFW_KEY_R, GLFW_KEY_DOWN,
                            GLFW_KEY_PAGE_DOWN, GLFW_KEY_PAGE_DOWN, GLFW_KEY_M, GLFW_KEY_LEFT, GLFW_KEY_DELETE,
                            GLFW_KEY_DELETE, GLFW_KEY_K, GLFW_KEY_A, GLFW_KEY_X}),
            control);
    }

    /// Mostly small, where the layout is under most strain and a frame is quickest.
    void resize() {
        const glm::ivec2 size =
            below(12) == 0
                ? glm::ivec2(1280, 720)
                : pick(std::array<glm::ivec2, 8>{
                      {{1, 1}, {1, 400}, {500, 1}, {60, 45}, {320, 240}, {480, 320}, {640, 400}, {300, 600}}});
        glfwSetWindowSize(app_.window().get(), size.x, size.y);
        send(RedrawEvent{});
    }

    void setState(int state) {
        const Finished finished = shell("for id in $(xdotool search --class vectorlab); do python3 '" VECTORLAB_SOURCE
                                        "/tests/window/set_state.py' $id " +
                                        std::to_string(state) + " || exit; done");
        ASSERT_EQ(finished.status, 0) << finished.output;
    }

    App& app_;
    std::mt19937 random_;
};

TEST_F(Window, SurvivesRandomUseAndUndoesEverySlide) {
    open("plane-line");
    Monkey monkey(*app, setting("VECTORLAB_MONKEY_SEED", 5));
    monkey.minimise();
    for (int step = 0, steps = setting("VECTORLAB_MONKEY_STEPS", 1000); step < steps; ++step) {
        monkey.act();
        // A NaN would be written as null, which cannot be read back.
        const Slides shown{stage().slide()};
        ASSERT_TRUE(step % 10 != 0 || readDocument(documentText(shown)) == shown) << "at step " << step;
    }

    monkey.key(GLFW_KEY_ESCAPE);
    Workspace& workspace = app->editor().workspace;
    app->editor().presenter.stop();
    ASSERT_FALSE(workspace.document().empty());
    workspace.showSlide(0);
    while (workspace.document().canUndo())
        workspace.undo();
    EXPECT_TRUE(workspace.document().empty());
#ifdef __SANITIZE_ADDRESS__
    EXPECT_EQ(__lsan_do_recoverable_leak_check(), 0);
#endif
}

} // namespace
} // namespace vl::test
