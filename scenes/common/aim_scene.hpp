// What the scenes that aim from an eye at a target have in common.
#pragma once

#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/look_at.hpp"

namespace vl {

struct AxisTerms {
    Term right;
    Term up;
    Term forward;

    explicit AxisTerms(const Axes& axes)
        : right{"right", Hue::Orange, axes.right}, up{"up", Hue::Green, axes.up}, forward{"forward", Hue::Blue,
                                                                                          axes.forward} {}
};

/// Builds the frame of a unit `forward` with two cross products, as tutorials do.
template <class T>
math::Axes<T> crossedAxes(Calculation<T>& c, const math::Vector<T>& forward, const math::Vector<T>& up) {
    if (c.convention().local.leftHanded()) {
        const auto right = c.unit("right", "up × forward", glm::cross(up, forward));
        return {right, c.step("up", "forward × right", glm::cross(forward, right)), forward};
    }
    const auto right = c.unit("right", "forward × up", glm::cross(forward, up));
    return {right, c.step("up", "right × forward", glm::cross(right, forward)), forward};
}

/// The axes of the cameras in GLM's calls for this convention's hand.
inline math::Axes<float> glmAxes(const Convention& convention) {
    return {{1, 0, 0}, {0, 1, 0}, {0, 0, convention.local.leftHanded() ? 1 : -1}};
}

class AimScene : public Scene {
protected:
    AimScene(const About& about, const Vec3& initialEye, const Vec3& initialTarget);

    /// Adds the steps that build the frame, with arrows of `length`. `aimedAt` holds the point that is faced.
    void explainAim(const Values& in, const Term& aimedAt, const math::LookAt<double>& aim, double length,
                    Figure& figure) const;

    /// States that `results` do not exist when the eye is at the target, and that `rolled` may have any roll when up is
    /// parallel to forward.
    void constrainAim(const Values& in, const ResultSet& results, const ResultSet& rolled, Rules& rules) const;

    Input<Vec3> eye;
    Input<Vec3> target;
    Input<Vec3> up;
};

/// Returns a chequered square of level ground, as shapes for a figure or an inset.
std::vector<Polygon> floorTiles(const Vec3& center, const Axes& world, double tile, int tilesEachWay);

} // namespace vl
