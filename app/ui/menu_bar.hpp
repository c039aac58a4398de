#pragma once

#include "app/editor/session.hpp"

namespace vl {

/// The menus, the Figure and Code tabs, which end at `tabsEnd`, and the file's name. Returns the bar's height.
double showMenuBar(Session& session, double tabsEnd);

/// The file's name, with a mark if it has unsaved changes, and the slide if there are several. Empty with no file.
std::string documentTitle(const Work& work);

} // namespace vl
