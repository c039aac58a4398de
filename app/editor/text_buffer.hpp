// The text of a text box while it is being typed in: its caret, its selection and its undo.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vl {

/// The text is UTF-8, and is kept byte for byte. A position is a byte offset at the start of a character.
class TextBuffer {
public:
    enum class Unit { Character, Word, Line, Text };

    /// The caret starts at the end.
    explicit TextBuffer(std::string text) : now_{std::move(text), 0, 0} { moveTo(now_.text.size(), false); }

    [[nodiscard]] const std::string& text() const { return now_.text; }
    [[nodiscard]] std::size_t caret() const { return now_.caret; }
    [[nodiscard]] std::size_t selectionStart() const { return std::min(now_.caret, now_.anchor); }
    [[nodiscard]] std::size_t selectionEnd() const { return std::max(now_.caret, now_.anchor); }
    [[nodiscard]] std::string selection() const;

    /// The position one unit after (`direction` 1) or before (−1) another. A line ends at a line break.
    [[nodiscard]] std::size_t step(std::size_t position, Unit unit, int direction) const;
    /// Moves the caret. With `selects`, the other end of the selection stays where it is.
    void moveTo(std::size_t position, bool selects);
    void move(Unit unit, int direction, bool selects);
    void selectAll();
    void selectWordAt(std::size_t position);

    /// Replaces the selection. Line breaks in any system's style become "\n".
    void insert(std::string_view text);
    /// Erases the selection, or else one unit beside the caret.
    void erase(Unit unit, int direction);
    [[nodiscard]] bool hasBeenEdited() const { return !past_.empty() || !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

private:
    struct State {
        std::string text;
        std::size_t caret;
        std::size_t anchor; ///< the other end of the selection
    };

    void travel(std::vector<State>& from, std::vector<State>& to);

    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    bool isTypingWord_ = false; ///< the letters of one word are undone together
};

} // namespace vl
