#include "app/view/projector.hpp"

#include "scenes/math/angle.hpp"

namespace vl {

std::vector<Vec3> Circle::points(int count) const {
    const Vec3 u = radius * math::anyPerpendicular(normal);
    const Vec3 v = glm::cross(normal, u);
    std::vector<Vec3> around;
    around.reserve(static_cast<std::size_t>(count) + 1);
    for (int i = 0; i < count; ++i)
        around.push_back(center + std::cos(2 * pi * i / count) * u + std::sin(2 * pi * i / count) * v);
    return around;
}

std::optional<Vec2> Projector::project(const Vec3& world) const {
    const Vec3 view = toView(world);
    return inFront(view) ? std::optional(toScreen(view)) : std::nullopt;
}

bool Projector::shows(const Vec3& world) const {
    const auto pixel = project(world);
    return pixel && viewport.contains(*pixel);
}

Vec3 Projector::towardEye(const Vec3& view) const {
    return orthographic || math::isZero(view) ? Vec3(0, 0, -1) : -math::unit(view);
}

ViewRay Projector::rayThrough(const Vec2& pixel) const {
    const Vec2 offset = (pixel - viewport.center()) / focalLength;
    if (orthographic)
        return {{offset.x, -offset.y, 0}, {0, 0, 1}};
    return {Vec3(0), {offset.x, -offset.y, 1}};
}

std::optional<Circle> Projector::outline(const Vec3& center, double radius) const {
    if (orthographic)
        return Circle{center, {0, 0, -1}, radius};
    const double sine = radius / math::norm(center);
    if (!(sine < 1))
        return std::nullopt;
    const double cosineSquared = 1 - sine * sine;
    return Circle{center * cosineSquared, towardEye(center), radius * std::sqrt(cosineSquared)};
}

Projector Projector::following(const Motion& motion) const {
    const Motion back = motion.inverse();
    return {back(focus), axes.turned(back.rotation), distance, orthographic, viewport, focalLength};
}

double roundStep(double limit) {
    const double power = std::pow(10.0, std::floor(std::log10(limit)));
    for (const double factor : {5.0, 2.0})
        if (factor * power <= limit)
            return factor * power;
    return power;
}

} // namespace vl
