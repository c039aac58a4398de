#include "scenes/common/plane_scene.hpp"

#include <glm/gtx/intersect.hpp>

namespace vl::plane_line {
namespace {

class PlaneLine final : public CrossingScene {
    Output<double> tOut = result({"t", Hue::Green, Measure::Fraction, "0 at p1 and 1 at p2"});
    Output<Vec3> hit = result({"hit", Hue::Green, Measure::Position, "where the infinite line meets the plane"});

public:
    PlaneLine()
        : CrossingScene({"plane-line", "Line and plane", "Planes", "Where does a line meet a plane?"},
                        {{0, 1.5, 0}, {-0.5, 5, 1}, 2.5}, {-2, 4, 1.5}, {3, 0, 1}) {
        addPreset("ordinary", "t is the distance to the plane, divided by how far the segment moves toward the plane.");
        addPreset("ends-on-the-plane", "t is exactly 1, and the ends count as on the segment.",
                  {levelPlane(1), p1({-2, 4, 1}), p2({1.5, 1, 1})});
        addCrossingPresets();

        addMethods();

        setCode({"plane_line.hpp", "planeLine(plane_point, plane_normal, p1, p2)"},
                {{OpenGl, "glm::intersectRayPlane(orig, dir, planeOrig, planeNormal, t)",
                  "Takes a ray and returns false for t ≤ 0 or n·dir within machine epsilon of 0."},
                 {Unity, "Plane.Raycast(ray, out enter)",
                  "Gives a distance along a ray, and false when parallel (enter = 0) or not ahead (enter ≤ 0)."},
                 {Unreal, "FMath::LinePlaneIntersection(P1, P2, Plane)",
                  "Returns only the point and leaves ruling out a parallel line to the caller."},
                 {Godot, "Plane.intersects_segment(from, to)",
                  "Returns null alike for before, beyond, parallel and coplanar."},
                 {Blender, "mathutils.geometry.intersect_line_plane(a, b, plane_co, plane_no)",
                  "Returns the point on the line with no t, or None when it finds none."}});
    }

private:
    template <class T>
    void setHit(Calculation<T>& c, T t) const {
        c.set(tOut, t);
        c.set(hit, c.step("hit", "p₁ + t v", c[p1] + t * (c[p2] - c[p1])));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto line = math::planeLine(c[plane].point, c[plane].normal, c[p1], c[p2]);
            c.answer(line.status, tOut(line.t), hit(line.hit));
        });
        addTextbook("t = N · (P − p₁) / (N · v), with no guard.", [this](auto& c) { setHit(c, textbookT(c)); });
        addGlm("glm::intersectRayPlane from p₁, first forward and then backward.", [this](Calculation<float>& c) {
            const glm::vec3 v = c[p2] - c[p1];
            c.setNothing(tOut, hit);
            for (const float sign : {1.0F, -1.0F})
                if (float distance = 0; glm::intersectRayPlane(c[p1], sign * glm::normalize(v), c[plane].point,
                                                               glm::normalize(c[plane].normal), distance))
                    setHit(c, sign * distance / glm::length(v));
        });
        addTrap("parallel-to-normal", "Gives no hit when the line is parallel to the normal.",
                [this]<class T>(Calculation<T>& c) {
                    const auto across = glm::cross(c[plane].normal, c[p2] - c[p1]);
                    if (!math::isZero(across))
                        return setHit(c, textbookT(c));
                    c.mistake("across", "N × v", across,
                              "A line along the normal hits head-on. The case with no hit is N · v = 0.");
                    c.setNothing(tOut, hit);
                });
    }

    void constrain(const Values& in, Rules& rules) const override { constrainCrossing(in, rules, hit, tOut); }

    void explain(const Values& in, Figure& figure) const override {
        explainCrossing(in, math::planeLine(in[plane].point, in[plane].normal, in[p1], in[p2]), figure);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<PlaneLine>();
}

} // namespace vl::plane_line
