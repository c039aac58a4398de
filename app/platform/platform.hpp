// Everything that the application needs from the system that it runs on. No other layer calls the system.
#pragma once

#include "app/platform/file_system.hpp"

namespace vl {

/// Where a user's data is kept between runs.
struct UserFolders {
    Path settings;
    Path state; ///< autosaved work
};

class Platform {
public:
    virtual ~Platform() = default;

    virtual FileSystem& files() = 0;
    /// Returns nothing if the system has no place for them, as when the user has no home folder.
    virtual std::optional<UserFolders> userFolders() = 0;
};

} // namespace vl
