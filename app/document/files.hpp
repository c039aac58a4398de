#pragma once

#include <filesystem>
#include <string_view>

namespace vl {

/// Writes beside the file and then renames, so a failure leaves what was there untouched and no partial file.
/// Throws an Error that names the file and the cause.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace vl
