// The page that the window and `render` both show: a heading, the figure with its insets, and a caption.
#pragma once

#include "app/picture/drawing_painter.hpp"
#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

struct PageLayout {
    Rect page;
    Rect stage; ///< where the figure is drawn
    std::vector<Rect> insets;

    /// The stage depends on the area and the scene alone, so it holds still during a drag.
    PageLayout(const Rect& area, const Scene& scene, std::size_t insetCount, const Style& style);

    /// `camera`, moved to fit the points between the insets, with room for labels.
    [[nodiscard]] Camera frame(const Camera& camera, std::span<const Vec3> points, const Axes& world,
                               double scale) const;
};

struct PageContent {
    const Values& values;
    const Status& status;
    const Figure& figure;
    Highlight highlight = {};
    std::optional<std::size_t> selected = std::nullopt; ///< the input that has a drop line
};

/// The window's handles, which go over the figure and under its insets.
struct Overlay {
    Picture marks;
    std::vector<std::vector<Vec2>> outlines; ///< for labels to avoid; unlike the marks, they hold still under hover
};

Picture paintPage(const PageContent& content, const PageLayout& layout, const Camera& camera, const Style& style,
                  Overlay overlay = {});

struct StillCamera {
    Camera camera;
    bool isFitted; ///< only its direction counts, and it is moved to fit the figure
};

/// The page on its own, with type and lines in proportion to `size`. Without a camera, it is framed from its viewpoint.
Picture paintStill(const Values& values, const glm::ivec2& size, const Theme& theme, Typeface& typeface,
                   const std::optional<StillCamera>& chosen = std::nullopt);

} // namespace vl
