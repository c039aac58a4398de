// Draws the notice and the question.
#pragma once

#include "app/document/slide.hpp"
#include "app/editor/dialogs.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// Draws the notice, if there is one, along the bottom of the page. Returns the part of the page that is left for the
/// slide.
Rect showNotice(Dialogs& dialogs, const Slide& slide, const Rect& page, const Style& style, Picture& picture);

void showQuestion(Panel& panel, Dialogs& dialogs);

} // namespace vl
