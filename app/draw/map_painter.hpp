// A failure map as a picture: its colours, its edge and its legend.
#pragma once

#include "app/check/failure_map.hpp"
#include "app/draw/picture.hpp"

namespace vl {

/// Colouring takes as long as a frame does, so it is done once, off the UI thread.
struct ColouredMap {
    FailureMap map;
    std::string subject;
    const Theme* theme;
    std::shared_ptr<const Pixels> pixels;
    std::array<std::optional<Rect>, 4> faultAreas; ///< in pixels: what holds all the failures of each kind

    ColouredMap(FailureMap cells, std::string subjectName, const Theme& look);
};

/// A stale map is for earlier inputs, and is dimmed.
void paintMap(const ColouredMap& coloured, bool isStale, const Style& style, Picture& picture);

/// Draws a dashed ring around each group of failures that is so small that a marker could hide it. Returns the rings.
std::vector<Disc> paintFailureRings(const ColouredMap& coloured, const Style& style, Picture& picture);

/// Paints the legend in the top left corner of `stage`, and returns the area that the legend takes.
Rect paintLegend(const ColouredMap& coloured, const Rect& stage, const Style& style, Picture& picture);

} // namespace vl
