// Reading, replacing and locking whole files. Each failure is an Error that names the file and the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace vl {

constexpr std::size_t largestFile = std::size_t{32} << 20U;

std::string readFile(const std::filesystem::path& path);

enum class Survives {
    PowerCut, ///< waits for the disk
    Crash     ///< returns at once
};

/// Throws the Error that `replaceFile` would, as far as that can be known before a long piece of work.
void checkReplaceable(const std::filesystem::path& path);

/// Writes beside the file and then renames, so a failure leaves what was there untouched and no partial file.
void replaceFile(const std::filesystem::path& path, std::string_view bytes, Survives survives = Survives::PowerCut);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

/// The system lets go of it when the program ends, however that happens.
using OldFileLock = std::unique_ptr<std::FILE, CloseFile>;

/// Creates the file if need be. Null if someone else holds it.
OldFileLock tryLock(const std::filesystem::path& path);

} // namespace vl
