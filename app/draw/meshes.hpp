// Builds the small 3D models, a jet and a camera, that show an orientation.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

struct MeshFace {
    std::vector<Vec3> corners;
    double tone; ///< above 0 lightens the model's colour, and below 0 darkens it
};

/// Returns the model's faces in view space, unsorted.
std::vector<MeshFace> facesInViewSpace(const Model& model, const Projector& projector);

/// Returns the model's faces in view space, sorted for the painter's algorithm.
std::vector<MeshFace> facesBackToFront(const Model& model, const Projector& projector);

Vec3 unitNormalOf(const MeshFace& face);

} // namespace vl
