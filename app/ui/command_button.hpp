// A button that runs a command.
#pragma once

#include "app/editor/commands.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// Cuts the button from one end of a row. It is left out while the command is not available.
inline void commandButton(Panel& panel, Rect& row, Side side, const Commands& commands, CommandId id,
                          std::string_view label = {}) {
    if (commands.canRun(id) && panel.button(label.empty() ? Commands::named(id).name : label, row, side))
        commands.run(id);
}

} // namespace vl
