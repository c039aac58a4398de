// The rows under the figure that test a method, and that scrub through a game's frames.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/follower.hpp"
#include "app/ui/panel.hpp"

namespace vl {

constexpr double frameBarHeight = Panel::barRowHeight + 18; ///< in design units

void showFrameBar(Panel& panel, Follower& follower);

/// The debugger must be testing a method or a program.
void showTestBar(Panel& panel, Stage& stage, Debugger& debugger, const Commands& commands);

} // namespace vl
