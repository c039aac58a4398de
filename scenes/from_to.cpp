#include "scenes/math/from_to.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/look_at.hpp"

#include <glm/gtx/quaternion.hpp>

namespace vl::from_to {
namespace {

using enum math::FromToStatus;
using Found = math::FromTo<double>;

constexpr double radius = 2;
constexpr double axisLength = 1.15 * radius;

class FromTo final : public Scene {
    Input<Vec3> from = directionInput({"from", "from", Hue::Blue, "The direction to start from"}, {-3, 1, 2});
    Input<Vec3> to = directionInput({"to", "to", Hue::Orange, "The direction to reach"}, {2, 2, 1});

    Output<Angle> angleOut = result({"angle", Hue::Green, Measure::Angle, "0 to 180, between from and to"});
    Output<Vec3> axisOut = result({"axis", Hue::Green, Measure::Direction, "unit, perpendicular to both"});
    Output<Quat> rotationOut =
        result({"rotation", Hue::Purple, Measure::Rotation, "the shortest that turns from onto to"});

public:
    FromTo()
        : Scene("from-to", "From-to rotation", "Rotations", "Which rotation turns one direction onto another?",
                {20, 24}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "The two directions give one axis and one angle."});
        addStatus(Parallel, {"parallel", StatusKind::EdgeCase,
                             "The directions already agree, so the rotation is the identity, with no axis."});
        addStatus(Opposite, {"opposite", StatusKind::EdgeCase,
                             "The directions are opposite, so half a turn about any perpendicular axis is right."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "A zero vector has no direction, so nothing is turned."});

        addPreset("ordinary",
                  "Many rotations would do. The shortest turns about the axis that is perpendicular to both.");
        addPreset("parallel", "The cross product is zero, and normalising it would give NaN. No turn is needed.",
                  {to({-6, 2, 4})});
        addPreset("opposite",
                  "The cross product is zero again, yet half a turn is needed. Any axis on the ring will do.",
                  {to({3, -1, -2})});
        addPreset("nearly-opposite", "One degree short of opposite, a small drag swings the axis right round.",
                  {from({-1, 0, 0}), to({1, 0.0175, 0})});
        addPreset("zero-vector", "With no direction to turn onto, the answer is the identity.", {to({0, 0, 0})});
        addPreset("glm-no-turn",
                  "Because of rounding, glm::rotation misses that these are opposite, and does not turn at all.",
                  {from({1, 2, 3}), to({-1, -2, -3})}, "glm")
            .viewpoint = {-110, 40};

        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(to(random.factor() * in[from])); });
        addEdgeCase([this](Values& in, Random& random) { in.set(to(-random.factor() * in[from])); });

        setNotes("For parallel directions, or a zero one, the rotation is the identity and there is no axis. For "
                 "opposite ones, any perpendicular axis is right.");
        setCode(
            {"from_to.hpp", "fromTo(from, to)"},
            {{OpenGl, "glm::rotation(from, to)",
              "Needs unit vectors, and can give a quaternion of almost no length for opposite ones."},
             {Unity, "Quaternion.FromToRotation(from, to)", "Gives the rotation alone, from vectors of any length."},
             {Unreal, "FQuat::FindBetween(From, To)", "Gives the rotation alone, from vectors of any length."},
             {Godot, "Quaternion(from, to)", "The constructor gives the shortest arc, and no angle or axis."},
             {Roblox, "CFrame.fromRotationBetweenVectors(from, to)", "Gives a CFrame, as there is no quaternion type."},
             {Blender, "from_vector.rotation_difference(to)", "Normalises both and returns a w-first quaternion."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::fromTo(c[from], c[to]);
            c.answer(found.status, angleOut(found.angle), axisOut(found.axis), rotationOut(found.rotation));
        });
        addTextbook("Finds the angle by acos and the axis by unit(a × b), with no guard.", [this](auto& c) {
            const auto a = c.unit("a", "from", c[from]);
            const auto b = c.unit("b", "to", c[to]);
            const auto angle = c.acos("θ", "a · b", glm::dot(a, b));
            const auto axis = c.unit("axis", "a × b", glm::cross(a, b));
            c.set(angleOut, angle);
            c.set(axisOut, axis);
            c.set(rotationOut, glm::angleAxis(angle, axis));
        });
        addGlm("glm::rotation(normalize(from), normalize(to)).", [this](Calculation<float>& c) {
            c.set(rotationOut, glm::rotation(glm::normalize(c[from]), glm::normalize(c[to])));
        });
        addTrap("half-way", "unit(a × b, 1 + a · b), with no guard.", [this]<class T>(Calculation<T>& c) {
            const auto a = c.unit("a", "from", c[from]);
            const auto b = c.unit("b", "to", c[to]);
            const T w = c.step("w", "1 + a · b", 1 + glm::dot(a, b));
            c.set(rotationOut, c.unit("q", "(a × b, w)", math::Quaternion<T>(w, glm::cross(a, b))));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        if (math::isZero(in[from]) || math::isZero(in[to]))
            return rules.noAnswerAt(Rules::ratio(0), rotationOut);
        const double angle = Rules::angleFromSame(in[from], in[to]).value;
        rules.noAnswerAt(Rules::angle(angle), axisOut);
        rules.anyChoiceAt(Rules::angle(pi - angle), axisOut, rotationOut);
        rules.require("rotation turns from onto to", rotationOut,
                      [&](const Quat& q) { return Rules::angleFromSame(math::rotationMatrix(q) * in[from], in[to]); });
        rules.require("rotation is the shortest", rotationOut, [&](const Quat& q) {
            return Rules::angle(math::turnBetween(xyzw(0, 0, 0, 1), q).radians - angle);
        });
        rules.require("axis is perpendicular to from", axisOut,
                      [&](const Vec3& axis) { return Rules::angleFromPerpendicular(axis, in[from]); });
        rules.require("rotation turns about axis", rotationOut, axisOut, [&](const Quat& q, const Vec3& axis) {
            return Rules::angle(glm::length(glm::cross(math::vectorPart(q), axis)) / 2);
        });
    }

    /// Returns a model that starts out facing along `from`, and is then turned by `rotation`.
    [[nodiscard]] Model carried(const Values& in, const Mat3& rotation) const {
        const Axes start = math::lookAt(Vec3(0), in[from], in.convention().world.up, in.local()).axes;
        const Axes axes = start.turned(rotation);
        return {Mesh::Jet, 1.42 * radius * axes.forward, axes, 0.28 * radius};
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.arrow(axisOut, Vec3(0), axisLength);
        overlay.arc(angleOut, Vec3(0), in[from], in[to], 0.6 * radius);
        if (const Quat* q = overlay[rotationOut]; q != nullptr && !math::isZero(in[from])) {
            Model model = carried(in, glm::mat3_cast(*q));
            model.at *= 1.3;
            overlay.draw(rotationOut.index, model);
        }
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = math::fromTo(in[from], in[to]);
        const Term rotation{"rotation", Hue::Purple, found.rotation};
        figure.draw(Sphere{Vec3(0), radius}, {"", Hue::Grey}).as(Role::Guide);
        figure.drawDirection(in, from, Vec3(0), radius);
        figure.drawDirection(in, to, Vec3(0), found.status == Parallel ? 0.75 * radius : radius);
        if (!found.angle) {
            figure.check("@degenerate", "{0} = 0", {in(math::isZero(in[from]) ? from : to)},
                         "There is no direction, so keep the identity.");
            return;
        }

        const Term angle = figure.step("@angle @atan2", {"θ", Hue::Green, Angle{found.angle->radians}},
                                       "atan2(‖{0} × {1}‖, {0} · {1})", {in(from), in(to)},
                                       "The cross product gives the sine, and the dot product gives the cosine.");
        figure.draw(carried(in, Mat3(1)), {"", Hue::Blue}).dashed(found.status != Parallel);
        if (!found.axis) {
            figure.step("@identity", rotation, "(0, 0, 0, 1)", {}, "There is no axis, and no turn is needed.",
                        Shape{Note{Vec3(0)}}.withRemark("is the identity"));
            return;
        }
        const Vec3 start = math::unit(in[from]);
        figure.draw(Arc{Vec3(0), 0.4 * radius * start, *found.axis, found.angle->radians}, angle).withValue();

        const Term axis =
            figure.step("@axis", {"axis", Hue::Green, orNothing(found.axis)},
                        found.status == Ok ? "unit({0} × {1})" : "any perpendicular to {0}", {in(from), in(to)},
                        found.status == Ok ? "Turn about the one line that is perpendicular to both."
                                           : "The cross product is zero. Every axis on the ring turns from onto to.",
                        Shape{Arrow{Vec3(0), axisLength * *found.axis}}.as(Role::Result));
        figure.draw(RightAngle{Vec3(0), *found.axis, start}, axis).unlabelled();
        if (found.status == Opposite)
            figure.draw(Arc{Vec3(0), radius * *found.axis, start, 2 * pi}, axis).dashed().scaled(0.7).unlabelled();

        figure.step("@rotation @scalar", rotation, "(sin({1}/2) {0}, cos({1}/2))", {axis, angle},
                    {"A quaternion holds the axis and half the angle.",
                     "Computed with no trigonometry, as unit(sin θ · axis, 1 + cos θ)."},
                    Shape{Arc{Vec3(0), radius * start, *found.axis, found.angle->radians, true}}.as(Role::Result));
        figure.draw(carried(in, math::rotationMatrix(found.rotation)), {"", Hue::Purple}).as(Role::Result);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<FromTo>();
}

} // namespace vl::from_to
