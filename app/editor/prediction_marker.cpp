#include "app/editor/prediction_marker.hpp"

namespace vl {

void PredictionMarker::moveTo(const Vec2& pixel, const Projector& projector, const Rect& area) {
    const ViewRay ray = projector.rayThrough(area.nearest(pixel));
    at = projector.toWorld(ray.origin + std::max(projector.toView(answer).z, 0.1) * ray.direction);
    hasBeenMoved = true;
}

void PredictionMarker::park(const Projector& projector, const Rect& area, double scale) {
    const Rect corners = area.grown(-std::min(44 * scale, 0.2 * area.size().y));
    const Vec2 answerPixel = projector.project(answer).value_or(corners.max);
    moveTo({answerPixel.x > corners.center().x ? corners.min.x : corners.max.x, corners.min.y}, projector, area);
    hasBeenMoved = false;
}

void PredictionMarker::draw(Figure& figure) const {
    if (!at || (isRevealed && !hasBeenMoved))
        return;
    figure.draw(Dot{*at}, {"your guess", Hue::Sky}).as(Role::Input).scaled(1.2).onTop().unframed();
    if (isRevealed)
        figure.draw(Segment{*at, answer}, {"", Hue::Sky}).dashed().onTop().unframed();
}

} // namespace vl
