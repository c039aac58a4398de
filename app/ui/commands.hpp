// Everything that a key or a menu item does, in one table, which also makes the menus and the list of controls.
#pragma once

#include "app/editor/session.hpp"

#include <span>

namespace vl {

constexpr Modifiers control{false, true, false};
constexpr Modifiers controlShift{true, true, false};

struct Shortcut {
    int key; ///< GLFW's
    Modifiers held;
    std::string_view label;
};

struct Command {
    std::string_view menu;
    std::string_view name;
    Shortcut shortcut;
    void (*run)(Session&);
    bool (*isAvailable)(Session&) = nullptr; ///< null for always
    bool (*isChecked)(Session&) = nullptr;

    [[nodiscard]] bool canRun(Session& session) const { return isAvailable == nullptr || isAvailable(session); }
};

std::span<const Command> commands();

} // namespace vl
