#include "app/codegen/test_export.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr std::string_view checksumPrefix = "vectorlab-fnv1a:";
constexpr std::size_t checksumDigits = 16;
/// No export is larger than this, so a larger file need not be read.
constexpr std::size_t largestExport = std::size_t{32} << 20U;

/// Returns the text with the digits after `checksumPrefix` set to the 64-bit FNV-1a hash of all the rest of it.
std::string withChecksum(std::string text) {
    const std::size_t digits = text.find(checksumPrefix) + checksumPrefix.size();
    text.erase(digits, checksumDigits);
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return text.insert(digits, fmt::format("{:016x}", hash));
}

std::string withoutEditorChanges(const std::string& text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return replaced(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0), "\r\n", "\n");
}

} // namespace

TestExport::TestExport(FileSystem& files, Path path, Overwrite overwrite)
    : files_(files), path_(std::move(path)), format_(testFormatOf(path_)), overwrite_(overwrite) {
    requireReplaceable();
}

void TestExport::requireReplaceable() const {
    files_.checkWritable(path_);
    const std::optional<FileInfo> existing = files_.info(path_);
    if (!existing || overwrite_ == Overwrite::Anything)
        return;
    const std::string text =
        existing->size <= largestExport ? withoutEditorChanges(files_.read(path_, largestExport)) : "";
    const bool hasChecksum = text.find(checksumPrefix) != std::string::npos;
    if (!hasChecksum || withChecksum(text) != text)
        throw Error(fmt::format("'{}' {}; export to another file, or add --force to replace it", path_.string(),
                                hasChecksum ? "has been edited since it was exported"
                                            : "already exists, and has no checksum from an earlier export"));
}

void TestExport::write(std::span<const Comparison> comparisons, Strictness strictness) const {
    const std::string blank = std::string(checksumPrefix) + std::string(checksumDigits, '0');
    const std::string text = withChecksum(regressionTests(comparisons, format_, strictness, blank));
    requireReplaceable();
    files_.write(path_, text, Durability::PowerCut);
}

} // namespace vl
