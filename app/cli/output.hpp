// Standard output. A write that fails is reported at once, while its cause is still known.
#pragma once

#include <string_view>

namespace vl {

// Each throws an Error that names the cause, such as a closed pipe or a full disk.
void printText(std::string_view text);
void printLine(std::string_view line);
void flushOutput();

} // namespace vl
