// Decides what a key does when no text box has the caret.
#pragma once

#include "app/editor/editor.hpp"
#include "app/ui/shortcuts.hpp"

namespace vl {

/// `isRepeat` is true for a key that is being held down.
void pressKey(Editor& editor, int key, const Modifiers& held, bool isRepeat);

} // namespace vl
