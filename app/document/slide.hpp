// A slide: one figure of a scene, the view of it, and the notes that make it part of a lesson.
#pragma once

#include "app/check/sweep.hpp"
#include "app/exercise/exercise.hpp"
#include "scenes/kit/scene.hpp"

#include <limits>

namespace vl {

struct Notes {
    static constexpr std::size_t everyStep = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t upToMistake = everyStep - 1;
    /// The limit on a title or a caption, in bytes.
    static constexpr std::size_t longestText = 4000;

    std::string title = {}; ///< shown in place of the scene's title
    std::string caption = {};
    std::size_t step = 0; ///< how many steps a presentation starts with: a count, `everyStep` or `upToMistake`
    bool hidesResults = false;
    std::optional<Exercise> exercise = std::nullopt;

    /// Returns `step` as a count for this figure, or `everyStep`.
    [[nodiscard]] std::size_t stepsAtStart(const Figure& figure) const;

    bool operator==(const Notes&) const = default;
};

struct Slide {
    Values values;
    Notes notes;
    Camera camera;
    std::optional<Sweep> map; ///< the input whose failure map is shown
    /// A fitted camera keeps only its direction. Its focus and distance are chosen again whenever the slide is shown,
    /// so that the figure fills a screen of any shape. A camera is fitted until the user orbits, pans or zooms.
    bool cameraIsFitted = true;

    explicit Slide(Values start);

    /// The slide's title, or an empty string, with its line breaks and tabs shown as spaces.
    [[nodiscard]] std::string titleOnOneLine() const;
    /// The text under the figure: the caption, or else the exercise's task, or else an empty string.
    [[nodiscard]] std::string captionOrTask() const;
    /// The same picture, in another convention's numbers.
    [[nodiscard]] Slide convertedTo(const Convention& convention) const;
    /// The same figure and view, with no notes.
    [[nodiscard]] Slide withoutNotes() const;

    /// Compares all that a file would hold, which leaves out the focus and distance of a fitted camera.
    bool operator==(const Slide& other) const;
};

using Slides = std::vector<Slide>;

} // namespace vl
