// The file that holds the user's settings, which all windows share.
#pragma once

#include "app/document/settings.hpp"
#include "app/platform/file_system.hpp"

namespace vl {

/// Every failure is thrown as an Error that names the cause.
class SettingsStore {
public:
    SettingsStore(FileSystem& files, Path folder) : files_(files), folder_(std::move(folder)) {}

    /// A file that cannot be read is moved aside, so that it is not overwritten, and is then reported.
    [[nodiscard]] Settings load() const;
    /// Writes only the settings that differ between `before` and `after`, so that another window's changes stay.
    void save(const Settings& before, const Settings& after) const;

private:
    FileSystem& files_;
    Path folder_;
};

} // namespace vl
