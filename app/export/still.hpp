// Paints a slide as a page of its own, with text and lines in proportion to the page's size.
#pragma once

#include "app/check/failure_map.hpp"
#include "app/document/slide.hpp"
#include "app/draw/page.hpp"

namespace vl {

struct StillOptions {
    glm::ivec2 size{1280, 720};
    const Theme* theme = &themes().front();
    Notation notation = {};
    Strictness strictness = Strictness::Player;
    bool hasSteps = false;
    bool hasCaption = true;
    bool isTransparent = false;
};

/// Paints a slide. Only a failure map makes this take more than one step. If the slide's camera is fitted, only its
/// direction is used. A result that an exercise asks for is left out.
class StillPainter final : public Task {
public:
    /// `typeface` must outlive the task.
    StillPainter(Slide slide, const StillOptions& options, Typeface& typeface);
    ~StillPainter() override;

    /// Call this once, after the task has finished.
    Picture takePicture() { return std::move(picture_); }

    struct Layout;

private:
    bool step(const Budget& budget) override;

    Slide slide_;
    std::unique_ptr<Layout> layout_;
    Camera camera_;
    std::optional<MapBuilder> map_;
    Picture picture_;
};

/// Runs a `StillPainter` to its end.
Picture paintStill(const Slide& slide, const StillOptions& options, Typeface& typeface);

/// Returns the first slide's camera, moved so that each of the slides is in view from its own direction.
Camera cameraForAll(std::span<const Slide> slides, const StillOptions& options, Typeface& typeface);

} // namespace vl
