#include "scenes/math/chase.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/plot.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/look_at.hpp"

namespace vl::chase {
namespace {

using enum math::ChaseStatus;
using Found = math::Chase<double>;

constexpr double playedSeconds = 3;

/// The frame rate at which the `per-frame` method's fixed lerp factor is right.
constexpr double tunedRate = 60;

class Chase final : public Scene {
    Input<Vec3> position = pointInput({"position", "p", Hue::Blue, "Where the chaser is"}, {-1.5, 0.5, 2.5});
    Input<Vec3> forward = directionInput({"forward", "f", Hue::Blue, "Which way the chaser faces"}, {2, 0, 0.6});
    Input<Vec3> target = pointInput({"target", "q", Hue::Orange, "What the chaser follows"}, {0, 0.5, -3.5});
    Input<double> rate =
        numberInput({"turn_rate", "ω", Hue::Purple, "The fastest turn, in degrees a second", "°/s"}, 160, {0, 1440});
    Input<double> decay =
        numberInput({"decay", "λ", Hue::Green, "The distance shrinks as exp(-decay t)", "/s"}, 2, {0, 60});
    Input<double> dt = numberInput({"dt", "dt", Hue::Ink, "The length of a frame, in seconds", "s"}, 0.25, {0, 10});
    Input<double> time =
        numberInput({"time", "", Hue::Ink, "The time, which moves the model", "s"}, 0, {0, playedSeconds});

    Output<Angle> turnedOut = result({"turned", Hue::Purple, Measure::Angle, "the angle turned in this frame"});
    Output<Vec3> headingOut = result({"heading", Hue::Purple, Measure::Direction, "forward, after this frame"});
    Output<double> shareOut =
        result({"share", Hue::Green, Measure::Fraction, "the fraction of the distance that this frame covers"});
    Output<Vec3> movedOut = result({"moved", Hue::Green, Measure::Position, "the position, after this frame"});

public:
    Chase()
        : Scene("chase", "Chasing", "Rotations", "How do you follow a target the same way at every frame rate?",
                {0, 52}) {
        addStatus(Turning, {"turning", StatusKind::Ordinary,
                            "The chaser turns as far as its rate allows, and has more to turn."});
        addStatus(Facing, {"facing", StatusKind::Ordinary,
                           "The chaser faces the target within this frame, and stops turning."});
        addStatus(Behind, {"behind", StatusKind::EdgeCase,
                           "The target is straight behind, so every way round is equally short."});
        addStatus(AtTarget,
                  {"at-target", StatusKind::EdgeCase, "The chaser is at the target, so it keeps its heading."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "Forward is zero, so there is no heading to turn."});
        setTimeline({time, Repeat::Wrap, steadyPace(playedSeconds, playedSeconds)});
        setNotes("The results are those of one frame. The turn and the move are independent, as for a camera that "
                 "follows a player. With the target straight behind, any way round is right, and VectorLab turns about "
                 "the world's up. The status is `facing` and not `behind` if the chaser can make the half turn within "
                 "the frame. There is no `glm` method, since GLM has no such call.");

        addPreset("ordinary",
                  "Each frame turns by at most ω dt, and covers the same fraction of the remaining distance.");
        addPreset("facing", "The remaining turn is less than ω dt, so the chaser turns just that far.",
                  {forward({2, 0, -2})});
        addPreset("overshoot", "Always turning the full ω dt carries the heading past the target, and it then jitters.",
                  {forward({1.5, 0, -2})}, "no-stop");
        addPreset("behind",
                  "Straight behind, f × aim is zero and the textbook gives NaN. Any perpendicular axis will do.",
                  {forward({-1, 0, 4})}, "textbook");
        addPreset("per-frame",
                  "A lerp factor that was tuned at 60 frames a second is too slow at 4, and too fast at 144.", {},
                  "per-frame");
        addPreset("long-frame",
                  "In one long frame λ dt passes 1, and the lerp overshoots. 1 − exp(−λ dt) never passes 1.",
                  {dt(0.75)}, "rate-times-dt");
        addPreset("at-target", "There is no direction to the target, so the heading is kept.",
                  {target({-1.5, 0.5, 2.5})});
        addPreset("no-forward", "A zero forward cannot be turned, but the chaser still moves.", {forward({0, 0, 0})});

        showOnlyWhen(time, [](const Values&) { return false; });
        markDisplayOnly(time);
        searchWithin(rate, 0, 720);
        searchWithin(decay, 0, 30);
        searchWithin(dt, 0, 1);
        addMethods();
        addEdgeCase(
            [this](Values& in, Random& random) { in.set(forward(random.sign() * (in[target] - in[position]))); });
        addEdgeCase([this](Values& in, Random& random) { in.set(dt(1 / random.between(24, 240))); });

        setCode({"chase.hpp", "chase(position, forward, target, turn_rate, decay, dt, world_up)"},
                {{Unity, "Vector3.RotateTowards, Vector3.Lerp(p, q, 1 - Mathf.Exp(-decay * dt))",
                  "RotateTowards takes radians. Lerp clamps its t, which hides an overshoot."},
                 {Unreal, "FMath::VInterpNormalRotationTo, FMath::VInterpTo",
                  "VInterpTo takes speed × dt, clamped to 1, so it depends on the frame rate. A speed of 0 jumps to "
                  "the target."},
                 {Godot, "p.lerp(q, 1 - exp(-decay * delta))", "lerp does not clamp."},
                 {Roblox, "p:Lerp(q, 1 - math.exp(-decay * dt))", "Lerp does not clamp."}});
    }

private:
    [[nodiscard]] Found after(const Values& in, double seconds) const {
        return math::chase(in[position], in[forward], in[target], in[rate], in[decay], seconds,
                           in.convention().world.up);
    }

    template <class T>
    void move(Calculation<T>& c, T share) const {
        c.set(shareOut, share);
        c.set(movedOut, c[position] + share * (c[target] - c[position]));
    }

    template <class T>
    void turn(Calculation<T>& c, bool stops) const {
        const auto ahead = c.unit("f", "forward", c[forward]);
        const auto aim = c.unit("aim", "target − position", c[target] - c[position]);
        const T needed = c.acos("θ", "f · aim", glm::dot(ahead, aim));
        const auto axis = c.unit("axis", "f × aim", glm::cross(ahead, aim));
        T turned = glm::radians(c[rate]) * c[dt];
        if (!(turned <= needed))
            turned = stops ? needed
                           : glm::radians(c.mistake("degrees turned", "ω dt", c[rate] * c[dt],
                                                    "This angle is more than there is left to turn."));
        c.set(turnedOut, turned);
        c.set(headingOut, glm::angleAxis(turned, axis) * ahead);
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::chase(c[position], c[forward], c[target], c[rate], c[decay], c[dt], c.world().up);
            c.answer(found.status, turnedOut(found.turned), headingOut(found.heading), shareOut(found.share),
                     movedOut(found.moved));
        });
        addTextbook("Turns about unit(f × aim) by at most acos(f · aim), with no guard.", [this](auto& c) {
            turn(c, true);
            move(c, 1 - std::exp(-c[decay] * c[dt]));
        });
        addTrap("no-stop", "Always turns by the full ω dt.", [this](auto& c) { turn(c, false); });
        addTrap("per-frame", "Lerps by a fixed factor, which was tuned at 60 frames a second.",
                [this]<class T>(Calculation<T>& c) {
                    move(c,
                         c.mistake("share", "1 − exp(−λ / 60)", 1 - std::exp(-c[decay] / T(tunedRate)),
                                   "The code counts frames and not seconds, so its speed depends on the frame rate."));
                });
        addTrap("rate-times-dt", "Lerps by λ dt.", [this](auto& c) {
            move(c, c.mistake("share", "λ dt", c[decay] * c[dt],
                              "λ dt is only the first term of 1 − exp(−λ dt). Above 1 the lerp overshoots, and above 2 "
                              "it diverges."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Vec3 aim = in[target] - in[position];
        const Found found = after(in, in[dt]);
        rules.noAnswerAt(Rules::separation(in[position], in[target]), turnedOut, headingOut);
        rules.noAnswerAt({math::norm(in[forward]), 0, 0, Unit::None}, turnedOut);
        rules.anyChoiceAt(Rules::angleFromSame(in[forward], -aim), headingOut);
        rules.require("heading has turned as far as it may, and no further", headingOut, [&](const Vec3& heading) {
            return Rules::angle(Rules::angleFromSame(heading, in[forward]).value - found.turned);
        });
        rules.require("heading is nearer to the target by the angle turned", headingOut, [&](const Vec3& heading) {
            return Rules::angle(Rules::angleFromSame(heading, aim).value - (found.toTarget.radians - found.turned));
        });
    }

    static double reachOf(const Figure& figure) { return 0.55 * figure.span(); }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.point(movedOut);
        overlay.arrow(headingOut, in[position], reachOf(overlay.figure));
        if (in.method() != nullptr && in[time] > 0 && in[dt] > 0.004)
            drawMethodChaser(in, overlay);
    }

    [[nodiscard]] static Model modelOf(const Values& in, const Vec3& at, const Vec3& heading, const Figure& figure) {
        return {Mesh::Jet, at, math::lookAt(Vec3(0), heading, in.convention().world.up, in.local()).axes,
                0.2 * reachOf(figure)};
    }

    /// Draws a second chaser, which the method moves frame by frame. Results that the method does not give are taken
    /// from the right answer.
    void drawMethodChaser(Values now, MethodOverlay& overlay) const {
        ResultValues given(results().size());
        for (int frames = static_cast<int>(now[time] / now[dt]); frames > 0; --frames) {
            Calculation<float> frame(now, given);
            now.method()->run(frame);
            const Found right = after(now, now[dt]);
            const Vec3 place = given.gives(movedOut.index) ? *given.find(movedOut) : right.moved;
            const Vec3 heading =
                given.find(headingOut) != nullptr ? *given.find(headingOut) : right.heading.value_or(Vec3(0));
            if (!(math::norm(place) + math::norm(heading) < largestInput))
                return;
            now.set(position(place));
            now.set(forward(heading));
        }
        if (!math::isZero(now[forward]))
            overlay
                .draw(given.gives(movedOut.index) ? movedOut.index : headingOut.index,
                      modelOf(now, now[position], now[forward], overlay.figure))
                .unframed();
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = after(in, in[dt]);
        const double reach = reachOf(figure);
        figure.drawDirection(in, forward, in[position], reach);
        figure.draw(Segment{in[position], in[target]}, {"", Hue::Orange}).as(Role::Guide).dashed();
        const Found now = after(in, in[time]);
        if (now.heading)
            figure.draw(modelOf(in, now.moved, *now.heading, figure), {"", Hue::Blue});
        if (found.status <= Behind)
            explainTurn(in, found, figure);

        const Term share =
            figure.step("@share", {"share", Hue::Green, found.share}, "1 − exp(−{0} · {1})", {in(decay), in(dt)},
                        "The fraction of the distance to cover. In this form, two short frames equal one long one, and "
                        "it never reaches 1.");
        drawRates(in, figure);

        const Term moved = figure.step("@moved", {"moved", Hue::Green, found.moved}, "{0} + {1} · ({2} − {0})",
                                       {in(position), share, in(target)},
                                       "Lerp by that fraction. The ticks mark the frames that follow, and the graphs "
                                       "show the remaining distance.");
        figure.draw(Segment{in[position], found.moved}, share).unlabelled().scaled(1.4);
        figure.draw(Dot{found.moved}, moved).as(Role::Result);
        for (int frame = 2; frame <= 8 && found.status != AtTarget && in[position] != in[target]; ++frame)
            figure.draw(Tick{after(in, frame * in[dt]).moved, in[target] - in[position]}, {"", Hue::Green});
    }

    void explainTurn(const Values& in, const Found& found, Figure& figure) const {
        const double reach = reachOf(figure);
        const Vec3 ahead = math::unit(in[forward]);
        const Term needed = figure.step(
            "@between @turn", {"θ", Hue::Orange, Angle{found.toTarget.radians}}, "∠({0}, {1} − {2})",
            {in(forward), in(target), in(position)},
            found.status == Behind ? "The target is straight behind, so no one plane holds the turn. Turn about up."
                                   : "The whole turn that would face the target.",
            Shape{Arc{in[position], 0.36 * reach * ahead, found.toTarget.axis, found.toTarget.radians}}
                .withValue()
                .scaled(0.7));

        const Term turned = figure.step(
            "@turned", {"turned", Hue::Purple, Angle{found.turned}}, "min({0} · {1}, {2})", {in(rate), in(dt), needed},
            "Turn as far as the rate allows in this frame, and never past the target.",
            Shape{Arc{in[position], 0.8 * reach * ahead, found.toTarget.axis, found.turned, found.turned > 0.2}}
                .withValue());

        figure.step("@heading", {"heading", Hue::Purple, found.heading.value()}, "turn({0}, {1}) unit({2})",
                    {{"axis", Hue::Ink, found.toTarget.axis}, turned, in(forward)},
                    "Rotating keeps the turn rate steady. A lerp of the two directions would not.",
                    Shape{Arrow{in[position], in[position] + reach * found.heading.value()}}.as(Role::Result));
    }

    /// Plots the remaining distance against time.
    void drawRates(const Values& in, Figure& figure) const {
        const double span = std::max(3 / std::max(in[decay], 0.1), 3 * in[dt]);
        const auto exact = [&](double seconds) { return std::exp(-in[decay] * seconds); };
        Plot fixed(figure, "The gap: fixed share", {0, span, "0", "t"}, {0, 1, "", "1"});
        for (const auto& [framesPerSecond, name] :
             {std::pair{20.0, "20 fps"}, {tunedRate, "60 fps"}, {144.0, "144 fps"}})
            fixed
                .curve([&, pace = framesPerSecond / tunedRate](double seconds) { return exact(pace * seconds); },
                       {"", framesPerSecond == tunedRate ? Hue::Green : Hue::Red})
                .withRemark(name)
                .scaled(0.8);

        Plot scaled(figure, "The gap: exp and λ dt", {0, span}, {-0.6, 1, "0", "1"});

        scaled.curve(exact, {"", Hue::Green}).withRemark("any fps").scaled(0.8);
        Polyline lerped;
        for (int frame = 0; frame <= 400 && frame * in[dt] <= span; ++frame) {
            lerped.points.push_back(scaled.at(frame * in[dt], std::pow(1 - in[decay] * in[dt], frame)));
            if (16 * in[dt] > span)
                scaled.inset.draw(Dot{scaled.at(frame * in[dt], exact(frame * in[dt]))}, {"", Hue::Green});
        }
        scaled.inset.draw(std::move(lerped), {"λ dt", Hue::Red}).scaled(0.8);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Chase>();
}

} // namespace vl::chase
