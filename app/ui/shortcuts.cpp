#include "app/ui/shortcuts.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace vl {
namespace {

constexpr std::array shortcutTable{
    Shortcut{CommandId::New, GLFW_KEY_N, control, "Ctrl+N"},
    Shortcut{CommandId::Open, GLFW_KEY_O, control, "Ctrl+O"},
    Shortcut{CommandId::Save, GLFW_KEY_S, control, "Ctrl+S"},
    Shortcut{CommandId::SaveAs, GLFW_KEY_S, controlShift, "Ctrl+Shift+S"},
    Shortcut{CommandId::Export, GLFW_KEY_E, control, "Ctrl+E"},
    Shortcut{CommandId::Quit, GLFW_KEY_Q, control, "Ctrl+Q"},
    Shortcut{CommandId::Undo, GLFW_KEY_Z, control, "Ctrl+Z", true},
    Shortcut{CommandId::Redo, GLFW_KEY_Z, controlShift, "Ctrl+Shift+Z", true},
    Shortcut{CommandId::Redo, GLFW_KEY_Y, control, "Ctrl+Y", true},
    Shortcut{CommandId::Copy, GLFW_KEY_C, control, "Ctrl+C"},
    Shortcut{CommandId::CopyScene, GLFW_KEY_C, controlShift, "Ctrl+Shift+C"},
    Shortcut{CommandId::Paste, GLFW_KEY_V, control, "Ctrl+V"},
    Shortcut{CommandId::FindScene, GLFW_KEY_F, control, "Ctrl+F"},
    Shortcut{CommandId::NextScene, GLFW_KEY_PAGE_DOWN, control, "Ctrl+PgDn"},
    Shortcut{CommandId::PreviousScene, GLFW_KEY_PAGE_UP, control, "Ctrl+PgUp"},
    Shortcut{CommandId::NextCase, GLFW_KEY_DOWN, control, "Ctrl+Down"},
    Shortcut{CommandId::PreviousCase, GLFW_KEY_UP, control, "Ctrl+Up"},
    Shortcut{CommandId::NextSlide, GLFW_KEY_RIGHT, control, "Ctrl+Right"},
    Shortcut{CommandId::PreviousSlide, GLFW_KEY_LEFT, control, "Ctrl+Left"},
    Shortcut{CommandId::PlayOrPause, GLFW_KEY_SPACE, {}, "Space"},
    Shortcut{CommandId::Reset, GLFW_KEY_R, control, "Ctrl+R"},
    Shortcut{CommandId::FrameAll, GLFW_KEY_F, {}, "F"},
    Shortcut{CommandId::StartingView, GLFW_KEY_0, {}, "0"},
    Shortcut{CommandId::FrontView, GLFW_KEY_1, {}, "1"},
    Shortcut{CommandId::SideView, GLFW_KEY_2, {}, "2"},
    Shortcut{CommandId::TopView, GLFW_KEY_3, {}, "3"},
    Shortcut{CommandId::FaceOnView, GLFW_KEY_4, {}, "4"},
    Shortcut{CommandId::Orthographic, GLFW_KEY_5, {}, "5"},
    Shortcut{CommandId::ShowCode, GLFW_KEY_C, {}, "C"},
    Shortcut{CommandId::DarkTheme, GLFW_KEY_D, {}, "D"},
    Shortcut{CommandId::Larger, GLFW_KEY_EQUAL, control, "Ctrl++"},
    Shortcut{CommandId::Smaller, GLFW_KEY_MINUS, control, "Ctrl+−"},
    Shortcut{CommandId::UsualSize, GLFW_KEY_0, control, "Ctrl+0"},
    Shortcut{CommandId::Present, GLFW_KEY_F5, {}, "F5"},
    Shortcut{CommandId::AddSlide, GLFW_KEY_M, control, "Ctrl+M"},
    Shortcut{CommandId::ReplaceSlide, GLFW_KEY_M, controlShift, "Ctrl+Shift+M"},
    Shortcut{CommandId::KeepOnSlide, GLFW_KEY_K, control, "Ctrl+K"},
    Shortcut{CommandId::EditCaption, GLFW_KEY_F2, {}, "F2"},
    Shortcut{CommandId::MoveSlideEarlier, GLFW_KEY_LEFT, controlShift, "Ctrl+Shift+←"},
    Shortcut{CommandId::MoveSlideLater, GLFW_KEY_RIGHT, controlShift, "Ctrl+Shift+→"},
    Shortcut{CommandId::DeleteSlide, GLFW_KEY_DELETE, control, "Ctrl+Del"},
    Shortcut{CommandId::AnotherFigure, GLFW_KEY_G, {}, "G"},
    Shortcut{CommandId::NextMethod, GLFW_KEY_N, {}, "N"},
    Shortcut{CommandId::FindFailure, GLFW_KEY_X, {}, "X"},
    Shortcut{CommandId::FailureMap, GLFW_KEY_M, {}, "M"},
    Shortcut{CommandId::Strict, GLFW_KEY_S, {}, "S"},
    Shortcut{CommandId::OneUlpUp, GLFW_KEY_PERIOD, {}, ".", true},
    Shortcut{CommandId::OneUlpDown, GLFW_KEY_COMMA, {}, ",", true},
    Shortcut{CommandId::LoggingLines, GLFW_KEY_L, {}, "L"},
    Shortcut{CommandId::NextFrame, GLFW_KEY_K, {}, "K", true},
    Shortcut{CommandId::PreviousFrame, GLFW_KEY_J, {}, "J", true},
    Shortcut{CommandId::Controls, GLFW_KEY_F1, {}, "F1"},
};

} // namespace

int letterOf(int key) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return key - GLFW_KEY_KP_0 + GLFW_KEY_0;
    const char* name = key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : nullptr;
    const char typed = name != nullptr ? *name : '\0';
    if (key == GLFW_KEY_KP_ADD || typed == '+')
        return GLFW_KEY_EQUAL;
    if (key == GLFW_KEY_KP_SUBTRACT)
        return GLFW_KEY_MINUS;
    // GLFW's codes for these are their ASCII ones. A French keyboard has a dash under the 6.
    if (typed == ',' || typed == '.' || typed == '=' || (typed == '-' && key != GLFW_KEY_6))
        return typed;
    return typed >= 'a' && typed <= 'z' ? typed - 'a' + GLFW_KEY_A : key;
}

const Shortcut* shortcutFor(int key, const Modifiers& held) {
    const int letter = letterOf(key);
    Modifiers pressed = held;
    // On a French keyboard the digits need Shift, and on many keyboards the plus sign does.
    pressed.shift = held.shift && held.control && letter != GLFW_KEY_EQUAL;
    const auto* const found = std::ranges::find_if(
        shortcutTable, [&](const Shortcut& shortcut) { return shortcut.key == letter && shortcut.held == pressed; });
    return found == shortcutTable.end() ? nullptr : found;
}

std::string_view keyLabelOf(CommandId command) {
    const auto* const found = std::ranges::find(shortcutTable, command, &Shortcut::command);
    return found == shortcutTable.end() ? "" : found->label;
}

} // namespace vl
