#include "scenes/math/quaternion_steps.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/quaternion.hpp>

namespace vl::quaternion_steps {
namespace {

using enum math::Alignment;
using Turn = math::QuaternionSteps<double>;

enum class Mode { Absolute, Full };

constexpr double fanRadius = 2.6;
constexpr double modelSize = 0.6;
constexpr int mostStepsDrawn = 6;

/// Returns the final orientation in float32 when each step turns the one before, with no renormalising.
Quat accumulated(const Turn& turn, int steps) {
    const glm::quat delta(turn.swing.part(1.0 / steps));
    glm::quat q(turn.start);
    for (int i = 0; i < steps; ++i)
        q = delta * q;
    return {q};
}

class QuaternionSteps final : public Scene {
    Input<Quat> from =
        orientationInput({"from", "q_from", Hue::Blue, "The orientation to start from"}, xyzw(0.47, -0.68, 0.28, 0.5));
    Input<Quat> to =
        orientationInput({"to", "q_to", Hue::Orange, "The orientation to turn toward"}, xyzw(-0.4, -0.88, -0.17, 0.2));
    Input<int> steps = integerInput({"steps", "N", Hue::Ink, "How many equal steps to take"}, 4, {1, 10000});
    Input<Mode> mode = choiceInput<Mode>("mode", "How each step is found", {"absolute", "full"});
    Input<double> progress = numberInput({"progress", "", Hue::Ink, "How far the solid model has turned"}, 0, {0, 1});

    Output<Angle> angleOut = result({"angle", Hue::Green, Measure::Angle, "between the two up vectors"});
    Output<Vec3> axisOut = result({"axis", Hue::Green, Measure::Direction, "unit, perpendicular to both ups"});
    Output<std::vector<Vec3>> upsOut = result(
        {"ups", Hue::Grey, Measure::Direction, "steps + 1 unit vectors, evenly from the first up to the second"});
    Output<Angle> twistOut =
        result({"twist", Hue::Yellow, Measure::Angle, "0 to 180: the roll that is left once the ups agree"});
    Output<Angle> fullAngleOut = result({"full_angle", Hue::Ink, Measure::Angle, "0 to 180: the whole rotation"});

    [[nodiscard]] auto query(const auto& in) const { return math::quaternionSteps(in[from], in[to], in.local()); }

public:
    QuaternionSteps()
        : Scene("quaternion-steps", "Quaternion steps", "Rotations",
                "How do you turn one orientation toward another, a step at a time?", {20, 22}) {
        addStatus(Apart, {"ok", StatusKind::Ordinary, "The two ups give one axis and one angle."});
        addStatus(Parallel,
                  {"parallel", StatusKind::EdgeCase, "The ups already agree, so there is no axis to turn about."});
        addStatus(Opposite,
                  {"opposite", StatusKind::EdgeCase, "The ups are opposite: any perpendicular axis is right."});
        setTimeline({progress, Repeat::Bounce, steadyPace(1, 3), "from", "to"});

        addPreset("ordinary",
                  "The last step has the right up, but its nose points elsewhere. That remaining roll is the twist.");
        addPreset("incremental", "Each of 4,000 float32 steps turns the one before, so their rounding errors add up.",
                  {steps(4000)}, "incremental");
        addPreset("full", "Slerp turns about a different axis, and removes the twist on the way.", {mode(Mode::Full)});
        addPreset("twist-only", "The ups agree, so aligning them does nothing. All of the 90° is twist about up.",
                  {from(xyzw(0, 0, 0, 1)), to(xyzw(0, 1, 0, 1))})
            .viewpoint = {20, 45};
        addPreset("opposite", "The cross product is zero, yet half a turn is needed. Any perpendicular axis will do.",
                  {from(xyzw(0, 1, 0, 1)), to(xyzw(1, 0, -1, 0)), steps(6)});
        addPreset("other-sign", "q and −q are one orientation: there is nothing to turn.",
                  {to(xyzw(-0.47, 0.68, -0.28, -0.5))});

        markDisplayOnly(progress);
        searchWithin(steps, 1, 16);
        addMethods();
        // These make the two ups equal or opposite, with any roll.
        for (const bool opposite : {false, true})
            addEdgeCase([this, opposite](Values& in, Random& random) {
                const Axes& local = in.local();
                const Quat roll(random.between(-3, 3), local.up);
                in.set(to(math::rescaled(in[from] * (opposite ? roll * Quat(0, local.right) : roll))));
            });

        setNotes("`mode` `absolute` turns the start by i · Δ.  `full` is a slerp, which also takes out the twist, and "
                 "`ups` follow it. For opposite ups the axis is `from`'s right. At most six of the steps are drawn.");
        setCode({"quaternion_steps.hpp", "quaternionSteps(from, to, local)"},
                {{OpenGl, "glm::rotation(fromUp, toUp), glm::slerp",
                  "rotation needs unit vectors and snaps to identity once their dot is within machine epsilon of 1."},
                 {Unity, "Quaternion.FromToRotation, Quaternion.RotateTowards",
                  "FromToRotation aligns the ups in one call, while RotateTowards steps the full rotation by degrees."},
                 {Unreal, "FQuat::FindBetween(FromUp, ToUp)",
                  "Gives the shortest turn in one call from vectors of any length, leaving the twist."},
                 {Godot, "Quaternion(from_up, to_up), Quaternion.slerp",
                  "The constructor gives the shortest arc in one call, and slerp needs unit quaternions."},
                 {Roblox, "CFrame.fromRotationBetweenVectors(from, to), CFrame:Lerp",
                  "Both give CFrames, as there is no quaternion type."},
                 {Blender, "from_up.rotation_difference(to_up)",
                  "Normalises both vectors and returns the whole turn as a w-first quaternion."}});
    }

private:
    [[nodiscard]] Quat after(const Values& in, const Turn& turn, double fraction) const {
        return in[mode] == Mode::Full ? turn.slerped(fraction) : turn.swung(fraction);
    }

    /// Gives the list of ups. `upAfter` returns the up vector after a fraction of the turn.
    template <class T>
    void setUps(Calculation<T>& c, const auto& upAfter) const {
        auto& ups = c.list(upsOut);
        for (int i = 0; i <= c[steps]; ++i)
            ups.emplace_back(upAfter(static_cast<T>(i) / static_cast<T>(c[steps])));
    }

    template <class T>
    void textbook(Calculation<T>& c, bool incremental) const {
        const auto start = glm::normalize(c[from]);
        const auto end = glm::normalize(c[to]);
        const auto a = c.step("a", "from · up", start * c.local().up);
        const auto b = c.step("b", "to · up", end * c.local().up);
        const T angle = c.acos("θ", "a · b", glm::dot(a, b));
        const auto axis = c.unit("axis", "a × b", glm::cross(a, b));
        const auto aligned = glm::angleAxis(angle, axis) * start;
        c.set(angleOut, angle);
        c.set(axisOut, axis);
        c.set(twistOut, 2 * c.acos("half twist", "|aligned · to|", std::abs(glm::dot(aligned, end))));
        c.set(fullAngleOut, 2 * c.acos("half φ", "|from · to|", std::abs(glm::dot(start, end))));

        const auto delta = glm::angleAxis(angle / static_cast<T>(c[steps]), axis);
        auto q = start;
        if (c[mode] == Mode::Full)
            setUps(c, [&](T fraction) { return glm::slerp(start, end, fraction) * c.local().up; });
        else if (incremental)
            setUps(c, [&](T fraction) { return (q = fraction > 0 ? delta * q : q) * c.local().up; });
        else
            setUps(c, [&](T fraction) { return glm::angleAxis(fraction * angle, axis) * a; });
        if (incremental)
            c.step("last", "Δ Δ … Δ from", q, "Each step adds its own rounding to that of all the steps before.");
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto turn = query(c);
            const auto& path = c[mode] == Mode::Full ? turn.full : turn.swing;
            c.answer(turn.ups.alignment, angleOut(turn.ups.radians),
                     axisOut(turn.ups.alignment == Parallel ? std::nullopt : std::optional(turn.swing.axis)),
                     twistOut(turn.twist.radians), fullAngleOut(turn.full.radians));
            setUps(c, [&](auto fraction) { return path.part(fraction) * turn.upFrom; });
        });
        addTextbook("Finds each angle by acos, and the axis by unit(a × b).", [this](auto& c) { textbook(c, false); });
        addGlm("glm::slerp along glm::rotation between the two ups.", [this](Calculation<float>& c) {
            const glm::quat start = glm::normalize(c[from]);
            const glm::quat end = glm::normalize(c[to]);
            const glm::quat goal =
                c[mode] == Mode::Full ? end : glm::rotation(start * c.local().up, end * c.local().up) * start;
            setUps(c, [&](float fraction) { return glm::slerp(start, goal, fraction) * c.local().up; });
        });
        addTrap("incremental", "The textbook method, except that each step turns the one before.",
                [this](auto& c) { textbook(c, true); });
    }

    void constrain(const Values& in, Rules& rules) const override {
        using Ups = std::vector<Vec3>;
        const Turn turn = query(in);
        const bool full = in[mode] == Mode::Full;
        rules.noAnswerAt(Rules::angle(turn.ups.radians), axisOut);
        rules.anyChoiceAt(Rules::angle(pi - turn.ups.radians), axisOut, twistOut);
        rules.anyChoiceAt(Rules::angle(pi - (full ? turn.full.radians : turn.ups.radians)), upsOut);

        const auto swingAbout = [&](const Vec3& axis) { return glm::angleAxis(turn.ups.radians, math::unit(axis)); };
        rules.require("axis is perpendicular to both ups", axisOut, [&](const Vec3& axis) {
            return Rules::angle(std::max(std::abs(Rules::angleFromPerpendicular(axis, turn.upFrom).value),
                                         std::abs(Rules::angleFromPerpendicular(axis, turn.upTo).value)));
        });
        rules.require("twist is what the turn about axis leaves", twistOut, axisOut,
                      [&](Angle twist, const Vec3& axis) {
                          // An error in the axis causes twice that error in the roll.
                          return Rules::angle(
                              (twist.radians - math::turnBetween(swingAbout(axis) * turn.start, in[to]).radians) / 2);
                      });
        rules.require("twist is from 0° to 180°", twistOut,
                      [](Angle twist) { return Rules::angle(twist.radians - std::clamp(twist.radians, 0.0, pi)); });
        rules.require("ups has steps + 1 vectors", upsOut,
                      [&](const Ups& ups) { return Rules::ratio(static_cast<double>(ups.size()) - (in[steps] + 1)); });
        const auto errorFromEvenSteps = [&](const Ups& ups) {
            double worst = 0;
            for (std::size_t i = 0; i < ups.size(); ++i) {
                const double fraction = static_cast<double>(i) / in[steps];
                if (full && i > 0 && i + 1 < ups.size())
                    continue;
                worst = std::max(
                    {worst, std::abs(Rules::angleFromSame(ups[i], turn.upFrom).value - fraction * turn.ups.radians),
                     std::abs(Rules::angleFromSame(ups[i], turn.upTo).value - (1 - fraction) * turn.ups.radians)});
            }
            return Rules::angle(worst);
        };
        rules.require("ups go evenly from the first up to the second", upsOut, errorFromEvenSteps);
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        if (in.usesMethod("incremental") && in[mode] == Mode::Absolute)
            drawDrift(in, overlay.figure);
        overlay.arrow(axisOut, Vec3(0), 2.2);
        const auto* ups = overlay[upsOut];
        if (ups == nullptr || ups->empty())
            return;
        for (int i = mostStepsDrawn; i >= 0; --i)
            overlay.draw(upsOut.index, Arrow{Vec3(0), 0.8 * fanRadius * (*ups)[(ups->size() - 1) * i / mostStepsDrawn]})
                .scaled(0.7);
    }

    static Model modelOnFan(const Values& in, const Quat& orientation) {
        const Axes axes = in.local().turned(math::rotationMatrix(orientation));
        return {Mesh::Jet, fanRadius * axes.up, axes, modelSize};
    }

    /// Draws one input and adds the step for its up. The input stands beside the fan, so that its rings do not move as
    /// they are dragged.
    Term explainUp(const Values& in, Input<Quat> input, std::string_view symbol, double side, Figure& figure) const {
        const Axes& world = in.convention().world;
        const Vec3 stand = side * 3.5 * world.right - 1.7 * world.up;
        const Axes axes = in.local().turned(math::rotationMatrix(in[input]));
        Term up{symbol, in(input).hue, axes.up};
        figure.place(input, RingAnchor{stand});
        figure.draw(Model{Mesh::Jet, stand, axes, 1.2 * modelSize}, in(input)).as(Role::Input);
        figure.step("@upFrom @upTo", up, "{0} {1} {2}⁻¹",
                    {in(input), {"up", Hue::Ink, in.local().up}, in(input).byName()},
                    side < 0 ? "Where up points at the start." : "Where up should point at the end.",
                    Shape{Arrow{stand, stand + 1.3 * axes.up}}.scaled(0.8));
        figure.draw(Arrow{Vec3(0), 0.8 * fanRadius * axes.up}, up);
        return up;
    }

    void explain(const Values& in, Figure& figure) const override {
        const Turn turn = query(in);
        const Term a = explainUp(in, from, "a", -1, figure);
        const Term b = explainUp(in, to, "b", 1, figure);

        figure.step("@ups", {"θ", Hue::Green, Angle{turn.ups.radians}}, "atan2(‖{0} × {1}‖, {0} · {1})", {a, b},
                    "The cross product gives the sine, and the dot product gives the cosine.",
                    Shape{Arc{Vec3(0), 0.9 * turn.upFrom, turn.swing.axis, turn.swing.radians, true}}.withValue());

        constexpr std::array axisSentences{"Turn about the one line that is perpendicular to both ups.",
                                           "The cross product is zero, and no turn is needed.",
                                           "The cross product is zero, so take any perpendicular instead."};
        const Term axis = figure.step(
            "@swing", {"axis", Hue::Green, turn.ups.alignment == Parallel ? Datum() : Datum(turn.swing.axis)},
            "unit({0} × {1})", {a, b}, axisSentences.at(static_cast<std::size_t>(turn.ups.alignment)));
        if (turn.ups.alignment != Parallel)
            figure.draw(Arrow{-1.5 * turn.swing.axis, 2.2 * turn.swing.axis}, axis).as(Role::Result);

        explainFan(in, turn, figure);

        const Term landed{"q_aligned", Hue::Grey, turn.swung(1)};
        Model goal = modelOnFan(in, in[to]);
        goal.at *= 1.45;
        const Model last = modelOnFan(in, turn.swung(1));
        const bool full = in[mode] == Mode::Full;
        const Term twist =
            figure.step("@twist", {"twist", Hue::Yellow, Angle{turn.twist.radians}}, "∠({0}, {1})", {landed, in(to)},
                        full ? "Aligning the ups alone would leave this twist. Slerp's last step has none."
                             : "Aligning the ups cannot fix the twist about up.");
        figure.draw(Segment{last.at, goal.at}, {"", Hue::Orange}).as(Role::Guide).dashed();
        figure.draw(goal, in(to)).dashed();
        if (full) {
            figure.draw(modelOnFan(in, turn.slerped(1)), {"slerp", Hue::Purple})
                .as(Role::Result)
                .withRemark("ends here");
            return;
        }
        figure.draw(Arc{goal.at, 1.3 * modelSize * last.axes.forward, turn.twist.axis, turn.twist.radians, true}, twist)
            .withValue();

        figure.step("@oneCall", {"q_ab", Hue::Purple, turn.oneCall},
                    turn.ups.alignment == Opposite ? "({2}, 0)" : "unit({0} × {1}, 1 + {0} · {1})", {a, b, axis},
                    "A single from-to rotation needs no angle, and lands where the last step does.");
        figure.draw(modelOnFan(in, turn.oneCall * turn.start), {"q_ab", Hue::Purple})
            .as(Role::Result)
            .withRemark("aligns the ups");
    }

    void explainFan(const Values& in, const Turn& turn, Figure& figure) const {
        const bool full = in[mode] == Mode::Full;
        const auto& path = full ? turn.full : turn.swing;
        if (path.radians == 0)
            return;
        const Term axis{full ? "axis_full" : "axis", full ? Hue::Ink : Hue::Green, path.axis};
        const Term whole{full ? "φ" : "θ", axis.hue, Angle{path.radians}};

        if (full) {
            figure.step("@full", whole, "2 acos |{0} · {1}|",
                        {{"q_from", Hue::Blue, turn.start}, {"q_to", Hue::Orange, math::unit(in[to])}},
                        "The whole rotation, including the twist, is one turn about a different axis.");
            figure.draw(Arrow{-0.8 * path.axis, 2.0 * path.axis}, axis);
        }
        const Term delta = figure.step("@part", {"Δ", Hue::Grey, Angle{path.radians / in[steps]}}, "{0} / {1}",
                                       {whole, in(steps)}, "Share the angle equally among the steps.");
        figure.draw(Arc{Vec3(0), fanRadius * turn.upFrom, path.axis, path.radians}, {"", Hue::Grey}).as(Role::Guide);

        figure.step("@swung @slerped", {"q₁", Hue::Grey, after(in, turn, 1.0 / in[steps])}, "turn({0}, {1}) {2}",
                    {axis, delta, {"q_from", Hue::Blue, turn.start}},
                    "Step i turns the start by i · Δ, so no error builds up.");
        const int drawn = std::min(in[steps], mostStepsDrawn);
        for (int i = 1; i <= drawn; ++i) {
            const double step = std::round(static_cast<double>(i) * in[steps] / drawn);
            const Model model = modelOnFan(in, after(in, turn, step / in[steps]));
            figure.draw(Segment{Vec3(0), model.at}).as(Role::Guide).dashed();
            if (i < drawn)
                figure.draw(model, {"", Hue::Grey}).dashed();
        }
        figure.draw(modelOnFan(in, after(in, turn, in[progress])), {"", Hue::Blue});
    }

    /// Draws where the last of the float32 steps ends, and how far that is from the step that is computed directly.
    void drawDrift(const Values& in, Figure& figure) const {
        const Turn turn = query(in);
        if (turn.swing.radians == 0)
            return;
        const Quat drifted = accumulated(turn, in[steps]);
        const Model last = modelOnFan(in, drifted);
        figure.draw(last, {"drift", Hue::Red, Angle{math::turnBetween(turn.swung(1), drifted).radians}})
            .as(Role::Wrong)
            .withValue();
        figure.draw(Segment{Vec3(0), last.at}, {"‖last‖ − 1", Hue::Red, glm::length(drifted) - 1})
            .as(Role::Wrong)
            .withValue();
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<QuaternionSteps>();
}

} // namespace vl::quaternion_steps
