// Where the pointer's ray lands on a line, a plane or a sphere. Everything is in view space, so it is as steady
// a million units from the origin as at it. None means that there is no steady answer.
#pragma once

#include "app/view/projector.hpp"

namespace vl {

std::optional<Vec3> trackPlane(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& normal);

/// The distance from `origin` along the unit `axis`.
std::optional<double> trackLine(const Projector& projector, const Vec2& pixel, const Vec3& origin, const Vec3& axis);

/// The unit direction from the centre, on the near or the far half. Outside the outline it stays on the outline.
Vec3 trackSphere(const Projector& projector, const Vec2& pixel, const Vec3& center, double radius, bool nearHalf);

/// How far the ray passes from a point.
double missDistance(const Projector& projector, const Vec2& pixel, const Vec3& point);

/// How many pixels a point moves for each unit that it moves along `direction`.
Vec2 screenVelocity(const Projector& projector, const Vec3& point, const Vec3& direction);

} // namespace vl
