// The window while it presents: the page alone, and keys of its own.
#pragma once

#include "app/editor/editor.hpp"
#include "app/ui/help.hpp"

namespace vl {

/// The scale of type and lines that can be read from the back row, at any size of screen.
double presentingScale(const Vec2& size, const Settings& settings);

Picture composePresentation(Editor& editor, const Vec2& size, const Style& style, double seconds);

/// Returns false for a key that means what it always does.
bool pressPresentingKey(Editor& editor, int key, const Modifiers& held, bool repeated);

/// The presentation's keys, and what each does.
const HelpEntries& presentingKeys();

} // namespace vl
