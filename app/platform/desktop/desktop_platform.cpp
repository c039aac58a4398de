#include "app/platform/desktop/desktop_platform.hpp"

namespace vl {

std::optional<UserFolders> DesktopPlatform::userFolders() {
    [[maybe_unused]] const auto inHome = [](const char* folder) {
        const auto home = folderInVariable("HOME");
        return home ? std::optional(*home / folder) : std::nullopt;
    };
#if defined(_WIN32)
    const auto settings = folderInVariable("APPDATA");
    const auto state = folderInVariable("LOCALAPPDATA");
#elif defined(__APPLE__)
    const auto settings = inHome("Library/Application Support");
    const auto& state = settings;
#else
    const auto settings = folderInVariable("XDG_CONFIG_HOME") ? folderInVariable("XDG_CONFIG_HOME") : inHome(".config");
    const auto state = folderInVariable("XDG_STATE_HOME") ? folderInVariable("XDG_STATE_HOME") : inHome(".local/state");
#endif
    if (!settings || !state)
        return std::nullopt;
    return UserFolders{*settings / "vectorlab", *state / "vectorlab"};
}

} // namespace vl
