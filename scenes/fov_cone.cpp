#include "scenes/math/fov_cone.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/vector_angle.hpp>

namespace vl::fov_cone {
namespace {

using enum math::SightStatus;
using Sight = math::Sight<double>;

class FovCone final : public Scene {
    Input<Vec3> eye = pointInput({"eye", "eye", Hue::Ink, "Where the viewer is"}, {-20, 0, 0});
    Input<Vec3> forward = directionInput({"forward", "forward", Hue::Blue, "Which way the viewer faces"}, {1, 0, 0});
    Input<double> halfAngle = angleInput({"half_angle", "α", Hue::Sky, "From the axis to the rim"}, 45, {0, 180});
    Input<double> range = lengthInput({"range", "range", Hue::Sky, "How far the viewer can see"}, 45);
    Input<Vec3> target = pointInput({"target", "target", Hue::Orange, "The point to look for"}, {12, 20, 0});
    Input<int> crowd =
        integerInput({"crowd", "", Hue::Ink, "More targets, scattered within 60 of the origin"}, 300, {0, 100000});
    Input<int> seed = integerInput({"seed", "", Hue::Ink, "Chooses the crowd"}, 1, {0, 1000000});

    Output<Angle> angleOut = result({"angle", Hue::Purple, Measure::Angle, "from forward to the target"});
    Output<double> distanceOut = result({"distance", Hue::Orange, Measure::Length, "from the eye to the target"});
    Output<bool> visibleOut =
        result({"visible", Hue::Green, Measure::Verdict, "nearer than range, and within half_angle of forward"});

public:
    FovCone() : Scene("fov-cone", "Field of view", "Cameras", "Can the viewer see the target?", {-16, 20}) {
        addStatus(Visible,
                  {"visible", StatusKind::Ordinary, "The target is in range, and inside the cone or on its rim."});
        addStatus(OutsideAngle,
                  {"outside-angle", StatusKind::Ordinary, "The target is in range, but too far to the side."});
        addStatus(OutOfRange, {"out-of-range", StatusKind::Ordinary, "The target is at the range or beyond it."});
        addStatus(AtEye, {"at-eye", StatusKind::EdgeCase,
                          "The target is at the eye. It has no direction, and counts as seen."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "Forward is zero, so the viewer has no direction to look in."});
        showOnlyWhen(seed, [this](const Values& in) { return in[crowd] > 0; });

        addPreset("ordinary",
                  "A target turns green if it passes two tests: near enough, and close enough to the axis.");
        addPreset("outside-angle", "The target is in range, but θ is greater than α.", {target({-8, 28, 0})});
        addPreset("on-the-rim", "θ equals α exactly, and the rim counts as seen.", {target({0, 20, 0})});
        addPreset("at-the-range", "The distance equals the range exactly, and that counts as too far.",
                  {target({16, 27, 0})});
        addPreset("at-the-eye", "A target at the eye has no direction: normalising it would give NaN.",
                  {target({-20, 0, 0})});
        addPreset("zero-forward", "With no forward there is no cone, and nothing is seen.", {forward({0, 0, 0})});
        addPreset("wide", "Past 90° the cosine is negative and the cone opens backward. The same test still works.",
                  {halfAngle(130), range(32), target({-32, 22, 0})})
            .viewpoint = {-40, 20};
        addPreset("big-crowd", "One dot product decides each of these 100,000 targets.", {crowd(100000)});
        addPreset("dead-ahead",
                  "In float32 this dot product rounds above 1, so acos is NaN and the target is not seen.",
                  {eye({0, 0, 0}), forward({0, 2, 3}), range(6), target({0, 2, 3}), crowd(0)}, "unclamped-acos")
            .viewpoint = {-80, 15};
        addPreset("full-angle", "A 90° field of view reaches 45° to each side. Testing against 90° sees twice as wide.",
                  {target({-8, 28, 0})}, "full-angle");
        addPreset("dot-against-angle",
                  "The dot product is a cosine, not an angle. Comparing it with α accepts all but the middle.", {},
                  "dot-against-angle");

        markDisplayOnly(crowd, seed);
        addMethods();
        addEdgeCases();

        setNotes(
            "The status is the first that holds of `degenerate`, `at-eye` (visible), `out-of-range` (distance ≥ "
            "range), `outside-angle` and `visible` (the rim counts). The crowd lies within 60 units of the origin.");
        setCode(
            {"fov_cone.hpp", "ViewCone<float>(eye, forward, glm::radians(half_angle), range).look(target)"},
            {{OpenGl, "glm::angle(a, b)",
              "Gives only the angle, in radians, by a clamped acos that needs unit vectors."},
             {Unity, "Vector3.Angle(forward, target - eye)",
              "Gives degrees by a clamped acos, and 0 for a zero vector, so a zero forward passes the angle test."},
             {Godot, "forward.angle_to(target - eye)",
              "Uses the same atan2 form, but gives radians and a number, not null, for a zero vector."},
             {Roblox, "forward:Angle(target - eye)", "Gives only the angle, in radians, signed if an axis is passed."},
             {Blender, "forward.angle(target - eye, fallback)",
              "Gives radians by acos, and raises ValueError for a zero vector unless given a fallback."}});
    }

private:
    [[nodiscard]] math::ViewCone<double> coneOf(const Values& in) const {
        return {in[eye], in[forward], glm::radians(in[halfAngle]), in[range]};
    }

    /// Gives the distance as a result, and returns the cosine of the angle.
    template <class T>
    T textbookCosine(Calculation<T>& c) const {
        const auto v = c[target] - c[eye];
        const auto toTarget = c.unit("u", "target − eye", v);
        c.set(distanceOut, glm::length(v));
        return c.step("cos θ", "f · u", glm::dot(c.unit("f", "forward", c[forward]), toTarget));
    }

    template <class T>
    void setVisible(Calculation<T>& c, bool inside) const {
        c.set(visibleOut, inside && glm::distance(c[eye], c[target]) < c[range]);
    }

    template <class T>
    void setAngle(Calculation<T>& c, T radians) const {
        c.set(angleOut, radians);
        setVisible(c, radians <= glm::radians(c[halfAngle]));
    }

    void addMethods() {
        setSolver([this]<class T>(Calculation<T>& c) {
            const auto sight =
                math::ViewCone<T>(c[eye], c[forward], glm::radians(c[halfAngle]), c[range]).look(c[target]);
            c.answer(sight.status, angleOut(sight.angle), distanceOut(sight.distance), visibleOut(sight.visible()));
        });
        addTextbook("θ = acos of the clamped dot of two unit vectors.", [this]<class T>(Calculation<T>& c) {
            setAngle(c, c.acos("θ", "cos θ", glm::clamp(textbookCosine(c), T(-1), T(1))));
        });
        addGlm("glm::angle(normalize(forward), normalize(target − eye)).", [this](Calculation<float>& c) {
            setAngle(c, glm::angle(glm::normalize(c[forward]), glm::normalize(c[target] - c[eye])));
        });
        addTrap("unclamped-acos", "The textbook method, with no clamp.",
                [this](auto& c) { setAngle(c, c.acos("θ", "cos θ", textbookCosine(c))); });
        addTrap("full-angle", "Tests against the whole field of view.", [this]<class T>(Calculation<T>& c) {
            const T theta = c.acos("θ", "cos θ", glm::clamp(textbookCosine(c), T(-1), T(1)));
            setVisible(
                c,
                c.mistake(
                    "inside", "θ ≤ 2α", theta <= 2 * glm::radians(c[halfAngle]),
                    "θ is measured from the axis, so it must be compared with half the field of view, not all of it."));
        });
        addTrap("dot-against-angle", "Compares the dot product with the angle.", [this](auto& c) {
            setVisible(c, c.mistake("inside", "cos θ ≤ α", textbookCosine(c) <= glm::radians(c[halfAngle]),
                                    "This compares a cosine with an angle, and a cosine falls as its angle grows."));
        });
    }

    void addEdgeCases() {
        const auto inRange = [this](Values& in) { in.set(range(2 * glm::distance(in[eye], in[target]))); };
        // These put the target dead ahead or behind, on the rim, and exactly at the range.
        addEdgeCase([=, this](Values& in, Random& random) {
            const double side = random.oneIn(4) ? -1 : 1;
            in.set(forward(side * random.factor() * (in[target] - in[eye])));
            inRange(in);
        });
        addEdgeCase([=, this](Values& in, Random&) {
            in.set(halfAngle(glm::degrees(Rules::angleFromSame(in[forward], in[target] - in[eye]).value)));
            inRange(in);
        });
        addEdgeCase([this](Values& in, Random&) { in.set(range(glm::distance(in[eye], in[target]))); });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const double distance = glm::distance(in[eye], in[target]);
        const Residual pastRange = rules.lengthRelativeTo(distance - in[range], in[range]);
        const Residual pastRim =
            Rules::angle(Rules::angleFromSame(in[forward], in[target] - in[eye]).value - glm::radians(in[halfAngle]));
        if (math::isZero(in[forward]))
            rules.noAnswerAt(Rules::ratio(0), visibleOut);
        rules.noAnswerAt(Rules::separation(in[eye], in[target]), angleOut, visibleOut);
        rules.anyChoiceAt(Rules::edgeOfBoth(pastRim, pastRange), visibleOut);
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        const Vec3 offset = in[target] - in[eye];
        overlay.arc(angleOut, in[eye], in[forward], offset, 0.9 * math::norm(offset));
        if (const bool* seen = overlay[visibleOut]) {
            Shape& mark = overlay.draw(visibleOut.index, Dot{in[target]});
            // A NaN angle is the only result that the judge reports, but the verdict that follows from it is wrong too.
            if (overlay.isWrong(visibleOut.index) || (overlay.isNotFinite(angleOut.index) && !*seen))
                mark.withRemark(*seen ? "wrong test: seen" : "wrong test: not seen").unlabelled().term.hue = Hue::Red;
        }
        if (const auto cone = mistakenCone(in))
            overlay.figure.draw(*cone, {"", Hue::Red}).as(Role::Wrong);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Sight sight = coneOf(in).look(in[target]);
        const double size = in[range] > 0 ? in[range] : figure.span();

        figure.drawDirection(in, forward, in[eye], 0.62 * size);
        const Term v = figure.step("@offset", {"v", Hue::Orange, sight.offset}, "{0} − {1}", {in(target), in(eye)},
                                   "The offset from the eye to the target.", Shape{Arrow{in[eye], in[target]}}.onTop());
        if (sight.status == Degenerate) {
            figure.check("@degenerate", "{0} = 0", {in(forward)}, "There is no axis to measure an angle from.");
            drawCrowd(in, figure);
            return;
        }

        const Term distance =
            figure.step("@distance", {"d", Hue::Orange, sight.distance}, "‖{0}‖", {v},
                        sight.status == AtEye ? "A target at the eye has no direction, and counts as seen."
                                              : "The distance to the target.");
        const Vec3 axis = math::unit(in[forward]);
        figure.check("@range", sight.status == OutOfRange ? "{0} ≥ {1}" : "{0} < {1}", {distance, in(range)},
                     sight.status == OutOfRange ? "The target is too far away, whatever the angle."
                                                : "The target is near enough.");
        figure.draw(Segment{in[eye] + 0.62 * size * axis, in[eye] + in[range] * axis}, in(range)).dashed().scaled(0.7);
        figure.place(range, ReachAnchor{in[eye], axis});

        if (sight.angle)
            explainAngle(in, sight, size, figure);
        const Vec3 side = sideOf(in);
        const double alpha = glm::radians(in[halfAngle]);
        figure.place(halfAngle, RimAnchor{in[eye], axis, side, size});
        figure.draw(Cone{in[eye], axis, alpha, in[range]}, in(halfAngle)).as(Role::Input).unlabelled();
        figure.draw(Arc{in[eye], 0.22 * size * axis, glm::cross(axis, side), alpha}, in(halfAngle)).withValue();
        figure
            .draw(Segment{in[eye], in[eye] + size * (std::cos(alpha) * axis + std::sin(alpha) * side)}, {"", Hue::Sky})
            .as(Role::Guide);
        drawCrowd(in, figure);
    }

    /// Returns the side of the axis on which the half angle is marked: below, which leaves the top clear.
    [[nodiscard]] Vec3 sideOf(const Values& in) const {
        const Axes& world = in.convention().world;
        const bool vertical = math::angleBetween(in[forward], world.up).sine < 1e-6;
        return math::unit(math::partAcross(vertical ? world.right : -world.up, in[forward]));
    }

    void explainAngle(const Values& in, const Sight& sight, double size, Figure& figure) const {
        const double alpha = glm::radians(in[halfAngle]);
        const double theta = sight.angle->radians;
        const Term angle{"θ", Hue::Purple, Angle{theta}};
        const Term limit{"cos α", Hue::Sky, std::cos(alpha)};

        const Term cosine =
            figure.step("@angle @along", {"cos θ", Hue::Purple, sight.angle->cosine}, "unit({0}) · {1} / {2}",
                        {in(forward), {"v", Hue::Orange, sight.offset}, {"d", Hue::Orange, sight.distance}},
                        "The dot product of two unit vectors is the cosine of their angle. It is the same on either "
                        "side of the axis.");
        Inset& circle = figure.inset({"The unit circle", Role::Working, {0, 0, 1}, {}, 1, 1.35, true});
        const Vec3 out{0, 0, 1};
        for (const double sign : {1.0, -1.0}) {
            Polygon half{pointsAlong({Vec3(0), onCircle(0), out, sign * alpha})};
            half.corners.emplace_back(0);
            circle.draw(std::move(half), {"", Hue::Sky});
        }
        circle.draw(Arc{Vec3(0), onCircle(0), out, 2 * pi}).as(Role::Guide);
        circle.draw(Segment{onCircle(pi), onCircle(0)}).as(Role::Guide);
        circle.draw(Segment{onCircle(theta), onCircle(-theta)}, {"", Hue::Purple}).dashed().scaled(0.6);
        circle.draw(Arrow{Vec3(0), onCircle(theta)}, angle).scaled(0.7);
        circle.draw(Arrow{Vec3(0), onCircle(-theta)}, {"−θ", Hue::Purple}).scaled(0.7).dashed();
        circle.draw(Segment{Vec3(0), {sight.angle->cosine, 0, 0}}, {"", Hue::Purple}).scaled(1.4);
        circle.draw(Dot{{sight.angle->cosine, 0, 0}}, cosine);

        figure.step("@angle @atan2", angle, "acos({0})", {cosine},
                    {"The angle from the axis to the target.",
                     "Computed as atan2(‖forward × v‖, forward · v), which cannot be NaN."},
                    Shape{arcBetween(in[eye], in[forward], sight.offset, std::min(0.3 * size, 0.8 * sight.distance))}
                        .withValue());

        const bool inside = theta <= alpha + math::tolerance<double>;
        figure.check("@rim", inside ? "{0} ≥ {1}" : "{0} < {1}", {cosine, limit},
                     inside ? "Inside the cone: a smaller angle has a larger cosine."
                            : "Outside the cone: a larger angle has a smaller cosine.");
        if (sight.visible())
            figure.draw(Dot{in[target]}, {"", Hue::Green}).as(Role::Result).scaled(2).dashed().withRemark("seen");
    }

    void drawCrowd(const Values& in, Figure& figure) const {
        const math::ViewCone<double> cone = coneOf(in);
        const Mat3 toWorld = 60.0 * openGl().world.onto(in.convention().world);
        std::array<Crowd, 2> unseenAndSeen;
        for (Crowd& part : unseenAndSeen)
            part.points.reserve(static_cast<std::size_t>(in[crowd]));
        RandomBits scatter(static_cast<std::uint64_t>(in[seed]));
        for (int i = in[crowd]; i > 0; --i) {
            const Vec3 point = toWorld * (scatter.inBall() * Vec3(1, 0.2, 1));
            unseenAndSeen[cone.sees(point) ? 1 : 0].points.push_back(point);
        }
        figure.draw(std::move(unseenAndSeen[0]), {"", Hue::Grey}).as(Role::Guide);
        figure.draw(std::move(unseenAndSeen[1]), {"", Hue::Green}).as(Role::Result);
    }

    /// Returns the region that the chosen method takes for visible, if that is another cone.
    [[nodiscard]] std::optional<Cone> mistakenCone(const Values& in) const {
        if (math::isZero(in[forward]))
            return std::nullopt;
        const Vec3 axis = math::unit(in[forward]);
        const double alpha = glm::radians(in[halfAngle]);
        if (in.usesMethod("full-angle"))
            return Cone{in[eye], axis, std::min(2 * alpha, pi), in[range]};
        if (in.usesMethod("dot-against-angle"))
            return Cone{in[eye], -axis, pi - std::acos(std::min(alpha, 1.0)), in[range]};
        return std::nullopt;
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<FovCone>();
}

} // namespace vl::fov_cone
