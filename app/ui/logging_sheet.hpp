// The logging line for this scene in each engine.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// Returns whether it was closed.
bool showLoggingLines(Panel& panel, Session& session);

} // namespace vl
