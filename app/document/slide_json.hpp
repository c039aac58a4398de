// The JSON of slides, which documents and kept work share.
#pragma once

#include "app/document/document.hpp"
#include "app/document/json.hpp"

namespace vl {

constexpr int formatVersion = 1;

/// Throws an Error if the file is from a later VectorLab, before anything else of it is read.
void checkVersion(const Json& file);

Json slidesJson(const Slides& slides);

/// May be empty. Throws an Error that names the slide and the cause.
Slides slidesFrom(const Json& list);

} // namespace vl
