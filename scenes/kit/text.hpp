// Small helpers for names and messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vl {

/// Converts ASCII letters to lower case.
std::string lowerCase(std::string text);

/// Removes the spaces and quotes round the text.
std::string_view trimmed(std::string_view text);

/// Counts the characters of UTF-8 text.
std::size_t characterCount(std::string_view text);

/// Puts the user's text in quotes, on one line and cut to a readable length.
std::string quote(std::string_view text);

/// Removes control characters other than newlines, so that the text cannot send commands to a terminal.
std::string printable(std::string text);

/// Replaces every occurrence of `old`.
std::string replaced(std::string_view text, std::string_view old, std::string_view replacement);

/// Fills in a template. Each pair is a placeholder and the text that replaces it.
std::string filled(std::string_view text, std::initializer_list<std::pair<std::string_view, std::string_view>> blanks);

/// Writes a count with its noun: "1 line", "2 lines".
std::string counted(std::uint64_t count, std::string_view noun);

/// Joins names with commas: "a, b, c".
std::string listed(const std::vector<std::string_view>& names);

} // namespace vl
