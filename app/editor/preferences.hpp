// The settings that this window uses, and the writing of their changes.
#pragma once

#include "app/document/settings_store.hpp"
#include "app/draw/theme.hpp"
#include "app/editor/dialogs.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class Preferences {
public:
    /// Without `folders`, nothing is read or written. `theme` is the command line's choice, or null.
    Preferences(FileSystem& files, const std::optional<UserFolders>& folders, const Theme* theme, Dialogs& dialogs);

    /// A presentation has a theme of high contrast, unless the command line named another.
    [[nodiscard]] const Theme& theme(bool isPresenting = false) const;
    void setTheme(const Theme& theme);
    /// Makes all type and lines larger or smaller by tenths. 0 goes back to the usual size.
    void zoom(int steps, bool isPresenting);

    /// Writes the settings that have changed since the last call.
    void save();

    Settings settings;

private:
    Dialogs& dialogs_;
    std::optional<SettingsStore> store_;
    Settings saved_;
    const Theme* theme_ = &themes().front();
    bool themeIsFromCommandLine_;
};

} // namespace vl
