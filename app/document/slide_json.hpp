// The JSON of slides, which documents and kept work share.
#pragma once

#include "app/document/document.hpp"
#include "app/request/json.hpp"

namespace vl {

/// Version 2 added the fields of lessons. Version 3 dropped the inputs that turned a mistake on.
constexpr int formatVersion = 3;

/// Returns the file's format version. Throws an Error if it has none, or if it is from a later VectorLab.
int checkVersion(const Json& file);

Json slidesJson(const Slides& slides);

/// Reads slides of this format version, and migrates them. The list may be empty, and may grow in the migration.
/// Throws an Error that names the slide and the cause.
Slides slidesFrom(const Json& list, int version);

} // namespace vl
