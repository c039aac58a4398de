// The small models that stand for an orientation.
#pragma once

#include "app/view/projector.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

struct MeshFace {
    std::vector<Vec3> corners;
    double tone; ///< above 0 is paler than the model's colour, and below 0 darker
};

/// Returns the model's faces in view space, unsorted.
std::vector<MeshFace> facesInViewSpace(const Model& model, const Projector& projector);

/// Returns the model's faces in view space, sorted for the painter's algorithm.
std::vector<MeshFace> facesBackToFront(const Model& model, const Projector& projector);

Vec3 unitNormalOf(const MeshFace& face);

} // namespace vl
