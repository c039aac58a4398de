// The rows under the figure that turn and edit a lesson's slides, and that work an exercise.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// In design units. 0 with no lesson and no exercise.
double lessonBarHeight(const Session& session);

void showLessonBar(Panel& panel, Session& session);

} // namespace vl
