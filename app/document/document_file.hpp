// Reading and writing a document's file. docs/files.md describes the format.
#pragma once

#include "app/document/slide.hpp"
#include "app/platform/file_system.hpp"

namespace vl {

constexpr std::string_view documentExtension = ".vlab";
constexpr std::size_t mostSlides = 10000;
constexpr std::size_t largestFile = std::size_t{32} << 20U;

/// Whether the name ends in .vlab or .json, in upper or lower case.
bool hasDocumentExtension(const Path& path);

/// Whether pasted text is meant as a whole scene or document, and not as one value.
bool looksLikeDocument(std::string_view text);

// Each of these throws an Error that names the cause.

/// Reads a document of any format version, or a bare request. There is always at least one slide.
Slides readDocument(std::string_view text);
Slides loadSlides(FileSystem& files, const Path& path);

/// The text of a file in the newest format version.
std::string documentText(const Slides& slides);
/// The same text, once it has been read back. Nothing is ever written that could not be opened again.
std::string checkedDocumentText(const Slides& slides);
void saveSlides(FileSystem& files, const Slides& slides, const Path& path);

/// One line of JSON, which `eval -` answers and `readDocument` takes back.
std::string slideLine(const Slide& slide);

} // namespace vl
