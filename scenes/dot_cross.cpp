#include "scenes/math/dot_cross.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/projection.hpp>
#include <glm/gtx/vector_angle.hpp>

namespace vl::dot_cross {
namespace {

using enum math::PairStatus;
using Found = math::DotCross<double>;

/// Returns the scale at which to draw the cross product. Its length is an area, which grows faster than the figure, so
/// a very large or small figure needs a scale other than 1.
double crossScale(const Vec3& a, const Vec3& b, const Figure& figure) {
    const double most = math::norm(a) / figure.span() * math::norm(b);
    return most == 0 || (most > 0.05 && most < 2.2) ? 1 : 1 / std::max(most, 1e-300);
}

class DotCross final : public Scene {
    Input<Vec3> a = vectorInput({"a", "a", Hue::Blue, "The first vector"}, {1.2, 0, 1.2});
    Input<Vec3> b = vectorInput({"b", "b", Hue::Orange, "The second vector"}, {1.8, 0, -0.2});

    Output<double> dotOut = result({"dot", Hue::Green, Measure::Amount, "the dot product"});
    Output<Vec3> crossOut = result({"cross", Hue::Purple, Measure::Amount, "the cross product of a and b"});
    Output<Angle> angleOut = result({"angle", Hue::Ink, Measure::Angle, "0 to 180, between a and b"});
    Output<Vec3> projectionOut = result({"projection", Hue::Green, Measure::Amount, "of a onto b"});

public:
    DotCross()
        : Scene("dot-cross", "Dot and cross", "Vectors", "What do the two products of two vectors measure?", {-8, 30}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "The two vectors span a plane."});
        addStatus(Parallel,
                  {"parallel", StatusKind::EdgeCase, "The vectors point the same way, so the cross product is zero."});
        addStatus(Opposite,
                  {"opposite", StatusKind::EdgeCase, "The vectors point opposite ways, so the cross product is zero."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "A zero vector has no direction, so there is no angle."});

        addPreset("ordinary",
                  "The dot product measures how much of a lies along b. The cross product measures their area.");
        addPreset("perpendicular",
                  "The dot product is exactly 0, and so is the projection. The area is as large as it can be.",
                  {a({0, 0, 1.5}), b({1.5, 0, 0})});
        addPreset("obtuse", "Past 90° the dot product is negative, and the projection points against b.",
                  {a({-1, 0, 1.2})});
        addPreset("swapped", "b × a = −(a × b): swapping the vectors flips the cross product, but not the dot product.",
                  {a({1.8, 0, -0.2}), b({1.2, 0, 1.2})});
        addPreset("parallel", "The parallelogram is flat. A zero cross product cannot be normalised.",
                  {a({1, 0.5, 0}), b({2, 1, 0})});
        addPreset("opposite",
                  "The cross product is zero here too. Only the dot product's sign tells this from parallel.",
                  {a({-1, -0.5, 0}), b({2, 1, 0})});
        addPreset("zero-vector", "Both products are 0, but there is no angle, and no line to project onto.",
                  {b({0, 0, 0})});
        addPreset("tiny-angle", "At 0.02°, the cosine rounds to 1 in float32, and acos says that there is no angle.",
                  {a({1, 0, 0.0003}), b({2, 0, 0})}, "textbook");
        addPreset("acos-nan", "Rounding lifts the cosine of these parallel vectors above 1, and acos gives NaN.",
                  {a({1, 1, 0}), b({2, 2, 0})}, "textbook");

        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(b(random.factor() * in[a])); });
        addEdgeCase([this](Values& in, Random& random) { in.set(b(-random.factor() * in[a])); });
        addEdgeCase([this](Values& in, Random& random) { in.set(b(random.offsetAcross(in[a]))); });

        setNotes("An area grows faster than the figure, so the cross product is drawn to a scale of its own where it "
                 "must be, and says so. `projection` is null if b is zero, and `angle` if either is.");
        setCode({"dot_cross.hpp", "dotCross(a, b)"},
                {{OpenGl, "glm::dot, glm::cross, glm::angle, glm::proj",
                  "angle gives radians by a clamped acos and needs unit vectors, and proj is NaN for a zero b."},
                 {Unity, "Vector3.Dot, Vector3.Cross, Vector3.Angle, Vector3.Project",
                  "Angle gives degrees by a clamped acos, and both it and Project give 0 for a zero vector."},
                 {Unreal, "FVector::DotProduct, FVector::CrossProduct", "Give the two products, but no angle."},
                 {Godot, "a.dot(b), a.cross(b), a.angle_to(b), a.project(b)",
                  "angle_to uses the same atan2 form, but gives radians and a number, not null, for a zero vector."},
                 {Roblox, "a:Dot(b), a:Cross(b), a:Angle(b)", "Angle gives radians, signed if an axis is passed."},
                 {Blender, "a.dot(b), a.cross(b), a.angle(b), a.project(b)",
                  "angle gives radians by acos, and raises ValueError for a zero vector unless given a fallback."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::dotCross(c[a], c[b]);
            c.answer(found.status, dotOut(found.dot), crossOut(found.cross), angleOut(found.angle),
                     projectionOut(found.projection));
        });
        addTextbook("θ = acos(a · b / (‖a‖ ‖b‖)), with no guard or clamp.", [this]<class T>(Calculation<T>& c) {
            const T dot = c.step("dot", "a · b", glm::dot(c[a], c[b]));
            const T cosine =
                c.divide("cos θ", "dot / (‖a‖ ‖b‖)", dot, "‖a‖ ‖b‖", glm::length(c[a]) * glm::length(c[b]));
            c.set(dotOut, dot);
            c.set(crossOut, glm::cross(c[a], c[b]));
            c.set(angleOut, c.acos("θ", "cos θ", cosine));
            c.set(projectionOut, c.divide("projection", "dot b / (b · b)", dot * c[b], "b · b", glm::dot(c[b], c[b])));
        });
        addGlm("glm::dot, glm::cross, glm::proj, and glm::angle of the unit vectors.", [this](Calculation<float>& c) {
            c.set(dotOut, glm::dot(c[a], c[b]));
            c.set(crossOut, glm::cross(c[a], c[b]));
            c.set(angleOut, glm::angle(glm::normalize(c[a]), glm::normalize(c[b])));
            c.set(projectionOut, glm::proj(c[a], c[b]));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const double most = math::norm(in[a]) * math::norm(in[b]);
        if (most == 0)
            return;
        const auto shareAlongInputs = [&](const Vec3& cross) {
            return Rules::ratio(
                std::max(std::abs(math::lengthAlong(cross, in[a])), std::abs(math::lengthAlong(cross, in[b]))) / most);
        };
        rules.require("cross is perpendicular to a and b", crossOut, shareAlongInputs);
        rules.require("projection lies along b", projectionOut,
                      [&](const Vec3& v) { return rules.length(math::norm(math::partAcross(v, in[b]))); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.arrow(crossOut, Vec3(0), crossScale(in[a], in[b], overlay.figure));
        overlay.point(projectionOut);
        overlay.arc(angleOut, Vec3(0), in[a], in[b], 0.45 * shorter(in));
    }

    [[nodiscard]] double shorter(const Values& in) const { return std::min(math::norm(in[a]), math::norm(in[b])); }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = math::dotCross(in[a], in[b]);
        figure.draw(Dot{Vec3(0)}, {"origin", Hue::Grey});

        const Term dot = figure.step("@dot", {"dot", Hue::Green, found.dot}, "{0} · {1}", {in(a), in(b)},
                                     "Multiply x by x, y by y and z by z, and add. The sum equals ‖a‖ ‖b‖ cos θ.");
        if (found.projection) {
            const Term projection =
                figure.step("@projection", {"projection", Hue::Green, *found.projection}, "{0} / ({1} · {1}) · {1}",
                            {dot, in(b)}, "The part of a that lies along b: its shadow on b's line.");
            figure.draw(Ray{Vec3(0), -in[b]}, {"", Hue::Orange}).as(Role::Guide).dashed();
            figure.draw(Ray{in[b], in[b]}, {"", Hue::Orange}).as(Role::Guide).dashed();
            figure.draw(Segment{in[a], *found.projection}, {"", Hue::Green}).dashed().scaled(0.7);
            figure.draw(RightAngle{*found.projection, in[a], *found.projection + in[b]}, projection).unlabelled();
            // Where a lies along b, a thick line would hide it.
            figure.draw(Segment{Vec3(0), *found.projection}, projection)
                .unlabelled()
                .scaled(found.status == Ok ? 2.2 : 0.3);
            figure.draw(Dot{*found.projection}, projection)
                .as(Role::Result)
                .withRemark(found.dot > 0   ? "(dot > 0)"
                            : found.dot < 0 ? "(dot < 0)"
                                            : "(dot = 0)");
        }

        const Term cross =
            figure.step("@cross", {"cross", Hue::Purple, found.cross}, "{0} × {1}", {in(a), in(b)},
                        found.status != Ok ? "The cross product is zero, since a and b span no plane."
                        : in.convention().world.leftHanded()
                            ? "Curl your left hand's fingers from a to b, and the thumb points along a × b."
                            : "Curl your right hand's fingers from a to b, and the thumb points along a × b.");
        if (found.status == Ok)
            explainCross(in, found, figure);
        if (!found.angle)
            return;

        figure.step("@angle @atan2", {"θ", Hue::Ink, Angle{found.angle->radians}}, "atan2(‖{0}‖, {1})", {cross, dot},
                    {"The cross product gives the sine, and the dot product gives the cosine.",
                     "acos of the cosine alone loses its digits near 0° and 180°, and is NaN above 1."},
                    Shape{arcBetween(Vec3(0), in[a], in[b], 0.3 * shorter(in))}.withValue());
    }

    void explainCross(const Values& in, const Found& found, Figure& figure) const {
        const double scale = crossScale(in[a], in[b], figure);
        const Term cross{"cross", Hue::Purple, found.cross};
        const Vec3 tip = scale * found.cross;
        figure.draw(Arrow{Vec3(0), tip}, cross).as(Role::Result).withRemark(scale == 1 ? "" : "(not to scale)");
        figure.draw(RightAngle{Vec3(0), tip, in[b]}, cross).unlabelled();
        if (math::norm(tip) > 0.25 * figure.span())
            figure
                .draw(Arc{0.62 * tip, 0.13 * figure.span() * math::unit(in[a]), found.angle->axis, 1.6 * pi, true},
                      {"", Hue::Purple})
                .as(Role::Result)
                .scaled(0.5)
                .withRemark(in.convention().world.leftHanded() ? "left-hand rule" : "right-hand rule");

        const Term area = figure.step("@cross", {"area", Hue::Purple, math::norm(found.cross)}, "‖{0}‖", {cross},
                                      "The cross product's length is the area of the parallelogram: ‖a‖ ‖b‖ sin θ.",
                                      Shape{Polygon{{Vec3(0), in[a], in[a] + in[b], in[b]}}}.unlabelled());
        figure.draw(Polyline{{in[a], in[a] + in[b], in[b]}}, area).as(Role::Guide).unlabelled();
        figure.draw(Note{0.72 * (in[a] + in[b])}, area).withValue();
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<DotCross>();
}

} // namespace vl::dot_cross
