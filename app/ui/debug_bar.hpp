// The rows under the figure that test a method, and that scrub through a game's frames.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// In design units. 0 if there is nothing to test or follow.
double debugBarHeight(const Session& session);

void showDebugBar(Panel& panel, Session& session);

} // namespace vl
