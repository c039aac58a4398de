// Fitting the camera to a figure.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"

#include <span>

namespace vl {

/// The points that Frame all keeps in view. A result far outside the inputs is left to its pointer at the edge.
std::vector<Vec3> pointsToFrame(const Figure& figure);

/// `camera`, looking the same way, as close as it can be with every point inside the best of `areas`.
Camera framed(Camera camera, std::span<const Vec3> points, const Axes& world, const Rect& viewport,
              std::span<const Rect> areas);

} // namespace vl
