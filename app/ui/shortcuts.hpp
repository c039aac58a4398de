// The key of each command.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/pointer.hpp"

namespace vl {

constexpr Modifiers control{.control = true};
constexpr Modifiers controlShift{.shift = true, .control = true};

struct Shortcut {
    CommandId command;
    int key; ///< GLFW's code
    Modifiers held;
    std::string_view label;
    bool repeats = false; ///< whether holding the key runs the command again and again
};

/// GLFW names keys by their place on a US keyboard, but a shortcut belongs to the key that types its character. This
/// returns the US key that types the same character.
int letterOf(int key);

/// Returns null if the key has no command.
const Shortcut* shortcutFor(int key, const Modifiers& held);

/// Such as "Ctrl+S". It is empty for a command that has no key, and always ends in a null character.
std::string_view keyLabelOf(CommandId command);

} // namespace vl
