#include "app/gizmo/tracking.hpp"

#include "scenes/math/line_sphere.hpp"

namespace vl {
namespace {

/// Near the horizon, one pixel covers an unbounded distance. A drag may change a point's depth by at most this factor.
constexpr double largestDepthRatio = 12;

bool isDepthInRange(const Projector& projector, const Vec3& origin, const Vec3& found) {
    if (projector.orthographic)
        return std::abs(found.z - origin.z) <= largestDepthRatio;
    return found.z >= origin.z / largestDepthRatio && found.z <= origin.z * largestDepthRatio;
}

} // namespace

std::optional<Vec3> trackPlane(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& normal) {
    const ViewRay ray = projector.rayThrough(pixel);
    const Vec3 found =
        ray.origin + ray.direction * (glm::dot(normal, origin - ray.origin) / glm::dot(normal, ray.direction));
    return isDepthInRange(projector, origin, found) ? std::optional(found) : std::nullopt;
}

std::optional<double> trackLine(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& axis) {
    // Only movement along the line's image on screen counts, so moving the pointer sideways changes nothing.
    const Vec2 start = projector.toScreen(origin);
    const Vec2 along = directionOf(screenVelocity(projector, origin, axis));
    const ViewRay ray = projector.rayThrough(start + glm::dot(pixel - start, along) * along);

    const Vec3 across = glm::cross(axis, ray.direction);
    const double distance = glm::dot(glm::cross(ray.origin - origin, ray.direction), across) / glm::dot(across, across);
    return isDepthInRange(projector, origin, origin + distance * axis) ? std::optional(distance) : std::nullopt;
}

Vec3 trackSphere(const Projector& projector, const Vec2& pixel, const Vec3& center, double radius, bool nearHalf) {
    const ViewRay ray = projector.rayThrough(pixel);
    const auto found = math::lineSphere(ray.origin, ray.origin + ray.direction, center, radius);
    const Vec3 offset =
        (found.count == 0 ? found.foot.projected : found.storage.at(nearHalf ? 0 : found.count - 1).point) - center;
    return math::isZero(offset) ? projector.towardEye(center) : math::unit(offset);
}

double distanceToRay(const Projector& projector, const Vec2& pixel, const Vec3& point) {
    const ViewRay ray = projector.rayThrough(pixel);
    return math::norm(math::partAcross(point - ray.origin, ray.direction));
}

Vec2 screenVelocity(const Projector& projector, const Vec3& point, const Vec3& direction) {
    const Vec3 flat = projector.orthographic ? direction : direction - point * (direction.z / point.z);
    return Vec2(flat.x, -flat.y) / projector.pixelAt(point);
}

} // namespace vl
