#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/segment.hpp"

namespace vl::midpoint {
namespace {

enum class MidpointStatus { Ok };

class Midpoint final : public Scene {
    // An input has a name, a symbol, a colour, a help text and a default.
    Input<Vec3> a = pointInput({"a", "a", Hue::Blue, "One end"}, {-2, 1, 0});
    Input<Vec3> b = pointInput({"b", "b", Hue::Orange, "The other end"}, {2, 3, 0});
    Output<Vec3> middle = result({"middle", Hue::Green, Measure::Position, "halfway from a to b"});

public:
    Midpoint() : Scene("midpoint", "Midpoint", "Lines", "Which point is halfway between two others?") {
        addStatus(MidpointStatus::Ok, {"ok", StatusKind::Ordinary, "Any two points have a midpoint."});
        addPreset("ordinary", "The midpoint moves half as far as the end that you drag.");
        addPreset("same-point", "With a = b, all three are one point.", {b({-2, 1, 0})});
        // The Code tab shows the header, a call, and each engine's own call.
        setCode({"segment.hpp", "pointAt(a, b, 0.5F)"}, {{Unity, "Vector3.Lerp(a, b, 0.5f)", "Clamps its t."}});

        // In double this gives the right answer, and in float it is the method `robust`.
        setSolver([this]<class T>(Calculation<T>& c) {
            c.answer(MidpointStatus::Ok, middle(math::pointAt(c[a], c[b], T(0.5))));
        });
        addTextbook("Adds and halves.",
                    [this]<class T>(Calculation<T>& c) { c.set(middle, c.step("sum", "a + b", c[a] + c[b]) / T(2)); });
        addGlm("glm::mix(a, b, 0.5).", [this](Calculation<float>& c) { c.set(middle, glm::mix(c[a], c[b], 0.5F)); });
        addEdgeCase([this](Values& in, Random&) { in.set(b(-in[a])); });
    }

private:
    void constrain(const Values& in, Rules& rules) const override {
        rules.require("middle is as far from a as from b", middle,
                      [&](const Vec3& m) { return rules.length(distance(m, in[a]) - distance(m, in[b])); });
    }

    void explain(const Values& in, Figure& figure) const override {
        const Vec3 at = math::pointAt(in[a], in[b], 0.5);
        figure.step("@pointAt", {"m", Hue::Green, at}, "({0} + {1}) / 2", {in(a), in(b)}, "Average each coordinate.",
                    Shape{Dot{at}}.as(Role::Result));
        figure.draw(Segment{in[a], in[b]}).as(Role::Guide);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Midpoint>();
}

} // namespace vl::midpoint
