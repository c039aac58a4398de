// The platform of a desktop computer, which has files, threads and child processes.
#pragma once

#include "app/platform/desktop/desktop_files.hpp"
#include "app/platform/desktop/desktop_log.hpp"
#include "app/platform/desktop/desktop_processes.hpp"
#include "app/platform/desktop/desktop_threads.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class DesktopPlatform : public Platform {
public:
    DesktopPlatform() = default;
    /// `wake` is called, from any thread, when a job runner needs to be polled.
    explicit DesktopPlatform(Callback wake) : wake_(std::move(wake)) {}

    FileSystem& files() override { return files_; }
    std::optional<UserFolders> userFolders() override;
    std::unique_ptr<JobRunner> makeRunner(ErrorHandler onError) override {
        return makeThreadRunner(threads_, wake_, std::move(onError));
    }
    Threads* threads() override { return &threads_; }
    Processes* processes() override { return &processes_; }
    std::unique_ptr<LogSource> openLog(const std::optional<Path>& file) override { return openDesktopLog(file); }

private:
    Callback wake_ = [] {};
    DesktopFiles files_;
    DesktopThreads threads_;
    DesktopProcesses processes_;
};

} // namespace vl
