#include "scenes/look_at_methods.hpp"

#include "scenes/common/aim_scene.hpp"

namespace vl::look_at {
namespace {

constexpr std::array<FaultyMethod, 6> all{{
    {"textbook", "Normalises the cross product of forward and up, with no guard.", Guard::None},
    {"reversed", "forward = unit(eye − target).", Guard::None, Mistake::Reversed},
    {"unnormalised-right", "Leaves the cross product of forward and up as it is.", Guard::None,
     Mistake::UnnormalisedRight},
    {"threshold", "Returns the identity for a very near target, and a fixed frame when forward is nearly vertical.",
     Guard::UnitHeight},
    {"threshold-unnormalised", "Tests the height of target − eye before normalising it.", Guard::RawHeight},
    {"cross-guard", "Returns the identity for a very near target, and a fixed frame when up × back is short.",
     Guard::CrossLength},
}};

template <class T>
math::Axes<T> unguarded(Calculation<T>& c, const Call<T>& call, Mistake mistake) {
    if (mistake == Mistake::Reversed)
        return crossedAxes(c,
                           c.mistake("forward", "unit(eye − target)", glm::normalize(call.eye - call.target),
                                     "eye − target points away from the target: it is the back axis."),
                           call.up);
    const auto forward = c.unit("forward", "target − eye", call.target - call.eye);
    if (mistake == Mistake::None)
        return crossedAxes(c, forward, call.up);
    const T hand = c.local().leftHanded() ? -1 : 1;
    const auto right =
        c.mistake("right", hand < 0 ? "up × forward" : "forward × up", hand * glm::cross(forward, call.up),
                  "The length of right is the sine of the angle between forward and up, and nothing normalises it.");
    return {right, hand * glm::cross(right, forward), forward};
}

template <class T>
math::Axes<T> guarded(Calculation<T>& c, const Call<T>& call, Guard guard) {
    const math::Axes<T> world = c.world();
    const auto aim = call.target - call.eye;
    if (guard == Guard::RawHeight ? math::isZero(aim) : glm::dot(aim, aim) <= call.limits.minLengthSquared) {
        c.mistake(
            "length²", "‖target − eye‖²", glm::dot(aim, aim),
            "The squared distance is under the threshold, so the method ignores the target and keeps the identity.");
        return c.local();
    }

    const auto forward = c.unit("forward", "target − eye", aim);
    const T height = glm::dot(guard == Guard::RawHeight ? aim : forward, world.up);
    const T sign = height > 0 ? 1 : -1;
    if (guard == Guard::CrossLength) {
        const auto side = glm::cross(world.up, -forward);
        if (glm::dot(side, side) <= call.limits.minCrossSquared) {
            c.mistake("side²", "‖up × back‖²", glm::dot(side, side),
                      "The squared length is under the threshold, so the method snaps to the vertical.");
            return {sign * world.forward, world.right, sign * world.up};
        }
    } else if (std::abs(height) >= call.limits.verticalCosine) {
        if (guard == Guard::RawHeight)
            c.mistake("height", "(target − eye) · up", height,
                      "The height is a length and not a cosine. It passes the threshold, so the method snaps to the "
                      "vertical.");
        else
            c.mistake("height", "forward · up", height,
                      "The height passes the threshold, so the method snaps to the vertical.");
        return {world.right, -sign * world.forward, sign * world.up};
    }
    if (math::isZero(call.up) || glm::normalize(call.up) != world.up)
        c.mistake("up_hint", "the world's up", world.up, "The method uses the world's up, whatever up it is given.");
    return crossedAxes(c, forward, world.up);
}

} // namespace

std::optional<double> FaultyMethod::snapAngle(const Thresholds<double>& limits, double distance) const {
    if (guard == Guard::UnitHeight)
        return std::acos(limits.verticalCosine);
    if (guard == Guard::RawHeight && distance >= limits.verticalCosine && distance > 0)
        return std::acos(limits.verticalCosine / distance);
    if (guard == Guard::CrossLength)
        return std::asin(std::sqrt(limits.minCrossSquared));
    return std::nullopt;
}

template <class T>
math::Axes<T> FaultyMethod::aim(Calculation<T>& c, const Call<T>& call) const {
    return guard == Guard::None ? unguarded(c, call, mistake) : guarded(c, call, guard);
}

template math::Axes<float> FaultyMethod::aim(Calculation<float>&, const Call<float>&) const;
template math::Axes<double> FaultyMethod::aim(Calculation<double>&, const Call<double>&) const;

std::span<const FaultyMethod> faultyMethods() {
    return all;
}

} // namespace vl::look_at
