#pragma once

#include "app/document/document_file.hpp"
#include "app/platform/desktop/desktop_files.hpp"
#include "app/platform/platform.hpp"

#include <random>

namespace vl::test {

inline std::string readFile(const Path& path) {
    return DesktopFiles().read(path, largestFile);
}

inline void writeFile(const Path& path, std::string_view bytes) {
    DesktopFiles().write(path, bytes, Durability::Crash);
}

inline Slides slidesIn(const Path& path) {
    return readDocument(readFile(path));
}

/// A new folder, whose name has a space and an accent in it, for as long as this lives.
struct ScratchFolder {
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("vectorlab tést " + std::to_string(std::random_device()()));

    ScratchFolder() { std::filesystem::create_directory(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path); }

    /// Where the program looks when XDG_CONFIG_HOME and XDG_STATE_HOME both name this folder.
    [[nodiscard]] UserFolders asUserFolders() const { return {path / "vectorlab", path / "vectorlab"}; }
};

} // namespace vl::test
