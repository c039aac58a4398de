// Paints a failure map: its colours, its border and its legend.
#pragma once

#include "app/check/failure_map.hpp"
#include "app/draw/picture.hpp"

namespace vl {

/// A failure map with its pixels. Colouring takes as long as a whole frame, so it is done once, off the UI thread.
struct ColouredMap {
    FailureMap map;
    std::string subject;
    const Theme* theme;
    std::shared_ptr<const Pixels> pixels;
    std::array<std::optional<Rect>, 4> faultAreas; ///< the bounding box, in pixels, of each kind of failure

    ColouredMap(FailureMap cells, std::string subjectName, const Theme& look);
};

/// Paints the map. A stale map was computed for earlier inputs, and is dimmed.
void paintMap(const ColouredMap& coloured, bool isStale, const Style& style, Picture& picture);

/// Draws a dashed ring around each group of failures that is so small that a marker could hide it. Returns the rings.
std::vector<Disc> paintFailureRings(const ColouredMap& coloured, const Style& style, Picture& picture);

/// Paints the legend in the top left corner of `stage`, and returns the area that the legend takes.
Rect paintLegend(const ColouredMap& coloured, const Rect& figureArea, const Style& style, Picture& picture);

} // namespace vl
