#pragma once

#include "app/document/user_store.hpp"

#include <random>

namespace vl::test {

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
