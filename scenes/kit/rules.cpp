#include "scenes/kit/rules.hpp"

#include "scenes/kit/values.hpp"
#include "scenes/math/angle.hpp"

namespace vl {
namespace {

/// Returns the sine and cosine of the angle between a and b, both multiplied by the same positive factor.
Vec2 acrossAndAlong(const Vec3& a, const Vec3& b) {
    const Vec3 safeA = math::rescaled(a);
    const Vec3 safeB = math::rescaled(b);
    // Adding zero turns −0, for which atan2 gives π, into 0.
    return {glm::length(glm::cross(safeA, safeB)), glm::dot(safeA, safeB) + 0.0};
}

} // namespace

Extent::Extent(const Values& values, Measures measures) {
    // Squares of float32 values neither overflow nor underflow in double.
    double reachSquared = 0;
    double sizeSquared = 0;
    int places = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        if (spec.traits().isLength && !spec.isDisplayOnly) {
            const double length =
                spec.isPerAxis() ? glm::length(std::get<Vec3>(values.at(i))) : std::get<double>(values.at(i));
            reachSquared = std::max(reachSquared, length * length);
            sizeSquared = std::max(sizeSquared, length * length);
        }
        const Vec3* place = values.placeOf(i);
        if (place == nullptr)
            continue;
        ++places;
        reachSquared = std::max(reachSquared, glm::dot(*place, *place));
        for (std::size_t k = 0; k < i && measures == Measures::Both; ++k)
            if (const Vec3* other = values.placeOf(k))
                sizeSquared = std::max(sizeSquared, glm::dot(*place - *other, *place - *other));
    }
    reach = std::sqrt(reachSquared);
    // If there is only one point, the figure's size is its distance from the origin.
    size = places == 1 ? reach : std::sqrt(sizeSquared);
}

Residual Rules::separation(const Vec3& a, const Vec3& b) {
    return {glm::distance(a, b), std::max(glm::length(a), glm::length(b)), 0, Unit::Length};
}

Residual Rules::angleFromSame(const Vec3& a, const Vec3& b) {
    const Vec2 parts = acrossAndAlong(a, b);
    return angle(std::atan2(parts.x, parts.y));
}

Residual Rules::angleFromCollinear(const Vec3& a, const Vec3& b) {
    const Vec2 parts = acrossAndAlong(a, b);
    return angle(std::atan2(parts.x, std::abs(parts.y)));
}

Residual Rules::angleFromPerpendicular(const Vec3& a, const Vec3& b) {
    const Vec2 parts = acrossAndAlong(a, b);
    return angle(std::atan2(parts.y, parts.x));
}

} // namespace vl
