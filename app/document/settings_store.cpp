#include "app/document/settings_store.hpp"

#include "app/document/document_file.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

Settings SettingsStore::load() const {
    const Path path = folder_ / "settings.json";
    if (!files_.info(path))
        return {};
    const std::string text = files_.read(path, largestFile);
    try {
        return Settings::read(text);
    } catch (const Error& error) {
        const Path aside = folder_ / "settings.unreadable.json";
        files_.rename(path, aside);
        throw Error(
            fmt::format("The settings could not be read, and were moved to '{}': {}", aside.string(), error.what()));
    }
}

void SettingsStore::save(const Settings& before, const Settings& after) const {
    Settings merged = load();
    merged.takeChanges(before, after);
    files_.makeFolder(folder_);
    files_.write(folder_ / "settings.json", merged.text(), Durability::Crash);
}

} // namespace vl
