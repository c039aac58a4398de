// A document is a list of slides, and a slide is a scene's values with a camera. docs/files.md has the format.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/scene.hpp"

#include <filesystem>

namespace vl {

struct Slide {
    Values values;
    Camera camera;
    /// Until the user moves the camera, it is fitted to the figure again whenever the window changes size.
    bool cameraIsFitted = true;

    explicit Slide(Values start);

    /// The same picture, in another convention's numbers.
    [[nodiscard]] Slide convertedTo(const Convention& convention) const;

    bool operator==(const Slide&) const = default;
};

/// Never empty.
using Slides = std::vector<Slide>;

/// Cameras aside.
bool sameValues(const Slides& a, const Slides& b);

constexpr std::string_view documentExtension = ".vlab";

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
