// Finds where the pointer's ray meets a line, a plane or a sphere. Everything is in view space, so a drag is as precise
// a million units from the origin as at the origin. An empty result means that there is no stable answer.
#pragma once

#include "app/view/projector.hpp"

namespace vl {

std::optional<Vec3> trackPlane(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& normal);

/// Returns the position on a line that the pointer indicates, as a distance from `origin` along the unit `axis`.
std::optional<double> trackLine(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& axis);

/// Returns the unit direction from a sphere's centre to where the ray hits its near or far half. A ray that misses
/// gives the nearest point of the silhouette.
Vec3 trackSphere(const Projector& projector, const Vec2& pixel, const Vec3& center, double radius, bool nearHalf);

/// Returns the distance from a point to the pointer's ray.
double distanceToRay(const Projector& projector, const Vec2& pixel, const Vec3& point);

/// Returns how many pixels a point moves on screen for each unit that it moves along `direction`.
Vec2 screenVelocity(const Projector& projector, const Vec3& point, const Vec3& direction);

} // namespace vl
