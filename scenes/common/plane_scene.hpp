// What the scenes that take a plane have in common.
#pragma once

#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/plane_line.hpp"

namespace vl {

class PlaneScene : public Scene {
protected:
    PlaneScene(const About& about, const Plane& initial);

    /// The step that makes the normal unit, and its arrow. False if the normal is zero.
    bool explainNormal(const Values& in, Figure& figure) const;

    [[nodiscard]] Quad quadOf(const Figure& figure) const { return std::get<Quad>(figure.anchor(plane.index)); }

    /// For presets: the plane y = `height`, on which round numbers are exact.
    [[nodiscard]] Assignment levelPlane(double height) const;
    [[nodiscard]] Assignment zeroNormal() const;

    Input<Plane> plane;
};

/// A plane and a line through two points.
class CrossingScene : public PlaneScene {
protected:
    CrossingScene(const About& about, const Plane& initial, const Vec3& start, const Vec3& end);

    /// Presets for every status but `within`.
    void addCrossingPresets();

    /// The steps as far as the hit, or as far as the reason that there is none.
    void explainCrossing(const Values& in, const math::PlaneLine<double>& line, Figure& figure) const;

    Input<Vec3> p1;
    Input<Vec3> p2;
};

} // namespace vl
