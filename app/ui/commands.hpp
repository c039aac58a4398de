// Everything that a key or a menu item does, in one table, which also makes the menus and the list of controls.
#pragma once

#include "app/stage/pointer.hpp"

#include <span>

namespace vl {

/// What commands act on.
struct Session {
    explicit Session(const Values& start, const Theme& look) : stage(start), theme(&look) {}

    Stage stage;
    Pointer pointer{stage};
    const Theme* theme;
    bool showsHelp = false;
    bool wantsToQuit = false;
};

struct Shortcut {
    int key; ///< GLFW's
    bool control;
    std::string_view label;
};

struct Command {
    std::string_view menu;
    std::string_view name;
    Shortcut shortcut;
    void (*run)(Session&);
    bool (*isAvailable)(Session&) = nullptr; ///< null for always
    bool (*isChecked)(Session&) = nullptr;
};

std::span<const Command> commands();

/// `repeated` is true for a key that is being held.
void pressKey(Session& session, int key, const Modifiers& held, bool repeated);

/// Returns the bar's height.
double showMenuBar(Session& session);

} // namespace vl
