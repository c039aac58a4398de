#include "app/platform/desktop/desktop_files.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <random>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace vl {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

struct OpenFileLock final : FileLock {
    explicit OpenFileLock(OpenFile locked) : file(std::move(locked)) {}
    OpenFile file;
};

Error failureTo(std::string_view action, const Path& path, std::string_view cause) {
    return Error{fmt::format("cannot {} '{}': {}", action, path.string(), cause)};
}

std::string lastFailure() {
    return std::generic_category().message(errno != 0 ? errno : EIO);
}

bool waitForDisk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

bool writeAndClose(OpenFile file, std::string_view bytes, Durability durability) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && (durability == Durability::Crash || waitForDisk(file.get())) &&
           std::fclose(file.release()) == 0;
}

/// Gives the draft the target's permissions, owner and group. Returns false if renaming the draft over the target
/// would still lose something: an owner that we may not set, another hard link, or an access control list.
bool takeOverAttributes(const Path& target, const Path& draft) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target, ignored);
    if (!fs::exists(status))
        return true;
    bool keepsEverything = true;
#ifndef _WIN32
    struct stat old {};
    keepsEverything =
        stat(target.c_str(), &old) == 0 && old.st_nlink == 1 && chown(draft.c_str(), old.st_uid, old.st_gid) == 0;
#endif
#ifdef __linux__
    keepsEverything = keepsEverything && getxattr(target.c_str(), "system.posix_acl_access", nullptr, 0) < 0;
#endif
    fs::permissions(draft, status.permissions(), ignored);
    return keepsEverything;
}

/// Sets aside the room for a file's new contents, so that a full disk is found before anything is overwritten.
bool reserveRoom([[maybe_unused]] std::FILE* file, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
    return size == 0 || fallocate(fileno(file), FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(size)) == 0 ||
           errno == EOPNOTSUPP;
#else
    return true;
#endif
}

/// The draft holds the same bytes. It is the spare copy in case this write is cut short.
void overwriteInPlace(const Path& target, std::string_view bytes, const Path& draft) {
    std::error_code failure;
    OpenFile file(std::fopen(target.string().c_str(), "r+b"));
    if (!file || !reserveRoom(file.get(), bytes.size())) {
        const std::string cause = lastFailure();
        fs::remove(draft, failure);
        throw failureTo("write", target, cause);
    }
    const bool isWritten = writeAndClose(std::move(file), bytes, Durability::PowerCut);
    if (isWritten)
        fs::resize_file(target, bytes.size(), failure);
    if (!isWritten || failure)
        throw failureTo("write", target,
                        fmt::format("{}. Its new contents are safe in '{}'",
                                    isWritten ? failure.message() : lastFailure(), draft.string()));
    fs::remove(draft, failure);
}

/// Follows symbolic links to the file that writing to `path` would change. That file need not exist yet.
Path targetOf(const Path& path, const Path& absolutePath) {
    std::error_code failure;
    Path target = fs::weakly_canonical(absolutePath, failure);
    // weakly_canonical stops at a link to a missing file. It fails on a cycle of links, so this loop ends.
    for (std::error_code ignored; !failure && fs::is_symlink(target, ignored);) {
        const Path next = target.parent_path() / fs::read_symlink(target, failure);
        if (!failure && fs::is_directory(next.parent_path(), failure))
            target = fs::weakly_canonical(next, failure);
        else if (!failure)
            failure = std::make_error_code(std::errc::not_a_directory);
    }
    if (failure)
        throw failureTo("write", path, failure.message());
    return target;
}

} // namespace

std::optional<Path> folderInVariable(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && Path(value).is_absolute() ? std::optional<Path>(value) : std::nullopt;
}

std::string DesktopFiles::read(const Path& path, std::size_t mostBytes) {
    errno = 0;
    const OpenFile file(std::fopen(path.string().c_str(), "rb"));
    std::string text;
    std::array<char, 16384> chunk{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 && text.size() <= mostBytes)
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0)
        throw failureTo("open", path, lastFailure());
    if (text.size() > mostBytes)
        throw failureTo("open", path, fmt::format("it is larger than {} MiB", mostBytes >> 20U));
    return text;
}

void DesktopFiles::checkWritable(const Path& path) {
    std::error_code failure;
    const Path target = targetOf(path, absolute(path));
    if (!fs::is_directory(target.parent_path(), failure))
        throw failureTo("write", path, std::generic_category().message(ENOENT));
    const fs::file_status status = fs::status(target, failure);
    if (!fs::exists(status))
        return;
    if (!fs::is_regular_file(status))
        throw failureTo("write", path, "it is not an ordinary file");
    // Renaming a draft over the file needs only the folder's permission, so the file's own must be checked here.
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & anyWrite) == fs::perms::none)
        throw failureTo("write", path, "it is read-only");
#ifndef _WIN32
    if (faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) != 0)
        throw failureTo("write", path, lastFailure());
#endif
}

void DesktopFiles::write(const Path& path, std::string_view bytes, Durability durability) {
    checkWritable(path);
    std::error_code failure;
    const Path target = targetOf(path, absolute(path));
    const Path draft = target.parent_path() / fmt::format(".vectorlab-{:08x}.tmp", std::random_device()());

    errno = 0;
    OpenFile file(std::fopen(draft.string().c_str(), "wbx"));
    if (!file)
        throw failureTo("write", path, lastFailure());
    const bool canRename = takeOverAttributes(target, draft);
    std::string cause = writeAndClose(std::move(file), bytes, durability) ? "" : lastFailure();
    if (cause.empty() && !canRename)
        return overwriteInPlace(target, bytes, draft);
    if (cause.empty()) {
        fs::rename(draft, target, failure);
        cause = failure ? failure.message() : "";
    }
    if (!cause.empty()) {
        remove(draft);
        throw failureTo("write", path, cause);
    }
}

std::optional<FileInfo> DesktopFiles::info(const Path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::exists(status))
        return std::nullopt;
    const auto modified = std::chrono::file_clock::to_sys(fs::last_write_time(path, ignored));
    return FileInfo{path, fs::is_directory(status),
                    std::chrono::time_point_cast<std::chrono::system_clock::duration>(modified),
                    fs::is_regular_file(status) ? fs::file_size(path, ignored) : 0};
}

std::vector<FileInfo> DesktopFiles::list(const Path& folder) {
    std::vector<FileInfo> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure))
        if (auto found = info(entry->path()))
            entries.push_back(std::move(*found));
    if (failure)
        throw failureTo("read the folder", folder, failure.message());
    return entries;
}

void DesktopFiles::makeFolder(const Path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure)
        throw failureTo("make the folder", folder, failure.message());
}

void DesktopFiles::rename(const Path& from, const Path& to) {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure)
        throw failureTo("move", from, failure.message());
}

void DesktopFiles::remove(const Path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

std::unique_ptr<FileLock> DesktopFiles::tryLock(const Path& path) {
    errno = 0;
#ifdef _WIN32
    OpenFile file(_wfsopen(path.c_str(), L"a", _SH_DENYRW));
    if (!file && errno == EACCES)
        return nullptr;
#else
    OpenFile file(std::fopen(path.c_str(), "ae"));
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return nullptr;
#endif
    if (!file)
        throw failureTo("write", path, lastFailure());
    return std::make_unique<OpenFileLock>(std::move(file));
}

Path DesktopFiles::absolute(const Path& path) {
    std::error_code failure;
    const Path whole = path.is_absolute() ? path : fs::current_path(failure) / path;
    if (failure)
        throw failureTo("find", path, "the folder that VectorLab was started in no longer exists");
    // After a link to a folder, ".." leads to that folder's real parent, which the text of the path does not show.
    const bool goesUp = std::find(whole.begin(), whole.end(), "..") != whole.end();
    const Path folder = goesUp ? fs::weakly_canonical(whole.parent_path(), failure) : whole.parent_path();
    return (failure ? whole : folder / whole.filename()).lexically_normal();
}

Path DesktopFiles::workingFolder() {
    std::error_code failure;
    const Path folder = fs::current_path(failure);
    return failure ? homeFolder() : folder;
}

Path DesktopFiles::homeFolder() {
    return folderInVariable("HOME").value_or(folderInVariable("USERPROFILE").value_or("/"));
}

} // namespace vl
