#include "scenes/math/segment_segment.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

namespace vl::segment_segment {
namespace {

using enum math::SegmentsStatus;
using Found = math::SegmentSegment<double>;

class SegmentSegment final : public Scene {
    Input<Vec3> p1 = pointInput({"p1", "p₁", Hue::Blue, "The start of the first segment"}, {-3, 0.5, 1});
    Input<Vec3> p2 = pointInput({"p2", "p₂", Hue::Blue, "Its end"}, {3, 1, 0});
    Input<double> radiusP = lengthInput({"radius_p", "r_p", Hue::Blue, "The radius of a capsule round the first"}, 0.6);
    Input<Vec3> q1 = pointInput({"q1", "q₁", Hue::Orange, "The start of the second segment"}, {-1, 3, -2.5});
    Input<Vec3> q2 = pointInput({"q2", "q₂", Hue::Orange, "Its end"}, {2, 3.5, 2.5});
    Input<double> radiusQ =
        lengthInput({"radius_q", "r_q", Hue::Orange, "The radius of a capsule round the second"}, 0.5);

    Output<double> sOut = result({"s", Hue::Blue, Measure::Fraction, "0 at p1 and 1 at p2"});
    Output<double> tOut = result({"t", Hue::Orange, Measure::Fraction, "0 at q1 and 1 at q2"});
    Output<Vec3> onPOut = result({"on_p", Hue::Green, Measure::Position, "the closest point of the first segment"});
    Output<Vec3> onQOut = result({"on_q", Hue::Green, Measure::Position, "the closest point of the second"});
    Output<double> distanceOut = result({"distance", Hue::Green, Measure::Length, "between the segments"});
    Output<double> depthOut =
        result({"depth", Hue::Purple, Measure::Length, "of the capsules' overlap; negative if they are apart"});
    Output<bool> overlapOut = result({"overlap", Hue::Purple, Measure::Verdict, "touching counts"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::segmentSegment(in[p1], in[p2], in[q1], in[q2], in[radiusP], in[radiusQ]);
    }

public:
    SegmentSegment()
        : Scene("segment-segment", "Two segments", "Lines",
                "Where are two segments closest, and do their capsules touch?", {12, 18}) {
        addStatus(Between, {"between", StatusKind::Ordinary,
                            "The shortest line between the segments meets both at a right angle."});
        addStatus(AtAnEnd, {"at-an-end", StatusKind::Ordinary,
                            "The lines are closest beyond the end of a segment, so that end is a closest point."});
        addStatus(Crossing, {"crossing", StatusKind::EdgeCase,
                             "The segments meet, so there is no direction to push them apart."});
        addStatus(Parallel,
                  {"parallel", StatusKind::EdgeCase,
                   "The segments are parallel, so every pair of points that lie side by side is equally close."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "A segment has no length, so its capsule is a sphere."});
        setNotes("The collision test for capsules. For parallel segments any closest pair is right; ours is in the "
                 "middle of the stretch that they fraction. A "
                 "segment of no length has its parameter at 0. There is no `glm` method, since GLM has no such call.");

        addPreset("ordinary",
                  "The line between the closest points is perpendicular to both. Compare its length with the radii.");
        addPreset("overlapping",
                  "The distance is less than the sum of the radii. The difference is how far to push them apart.",
                  {radiusP(1.4), radiusQ(1.5)});
        addPreset("at-an-end", "Once t is clamped, s must be found again for that end.",
                  {q1({-2.5, 5, -1}), q2({0.5, 3, 0})});
        addPreset("clamp-both", "Clamping s and t each alone leaves s where the lines are closest, not the segments.",
                  {q1({-2.5, 5, -1}), q2({0.5, 3, 0})}, "clamp-both");
        addPreset("crossing", "The distance is 0, so there is no direction between the closest points to normalise.",
                  {q1({-1, -1, -1.5}), q2({1.5, 3.375, 3.5})});
        addPreset("parallel", "The textbook's denominator is 0. Any pair along the shared stretch is right.",
                  {q1({-1.5, 3, 0.5}), q2({4.5, 3.5, -0.5})}, "textbook");
        addPreset(
            "nearly-parallel",
            "At 0.02° from parallel, a tiny tilt moves the closest points to one end, at almost the same distance.",
            {q1({-3, 3, 0.999}), q2({3, 3.5, 0.001})});
        addPreset(
            "cancelling", "The segments cross at 0.02°. The textbook's denominator has cancelled to rounding noise.",
            {p1({-3.1, 0.7, 1}), p2({3.2, 0.7, -0.3}), q1({-3.1, 0.701, 1}), q2({3.2, 0.699, -0.3}), radiusQ(0.3)},
            "textbook");
        addPreset("zero-length", "With q₁ = q₂ this is the closest point to a point, and a capsule against a sphere.",
                  {q2({-1, 3, -2.5})});

        addMethods();
        addEdgeCase(
            [this](Values& in, Random& random) { in.set(q2(in[q1] + random.signedFactor() * (in[p2] - in[p1]))); });
        // The second segment passes close by a point of the first, or through it.
        addEdgeCase([this](Values& in, Random& random) {
            const Vec3 miss = random.oneIn(2) ? Vec3(0) : random.offsetAcross(in[p2] - in[p1]);
            const Vec3 through = math::pointAt(in[p1], in[p2], random.between(0, 1)) + miss;
            const Vec3 along = random.oneIn(2) ? random.offset() : in[p2] - in[p1] + random.slightOffset(1e-5);
            in.set(q1(through - along));
            in.set(q2(through + random.between(0, 1) * along));
        });
        addEdgeCase([this](Values& in, Random& random) {
            const double distance = query(in).distance;
            in.set(radiusP(distance * random.between(0, 1)));
            in.set(radiusQ(distance - in[radiusP]));
        });

        setCode({"segment_segment.hpp", "segmentSegment(p1, p2, q1, q2, radius_p, radius_q)"},
                {{Unity, "Physics.ComputePenetration",
                  "Needs two colliders, and gives a direction and a depth only if they overlap."},
                 {Unreal, "FMath::SegmentDistToSegmentSafe", "Gives the two points."},
                 {Godot, "Geometry3D.get_closest_points_between_segments(p1, p2, q1, q2)", "Gives the two points."},
                 {Blender, "mathutils.geometry.intersect_line_line(p1, p2, q1, q2)",
                  "Gives the closest points of the infinite lines, with no clamping, or None if they are parallel."}});
    }

private:
    template <class T>
    void setResults(Calculation<T>& c, T s, T t, const math::Vector<T>& onP, const math::Vector<T>& onQ,
                    T distance) const {
        c.set(sOut, s);
        c.set(tOut, t);
        c.set(onPOut, onP);
        c.set(onQOut, onQ);
        c.set(distanceOut, distance);
        c.set(depthOut, c[radiusP] + c[radiusQ] - distance);
        c.set(overlapOut, distance <= c[radiusP] + c[radiusQ]);
    }

    template <class T>
    void normalEquations(Calculation<T>& c, bool clampsBoth) const {
        const auto u = c[p2] - c[p1];
        const auto v = c[q2] - c[q1];
        const auto w = c.step("w", "q₁ − p₁", c[q1] - c[p1]);
        const T uu = glm::dot(u, u);
        const T uv = glm::dot(u, v);
        const T vv = glm::dot(v, v);
        const auto clamped = [](T fraction) { return fraction < 0 ? 0 : fraction > 1 ? 1 : fraction; };
        const T denominator = c.step("D", "(u · u)(v · v) − (u · v)²", uu * vv - uv * uv);
        const T onLines = c.divide("s", "((w · u)(v · v) − (w · v)(u · v)) / D",
                                   glm::dot(w, u) * vv - glm::dot(w, v) * uv, "D", denominator);
        T s = clamped(onLines);
        const T free =
            c.divide("t", "(s u − w) · v / (v · v)", (clampsBoth ? onLines : s) * uv - glm::dot(w, v), "v · v", vv);
        const T t = clamped(free);
        if (clampsBoth && (s != onLines || t != free))
            c.mistake(t != free ? "t" : "s", t != free ? "clamp(t, 0, 1)" : "clamp(s, 0, 1)", t != free ? t : s,
                      "Once s or t is clamped, the other's best value has moved.");
        else if (t != free)
            s = clamped(c.divide("s", "(w + t v) · u / (u · u)", glm::dot(w, u) + t * uv, "u · u", uu));
        setResults(c, s, t, c[p1] + s * u, c[q1] + t * v, glm::distance(c[p1] + s * u, c[q1] + t * v));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status);
            setResults(c, found.s, found.t, found.onP, found.onQ, found.distance);
            c.set(overlapOut, found.overlap);
        });
        addTextbook("Solves two equations in dot products, and clamps in turn, with no guard.",
                    [this](auto& c) { normalEquations(c, false); });
        addTrap("clamp-both", "Solves for the infinite lines, and clamps s and t separately.",
                [this](auto& c) { normalEquations(c, true); });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Found found = query(in);
        rules.noAnswerAt(Rules::separation(in[p1], in[p2]), sOut);
        rules.noAnswerAt(Rules::separation(in[q1], in[q2]), tOut);
        rules.noAnswerAt(rules.length(found.depth), overlapOut);
        rules.anyChoiceAt(Rules::angleFromCollinear(in[p2] - in[p1], in[q2] - in[q1]), sOut, tOut, onPOut, onQOut);

        const auto toP = [&](const Vec3& at) { return math::linePoint(in[p1], in[p2], at).segmentDistance; };
        const auto toQ = [&](const Vec3& at) { return math::linePoint(in[q1], in[q2], at).segmentDistance; };
        const auto offP = [&](const Vec3& at) { return rules.length(std::max(toP(at), toQ(at) - found.distance)); };
        const auto offQ = [&](const Vec3& at) { return rules.length(std::max(toQ(at), toP(at) - found.distance)); };
        rules.require("on_p is a point of its segment that is closest to the other", onPOut, offP);
        rules.require("on_q is a point of its segment that is closest to the other", onQOut, offQ);
        rules.require("s gives a closest point", sOut,
                      [&](double s) { return offP(math::pointAt(in[p1], in[p2], s)); });
        rules.require("t gives a closest point", tOut,
                      [&](double t) { return offQ(math::pointAt(in[q1], in[q2], t)); });
        rules.require("on_p and on_q are the least distance apart", onPOut, onQOut,
                      [&](const Vec3& a, const Vec3& b) { return rules.length(glm::distance(a, b) - found.distance); });
    }

    void drawOverlay(const Values& /*in*/, MethodOverlay& overlay) const override {
        overlay.point(onPOut);
        overlay.point(onQOut);
        if (overlay[onPOut] != nullptr && overlay[onQOut] != nullptr)
            overlay.draw(onPOut.index, Segment{*overlay[onPOut], *overlay[onQOut]});
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const Term u{"u", Hue::Blue, in[p2] - in[p1]};
        const Term v{"v", Hue::Orange, in[q2] - in[q1]};
        const auto drawSegment = [&](const Term& along, Input<Vec3> from, Input<Vec3> to, Input<double> radius,
                                     std::string_view tag) {
            // The radius's handle is beyond one end, where it hides nothing.
            const Vec3 axis = in[to] - in[from];
            figure.place(radius,
                         ReachAnchor{in[to], math::isZero(axis) ? in.convention().world.right : math::unit(axis)});
            figure.step(tag, along, "{0} − {1}", {in(to), in(from)},
                        from.index == p1.index ? "The direction of the first segment, and its length."
                                               : "The direction of the second segment, and its length.",
                        Arrow{in[from], in[to]});
            figure.draw(Segment{in[from], in[to]}, in(radius)).as(Role::Input).unlabelled().scaled(0.7);
            figure.draw(Capsule{in[from], in[to], in[radius]}, in(radius)).as(Role::Input).unlabelled();
        };
        drawSegment(u, p1, p2, radiusP, "@u");
        drawSegment(v, q1, q2, radiusQ, "@v");

        const Term firstS{found.t == found.freeT ? "s" : "s₀", Hue::Blue, found.firstS};
        if (found.status < Parallel)
            figure.step("@onLines @firstS", firstS, "clamp((({0} − {1}) × {3}) · ({2} × {3}) / ‖{2} × {3}‖²)",
                        {in(q1).byName(), in(p1).byName(), u.byName(), v.byName()},
                        {"Find where the two lines are closest, and clamp that to the first segment.",
                         "The cross product keeps the digits that dot products lose near parallel."});
        else
            figure.step("@firstS", firstS, "the middle of {0}'s shadow on {1}", {v.byName(), u.byName()},
                        "u × v is zero, so the lines have no single closest pair of points.");
        const Vec3 first = math::pointAt(in[p1], in[p2], found.firstS);
        if (found.t != found.freeT)
            figure.draw(Dot{first}, firstS);

        const Term t{"t", Hue::Orange, found.t};
        if (found.status == Degenerate && math::samePoint(in[q1], in[q2]))
            figure.step("@freeT", t, "0", {v.byName()}, "The second segment is one point.");
        else
            figure.step("@freeT @t", t, "clamp(({0} + {1} · {2} − {3}) · {4} / ({4} · {4}))",
                        {in(p1), firstS, u, in(q1), v},
                        "Find the point of the second segment that is nearest to that point of the first.");
        figure.draw(Dot{found.onQ}, {"Q", Hue::Green}).as(Role::Result);

        const Term onQ{"Q", Hue::Green, found.onQ};
        const Term onP{"P", Hue::Green, found.onP};
        if (found.t != found.freeT)
            figure.step("@s", {"s", Hue::Blue, found.s}, "clamp(({0} − {1}) · {2} / ({2} · {2}))", {onQ, in(p1), u},
                        "t had to be clamped, so find the nearest point to that end again.");

        const Term distance = figure.step("@distance", {"d", Hue::Green, found.distance}, "‖{0} − {1}‖", {onQ, onP},
                                          "The distance between the two closest points.");
        figure.draw(Dot{found.onP}, onP).as(Role::Result);
        figure.draw(Segment{found.onP, found.onQ}, distance).as(Role::Result).withValue();
        if (found.s > 0 && found.s < 1)
            figure.draw(RightAngle{found.onP, found.onQ, in[p2]}, distance).unlabelled();
        if (found.t > 0 && found.t < 1)
            figure.draw(RightAngle{found.onQ, found.onP, in[q2]}, distance).unlabelled();

        const Term depth =
            figure.step("@depth @overlap", {"depth", Hue::Purple, found.depth}, "{0} + {1} − {2}",
                        {in(radiusP), in(radiusQ), distance},
                        found.overlap ? "The depth is not negative, so the capsules overlap by this much."
                                      : "The depth is negative, so the capsules are this far apart.");
        if (found.status == Crossing || found.distance == 0)
            return;
        const Vec3 across = math::unit(found.onQ - found.onP);
        const Segment between{found.onP + in[radiusP] * across, found.onQ - in[radiusQ] * across};
        for (const Vec3& end : {between.from, between.to})
            figure.draw(Tick{end, across}, depth).unlabelled();
        if (found.overlap)
            figure.draw(between, depth).as(Role::Result).withValue().scaled(2);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<SegmentSegment>();
}

} // namespace vl::segment_segment
