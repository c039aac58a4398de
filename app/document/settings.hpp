// The user's choices that outlast a window, and their file format.
#pragma once

#include "scenes/kit/notation.hpp"

#include <filesystem>

namespace vl {

struct Settings {
    static constexpr double leastZoom = 0.6;
    static constexpr double mostZoom = 2;

    double zoom = 1; ///< scales all type and lines
    double presentingZoom = 1;
    std::string theme = "light";
    std::string convention = "opengl"; ///< for a scene that is opened for the first time
    Notation notation;
    std::vector<std::filesystem::path> recent; ///< the newest first

    /// Throws an Error that names the cause.
    static Settings read(std::string_view text);
    [[nodiscard]] std::string text() const;

    void addRecent(const std::filesystem::path& path);
    /// Copies in those settings of `after` that differ from `before`.
    void takeChanges(const Settings& before, const Settings& after);

    bool operator==(const Settings&) const = default;
};

} // namespace vl
