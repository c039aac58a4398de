// The window's input, kept in order. On software GL several events can arrive during one frame, and a click or a
// keystroke must not be lost or land where the pointer went next.
#pragma once

#include "app/editor/pointer.hpp"

#include <deque>

struct GLFWwindow;

namespace vl {

struct MoveEvent {
    Vec2 pixel;
};
struct ButtonEvent {
    int button;
    bool down;
};
struct ScrollEvent {
    Vec2 notches;
};
struct KeyEvent {
    int key;
    int scancode;
    int action;
};
struct CharacterEvent {
    unsigned character;
};
struct FocusEvent {
    bool focused;
};
struct LeaveEvent {};
struct DropEvent {
    std::string path;
};
/// The window was resized or uncovered.
struct RedrawEvent {};

struct Event {
    std::variant<MoveEvent, ButtonEvent, ScrollEvent, KeyEvent, CharacterEvent, FocusEvent, LeaveEvent, DropEvent,
                 RedrawEvent>
        what;
    Modifiers held = {};
};

class EventQueue {
public:
    /// Takes over the window's callbacks and user pointer.
    explicit EventQueue(GLFWwindow* window);
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;
    ~EventQueue();

    void push(const decltype(Event::what)& what) { events_.push_back({what, held_}); }
    void push(const Event& event) { events_.push_back(event); }
    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// As many events as one frame can take: any number of moves and characters, or one press or release. While a
    /// text box has the caret, the keys that only type count as characters, so fast typing does not fall behind.
    std::vector<Event> takeFrame(bool isTyping);

private:
    static EventQueue& of(GLFWwindow* window);

    GLFWwindow* window_;
    Vec2 pixelsPerPoint_;
    std::deque<Event> events_;
    Modifiers held_;
    std::optional<MoveEvent> lastMove_;
};

} // namespace vl
