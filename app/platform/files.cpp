#include "app/platform/files.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <random>

namespace vl {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, CloseFile>;

Error failureTo(std::string_view action, const fs::path& path, const std::string& cause) {
    return Error{fmt::format("cannot {} '{}': {}", action, path.string(), cause)};
}

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

bool waitForDisk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

std::error_code writeNew(const fs::path& path, std::string_view bytes, Survives survives) {
    errno = 0;
    File file(std::fopen(path.string().c_str(), "wbx"));
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && (survives == Survives::Crash || waitForDisk(file.get())) &&
                         std::fclose(file.release()) == 0;
    return written ? std::error_code() : lastError();
}

} // namespace

std::string readFile(const fs::path& path) {
    errno = 0;
    const File file(std::fopen(path.string().c_str(), "rb"));
    std::string text;
    std::array<char, 16384> chunk{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 && text.size() <= largestFile)
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0)
        throw failureTo("open", path, lastError().message());
    if (text.size() > largestFile)
        throw failureTo("open", path, fmt::format("it is larger than {} MiB", largestFile >> 20U));
    return text;
}

void checkReplaceable(const fs::path& path) {
    std::error_code failure;
    const fs::path target = fs::weakly_canonical(path, failure);
    if (failure)
        throw failureTo("write", path, failure.message());
    std::error_code ignored;
    const fs::file_status before = fs::status(target, ignored);
    if (fs::exists(before) && !fs::is_regular_file(before))
        throw failureTo("write", path, "it is not an ordinary file");
    // Renaming would get round the file's own permissions.
    if (fs::exists(before) && (before.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw failureTo("write", path, "it is read-only");
    if (!fs::is_directory(fs::absolute(target).parent_path(), ignored))
        throw failureTo("write", path, std::make_error_code(std::errc::no_such_file_or_directory).message());
}

void replaceFile(const fs::path& path, std::string_view bytes, Survives survives) {
    checkReplaceable(path);
    // Through a link, it is the file that the link leads to that is replaced.
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(path, ignored);
    const fs::file_status before = fs::status(target, ignored);
    const fs::path draft = target.parent_path() / fmt::format(".vectorlab-{:08x}.tmp", std::random_device()());
    std::error_code failure = writeNew(draft, bytes, survives);
    if (!failure) {
        if (fs::exists(before))
            fs::permissions(draft, before.permissions(), ignored);
        fs::rename(draft, target, failure);
    }
    if (failure) {
        fs::remove(draft, ignored);
        throw failureTo("write", path, failure.message());
    }
}

OldFileLock tryLock(const fs::path& path) {
    errno = 0;
#ifdef _WIN32
    OldFileLock file(_wfsopen(path.c_str(), L"a", _SH_DENYRW));
    if (!file && errno == EACCES)
        return nullptr;
#else
    OldFileLock file(std::fopen(path.c_str(), "ae"));
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return nullptr;
#endif
    if (!file)
        throw failureTo("write", path, lastError().message());
    return file;
}

} // namespace vl
