// What the scenes that take a plane have in common.
#pragma once

#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/plane_line.hpp"

namespace vl {

class PlaneScene : public Scene {
protected:
    PlaneScene(const About& about, const Plane& initial);

    /// Adds the step that normalises the normal, and draws it. Returns false if the normal is zero.
    bool explainNormal(const Values& in, Figure& figure) const;

    void requireOnPlane(const Values& in, std::string_view statement, Output<Vec3> point, Rules& rules) const;

    [[nodiscard]] Quad quadOf(const Figure& figure) const { return std::get<Quad>(figure.anchor(plane.index)); }

    /// Returns the plane y = `height` for a preset. Round numbers are exact on it.
    [[nodiscard]] Assignment levelPlane(double height) const;
    [[nodiscard]] Assignment zeroNormal() const;

    Input<Plane> plane;
};

/// A plane and a line through two points.
class CrossingScene : public PlaneScene {
protected:
    CrossingScene(const About& about, const Plane& initial, const Vec3& start, const Vec3& end);

    /// Adds a preset for every status but `within`.
    void addCrossingPresets();

    /// Adds the steps up to the hit, or up to the reason that there is none.
    void explainCrossing(const Values& in, const math::PlaneLine<double>& line, Figure& figure) const;

    /// States the rules for `hit`. Neither it nor `results` exist where the line misses the plane.
    template <class... Types>
    void constrainCrossing(const Values& in, Rules& rules, Output<Vec3> hit, Output<Types>... results) const {
        rules.noAnswerAt(Rules::separation(in[p1], in[p2]), hit, results...);
        rules.noAnswerAt(Rules::angleFromPerpendicular(in[p2] - in[p1], in[plane].normal), hit, results...);
        requireOnPlane(in, "hit lies on the plane", hit, rules);
        requireOnLine(in, hit, rules);
    }

    /// Computes t as tutorials do, with no guard.
    template <class T>
    T textbookT(Calculation<T>& c) const {
        const auto v = c.step("v", "p₂ − p₁", c[p2] - c[p1]);
        const T gap = c.step("gap", "N · (P − p₁)", glm::dot(c[plane].normal, c[plane].point - c[p1]));
        return c.divide("t", "gap / (N · v)", gap, "N · v", glm::dot(c[plane].normal, v));
    }

    Input<Vec3> p1;
    Input<Vec3> p2;

private:
    void requireOnLine(const Values& in, Output<Vec3> hit, Rules& rules) const;
};

} // namespace vl
