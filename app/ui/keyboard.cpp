#include "app/ui/keyboard.hpp"

#include "app/ui/presentation.hpp"

#include <GLFW/glfw3.h>

namespace vl {
namespace {

std::optional<ScreenStep> stepOfArrow(int key, bool inDepth) {
    if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT)
        return ScreenStep(key == GLFW_KEY_RIGHT ? 1 : -1, 0, 0);
    if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN)
        return (key == GLFW_KEY_UP ? 1 : -1) * (inDepth ? ScreenStep(0, 0, 1) : ScreenStep(0, 1, 0));
    return std::nullopt;
}

/// While a number is being guessed, the keys that type a number do nothing else.
bool typeGuess(Quiz& quiz, int key, const Modifiers& held) {
    const int letter = letterOf(key);
    if (!quiz.takes(static_cast<char32_t>(letter)) || held.control)
        return false;
    if (key == GLFW_KEY_BACKSPACE)
        quiz.type(U'\b');
    return key == GLFW_KEY_BACKSPACE || (letter >= GLFW_KEY_COMMA && letter <= GLFW_KEY_9);
}

/// Backs out of the innermost thing that is going on.
void pressEscape(Editor& editor) {
    const bool isDragging = editor.pointer.isBusy();
    if (!editor.dialogs.shows<FigureSheet>())
        editor.dialogs.sheet = {};
    else if (editor.dialogs.notice() && !isDragging)
        editor.dialogs.closeNotice();
    else if (editor.presenter.isOn() && !isDragging)
        editor.presenter.stop();
    else
        editor.pointer.cancel();
}

} // namespace

void pressKey(Editor& editor, int key, const Modifiers& held, bool isRepeat) {
    Dialogs& dialogs = editor.dialogs;
    const bool isEnter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    if (key == GLFW_KEY_ESCAPE)
        return isRepeat ? void() : pressEscape(editor);
    if (const auto* question = std::get_if<Question>(&dialogs.sheet);
        question != nullptr && question->firstIsDefault && isEnter && !isRepeat)
        return dialogs.answer(0);
    // Nothing else may change the scene or the view under a drag, or while a question waits for its answer.
    if (editor.pointer.isBusy() || dialogs.isAsking() || typeGuess(editor.quiz, key, held) ||
        (editor.presenter.isOn() && pressPresentingKey(editor, key, held, isRepeat)))
        return;

    const Commands commands(editor);
    if (const auto index = static_cast<std::size_t>(letterOf(key) - GLFW_KEY_1);
        held == control && index < lessons().size() && !isRepeat)
        dialogs.attempt([&] { editor.files.openLesson(lessons()[index]); });
    if (isEnter && dialogs.shows<FigureSheet>())
        commands.run(CommandId::RevealAnswer);
    if (const auto step = stepOfArrow(key, held.alt); step && !held.control)
        editor.pointer.nudge(*step, held.shift ? 10 : 1);
    if (key == GLFW_KEY_TAB && !held.alt)
        editor.stage.selectNext(held.shift);
    if (const Shortcut* shortcut = shortcutFor(key, held); shortcut != nullptr && (!isRepeat || shortcut->repeats))
        commands.run(shortcut->command);
}

} // namespace vl
