#include "scenes/math/slerp.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/euler.hpp"

namespace vl::slerp {
namespace {

using enum math::SlerpStatus;
using Found = math::Slerp<double>;

constexpr double radius = 2.3;
constexpr double modelSize = 0.62;

// The alternatives to slerp. Each takes unit quaternions.

template <class T>
glm::qua<T> nlerp(const glm::qua<T>& a, const glm::qua<T>& b, T t) {
    return glm::normalize((1 - t) * a + t * (glm::dot(a, b) < 0 ? -b : b));
}

template <class T>
glm::qua<T> longWay(const glm::qua<T>& a, const glm::qua<T>& b, T t) {
    const math::AxisAngle<T> turn = math::turnBetween(a, b);
    if (math::isZero(turn.axis))
        return a;
    return math::AxisAngle<T>{turn.axis, turn.radians - 2 * math::pi<T>}.part(t) * a;
}

template <class T>
glm::qua<T> eulerLerp(const glm::qua<T>& a, const glm::qua<T>& b, T t, const math::EulerOrder& order) {
    const auto angles = [&](const glm::qua<T>& q) { return math::eulerAngles(math::rotationMatrix(q), order); };
    return math::quaternionOf(math::eulerMatrix(glm::mix(angles(a), angles(b), t), order));
}

class Slerp final : public Scene {
    Input<Quat> from =
        orientationInput({"from", "q_from", Hue::Blue, "The orientation at t = 0"}, xyzw(0.1, 0.81, 0.12, 0.56));
    Input<Quat> to =
        orientationInput({"to", "q_to", Hue::Orange, "The orientation at t = 1"}, xyzw(0.5, -0.66, 0.1, 0.55));
    Input<double> t = numberInput({"t", "t", Hue::Ink, "How far along; outside 0 to 1 the turn carries on"}, 0.3);

    Output<Angle> angleOut = result({"angle", Hue::Green, Measure::Angle, "0 to 180: the whole turn"});
    Output<Quat> rotationOut =
        result({"rotation", Hue::Green, Measure::Rotation, "the fraction t of the turn, the short way"});

    [[nodiscard]] auto query(const auto& in) const { return math::slerp(in[from], in[to], in[t]); }

public:
    Slerp() : Scene("slerp", "Slerp", "Rotations", "How do you blend two orientations at a steady rate?", {8, 20}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "One way round is shorter than the other."});
        addStatus(Same,
                  {"same", StatusKind::EdgeCase, "The two orientations are the same, so there is nothing to turn."});
        addStatus(Opposite, {"opposite", StatusKind::EdgeCase,
                             "The orientations are half a turn apart, so either way round is right."});
        setTimeline({t, Repeat::Bounce, steadyPace(1, 4), "from", "to"});

        const Assignment level = from(xyzw(0, 1, 0, 1));
        addPreset("ordinary",
                  "Press Play. Each line is a path of the nose. Slerp's ticks are even, and nlerp's are not.");
        addPreset("extrapolated", "Past t = 1, slerp carries on round the same axis at the same rate.",
                  {to(xyzw(0.2, 0.96, 0.2, -0.1)), t(2)});
        addPreset("other-sign",
                  "q and −q are the same orientation. Their dot product is −1, and there is nothing to turn.",
                  {to(xyzw(-0.1, -0.81, -0.12, -0.56))});
        addPreset("opposite", "Half a turn apart, the long way is no longer than the short.",
                  {level, to(xyzw(-1, 2, 1, -2))});
        addPreset("textbook-nan", "With equal ends, sin Ω is 0, and the textbook formula divides by it.",
                  {from(xyzw(0, 1, 0, 0)), to(xyzw(0, 1, 0, 0))}, "textbook");
        addPreset("long-way", "The dot product is negative. With no sign test, the model goes the long way round.", {},
                  "long-way");

        searchWithin(t, -1, 2);
        addMethods();
        // These make `to` the same orientation with either sign, and half a turn away.
        addEdgeCase([this](Values& in, Random& random) { in.set(to(random.sign() * in[from])); });
        addEdgeCase(
            [this](Values& in, Random& random) { in.set(to(math::rescaled(Quat(0, random.direction()) * in[from]))); });

        setCode({"slerp.hpp", "slerp(from, to, t)"},
                {{OpenGl, "glm::slerp(from, to, t)",
                  "Needs unit quaternions. glm::mix has no sign test, and can go the long way."},
                 {Unity, "Quaternion.Slerp, Quaternion.SlerpUnclamped",
                  "Slerp clamps t to 0..1, and SlerpUnclamped does not."},
                 {Unreal, "FQuat::Slerp(From, To, T)", "Gives the rotation alone, normalised."},
                 {Godot, "from.slerp(to, t)", "Needs unit quaternions."},
                 {Roblox, "from:Lerp(to, t)", "Blends two CFrames, positions too, as there is no quaternion type."},
                 {Blender, "from_rotation.slerp(to, t)", "Takes t from 0 to 1 only."}});
    }

private:
    /// Shoemake's formula. `testsSign` makes it go the short way.
    template <class T>
    void textbook(Calculation<T>& c, bool testsSign) const {
        const auto a = glm::normalize(c[from]);
        auto b = glm::normalize(c[to]);
        if (glm::dot(a, b) < 0 && testsSign)
            b = -b;
        else if (glm::dot(a, b) < 0)
            c.mistake("cos Ω", "from · to", glm::dot(a, b),
                      "The dot product is negative, so −to is nearer than to, and the blend goes the long way.");
        const T half = c.acos("Ω", testsSign ? "a · b" : "cos Ω", glm::dot(a, b));
        if (testsSign)
            c.set(angleOut, 2 * half);
        c.set(rotationOut,
              c.divide("q",
                       testsSign ? "(sin((1 − t) Ω) a + sin(t Ω) b) / sin Ω"
                                 : "(sin((1 − t) Ω) from + sin(t Ω) to) / sin Ω",
                       std::sin((1 - c[t]) * half) * a + std::sin(c[t] * half) * b, "sin Ω", std::sin(half)));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status, angleOut(found.turn.radians), rotationOut(found.rotation));
        });
        addTextbook("Shoemake's formula with a sign test, and no guard for equal ends.",
                    [this](auto& c) { textbook(c, true); });
        addGlm("glm::slerp(normalize(from), normalize(to), t).", [this](Calculation<float>& c) {
            c.set(rotationOut, glm::slerp(glm::normalize(c[from]), glm::normalize(c[to]), c[t]));
        });
        addTrap("long-way", "Shoemake's formula with no sign test.", [this](auto& c) { textbook(c, false); });
        addTrap("nlerp", "Blends the four numbers and normalises.", [this](auto& c) {
            c.set(rotationOut,
                  c.mistake("q", "unit((1 − t) a + t b)", nlerp(glm::normalize(c[from]), glm::normalize(c[to]), c[t]),
                            "Even steps along the chord are uneven along the arc, so nlerp hurries in the middle."));
        });
        addTrap("euler-lerp", "Blends the three Euler angles.", [this](auto& c) {
            c.set(rotationOut,
                  c.mistake("q", "euler((1 − t) A + t B)", eulerLerp(c[from], c[to], c[t], c.convention().euler),
                            "Each angle changes steadily, but together they do not turn about one axis."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Found found = query(in);
        rules.anyChoiceAt(Rules::angle(pi - found.turn.radians), rotationOut);
        const auto missed = [&](const Quat& q) {
            const double shortWay = math::turnBetween(q, found.rotation).radians;
            // Where the long way is wrong but hardly longer, the comparison with the right answer says so.
            const bool evenWays = found.turn.radians > 0.99 * pi;
            return Rules::angle(
                evenWays ? std::min(shortWay, math::turnBetween(q, longWay(found.start, in[to], in[t])).radians)
                         : shortWay);
        };
        rules.require("rotation is t of the way along the short arc", rotationOut, missed);
    }

    /// Returns a model that stands on the sphere, at the place that its nose points to.
    static Model modelOnSphere(const Values& in, const Mat3& rotation) {
        const Axes axes = in.local().turned(rotation);
        return {Mesh::Jet, radius * axes.forward, axes, modelSize};
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        if (const Quat* q = overlay[rotationOut])
            overlay.draw(rotationOut.index, modelOnSphere(in, glm::mat3_cast(*q)));
    }

    /// Draws one input. It stands beside the sphere, so that its rings do not move as they are dragged.
    static void drawEnd(const Values& in, Input<Quat> input, double side, Figure& figure) {
        const Axes& world = in.convention().world;
        const Model end = modelOnSphere(in, math::rotationMatrix(in[input]));
        const Vec3 stand = side * 3.9 * world.right + 1.7 * world.up;
        figure.place(input, RingAnchor{stand});
        figure.draw(Model{Mesh::Jet, stand, end.axes, 1.1 * modelSize}, in(input)).as(Role::Input);
        figure.draw(Arrow{Vec3(0), end.at}, in(input)).unlabelled().scaled(0.8);
    }

    /// Draws the path of the nose from 0 to 1, and on to t, at `lift` times the sphere's radius.
    void drawPath(const Values& in, const auto& at, const Term& term, Role role, double lift, Figure& figure) const {
        const auto nose = [&](double fraction) {
            return lift * modelOnSphere(in, math::rotationMatrix(at(fraction))).at;
        };
        const double first = std::clamp(in[t], -3.0, 0.0);
        const double last = std::clamp(in[t], 1.0, 4.0);
        constexpr int pieces = 80;
        Polyline path;
        for (int i = 0; i <= pieces; ++i)
            path.points.push_back(nose(glm::mix(first, last, static_cast<double>(i) / pieces)));
        figure.draw(std::move(path), term).as(role).unlabelled();
        for (int i = 1; (role == Role::Result || lift != 1) && i < 10; ++i)
            if (const Vec3 along = nose(0.1 * i + 0.01) - nose(0.1 * i); math::norm(along) > 1e-3)
                figure.draw(Tick{nose(0.1 * i), along}, term).unlabelled().scaled(lift == 1 ? 1 : 0.7);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const Quat given = math::unit(in[to]);
        const double cosine = glm::dot(found.start, given);
        figure.draw(Sphere{Vec3(0), radius}, {"", Hue::Grey}).as(Role::Guide);
        drawEnd(in, from, -1, figure);
        drawEnd(in, to, 1, figure);

        const Term a = figure.step("@start", {"a", Hue::Blue, found.start}, "unit({0})", {in(from)},
                                   "Only a unit quaternion is a pure rotation.");
        const Term b = figure.step(
            "@sign", {"b", Hue::Orange, cosine < 0 ? -given : given}, cosine < 0 ? "−unit({0})" : "unit({0})", {in(to)},
            cosine < 0 ? "q and −q are the same rotation. The dot product with a is negative, so flip the sign."
                       : "q and −q are the same rotation. The dot product with a is not negative, so keep the sign.");
        drawCircle(in, found, cosine < 0, figure);

        const Term angle =
            figure.step("@turn @radians", {"θ", Hue::Green, Angle{found.turn.radians}}, "2 acos({0} · {1})", {a, b},
                        {"The model turns twice the angle between the quaternions.",
                         "Computed by atan2, which keeps its digits for nearly equal ends."});
        figure.draw(Arrow{Vec3(0), 1.2 * radius * found.turn.axis}, {found.status == Same ? "" : "axis", Hue::Green})
            .scaled(0.7);

        const Term rotation = figure.step(
            "@rotation", {"slerp", Hue::Green, found.rotation},
            found.status == Same ? "{3}" : "turn({0}, {1} · {2}) {3}",
            {{"axis", Hue::Green, found.turn.axis}, in(t), angle, a},
            found.status == Same ? "There is nothing to turn, at any t."
                                 : "Turn by the fraction t of the angle about one fixed axis, so the rate is steady.");
        const auto slerped = [&](double fraction) { return found.turn.part(fraction) * found.start; };
        drawPath(in, slerped, rotation, Role::Result, 1, figure);
        figure.draw(modelOnSphere(in, math::rotationMatrix(found.rotation)), rotation).as(Role::Result);
        if (found.status != Same)
            explainAlternatives(in, found, figure);
    }

    void explainAlternatives(const Values& in, const Found& found, Figure& figure) const {
        const Quat end = math::unit(in[to]);
        const auto addAlternative = [&](std::string_view method, double lift, std::string_view name,
                                        std::string_view miss, Hue hue, const std::string& formula,
                                        std::string_view why, const auto& at) {
            // When a method is compared, only the alternative that it computes is drawn.
            if (in.method() != nullptr && !in.usesMethod(method))
                return;
            const Term alternative{name, hue, at(in[t])};
            const Angle off{math::turnBetween(found.rotation, at(in[t])).radians};
            figure.add({.result = Term{miss, hue, off},
                        .pattern = "∠({0}, " + formula + ")",
                        .terms = {{"slerp", Hue::Green}},
                        .sentence = std::string(why),
                        .kind = StepKind::Alternative});
            drawPath(in, at, alternative, Role::Guide, lift, figure);
            figure.draw(Dot{lift * modelOnSphere(in, math::rotationMatrix(at(in[t]))).at}, alternative)
                .scaled(1.4)
                .onTop();
        };
        // nlerp follows slerp's own path, so it is drawn further out, where it is not hidden.
        addAlternative("nlerp", 1.24, "nlerp", "δ_nlerp", Hue::Purple, "unit((1 − t) a + t b)",
                       "nlerp takes the same path, drawn here just outside it, but hurries in the middle.",
                       [&](double fraction) { return nlerp(found.start, end, fraction); });
        addAlternative("long-way", 1, "long way", "δ_long", Hue::Red, "slerp(a, −b, t)",
                       "A slerp with no sign test goes this long way when the dot is negative.",
                       [&](double fraction) { return longWay(found.start, end, fraction); });
        addAlternative("euler-lerp", 1, "Euler", "δ_Euler", Hue::Yellow, "lerped angles",
                       "A lerp of the three Euler angles arrives, but by a detour.",
                       [&](double fraction) { return eulerLerp(found.start, end, fraction, in.convention().euler); });
    }

    /// Draws the plane that the two quaternions span in four dimensions.
    void drawCircle(const Values& in, const Found& found, bool flipped, Figure& figure) const {
        Inset& circle = figure.inset({"The quaternions' own circle", Role::Working, {0, 0, 1}, {}, 1, 1.45, true});
        circle.symbol = "b";
        const double half = found.turn.radians / 2;
        const Vec3 out{0, 0, 1};
        circle.draw(Arc{Vec3(0), onCircle(0), out, 2 * pi}).as(Role::Guide);
        circle.draw(Segment{onCircle(half), -onCircle(half)}, {"", Hue::Orange}).as(Role::Guide).dashed();
        circle.draw(Arc{Vec3(0), onCircle(0), out, half - pi}, {"", Hue::Red}).scaled(0.7);
        circle.draw(Segment{onCircle(0), onCircle(half)}, {"", Hue::Purple}).scaled(0.7);
        circle.draw(Arc{Vec3(0), onCircle(0), out, half}, {"", Hue::Green}).as(Role::Result);
        circle.draw(Arc{Vec3(0), onCircle(0), out, std::clamp(in[t], -8.0, 8.0) * half}, {"", Hue::Green}).scaled(0.7);
        circle.draw(Dot{onCircle(0)}, {"q_from", Hue::Blue}).scaled(1.3);
        circle.draw(Dot{onCircle(half)}, {flipped ? "−q_to" : "q_to", Hue::Orange}).scaled(1.3);
        circle.draw(Dot{-onCircle(half)}, {flipped ? "q_to" : "−q_to", Hue::Orange}).scaled(1.3);
        circle.draw(Dot{onCircle(in[t] * half)}, {"", Hue::Green}).as(Role::Result).scaled(0.8);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Slerp>();
}

} // namespace vl::slerp
