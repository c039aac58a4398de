// The marker that a student places to predict where a hidden point is.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

struct PredictionMarker {
    Vec3 answer;
    std::optional<Vec3> at = std::nullopt; ///< empty until the marker has been parked
    bool hasBeenMoved = false;             ///< a marker that is still parked does not count as a guess
    bool isRevealed = false;

    /// Puts the marker under a pixel. It takes the answer's depth, which nobody could judge on a flat screen.
    void moveTo(const Vec2& pixel, const Projector& projector, const Rect& area);
    /// Puts the marker in whichever top corner is further from the answer, so that it gives no hint.
    void park(const Projector& projector, const Rect& area, double scale);
    void draw(Figure& figure) const;

    bool operator==(const PredictionMarker&) const = default;
};

} // namespace vl
