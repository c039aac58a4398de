// The JSON of slides, which documents and kept work share.
#pragma once

#include "app/document/document.hpp"
#include "app/request/json.hpp"

namespace vl {

/// Version 2 adds the fields of lessons. What has none of them is still written as version 1.
constexpr int plainVersion = 1;
constexpr int formatVersion = 2;

int versionFor(const Slides& slides);

/// Throws an Error if the file is from a later VectorLab, before anything else of it is read.
void checkVersion(const Json& file);

Json slidesJson(const Slides& slides);

/// May be empty. Throws an Error that names the slide and the cause.
Slides slidesFrom(const Json& list);

} // namespace vl
