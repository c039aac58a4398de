#pragma once

#include "app/ui/panel.hpp"

namespace vl {

/// The list of controls that F1 shows. Returns true when it is asked to close.
bool showHelp(Panel& panel);

} // namespace vl
