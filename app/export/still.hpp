// A slide as a page on its own, with type and lines in proportion to its size.
#pragma once

#include "app/document/document.hpp"
#include "app/draw/page.hpp"

#include <stop_token>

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

/// A camera that is fitted gives only the direction. A result that is to be predicted is left out.
Picture paintStill(const Slide& slide, const StillOptions& options, Typeface& typeface,
                   const std::stop_token& stop = {});

/// The first one's camera, moved so that every one of these slides is in view from its own direction.
Camera cameraForAll(std::span<const Slide> slides, const StillOptions& options, Typeface& typeface);

} // namespace vl
