// A document is a list of slides, and a slide is a scene's values with a camera. docs/files.md has the format.
#pragma once

#include "app/check/sweep.hpp"
#include "app/exercise/exercise.hpp"
#include "scenes/kit/scene.hpp"

#include <filesystem>

namespace vl {

/// What makes a slide part of a lesson.
struct Notes {
    static constexpr std::size_t everyStep = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t longestCaption = 4000; ///< in bytes

    std::string title = {}; ///< in place of the scene's
    std::string caption = {};
    std::size_t step = 0; ///< how many a presentation starts with
    bool hidesResults = false;
    std::optional<Exercise> exercise = std::nullopt;

    bool operator==(const Notes&) const = default;
};

struct Slide {
    Values values;
    Notes notes;

    // The view, which is saved, but whose changes are not edits.
    Camera camera;
    std::optional<Sweep> map;
    /// Until the user moves the camera, it is fitted to the figure again whenever the window changes size.
    bool cameraIsFitted = true;

    explicit Slide(Values start);

    [[nodiscard]] bool hasContentOf(const Slide& other) const { return values == other.values && notes == other.notes; }
    /// Empty with neither.
    [[nodiscard]] std::string captionOrTask() const;

    /// The same picture, in another convention's numbers.
    [[nodiscard]] Slide convertedTo(const Convention& convention) const;

    bool operator==(const Slide&) const = default;
};

/// Never empty.
using Slides = std::vector<Slide>;

/// Views aside.
bool sameContent(const Slides& a, const Slides& b);

constexpr std::string_view documentExtension = ".vlab";
constexpr std::size_t mostSlides = 10000;

// Each of these throws an Error that names the cause.

/// A document, or a bare request.
Slides readDocument(std::string_view text);
Slides loadDocument(const std::filesystem::path& path);
void saveDocument(const Slides& slides, const std::filesystem::path& path);

std::string documentText(const Slides& slides);

/// One line that `eval -` answers and `readDocument` takes back.
std::string slideLine(const Slide& slide);

/// Whether pasted text is meant as a whole scene, and not as one value.
bool looksLikeDocument(std::string_view text);

} // namespace vl
