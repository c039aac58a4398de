#include "scenes/math/reflection.hpp"
#include "scenes/common/plane_scene.hpp"

namespace vl::reflection {
namespace {

class Reflection final : public CrossingScene {

    Output<Vec3> hitOut = result({"hit", Hue::Green, Measure::Position, "where the infinite line meets the plane"});
    Output<Vec3> reflectedOut =
        result({"reflected", Hue::Green, Measure::Direction, "unit: the direction from p1 to p2, bounced"});
    Output<Angle> angleOut = result({"angle", Hue::Ink, Measure::Angle, "0 to 90, from the normal"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::reflection(in[plane].point, in[plane].normal, in[p1], in[p2]);
    }

public:
    Reflection()
        : CrossingScene({"reflection", "Reflection", "Planes", "Which way does a ray bounce off a plane?", {12, 22}},
                        {{1, 1, -1}, {0, 1, 0}, 3}, {-3, 4.5, 0}, {1, -0.5, 1}) {
        addPreset("ordinary", "The bounce keeps the part of V along the normal, and flips the part across it.");
        addPreset("mixed-up", "GLSL's reflect takes the incoming direction, −V. Given V, it points into the surface.",
                  {}, "mixed-up");
        addPreset("from-behind", "n appears twice in the formula, so its sign cancels: both faces are mirrors.",
                  {levelPlane(3), p1({-2, 0, 1}), p2({2, 4, 1})});
        addCrossingPresets();

        addMethods();

        setNotes("V = unit(p1 − p2), and R = 2(n · V)n − V. The method `mixed-up` shows what GLSL's `reflect`, which "
                 "takes −V, "
                 "returns for V.");
        setCode({"reflection.hpp", "reflection(plane_point, plane_normal, p1, p2)"},
                {{OpenGl, "glm::reflect(I, N)", "Takes the incoming direction, −V, and needs a unit normal."},
                 {Unity, "Vector3.Reflect(inDirection, inNormal)",
                  "Takes the incoming direction, −V, and needs a unit normal."},
                 {Unreal, "FMath::GetReflectionVector(Direction, SurfaceNormal)", "Takes the incoming direction, −V."},
                 {Godot, "Vector3.bounce(n), Vector3.reflect(n)",
                  "bounce takes −V while reflect takes V (the opposite of GLSL's), and both need a unit normal."},
                 {Blender, "Vector.reflect(mirror)",
                  "Is called on the incoming direction, −V, and normalises the normal itself."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto [line, bounce] = query(c);
            c.answer(line.status, hitOut(line.hit));
            if (!bounce)
                return c.setNothing(reflectedOut, angleOut);
            c.set(reflectedOut(bounce->reflected), angleOut(bounce->radians));
        });
        addTextbook("R = 2 (n · V) n − V, and the angle by acos.", [this]<class T>(Calculation<T>& c) {
            c.set(hitOut, c[p1] + textbookT(c) * (c[p2] - c[p1]));
            const auto n = c.unit("n", "N", c[plane].normal);
            const auto back = c.unit("V", "p₁ − p₂", c[p1] - c[p2]);
            c.set(reflectedOut, c.step("R", "2 (n · V) n − V", 2 * glm::dot(n, back) * n - back));
            c.set(angleOut, c.acos("θ", "|n · V|", std::abs(glm::dot(n, back))));
        });
        addGlm("glm::reflect(normalize(p2 − p1), normalize(N)).", [this](Calculation<float>& c) {
            c.set(reflectedOut, glm::reflect(glm::normalize(c[p2] - c[p1]), glm::normalize(c[plane].normal)));
        });
        addTrap("mixed-up", "Gives V to GLSL's reflect.", [this](auto& c) {
            const auto n = c.unit("n", "N", c[plane].normal);
            const auto back = c.unit("V", "p₁ − p₂", c[p1] - c[p2]);
            c.set(reflectedOut, c.mistake("R′", "reflect(V, n) = V − 2 (n · V) n", glm::reflect(back, n),
                                          "reflect takes the incoming direction, −V. Given V, it returns −R."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        constrainCrossing(in, rules, hitOut, reflectedOut, angleOut);
        const auto elevation = [&](const Vec3& v) { return Rules::angleFromPerpendicular(v, in[plane].normal).value; };
        rules.require("reflected leaves on the side that the ray came from, at the same angle", reflectedOut,
                      [&](const Vec3& r) { return Rules::angle(elevation(r) - elevation(in[p1] - in[p2])); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.point(hitOut);
        overlay.arrow(reflectedOut, query(in).line.hit.value_or(in[plane].point), 0.5 * overlay.figure.span());
    }

    void explain(const Values& in, Figure& figure) const override {
        const auto [line, bounce] = query(in);
        figure.marker(in(p1)).scaled(1.35);
        figure.marker(in(p2)).scaled(0.8);
        explainCrossing(in, line, figure);
        if (!bounce)
            return;

        const Vec3 hit = *line.hit;
        const double length = 0.5 * figure.span();
        const auto tip = [&](const Vec3& direction) { return hit + length * direction; };
        const Term n = unitNormalTerm(line.normal);

        const Term back =
            figure.step("@back", {"V", Hue::Orange, bounce->back}, "−{0} / ‖{0}‖", {{"v", Hue::Blue, line.along}},
                        "V points back the way the segment came, from p₂ toward p₁.",
                        Shape{Arrow{hit, tip(bounce->back)}}.scaled(1.3));

        const Term along = figure.step("@along", {"V_∥", Hue::Purple, bounce->along}, "({0} · {1}) {0}", {n, back},
                                       "The part of V along the normal.", Arrow{hit, tip(bounce->along)});

        figure.step("@across", {"V_⊥", Hue::Yellow, bounce->across}, "{0} − {1}", {back, along},
                    "The rest of V is perpendicular to the normal.", Arrow{tip(bounce->along), tip(bounce->back)});

        const Term reflected =
            figure.step("@reflected", {"R", Hue::Green, bounce->reflected}, "2 ({0} · {1}) {0} − {1}", {n, back},
                        "Keep the part along the normal and flip the part across it.");
        figure.draw(Arrow{tip(bounce->along), tip(bounce->reflected)}, {"", Hue::Yellow}).dashed();
        figure.draw(Arrow{hit, tip(bounce->reflected)}, reflected).as(Role::Result);

        const Term angle = figure.step("@angle", {"θ", Hue::Ink, Angle{bounce->radians}}, "acos |{0} · {1}|", {n, back},
                                       {"The ray leaves at the same angle from the normal as it arrived.",
                                        "Computed as atan2(‖n × V‖, |n · V|), which keeps its digits near 0°."});
        const Vec3 outward = glm::dot(bounce->back, line.normal) < 0 ? -line.normal : line.normal;
        figure.draw(arcBetween(hit, outward, bounce->back, 0.33 * length), angle);
        figure.draw(arcBetween(hit, outward, bounce->reflected, 0.33 * length), angle).withValue();
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Reflection>();
}

} // namespace vl::reflection
