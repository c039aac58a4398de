// What the command line asks a window to show.
#pragma once

#include "app/check/program.hpp"
#include "app/document/lessons.hpp"
#include "app/draw/theme.hpp"

namespace vl {

/// With no file, lesson, scene or figure, the window carries on from where the last one was left.
struct Launch {
    std::optional<Path> file = std::nullopt;
    Slides slidesInFile = {}; ///< if the file has been read already
    const Lesson* lesson = nullptr;
    std::optional<std::size_t> slideIndex = std::nullopt; ///< in that file or lesson
    SceneRef scene = nullptr;                             ///< to show in the sandbox
    /// A figure that options such as --preset describe. It is shown without replacing any of the user's work.
    std::optional<Slide> figure = std::nullopt;
    const Convention* convention = nullptr;
    const Theme* theme = nullptr;
    /// If this is false, no settings or autosaved work are read or written.
    bool usesUserFolders = true;
    Strictness strictness = Strictness::Player;
    bool presents = false;
    std::optional<Program> program = std::nullopt;
    /// A game's log to follow. An empty path stands for standard input.
    std::optional<Path> follow = std::nullopt;
};

} // namespace vl
