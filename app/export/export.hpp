// Writes a slide or a lesson to a file, in the format that its extension names.
#pragma once

#include "app/export/movie.hpp"

namespace vl {

enum class ExportFormat { Png, Svg, Gif, Mp4, Html };

constexpr std::array<std::string_view, 5> exportExtensions{".png", ".svg", ".gif", ".mp4", ".html"};

constexpr bool isStill(ExportFormat format) {
    return format == ExportFormat::Png || format == ExportFormat::Svg;
}

constexpr bool isMovie(ExportFormat format) {
    return format == ExportFormat::Gif || format == ExportFormat::Mp4;
}

struct Export {
    Slides slides;           ///< a handout shows all of them
    std::size_t current = 0; ///< the slide that any other format shows
    std::string title = {};  ///< the heading of a handout
    Path path = {};
    StillOptions still = {};
    MovieOptions movie = {};

    /// Returns the format that the path's extension names, or throws an Error that lists the extensions.
    [[nodiscard]] ExportFormat format() const;
    [[nodiscard]] bool needsOpenGl() const { return format() != ExportFormat::Svg && format() != ExportFormat::Html; }
};

/// Makes an export and writes its file. The file is replaced in the last step, so it is untouched if the task is
/// cancelled or throws. If the export needs OpenGL, a context must be current from construction to destruction.
class ExportTask final : public Task {
public:
    /// Throws an Error if the options do not suit the format, or if the file cannot be written.
    ExportTask(const Export& job, Platform& platform);

    /// The share of the work that is done, from 0 to 1.
    [[nodiscard]] double progress() const { return encoder_->progress(); }

private:
    bool step(const Budget& budget) override;

    FileSystem& files_;
    Path path_;
    std::unique_ptr<Encoder> encoder_;
    bool isEncoded_ = false;
};

} // namespace vl
