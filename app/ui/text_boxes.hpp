// The window's text boxes. They are our own because Dear ImGui, as Debian builds it, cannot hold characters beyond
// U+FFFF, and drops line breaks and long text without a word.
#pragma once

#include "app/editor/dialogs.hpp"
#include "app/editor/pointer.hpp"
#include "app/editor/text_buffer.hpp"
#include "app/platform/clipboard.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// How the typing in a box ended.
enum class TypingEnd { Enter, Escape, FocusLost };

struct TextBox {
    std::string id; ///< unique in the window
    Rect area;
    std::string text;
    /// What the box holds once it is clicked, if that differs from what it shows until then.
    std::optional<std::string> textToEdit = std::nullopt;
    std::string_view placeholder = {};
    bool hasManyLines = false;
    bool selectsAllAtFirst = false;
    /// Whether pasted text replaces the whole text, and ends the typing as Enter does.
    bool pasteFinishes = false;
    std::size_t mostBytes = 4096;
    /// Gets the text after each change. If it throws an Error, the change is taken back, and the user is told why.
    std::function<void(const std::string&)> onChange = {};
    /// Gets the text when the typing ends. That may be between frames, so it must not refer to a frame's variables.
    std::function<void(const std::string&, TypingEnd)> onFinish = {};
};

/// At most one box has the caret. It gets the keys and the characters.
class TextBoxes {
public:
    static constexpr double paddingX = 6; ///< in design units

    TextBoxes(Clipboard& clipboard, Dialogs& dialogs) : clipboard_(clipboard), dialogs_(dialogs) {}

    /// Draws a box, and handles the pointer over it. A box keeps the caret only for as long as it is shown.
    void show(Panel& panel, TextBox box, bool takesFocus = false);
    void endFrame();

    [[nodiscard]] bool isTyping() const { return open_.has_value(); }
    /// A number that is different each time that a box gets the caret.
    [[nodiscard]] std::uint64_t typingCount() const { return typingCount_; }
    void finish(TypingEnd end = TypingEnd::FocusLost);

    /// Returns false for a shortcut that means nothing in a text box.
    bool pressKey(int key, const Modifiers& held);
    void type(char32_t character);
    /// A press outside the box that has the caret ends the typing there.
    void pressAt(const Vec2& pixel);

private:
    /// A place for the caret, in pixels from the top left of the text.
    struct CaretStop {
        std::size_t position;
        Vec2 at;
    };

    struct Layout {
        TextBlock block;
        std::vector<CaretStop> stops; ///< one before each character, and one at the end
        double lineHeight;

        [[nodiscard]] Vec2 placeOf(std::size_t position) const;
        [[nodiscard]] std::size_t positionNear(const Vec2& place) const;
    };

    struct OpenBox {
        TextBox box;
        TextBuffer buffer;
        Layout layout = {};
        Vec2 scroll{0};
        bool isShown = true;
        bool followsDrag = false;
    };

    static Layout layOut(std::string_view text, double width, const Color& color, const Style& style);
    static void paintText(Panel& panel, const Layout& layout, const Rect& inner, const Vec2& scroll);
    void open(const TextBox& box);
    void followPointer(const Rect& inner, bool hasJustOpened);
    void paintOpenBox(Panel& panel, const Rect& inner);
    void change(const std::function<void(TextBuffer&)>& edit);
    bool pressShortcut(int letter, const Modifiers& held);
    bool moveCaret(int key, const Modifiers& held);
    void tabToNextBox(bool backward);

    Clipboard& clipboard_;
    Dialogs& dialogs_;
    std::optional<OpenBox> open_;
    std::uint64_t typingCount_ = 0;
    std::optional<std::uint64_t> refusal_; ///< the number of the notice that refused the last change
    std::string idToFocus_;
    /// The boxes of this frame and of the last one, in the order that Tab visits them.
    std::vector<std::string> ids_;
    std::vector<std::string> lastIds_;
};

} // namespace vl
