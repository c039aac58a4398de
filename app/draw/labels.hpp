// Puts each label beside the thing it names, clear of other labels and, where it can be, of lines.
#pragma once

#include "app/draw/picture.hpp"

namespace vl {

/// A place for a label: `gap` pixels from `at`, in the unit `direction`.
struct Spot {
    Vec2 at;
    Vec2 direction;
    double gap;
    double cost; ///< how much less it is liked than the best, where 1 is about as bad as crossing a line
};

struct LabelRequest {
    TextBlock text;
    Color color;
    std::vector<Spot> spots;
    std::optional<std::size_t> shape;
    int rank; ///< lower chooses first
};

/// Eight spots round a point, liked more the nearer they are to `preferred`.
std::vector<Spot> spotsAround(const Vec2& at, double gap, const Vec2& preferred);

/// What is on the stage besides the drawing.
struct Obstacles {
    std::vector<Rect> areas;              ///< no label may enter these
    std::vector<std::vector<Vec2>> lines; ///< labels prefer not to cross these
    std::vector<Disc> rings = {};         ///< no label may cross the outlines of these circles
};

/// Adds the labels to `picture`, inside `bounds`. They avoid lines, markers and solids.
/// One that finds no room at all is left out rather than laid over another.
void placeLabels(std::vector<LabelRequest> requests, const Rect& bounds, const Obstacles& obstacles, const Style& style,
                 Picture& picture);

} // namespace vl
