#include "scenes/look_at_methods.hpp"

namespace vl::look_at {
namespace {

using Frame = math::Axes<float>;
using glm::vec3;

const vec3 worldUp{0, 1, 0};

Frame crossed(const vec3& forward, const vec3& up) {
    const vec3 right = glm::normalize(glm::cross(forward, up));
    return {right, glm::cross(right, forward), forward};
}

Frame vertical(float height) {
    const float sign = height > 0 ? 1 : -1;
    return {{1, 0, 0}, {0, 0, sign}, {0, sign, 0}};
}

Frame textbook(const Call& call) {
    return crossed(glm::normalize(call.target - call.eye), call.up);
}

Frame reversed(const Call& call) {
    return crossed(glm::normalize(call.eye - call.target), call.up);
}

Frame unnormalisedRight(const Call& call) {
    const vec3 forward = glm::normalize(call.target - call.eye);
    const vec3 right = glm::cross(forward, call.up);
    return {right, glm::cross(right, forward), forward};
}

Frame threshold(const Call& call) {
    const vec3 aim = call.target - call.eye;
    if (glm::dot(aim, aim) <= call.limits.minLengthSquared)
        return {};
    const vec3 forward = glm::normalize(aim);
    return std::abs(forward.y) >= call.limits.verticalCosine ? vertical(forward.y) : crossed(forward, worldUp);
}

Frame thresholdUnnormalised(const Call& call) {
    if (call.eye == call.target)
        return {};
    const vec3 aim = call.target - call.eye;
    return std::abs(aim.y) >= call.limits.verticalCosine ? vertical(aim.y) : crossed(glm::normalize(aim), worldUp);
}

Frame crossGuard(const Call& call) {
    const vec3 away = call.eye - call.target;
    if (glm::dot(away, away) <= call.limits.minLengthSquared)
        return {};
    const vec3 back = glm::normalize(away);
    const vec3 side = glm::cross(worldUp, back);
    if (glm::dot(side, side) > call.limits.minCrossSquared)
        return crossed(-back, worldUp);
    const float down = back.y > 0 ? 1 : -1;
    return {{0, 0, down}, {1, 0, 0}, {0, -down, 0}};
}

constexpr std::array<FaultyMethod, 6> all{{
    {"textbook", "right = unit(forward × up), with no guard.", "NaN straight up, straight down and at the eye.",
     Guard::None, textbook},
    {"reversed", "forward = unit(eye − target).", "It faces away from the target.", Guard::None, reversed},
    {"unnormalised-right", "It leaves forward × up as it is.", "Right and up shrink by the cosine of the elevation.",
     Guard::None, unnormalisedRight},
    {"threshold", "The identity for a very near target, and a fixed frame when forward is nearly vertical.",
     "It snaps near the vertical and ignores near targets.", Guard::UnitHeight, threshold},
    {"threshold-unnormalised", "It tests the height of target − eye before normalising it.",
     "Any target a unit higher makes it look straight up, and one just overhead gives NaN.", Guard::RawHeight,
     thresholdUnnormalised},
    {"cross-guard", "The identity for a very near target, and a fixed frame when up × back is short.",
     "It snaps near the vertical, with another roll.", Guard::CrossLength, crossGuard},
}};

} // namespace

std::optional<double> FaultyMethod::snapAngle(const Thresholds& limits, double distance) const {
    if (guard == Guard::UnitHeight)
        return std::acos(double{limits.verticalCosine});
    if (guard == Guard::RawHeight && distance >= limits.verticalCosine && distance > 0)
        return std::acos(limits.verticalCosine / distance);
    if (guard == Guard::CrossLength)
        return std::asin(std::sqrt(double{limits.minCrossSquared}));
    return std::nullopt;
}

Axes FaultyMethod::aim(const Vec3& eye, const Vec3& target, const Vec3& up, const Thresholds& limits,
                       const Convention& convention) const {
    const Mat3 toGl = convention.world.onto(openGl().world);
    const Frame frame = run({toGl * eye, toGl * target, toGl * up, limits});
    return Axes{frame.right, frame.up, frame.forward}.turned(glm::transpose(toGl));
}

std::span<const FaultyMethod> faultyMethods() {
    return all;
}

} // namespace vl::look_at
