// What the scenes that aim from an eye at a target have in common.
#pragma once

#include "scenes/kit/figure.hpp"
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

class AimScene : public Scene {
protected:
    AimScene(const About& about, const Vec3& initialEye, const Vec3& initialTarget);

    /// Builds the frame cross by cross, with arrows of `length`. `aimedAt` holds the point that is faced.
    void explainAim(const Values& in, const Term& aimedAt, const math::LookAt<double>& aim, double length,
                    Figure& figure) const;

    Input<Vec3> eye;
    Input<Vec3> target;
    Input<Vec3> up;
};

/// A chequered square of level ground, as shapes for a figure or an inset.
std::vector<Polygon> floorTiles(const Vec3& center, const Axes& world, double tile, int tilesEachWay);

} // namespace vl
