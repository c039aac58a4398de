// Fits the camera to a figure.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"

#include <span>

namespace vl {

/// Returns the points that Frame all keeps in view, including the extent of the sphere `also`. A result that lies far
/// from the inputs is left out; an arrow at the edge of the viewport points to it.
std::vector<Vec3> pointsToFrame(const Figure& figure, const std::optional<Sphere>& also = std::nullopt);

/// Moves `camera`, without turning it, as close as possible while every point projects inside `area` and outside the
/// `obstacles`. Each obstacle must lie in a corner of the viewport.
Camera frameCamera(Camera camera, std::span<const Vec3> points, const Axes& world, const Rect& viewport,
                   const Rect& area, std::span<const Rect> obstacles);

} // namespace vl
