// The options that several subcommands share, and the slides that they name.
#pragma once

#include "app/check/program.hpp"
#include "app/document/lessons.hpp"
#include "app/platform/platform.hpp"
#include "app/request/request.hpp"

namespace vl {

/// The slides of a file or a lesson, or the one slide of a scene, with the options applied to the current slide.
struct ChosenSlides {
    Slides slides;
    std::size_t current = 0;
    std::optional<Path> file = std::nullopt; ///< absolute
    const Lesson* lesson = nullptr;

    [[nodiscard]] const Slide& shown() const { return slides[current]; }
    /// Returns the first slide's title, or else the file's name, or else the scene's title.
    [[nodiscard]] std::string title() const;
};

struct Arguments {
    Selection selection; ///< its `scene` may also name a file or a lesson
    std::vector<std::string> assignments;
    std::optional<int> slide;
    bool strict = false;

    std::optional<std::string> size;
    std::optional<std::string> theme;
    std::optional<std::string> map;
    std::optional<std::string> exercise;
    std::optional<std::uint32_t> seed;

    CommandLine command; ///< the user's own program
    double timeout = 10;

    [[nodiscard]] Strictness strictness() const { return strict ? Strictness::Strict : Strictness::Player; }
    /// Returns true if an option changes the current slide's inputs or its method.
    [[nodiscard]] bool setsValues() const { return selection.preset || selection.method || !assignments.empty(); }

    // Each throws an Error that names the option at fault.
    [[nodiscard]] std::optional<Program> program() const;
    [[nodiscard]] std::optional<glm::ivec2> pixelSize() const;
    [[nodiscard]] ChosenSlides slides(FileSystem& files) const;
};

} // namespace vl
