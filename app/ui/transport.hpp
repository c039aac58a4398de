// The bar under the figure.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/workspace.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// In design units.
double transportHeight(const Scene& scene);

/// Whether the bar offers to keep the figure on its slide. A student who is solving an exercise is not offered that.
bool offersToKeep(const Workspace& workspace, const Stage& stage);

/// Shows Play and the time slider, if the scene moves. Under those go the hint, and the buttons for the whole figure.
void showTransport(Panel& panel, Stage& stage, const Workspace& workspace, const Commands& commands,
                   std::string_view hint);

} // namespace vl
