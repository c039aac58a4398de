#include "app/editor/preferences.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vl {

Preferences::Preferences(FileSystem& files, const std::optional<UserFolders>& folders, const Theme* theme,
                         Dialogs& dialogs)
    : dialogs_(dialogs), themeIsFromCommandLine_(theme != nullptr) {
    if (folders) {
        store_.emplace(files, folders->settings);
        dialogs_.attempt([&] {
            settings = saved_ = store_->load();
            theme_ = &findTheme(settings.theme);
        });
    }
    theme_ = theme != nullptr ? theme : theme_;
}

const Theme& Preferences::theme(bool isPresenting) const {
    return isPresenting && !themeIsFromCommandLine_ ? themes().back() : *theme_;
}

void Preferences::setTheme(const Theme& theme) {
    theme_ = &theme;
    settings.theme = theme.name;
}

void Preferences::zoom(int steps, bool isPresenting) {
    double& zoom = isPresenting ? settings.presentingZoom : settings.zoom;
    zoom = steps == 0 ? 1 : std::clamp(std::round(10 * zoom + steps) / 10, Settings::leastZoom, Settings::mostZoom);
}

void Preferences::save() {
    if (!store_ || settings == saved_)
        return;
    const Settings before = std::exchange(saved_, settings);
    dialogs_.attempt([&] { store_->save(before, settings); });
}

} // namespace vl
