// The logging line for this scene in each engine.
#pragma once

#include "app/editor/clipboard_actions.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// Returns whether it was closed.
bool showLoggingLines(Panel& panel, const Scene& scene, ClipboardActions& clipboard);

} // namespace vl
