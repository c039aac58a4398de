#include "scenes/math/traveler.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/line_point.hpp"

namespace vl::traveler {
namespace {

using enum math::TravelStatus;

/// Counts the updates since the stepped traveler's last reset. It reaches p2 on update N, passes it on N + 1, and is
/// reset on the next.
double updatesDone(double time, double rate, int updates) {
    const double cycle = updates + 2;
    const double done = std::floor(time * rate + 1e-9);
    return std::clamp(done - cycle * std::floor(done / cycle), 0.0, cycle);
}

class Traveler final : public Scene {
    Input<Vec3> p1 = pointInput({"p1", "p₁", Hue::Blue, "Where the trip starts"}, {-3, 1, 1});
    Input<Vec3> p2 = pointInput({"p2", "p₂", Hue::Blue, "Where the trip ends"}, {3, 3, -2});
    Input<double> duration = numberInput({"duration", "T", Hue::Purple, "Seconds for one trip", "s"}, 2, positive);
    Input<double> time = numberInput({"time", "t", Hue::Purple, "Seconds on the clock", "s"}, 0.6);
    Input<int> slices = integerInput({"slices", "", Hue::Ink, "Equal slices of time to mark"}, 4, {1, 24});

    Input<int> updates = integerInput({"updates", "N", Hue::Red, "Updates that one trip takes"}, 120, {1, 1000});
    Input<double> rate = numberInput({"update_rate", "rate", Hue::Red, "Updates a second", "/s"}, 60, {1, 240});

    Output<double> distanceOut = result({"distance", Hue::Blue, Measure::Length, "from p1 to p2"});
    Output<double> speedOut = result({"speed", Hue::Orange, Measure::Amount, "distance / duration"});
    Output<Vec3> directionOut = result({"direction", Hue::Orange, Measure::Direction, "unit, from p1 to p2"});
    Output<Vec3> positionOut =
        result({"position", Hue::Green, Measure::Position, "at the fractional part of time / duration"});

public:
    Traveler()
        : Scene("traveler", "Traveler", "Lines", "How fast must a traveler move to cross a segment in a given time?") {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "The ends differ, so the trip has a direction."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "The ends are one point: no speed and no direction."});
        const auto whenStepped = [](const Values& in) { return in.usesMethod("stepped"); };
        showOnlyWhen(updates, whenStepped);
        showOnlyWhen(rate, whenStepped);
        setTimeline({time, Repeat::Never, [this](const Values& in) {
                         return Timeline::Pace{4 * in[duration], 4 * in[duration]};
                     }});

        addPreset("ordinary", "Press Play and drag an end: the speed changes so that each trip still takes 2 s.");
        addPreset("whole-lap", "After exactly two trips the fraction is 0, not 1: the traveler is back at p₁.",
                  {time(4)});
        addPreset("negative-time", "The fractional part of −0.25 is 0.75. C's fmod gives −0.25, which is before p₁.",
                  {time(-0.5)});
        addPreset("zero-length", "With p₁ = p₂ the speed is 0, and normalising the offset would give NaN.",
                  {p2({-3, 1, 1})});
        addPreset("stepped-at-60", "At 60 updates a second, 120 fixed steps happen to take the right 2 s.", {},
                  "stepped");
        addPreset("stepped-at-30",
                  "At 30 updates a second the same code takes 4 s, because its speed depends on the frame rate.",
                  {rate(30), time(1.6)}, "stepped");
        addPreset("overshoot",
                  "The stepped traveler is reset only after it has passed p₂, so it is seen beyond the end.",
                  {updates(8), rate(4), time(2.25)}, "stepped");

        markDisplayOnly(slices, updates, rate);
        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(time(in[duration] * (random.below(9) - 3))); });
        addEdgeCase([this](Values& in, Random& random) { in.set(time(in[duration] * random.between(0, 3))); });

        setNotes("The fraction of the trip is the fractional part of time / duration, in [0, 1). `updates` and "
                 "`update_rate` are for the method `stepped`.");
        setCode({"traveler.hpp", "travel(p1, p2, duration, time)"},
                {{OpenGl, "glm::mix(p1, p2, t)", "Takes the fraction, not a time, and does not wrap it."},
                 {Unity, "Vector3.Lerp(p1, p2, t), Vector3.MoveTowards",
                  "Lerp clamps t to 0..1 and MoveTowards stops at the target, so neither loops."},
                 {Godot, "p1.lerp(p2, t)", "Takes the fraction, not a time, and neither clamps nor wraps it."},
                 {Roblox, "p1:Lerp(p2, alpha)", "Takes the fraction, not a time, and neither clamps nor wraps it."},
                 {Blender, "p1.lerp(p2, factor)", "Takes the fraction, not a time, and does not wrap it."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto trip = math::travel(c[p1], c[p2], c[duration], c[time]);
            c.answer(trip.status, distanceOut(trip.distance), speedOut(trip.speed), directionOut(trip.direction),
                     positionOut(trip.position));
        });
        addTextbook("Normalises p₂ − p₁, and wraps the time with fmod.", [this]<class T>(Calculation<T>& c) {
            const auto v = c.step("v", "p₂ − p₁", c[p2] - c[p1]);
            c.set(distanceOut, glm::length(v));
            c.set(speedOut, glm::length(v) / c[duration]);
            c.set(directionOut, c.unit("direction", "p₂ − p₁", v));
            const T fraction = std::fmod(c[time], c[duration]) / c[duration];
            if (fraction < 0)
                c.mistake("f", "fmod(t, T) / T", fraction, "fmod keeps the sign of a negative time, so f is below 0.");
            c.set(positionOut, c.step("position", "p₁ + f v", c[p1] + fraction * v));
        });
        addGlm("glm::distance, glm::normalize, and glm::mix by glm::fract.", [this](Calculation<float>& c) {
            c.set(distanceOut, glm::distance(c[p1], c[p2]));
            c.set(directionOut, glm::normalize(c[p2] - c[p1]));
            c.set(positionOut, glm::mix(c[p1], c[p2], glm::fract(c[time] / c[duration])));
        });
        addTrap("stepped", "Moves a fixed step on every update.", [this]<class T>(Calculation<T>& c) {
            c.step("T_stepped", "N / rate", static_cast<T>(c[updates]) / c[rate]);
            const T done =
                c.step("k", "updates since the last reset", static_cast<T>(updatesDone(c[time], c[rate], c[updates])));
            const T fraction =
                c.mistake("f", "k / N", done / static_cast<T>(c[updates]),
                          "The code counts updates and not seconds, so a trip takes N / rate, whatever T "
                          "is. The traveler is reset only after it has overshot.");
            c.set(positionOut, c[p1] + fraction * (c[p2] - c[p1]));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const double laps = in[time] / in[duration];
        rules.noAnswerAt(Rules::separation(in[p1], in[p2]), directionOut);
        rules.anyChoiceAt(Rules::ratio(laps - std::round(laps), std::abs(laps)), positionOut);
        rules.require("position lies on the segment", positionOut, [&](const Vec3& at) {
            return rules.length(math::linePoint(in[p1], in[p2], at).segmentDistance);
        });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        if (in.usesMethod("stepped"))
            return drawSteppedLane(in, overlay);
        overlay.point(positionOut);
        overlay.arrow(directionOut, in[p1], overlay.figure.unit());
    }

    void explain(const Values& in, Figure& figure) const override {
        const auto trip = math::travel(in[p1], in[p2], in[duration], in[time]);

        const Term distance =
            figure.step("@offset @distance", {"d", Hue::Blue, trip.distance}, "‖{0} − {1}‖", {in(p2), in(p1)},
                        "The length of the trip.", Shape{Segment{in[p1], in[p2]}}.unlabelled());

        const Term speed =
            figure.step("@speed", {"speed", Hue::Orange, trip.speed}, "{0} / {1}", {distance, in(duration)},
                        "Equal slices of time cover equal distances, so the ticks are evenly spaced.");
        if (trip.direction) {
            for (int i = 1; i < in[slices]; ++i) {
                const double fraction = static_cast<double>(i) / in[slices];
                const Term when{"", Hue::Purple, fraction * in[duration], "s"};
                figure.draw(Tick{math::pointAt(in[p1], in[p2], fraction), trip.offset}, when).withValue();
            }
            const Term velocity = figure.step("@direction", {"velocity", Hue::Orange, trip.speed * *trip.direction},
                                              "{0} · ({1} − {2}) / {3}", {speed, in(p2), in(p1), distance},
                                              "The velocity is the speed times the unit direction.");
            const Vec3 above = in[p1] + 0.9 * figure.unit() * in.convention().world.up;
            const Vec3 second = trip.speed * *trip.direction;
            figure.draw(Arrow{above, above + second}, velocity).scaled(1.3).withRemark("(one second's travel)");
            figure.draw(Segment{in[p1], above}, velocity).as(Role::Guide).dashed().unlabelled();
            figure.draw(Segment{in[p1] + second, above + second}, velocity).as(Role::Guide).dashed().unlabelled();
        }

        const Term fraction =
            figure.step("@fraction", {"f", Hue::Green, trip.fraction}, "frac({0} / {1})", {in(time), in(duration)},
                        "Drop the completed trips, and keep the fraction of the current one.",
                        Shape{Segment{in[p1], trip.position}}.unlabelled().scaled(1.6));

        figure.step("@position", {"position", Hue::Green, trip.position}, "{0} + {1} · ({2} − {0})",
                    {in(p1), fraction, in(p2)},
                    "The position comes from the clock, so it is the same at any frame rate.",
                    Shape{Dot{trip.position}}.as(Role::Result).scaled(1.3));
    }

    /// Draws the stepped traveler in a lane of its own, where it cannot hide the right one.
    void drawSteppedLane(const Values& in, MethodOverlay& overlay) const {
        const Vec3* position = overlay[positionOut];
        if (position == nullptr)
            return;
        Figure& figure = overlay.figure;
        const Vec3 lane = -0.8 * figure.unit() * in.convention().world.up;
        const Term trip{"T_stepped", Hue::Red, in[updates] / in[rate], "s"};
        Shape& traveler = overlay.draw(positionOut.index, Dot{*position + lane});
        if (updatesDone(in[time], in[rate], in[updates]) > in[updates])
            traveler.withRemark("overshoots");
        figure.draw(Segment{in[p1] + lane, in[p2] + lane}, trip).as(Role::Wrong).withValue();
        figure.draw(Segment{in[p1], in[p1] + lane}).as(Role::Guide).dashed();
        figure.draw(Segment{in[p2], in[p2] + lane}).as(Role::Guide).dashed();
        figure.draw(Segment{*position, *position + lane}, {"", Hue::Red}).as(Role::Guide).dashed();
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Traveler>();
}

} // namespace vl::traveler
