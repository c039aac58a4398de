// Drawing a point dropped onto a line or a plane.
#pragma once

#include "scenes/kit/method_overlay.hpp"

namespace vl {

/// Draws the marker on a projected point. The marker grows with the distance, up to a limit.
inline Shape& drawProjected(Figure& figure, const Term& projected, double distance) {
    const double far = std::abs(distance) / figure.unit();
    return figure.draw(Dot{std::get<Vec3>(projected.value)}, projected)
        .as(Role::Result)
        .scaled(0.8 + 1.8 * far / (far + 4));
}

/// Draws the segment from p1 to p2, and its line dashed past both ends.
inline void drawSegmentOnLine(Figure& figure, const Vec3& p1, const Vec3& p2, const Term& along) {
    figure.draw(Ray{p1, p1 - p2}, {"", along.hue}).as(Role::Guide).dashed();
    figure.draw(Ray{p2, p2 - p1}, {"", along.hue}).as(Role::Guide).dashed();
    figure.draw(Segment{p1, p2}, along).as(Role::Input).unlabelled();
}

} // namespace vl
