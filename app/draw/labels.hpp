// Places each label beside the shape that it names, clear of other labels and, where possible, of lines.
#pragma once

#include "app/draw/picture.hpp"

namespace vl {

/// A possible position for a label: `gap` pixels from `at`, in the unit `direction`.
struct LabelCandidate {
    Vec2 at;
    Vec2 direction;
    double gap;
    double cost; ///< 0 for the ideal position; 1 is about as bad as crossing a line
};

struct LabelRequest {
    TextBlock text;
    Color color;
    std::vector<LabelCandidate> candidates;
    std::optional<std::size_t> shape;
    int priority; ///< labels with a lower number are placed first
};

/// Returns eight positions around a point. A position costs less the closer its direction is to `preferred`.
std::vector<LabelCandidate> candidatesAround(const Vec2& at, double gap, const Vec2& preferred);

/// Lists what labels must avoid, apart from the drawing itself.
struct LabelObstacles {
    std::vector<Rect> areas;              ///< no label may overlap these rectangles
    std::vector<std::vector<Vec2>> lines; ///< labels cross these lines only as a last resort
    std::vector<Disc> rings = {};         ///< no label may cross the outlines of these circles
};

/// Adds the labels to `picture`, inside `bounds` and away from lines, markers and solids. A label that finds no room is
/// left out, so labels never overlap.
void placeLabels(std::vector<LabelRequest> requests, const Rect& bounds, const LabelObstacles& obstacles,
                 const Style& style, Picture& picture);

} // namespace vl
