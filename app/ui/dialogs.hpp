// Messages and questions.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// Along the bottom of the page. Returns what is left of that.
Rect showNotice(Session& session, const Rect& page, const Style& style, Picture& picture);

/// The sheet goes before its action runs, since the action may put up another.
void closeThen(Session& session, const std::function<void()>& action);

void showQuestion(Session& session, Panel& panel);

} // namespace vl
