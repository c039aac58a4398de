#include "scenes/common/plane_scene.hpp"

namespace vl::plane_line {
namespace {

class PlaneLine final : public CrossingScene {
public:
    PlaneLine()
        : CrossingScene({"plane-line", "Line and plane", "Planes", "Where does a line meet a plane?"},
                        {{0, 1.5, 0}, {-0.5, 5, 1}, 2.5}, {-2, 4, 1.5}, {3, 0, 1}) {
        addPreset("ordinary", "t is a ratio: the gap from p₁ to the plane, over how much of it the segment closes.");
        addPreset("ends-on-the-plane", "t is exactly 1, and the ends count as on the segment.",
                  {levelPlane(1), p1({-2, 4, 1}), p2({1.5, 1, 1})});
        addCrossingPresets();

        setCode({"plane_line.hpp", "planeLine(plane_point, plane_normal, p1, p2)"},
                {{"opengl", "glm::intersectRayPlane(orig, dir, planeOrig, planeNormal, t)",
                  "Takes a ray and returns false for t ≤ 0 or n·dir within machine epsilon of 0."},
                 {"unity", "Plane.Raycast(ray, out enter)",
                  "Gives a distance along a ray, and false when parallel (enter = 0) or not ahead (enter ≤ 0)."},
                 {"unreal", "FMath::LinePlaneIntersection(P1, P2, Plane)",
                  "Returns only the point and leaves ruling out a parallel line to the caller."},
                 {"godot", "Plane.intersects_segment(from, to)",
                  "Returns null alike for before, beyond, parallel and coplanar."},
                 {"blender", "mathutils.geometry.intersect_line_plane(a, b, plane_co, plane_no)",
                  "Returns the point on the line with no t, or None when it finds none."}});
    }

private:
    [[nodiscard]] math::PlaneLine<double> query(const Values& in) const {
        return math::planeLine(in[plane].point, in[plane].normal, in[p1], in[p2]);
    }

    [[nodiscard]] Answer solve(const Values& in) const override {
        const auto line = query(in);
        return {statusOf(line.status),
                {{"t", Hue::Green, orNothing(line.t)}, {"hit", Hue::Green, orNothing(line.hit)}}};
    }

    void explain(const Values& in, Figure& figure) const override { explainCrossing(in, query(in), figure); }
};

} // namespace

const Scene& scene() {
    static const PlaneLine instance;
    return instance;
}

} // namespace vl::plane_line
