// Lays out and paints the page that the window and `render` both show: a heading, the figure with its insets, and a
// caption. An inset is a small second view in a corner of the figure.
#pragma once

#include "app/draw/drawing_painter.hpp"
#include "app/draw/map_painter.hpp"
#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

/// Says whether a page has a column of steps, and whether that shows every step in full or presents one at a time.
enum class StepsColumn { None, Whole, StepByStep };

/// Says what a page shows besides the figure.
struct PageParts {
    std::string title = {};   ///< replaces the scene's title
    std::string caption = {}; ///< replaces the preset's caption
    StepsColumn steps = StepsColumn::None;
    Reveal reveal = {};
    bool hasCaption = true;
    std::optional<Text> feedback = std::nullopt; ///< the feedback on an exercise, shown under the caption
    std::string alarm = {};                      ///< an error about bad inputs, shown in place of the caption
};

struct PageLayout {
    Rect page;
    Rect figureArea; ///< where the figure is drawn
    Rect column;     ///< where the steps are drawn, if the page has them
    Rect caption;
    std::vector<Rect> insets;
    bool hasLegend = false; ///< whether a failure map's legend needs room

    /// Divides `area` into the parts of a page. The layout does not depend on the input values, so it holds still
    /// during a drag.
    PageLayout(const Rect& area, const Scene& scene, std::size_t insetCount, const PageParts& parts,
               const Style& style);

    /// Returns `camera`, moved so that the points fit beside the insets and legends, with a margin for labels.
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

/// The window's drag handles, which are painted over the figure and its insets.
struct Overlay {
    Picture marks;
    std::vector<std::vector<Vec2>> outlines; ///< the paths that labels avoid; hovering does not change them
};

Picture paintPage(const PageContent& content, const PageLayout& layout, const Camera& camera, const Style& style,
                  Overlay overlay = {});

} // namespace vl
