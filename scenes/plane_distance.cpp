#include "scenes/math/plane_distance.hpp"
#include "scenes/common/plane_scene.hpp"
#include "scenes/common/projection.hpp"

#include <glm/gtx/projection.hpp>

namespace vl::plane_distance {
namespace {

using enum math::PlaneSide;

class PlaneDistance final : public PlaneScene {
    Input<Vec3> point = pointInput({"point", "q", Hue::Orange, "The point to measure from"}, {2.2, 3.6, 0.6});

    Output<double> distanceOut =
        result({"distance", Hue::Green, Measure::Length, "signed: positive on the normal's side"});
    Output<Vec3> projectedOut = result({"projected", Hue::Green, Measure::Position, "on the plane"});

public:
    PlaneDistance()
        : PlaneScene(
              {"plane-distance", "Point to plane", "Planes", "How far is a point from a plane, and on which side?"},
              {{0, 1, 0}, {1, 5, 0.5}, 2.5}) {
        addStatus(Front, {"front", StatusKind::Ordinary, "The point is on the side that the normal faces."});
        addStatus(Behind,
                  {"behind", StatusKind::Ordinary, "The point is on the side that the normal faces away from."});
        addStatus(On, {"on", StatusKind::EdgeCase, "The point lies in the plane."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "The normal is zero, so there is no plane."});

        addPreset("ordinary", "Slide q parallel to the plane: w changes, but its part along n does not.");
        addPreset("behind", "The distance is signed. It is negative on the side away from the normal.",
                  {levelPlane(2.5), point({1.5, 0.3, 1})});
        addPreset("on-the-plane", "w is perpendicular to n, so the distance is exactly 0.",
                  {levelPlane(1), point({1.5, 1, 1})});
        addPreset("off-the-quad", "A plane has no edges. The quad shows only a piece of it.",
                  {levelPlane(1), point({4.5, 3, 0})});
        addPreset("zero-normal", "A zero normal gives no plane, and so no distance.", {zeroNormal()});

        addMethods();
        addEdgeCase([this](Values& in, Random& random) {
            in.set(point(in[plane].point + random.offsetAcross(in[plane].normal)));
        });

        setCode({"plane_distance.hpp", "planeDistance(plane_point, plane_normal, point)"},
                {{Unity, "Plane.GetDistanceToPoint, Plane.ClosestPointOnPlane",
                  "Has the same sign, but a normal of length 1e-5 or less becomes zero and every distance is then 0."},
                 {Unreal, "FPlane::PlaneDot(P)", "Has the same sign, but is a true distance only for a unit normal."},
                 {Godot, "Plane.distance_to(point), Plane.project(point)",
                  "Needs a unit normal, and has_point tests 'on' with an absolute 1e-5."},
                 {Roblox, "-cf:PointToObjectSpace(point).Z",
                  "Stands in for a plane call when the CFrame's LookVector is the normal."},
                 {Blender, "mathutils.geometry.distance_point_to_plane(pt, plane_co, plane_no)",
                  "Has the same sign but gives no projected point."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::planeDistance(c[plane].point, c[plane].normal, c[point]);
            c.answer(found.status, distanceOut(found.distance), projectedOut(found.projected));
        });
        addTextbook("n · q − n · P, from the plane's equation, with no guard.", [this]<class T>(Calculation<T>& c) {
            const auto n = c.unit("n", "N", c[plane].normal);
            const T distance = c.step("d", "n · q − n · P", glm::dot(n, c[point]) - glm::dot(n, c[plane].point));
            c.set(distanceOut, distance);
            c.set(projectedOut, c.step("projected", "q − d n", c[point] - distance * n));
        });
        addGlm("point − glm::proj(point − P, N).", [this](Calculation<float>& c) {
            c.set(projectedOut, c[point] - glm::proj(c[point] - c[plane].point, c[plane].normal));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        requireOnPlane(in, "projected lies on the plane", projectedOut, rules);
    }

    void explain(const Values& in, Figure& figure) const override {
        if (!explainNormal(in, figure))
            return;
        const auto found = math::planeDistance(in[plane].point, in[plane].normal, in[point]);
        const Vec3 base = in[plane].point;
        const Term n = unitNormalTerm(*found.normal);

        const Term w =
            figure.step("@distance", {"w", Hue::Orange, in[point] - base}, "{0} − {1}", {in(point), in(plane)},
                        "The offset from any point of the plane to q.", Arrow{base, in[point]});

        const Term distance =
            figure.step("@distance", {"d", Hue::Green, *found.distance}, "{0} · {1}", {n, w},
                        "The distance is the part of w along the normal: positive in front, negative behind.",
                        Shape{Segment{in[point], *found.projected}}.as(Role::Result).withValue());
        const Quad quad = quadOf(figure);
        const bool overBase = math::norm(*found.projected - base) < 0.01 * quad.halfSide;
        figure.draw(RightAngle{*found.projected, in[point], overBase ? quad.at(1, 0) : base}, distance).unlabelled();

        const Term projected = figure.step("@projected", {"projected", Hue::Green, *found.projected}, "{0} − {1} · {2}",
                                           {in(point), distance, n}, "Move q back along the normal by that distance.");
        figure.extend(quad, *found.projected, Hue::Purple);
        figure.draw(Segment{base, *found.projected}).as(Role::Guide).dashed();
        drawProjected(figure, projected, *found.distance);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<PlaneDistance>();
}

} // namespace vl::plane_distance
