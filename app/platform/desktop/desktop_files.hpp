// The operating system's own files.
#pragma once

#include "app/platform/file_system.hpp"

namespace vl {

/// It has no state, so any thread may use it.
class DesktopFiles final : public FileSystem {
public:
    std::string read(const Path& path, std::size_t mostBytes) override;
    void write(const Path& path, std::string_view bytes, Durability durability) override;
    void checkWritable(const Path& path) override;
    std::optional<FileInfo> info(const Path& path) override;
    std::vector<FileInfo> list(const Path& folder) override;
    void makeFolder(const Path& folder) override;
    void rename(const Path& from, const Path& to) override;
    void remove(const Path& path) override;
    std::unique_ptr<FileLock> tryLock(const Path& path) override;
    Path absolute(const Path& path) override;
    Path workingFolder() override;
    Path homeFolder() override;
};

/// The folder that an environment variable names. Returns nothing if it is unset, or is not an absolute path.
std::optional<Path> folderInVariable(const char* variable);

} // namespace vl
