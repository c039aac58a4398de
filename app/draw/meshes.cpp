#include "app/draw/meshes.hpp"

#include <array>

namespace vl {
namespace {

using Faces = std::vector<MeshFace>;

// Model coordinates are right, up and forward. Within each part of a model, no face crosses the plane of a face listed
// before it, so `sortBackToFront` can sort the faces exactly without splitting any.

/// Returns a jet with one pale wing and a dark fin, so that its roll can be read from any side.
Faces jet() {
    const Vec3 nose{0, 0, 1};
    const Vec3 tail{0, 0, -0.7};
    Faces faces;
    for (const double side : {1.0, -1.0})
        faces.push_back(
            {{{0.048 * side, 0, 0.6}, {0.85 * side, 0, -0.6}, {0.16 * side, 0, -0.35}}, side > 0 ? 0.1 : 0.65});
    faces.push_back({{{0, 0.12, 0.1}, {0, 0.65, -0.7}, {0, 0.18, -0.35}}, -0.45});
    for (const double side : {0.16, -0.16})
        for (const double height : {0.18, -0.1})
            for (const Vec3& end : {nose, tail})
                faces.push_back({{end, {side, 0, -0.35}, {0, height, -0.35}}, height > 0 ? 0.25 : -0.15});
    return faces;
}

/// Returns a camera: a box with a lens hood in front and a fin on top. The eye is at the origin, where the hood meets
/// the box.
Faces camera() {
    const auto square = [](double halfWidth, double halfHeight, double depth) {
        return std::vector<Vec3>{{-halfWidth, -halfHeight, depth},
                                 {halfWidth, -halfHeight, depth},
                                 {halfWidth, halfHeight, depth},
                                 {-halfWidth, halfHeight, depth}};
    };
    const auto front = square(0.32, 0.3, 0);
    const auto back = square(0.32, 0.3, -0.95);
    const auto neck = square(0.14, 0.12, 0);
    const auto mouth = square(0.34, 0.27, 0.4);
    Faces faces{{front, 0.3}, {back, 0.3}, {mouth, -0.4}};
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t next = (i + 1) % 4;
        faces.push_back({{front[i], front[next], back[next], back[i]}, 0.45});
        faces.push_back({{neck[i], neck[next], mouth[next], mouth[i]}, 0.1});
    }
    faces.push_back({{{0, 0.3, -0.2}, {0, 0.62, -0.5}, {0, 0.3, -0.8}}, -0.3});
    return faces;
}

/// Appends the faces to `ordered` from back to front, by binary space partitioning: first the faces beyond one face's
/// plane, then the faces in that plane, then the nearer faces.
void sortBackToFront(Faces faces, const Projector& projector, double thickness, Faces& ordered) {
    for (std::size_t splitter = 0; splitter < faces.size(); ++splitter) {
        const Vec3 base = faces[splitter].corners[0];
        Vec3 normal = unitNormalOf(faces[splitter]);
        if (glm::dot(normal, projector.towardEye(base)) < 0)
            normal = -normal;

        std::array<Faces, 3> farOnNear;
        const auto sorts = [&](const MeshFace& face) {
            bool far = false;
            bool near = false;
            for (const Vec3& corner : face.corners) {
                far = far || glm::dot(corner - base, normal) < -thickness;
                near = near || glm::dot(corner - base, normal) > thickness;
            }
            farOnNear.at(1 - static_cast<std::size_t>(far) + static_cast<std::size_t>(near)).push_back(face);
            return !(far && near);
        };
        if (!std::all_of(faces.begin(), faces.end(), sorts) || farOnNear[1].empty())
            continue;
        sortBackToFront(std::move(farOnNear[0]), projector, thickness, ordered);
        ordered.insert(ordered.end(), farOnNear[1].begin(), farOnNear[1].end());
        sortBackToFront(std::move(farOnNear[2]), projector, thickness, ordered);
        return;
    }
    ordered.insert(ordered.end(), faces.begin(), faces.end());
}

} // namespace

Vec3 unitNormalOf(const MeshFace& face) {
    const Vec3 across = glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]);
    return math::isZero(across) || !math::isFinite(across) ? Vec3(0, 0, 1) : math::unit(across);
}

std::vector<MeshFace> facesInViewSpace(const Model& model, const Projector& projector) {
    const double size = model.size / projector.distance;
    const Vec3 origin = projector.toView(model.at);
    const Mat3 toView =
        size * Mat3(projector.directionToView(model.axes.right), projector.directionToView(model.axes.up),
                    projector.directionToView(model.axes.forward));
    Faces faces = model.mesh == Mesh::Jet ? jet() : camera();
    for (MeshFace& face : faces)
        for (Vec3& corner : face.corners)
            corner = origin + toView * corner;
    return faces;
}

std::vector<MeshFace> facesBackToFront(const Model& model, const Projector& projector) {
    Faces ordered;
    sortBackToFront(facesInViewSpace(model, projector), projector, 1e-6 * (model.size / projector.distance), ordered);
    return ordered;
}

} // namespace vl
