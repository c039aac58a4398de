// The files that the program reads and writes. Each system implements this interface once.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vl {

/// Outside `app/platform`, a path is only a name. Everything that touches a file goes through `FileSystem`.
using Path = std::filesystem::path;

struct FileInfo {
    Path path;
    bool isFolder;
    std::chrono::system_clock::time_point modified;
    std::uintmax_t size = 0; ///< in bytes; 0 for anything but an ordinary file
};

/// The kind of failure that a file must survive once it has been written.
enum class Durability {
    PowerCut, ///< the write waits for the disk
    Crash     ///< the write returns at once
};

/// A lock that is held until this object is destroyed, or until the program ends in any way.
class FileLock {
public:
    virtual ~FileLock() = default;
};

/// Every failure is thrown as an Error that names the file and the cause.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Returns the whole file, or fails if it has more than `mostBytes`.
    virtual std::string read(const Path& path, std::size_t mostBytes) = 0;
    /// Creates or replaces a file. A failure leaves the old file whole. An existing file keeps its owner, its
    /// permissions and its links.
    virtual void write(const Path& path, std::string_view bytes, Durability durability) = 0;
    /// Fails as `write` would, as far as that can be known before a long piece of work is started.
    virtual void checkWritable(const Path& path) = 0;

    /// Returns nothing if there is no such file or folder.
    virtual std::optional<FileInfo> info(const Path& path) = 0;
    virtual std::vector<FileInfo> list(const Path& folder) = 0;
    /// Makes the folder and its parents, unless they exist.
    virtual void makeFolder(const Path& folder) = 0;
    virtual void rename(const Path& from, const Path& to) = 0;
    /// Removes the file if it can. This is only ever tidying up, so a failure is ignored.
    virtual void remove(const Path& path) = 0;
    /// Locks the file, creating it if need be. Returns null if another window holds the lock.
    virtual std::unique_ptr<FileLock> tryLock(const Path& path) = 0;

    /// The full name of a path that may be relative to the working folder.
    virtual Path absolute(const Path& path) = 0;
    /// The folder that the program was started in. If that has been deleted, this is the home folder.
    virtual Path workingFolder() = 0;
    virtual Path homeFolder() = 0;
};

} // namespace vl
