#include "app/ui/events.hpp"

#include <GLFW/glfw3.h>

namespace vl {
namespace {

Modifiers modifiersOf(int bits) {
    return {(bits & GLFW_MOD_SHIFT) != 0, (bits & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            (bits & GLFW_MOD_ALT) != 0};
}

/// X11 reports the modifiers as they were before the key, so a modifier's own key must be folded in.
int withOwnKey(int bits, int key, int action) {
    if (key < GLFW_KEY_LEFT_SHIFT || key > GLFW_KEY_RIGHT_SUPER)
        return bits;
    const int bit = std::array{GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER}.at(
        static_cast<std::size_t>(key - GLFW_KEY_LEFT_SHIFT) % 4);
    return action == GLFW_RELEASE ? bits & ~bit : bits | bit;
}

Vec2 pixelsPerPoint(GLFWwindow* window) {
    glm::ivec2 points{0};
    glm::ivec2 pixels{0};
    glfwGetWindowSize(window, &points.x, &points.y);
    glfwGetFramebufferSize(window, &pixels.x, &pixels.y);
    return Vec2(glm::max(pixels, 1)) / Vec2(glm::max(points, 1));
}

} // namespace

EventQueue& EventQueue::of(GLFWwindow* window) {
    return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

EventQueue::EventQueue(GLFWwindow* window) : window_(window), pixelsPerPoint_(pixelsPerPoint(window)) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
        of(w).lastMove_ = {Vec2(x, y) * of(w).pixelsPerPoint_};
        of(w).push(*of(w).lastMove_);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int bits) {
        of(w).held_ = modifiersOf(bits);
        of(w).push(ButtonEvent{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { of(w).push(ScrollEvent{{x, y}}); });
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int bits) {
        of(w).held_ = modifiersOf(withOwnKey(bits, key, action));
        of(w).push(KeyEvent{key, scancode, action});
    });
    glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) { of(w).push(CharacterEvent{character}); });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
        of(w).held_ = {};
        of(w).push(FocusEvent{focused != 0});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
        if (entered == 0)
            of(w).push(LeaveEvent{});
        // GLFW reports no move if the pointer comes back at the very pixel that it was last seen at.
        else if (of(w).lastMove_)
            of(w).push(*of(w).lastMove_);
    });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) {
        of(w).pixelsPerPoint_ = pixelsPerPoint(w);
        of(w).push(RedrawEvent{});
    });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
        if (count > 0)
            of(w).push(DropEvent{*paths});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { of(w).push(RedrawEvent{}); });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { of(w).push(RedrawEvent{}); });
}

EventQueue::~EventQueue() {
    // GLFW clears a window's callbacks before destroying it, and nothing polls for events until then.
    glfwSetWindowUserPointer(window_, nullptr);
}

std::vector<Event> EventQueue::takeFrame(bool isTyping) {
    std::vector<Event> taken;
    bool moved = false;
    while (!events_.empty()) {
        const auto& what = events_.front().what;
        const auto* key = std::get_if<KeyEvent>(&what);
        const bool onlyTypes =
            isTyping && key != nullptr && key->key < GLFW_KEY_ESCAPE && !events_.front().held.control;
        // A held key repeats faster than a slow frame, and its repeats must not pile up.
        const bool discrete = std::holds_alternative<ButtonEvent>(what) || std::holds_alternative<DropEvent>(what) ||
                              (key != nullptr && key->action != GLFW_REPEAT && !onlyTypes);
        if (discrete && moved)
            break;
        moved = moved || std::holds_alternative<MoveEvent>(what) || std::holds_alternative<CharacterEvent>(what);
        taken.push_back(events_.front());
        events_.pop_front();
        if (discrete)
            break;
    }
    return taken;
}

} // namespace vl
