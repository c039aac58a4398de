// The format of an autosave file.
#pragma once

#include "app/document/autosave_store.hpp"

namespace vl {

std::string autosaveText(const Document& document, const Bookmark& bookmark);

/// Reads an autosave of any format version, or throws an Error that names the cause. Versions 1 and 2 also hold
/// figures that belong in the sandbox, and those are added to `sandboxFigures`.
Autosave readAutosave(std::string_view text, Slides& sandboxFigures);

} // namespace vl
