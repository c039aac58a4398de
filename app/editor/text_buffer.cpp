#include "app/editor/text_buffer.hpp"

#include "scenes/kit/text.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace vl {
namespace {

bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

/// Every character outside ASCII counts as a letter.
bool isWordByte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || std::isalnum(code) != 0 || byte == '_';
}

} // namespace

std::string TextBuffer::selection() const {
    return now_.text.substr(selectionStart(), selectionEnd() - selectionStart());
}

std::size_t TextBuffer::step(std::size_t position, Unit unit, int direction) const {
    const std::string& text = now_.text;
    const std::size_t limit = direction > 0 ? text.size() : 0;
    const auto skipWhile = [&](const auto& holds) {
        while (position != limit && holds(text[direction > 0 ? position : position - 1]))
            position += direction;
    };
    if (unit == Unit::Text || position == limit)
        return limit;
    if (unit == Unit::Line) {
        skipWhile([](char byte) { return byte != '\n'; });
    } else if (unit == Unit::Word) {
        skipWhile([](char byte) { return !isWordByte(byte); });
        skipWhile(isWordByte);
    } else {
        do
            position += direction;
        while (position != limit && isContinuationByte(text[position]));
    }
    return position;
}

void TextBuffer::moveTo(std::size_t position, bool selects) {
    now_.caret = std::min(position, now_.text.size());
    now_.anchor = selects ? now_.anchor : now_.caret;
    isTypingWord_ = false;
}

void TextBuffer::move(Unit unit, int direction, bool selects) {
    if (unit == Unit::Character && !selects && now_.caret != now_.anchor)
        moveTo(direction > 0 ? selectionEnd() : selectionStart(), false);
    else
        moveTo(step(now_.caret, unit, direction), selects);
}

void TextBuffer::selectAll() {
    moveTo(0, false);
    moveTo(now_.text.size(), true);
}

void TextBuffer::selectWordAt(std::size_t position) {
    const std::size_t end = step(position, Unit::Word, 1);
    moveTo(step(end, Unit::Word, -1), false);
    moveTo(end, true);
}

void TextBuffer::insert(std::string_view text) {
    const std::string inserted = filled(text, {{"\r\n", "\n"}, {"\r", "\n"}});
    const std::size_t start = selectionStart();
    if (inserted.empty() && start == selectionEnd())
        return;
    const bool isLetter = characterCount(inserted) == 1 && isWordByte(inserted.front());
    if (!isLetter || !isTypingWord_)
        past_.push_back(now_);
    future_.clear();
    now_.text.replace(start, selectionEnd() - start, inserted);
    moveTo(start + inserted.size(), false);
    isTypingWord_ = isLetter;
}

void TextBuffer::erase(Unit unit, int direction) {
    if (now_.caret == now_.anchor)
        moveTo(step(now_.caret, unit, direction), true);
    insert("");
}

void TextBuffer::travel(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty())
        return;
    to.push_back(std::exchange(now_, from.back()));
    from.pop_back();
    isTypingWord_ = false;
}

} // namespace vl
