// The JSON of slides, which documents and autosaves share.
#pragma once

#include "app/document/slide.hpp"
#include "app/request/json.hpp"

namespace vl {

/// Version 2 added the fields of lessons. Version 3 dropped the inputs that turned a mistake on.
constexpr int formatVersion = 3;

// Each of these throws an Error that names the cause.

/// Returns the file's format version. A file from a later VectorLab is refused.
int checkVersion(const Json& file);

/// Refuses a title or a caption that would not be read back exactly as it is.
Json slideJson(const Slide& slide);
/// Reads a slide of the newest format version.
Slide slideFrom(const Json& json);
/// Reads slides of any format version, and migrates them. The list may be empty, and may grow in the migration.
Slides slidesFrom(const Json& list, int version);

} // namespace vl
