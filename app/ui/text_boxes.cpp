// What the keys do in a text box. text_boxes_painting.cpp has the layout, the painting and the pointer.
#include "app/ui/text_boxes.hpp"

#include "app/ui/shortcuts.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <utility>

namespace vl {

void TextBoxes::open(const TextBox& box) {
    finish();
    ++typingCount_;
    open_.emplace(OpenBox{box, TextBuffer(box.textToEdit.value_or(box.text))});
    if (box.selectsAllAtFirst)
        open_->buffer.selectAll();
}

void TextBoxes::finish(TypingEnd end) {
    if (const std::optional<OpenBox> closed = std::exchange(open_, std::nullopt); closed && closed->box.onFinish)
        dialogs_.attempt([&] { closed->box.onFinish(closed->buffer.text(), end); });
}

void TextBoxes::endFrame() {
    if (open_ && !std::exchange(open_->isShown, false))
        finish();
    lastIds_ = std::exchange(ids_, {});
    idToFocus_.clear();
}

void TextBoxes::pressAt(const Vec2& pixel) {
    if (open_ && !open_->box.area.contains(pixel))
        finish();
}

void TextBoxes::change(const std::function<void(TextBuffer&)>& edit) {
    TextBuffer next = open_->buffer;
    edit(next);
    const bool isTaken = next.text() == open_->buffer.text() || dialogs_.attempt([&] {
        if (next.text().size() > open_->box.mostBytes)
            throw Error(fmt::format("That would make the text {} bytes long, and this box takes at most {}. The text "
                                    "is as it was.",
                                    next.text().size(), open_->box.mostBytes));
        if (open_->box.onChange)
            open_->box.onChange(next.text());
    });
    if (!isTaken) {
        refusal_ = dialogs_.noticeCount();
        return;
    }
    open_->buffer = std::move(next);
    if (std::exchange(refusal_, std::nullopt) == dialogs_.noticeCount())
        dialogs_.closeNotice();
}

void TextBoxes::type(char32_t character) {
    std::string bytes;
    utf8::unchecked::append(character, std::back_inserter(bytes));
    change([&](TextBuffer& buffer) { buffer.insert(bytes); });
}

void TextBoxes::tabToNextBox(bool backward) {
    const auto index = static_cast<std::size_t>(std::ranges::find(lastIds_, open_->box.id) - lastIds_.begin());
    const std::size_t count = lastIds_.size();
    finish();
    if (index < count)
        idToFocus_ = lastIds_[(index + (backward ? count - 1 : 1)) % count];
}

bool TextBoxes::pressShortcut(int letter, const Modifiers& held) {
    const std::string selection = open_->buffer.selection();
    if ((letter == GLFW_KEY_C || letter == GLFW_KEY_X) && !selection.empty())
        clipboard_.setText(selection);
    switch (letter) {
    case GLFW_KEY_A:
        open_->buffer.selectAll();
        return true;
    case GLFW_KEY_C:
        return true;
    case GLFW_KEY_X:
        change([](TextBuffer& buffer) { buffer.insert(""); });
        return true;
    case GLFW_KEY_V:
        if (const std::string pasted = clipboard_.text(); !pasted.empty() && open_->box.pasteFinishes) {
            open_->buffer = TextBuffer(pasted);
            finish(TypingEnd::Enter);
        } else if (!pasted.empty()) {
            change([&](TextBuffer& buffer) { buffer.insert(pasted); });
        }
        return true;
    case GLFW_KEY_Y:
    case GLFW_KEY_Z:
        // With no typing to take back, these mean what they do outside the box.
        if (!open_->buffer.hasBeenEdited())
            return false;
        change([&](TextBuffer& buffer) { letter == GLFW_KEY_Y || held.shift ? buffer.redo() : buffer.undo(); });
        return true;
    default:
        return false;
    }
}

bool TextBoxes::moveCaret(int key, const Modifiers& held) {
    using enum TextBuffer::Unit;
    TextBuffer& buffer = open_->buffer;
    if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) {
        buffer.move(held.control ? Word : Character, key == GLFW_KEY_RIGHT ? 1 : -1, held.shift);
    } else if (key == GLFW_KEY_HOME || key == GLFW_KEY_END) {
        buffer.move(held.control || !open_->box.hasManyLines ? Text : Line, key == GLFW_KEY_END ? 1 : -1, held.shift);
    } else if ((key == GLFW_KEY_UP || key == GLFW_KEY_DOWN) && !held.control) {
        const Layout& layout = open_->layout;
        const Vec2 toNextLine{0, (key == GLFW_KEY_DOWN ? 1.5 : -0.5) * layout.lineHeight};
        buffer.moveTo(layout.positionNear(layout.placeOf(buffer.caret()) + toNextLine), held.shift);
    } else {
        return false;
    }
    return true;
}

bool TextBoxes::pressKey(int key, const Modifiers& held) {
    const bool isEnter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    // An empty box has no words to move over, so Ctrl with an arrow or Delete is a shortcut there.
    if (held.control && open_->buffer.text().empty() && key >= GLFW_KEY_DELETE && key <= GLFW_KEY_LEFT)
        return false;
    if (isEnter && held.shift && open_->box.hasManyLines)
        type(U'\n');
    else if (isEnter || key == GLFW_KEY_ESCAPE)
        finish(isEnter ? TypingEnd::Enter : TypingEnd::Escape);
    else if (key == GLFW_KEY_TAB)
        tabToNextBox(held.shift);
    else if (key == GLFW_KEY_BACKSPACE || key == GLFW_KEY_DELETE)
        change([&](TextBuffer& buffer) {
            buffer.erase(held.control ? TextBuffer::Unit::Word : TextBuffer::Unit::Character,
                         key == GLFW_KEY_DELETE ? 1 : -1);
        });
    else if (moveCaret(key, held))
        return true;
    // Windows reports AltGr, which types characters, as Ctrl and Alt together.
    else if (held.control && !held.alt)
        return pressShortcut(letterOf(key), held);
    else
        return key < GLFW_KEY_F1 || key > GLFW_KEY_F12;
    return true;
}

} // namespace vl
