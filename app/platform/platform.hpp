// Everything that the application needs from the system that it runs on. No other layer calls the system.
#pragma once

#include "app/platform/file_system.hpp"
#include "app/platform/job_runner.hpp"
#include "app/platform/log_source.hpp"
#include "app/platform/process.hpp"

namespace vl {

/// Where a user's data is kept between runs.
struct UserFolders {
    Path settings;
    Path state; ///< autosaved work
};

/// A platform must outlive everything that it makes. Jobs may use its files and its processes.
class Platform {
public:
    virtual ~Platform() = default;

    virtual FileSystem& files() = 0;
    /// Returns nothing if the system has no place for them, as when the user has no home folder.
    virtual std::optional<UserFolders> userFolders() = 0;

    /// Makes a runner for background work. When one of its jobs throws, its `poll` calls `onError`.
    virtual std::unique_ptr<JobRunner> makeRunner(ErrorHandler onError) = 0;
    /// Returns null if the platform has no threads.
    virtual Threads* threads() = 0;
    /// Returns null if the platform cannot start other programs.
    virtual Processes* processes() = 0;
    /// Opens a file to follow, or standard input if there is no path. Throws an Error if that is not possible.
    virtual std::unique_ptr<LogSource> openLog(const std::optional<Path>& file) = 0;
};

} // namespace vl
