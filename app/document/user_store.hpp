// What is kept for the user between runs: settings, and each window's work.
#pragma once

#include "app/document/settings.hpp"
#include "app/document/workspace.hpp"
#include "app/platform/files.hpp"
#include "app/platform/platform.hpp"

namespace vl {

/// Work that an earlier window left behind.
struct LeftWork {
    std::filesystem::path source;
    Work work;
    std::filesystem::file_time_type keptAt;

    /// Such as "3 hours ago".
    [[nodiscard]] std::string age() const;
};

/// Each window keeps its work in a file of its own, under a lock, so no window takes or overwrites another's.
/// Every failure is an Error that names the cause.
class UserStore {
public:
    explicit UserStore(UserFolders folders) : folders_(std::move(folders)) {}

    /// A file that cannot be read is set aside, not overwritten, and then reported.
    [[nodiscard]] Settings loadSettings() const;
    /// Writes only what differs from `before`, so that another window's changes stay.
    void saveSettings(const Settings& before, const Settings& after) const;

    /// The newest first. Work with no edits in it is cleared away, except the newest. `faults` gets a message for
    /// each file that cannot be read, which stays where it is.
    std::vector<LeftWork> leftWork(std::vector<std::string>& faults) const;
    /// Makes it this window's work. What this window had kept is left behind in turn.
    void adopt(const LeftWork& left);
    void discard(const LeftWork& left) const;

    void keep(const Work& work);

private:
    UserFolders folders_;
    std::filesystem::path own_;
    OldFileLock lock_;
};

} // namespace vl
