// Chooses what a new window shows: what the command line asks for, or else the work that was left last time.
#pragma once

#include "app/editor/editor.hpp"

namespace vl {

/// Throws an Error if the launch's file cannot be opened. `keepsWork` says whether work is kept between runs.
void startUp(Editor& editor, const Launch& launch, FileSystem& files, bool keepsWork);

} // namespace vl
