// Rewrites the slides of older files in the current format.
#pragma once

#include "app/request/json.hpp"

namespace vl {

/// Rewrites a slide of format version 1 or 2, in which an input could turn a mistake on, so that a method shows the
/// mistake. A slide can have only one method. So if it also has another method, a map or an exercise, it becomes two:
/// the slide without the mistake, and then a copy that shows the mistake. Throws an Error for a broken slide.
std::vector<Json> migrateSlide(const Json& slide);

/// A request has no version. It is migrated as a slide if it gives a value to a retired input, and else left alone.
std::vector<Json> migrateRequest(const Json& request);

} // namespace vl
