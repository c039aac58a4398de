// The page that the window and `render` both show: a heading, the figure with its insets, and a caption.
#pragma once

#include "app/draw/drawing_painter.hpp"
#include "app/draw/map_painter.hpp"
#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

enum class StepsColumn { None, Whole, Walked };

/// What a page has besides the figure.
struct PageParts {
    std::string title = {};   ///< in place of the scene's
    std::string caption = {}; ///< in place of the case's
    StepsColumn steps = StepsColumn::None;
    Reveal reveal = {};
    bool hasCaption = true;
    std::optional<Text> feedback = std::nullopt; ///< on an exercise, under the caption
    std::string alarm = {};                      ///< why the figure stands in for one whose inputs were bad
};

struct PageLayout {
    Rect page;
    Rect stage;  ///< where the figure is drawn
    Rect column; ///< where the steps are, if they are
    Rect caption;
    std::vector<Rect> insets;
    bool hasLegend = false; ///< of a failure map

    /// The stage does not depend on the values, so it holds still during a drag.
    PageLayout(const Rect& area, const Scene& scene, std::size_t insetCount, const PageParts& parts,
               const Style& style);

    /// `camera`, moved to fit the points between the insets, with room for labels.
    [[nodiscard]] Camera frame(const Camera& camera, std::span<const Vec3> points, const Axes& world,
                               double scale) const;
};

struct PageContent {
    const Values& values;
    const Status& status;
    const Figure& figure;
    const Preset* preset;
    const PageParts& parts;
    Highlight highlight = {};
    std::optional<std::size_t> selected = std::nullopt; ///< the input that has a drop line
    const Comparison* comparison = nullptr;
    const ColouredMap* map = nullptr;
    bool comparisonIsStale = false;
    bool mapIsStale = false;
};

/// The window's handles, which go over the figure and under its insets.
struct Overlay {
    Picture marks;
    std::vector<std::vector<Vec2>> outlines; ///< for labels to avoid; unlike the marks, they hold still under hover
};

Picture paintPage(const PageContent& content, const PageLayout& layout, const Camera& camera, const Style& style,
                  Overlay overlay = {});

} // namespace vl
