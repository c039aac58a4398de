// The platform of a desktop computer, which has files, threads and child processes.
#pragma once

#include "app/platform/desktop/desktop_files.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class DesktopPlatform : public Platform {
public:
    FileSystem& files() override { return files_; }
    std::optional<UserFolders> userFolders() override;

private:
    DesktopFiles files_;
};

} // namespace vl
