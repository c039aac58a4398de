// The window while it presents: the page alone, and keys of its own.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/help.hpp"

namespace vl {

/// Large enough for the back row, at any size of screen.
double presentingScale(const Vec2& size, const Settings& settings);

Picture composePresentation(Session& session, const Vec2& size, const Style& style, double seconds);

/// Returns false for a key that means what it always does.
bool pressPresentingKey(Session& session, int key, const Modifiers& held, bool repeated);

/// The presentation's keys, and what each does.
const HelpEntries& presentingKeys();

} // namespace vl
