// The lessons that come with the program.
#pragma once

#include "app/document/document.hpp"

#include <span>

namespace vl {

struct Lesson {
    std::string_view name;
    std::string_view title;
    std::string_view (*text)();

    [[nodiscard]] Slides slides() const { return readDocument(text()); }
    /// The lesson as a document, which has no file, and counts as saved until it is edited.
    [[nodiscard]] Document document() const { return Document::unchanged(slides(), {.lesson = std::string(name)}); }
};

/// Every lesson, in teaching order.
std::span<const Lesson> lessons();

/// On the command line, a lesson's name follows this prefix.
constexpr std::string_view lessonPrefix = "lesson:";

/// Throws an Error that lists the names, if no lesson has this one.
const Lesson& findLesson(std::string_view name);

} // namespace vl
