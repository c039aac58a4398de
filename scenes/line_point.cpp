#include "scenes/math/line_point.hpp"
#include "scenes/common/projection.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/closest_point.hpp>

namespace vl::line_point {
namespace {

using enum math::LinePointStatus;

class LinePoint final : public Scene {
    Input<Vec3> p1 = pointInput({"p1", "p₁", Hue::Blue, "The start of the segment"}, {-3, 1, 1});
    Input<Vec3> p2 = pointInput({"p2", "p₂", Hue::Blue, "The end of the segment"}, {3, 1, -1});
    Input<Vec3> point = pointInput({"point", "q", Hue::Orange, "The point to project"}, {0.5, 3.5, -1});

    Output<double> tOut = result({"t", Hue::Green, Measure::Fraction, "0 at p1 and 1 at p2"});
    Output<Vec3> projectedOut = result({"projected", Hue::Green, Measure::Position, "on the infinite line"});
    Output<double> distanceOut = result({"distance", Hue::Green, Measure::Length, "to the infinite line"});
    Output<Vec3> closestOut = result({"closest", Hue::Purple, Measure::Position, "on the segment"});
    Output<double> segmentDistanceOut = result({"segment_distance", Hue::Purple, Measure::Length, "to the segment"});

public:
    LinePoint() : Scene("line-point", "Point to line", "Lines", "Which point of a line is closest to a given point?") {
        addStatus(Within, {"within", StatusKind::Ordinary, "The projection lies on the segment."});
        addStatus(Before,
                  {"before", StatusKind::Ordinary, "The projection lies before p₁, so p₁ is the closest point."});
        addStatus(Beyond,
                  {"beyond", StatusKind::Ordinary, "The projection lies beyond p₂, so p₂ is the closest point."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "The ends are one point, so there is no line."});

        addPreset("ordinary", "The shortest way from q to the line meets it at a right angle.");
        addPreset("before", "t is negative. The line's closest point and the segment's now differ.",
                  {point({-5, 3, 1})});
        addPreset("beyond", "t is above 1. Clamping it gives the segment's closest point.", {point({5, 3.5, -1.5})});
        addPreset("at-an-end", "t is exactly 1, and the ends count as on the segment.", {point({3, 3.5, -1})});
        addPreset("on-the-line", "q is its own projection, at a distance of 0.", {point({1.5, 1, -0.5})});
        addPreset("zero-length", "v · v is 0, so the textbook t is 0 / 0. The closest point is simply p₁.",
                  {p2({-3, 1, 1})});

        addMethods();
        addEdgeCase([this](Values& in, Random& random) {
            in.set(point(math::pointAt(in[p1], in[p2], random.between(-1, 2))));
        });
        addEdgeCase([this](Values& in, Random& random) {
            const Vec3 end = in[random.oneIn(2) ? p1 : p2];
            in.set(point(end + random.offsetAcross(in[p2] - in[p1])));
        });

        setNotes(
            "A projection that lands on an end has the status `within`. When p1 = p2, t is 0 and both points are p1.");
        setCode({"line_point.hpp", "linePoint(p1, p2, point)"},
                {{OpenGl, "glm::closestPointOnLine(point, a, b)",
                  "Clamps to the segment despite its name, and gives NaN when a = b."},
                 {Unity, "p1 + Vector3.Project(point - p1, p2 - p1)",
                  "Covers only the infinite line, gives no t, and lands on p1 when p1 = p2."},
                 {Unreal, "FMath::ClosestPointOnSegment(Point, Start, End)",
                  "Returns only the point clamped to the segment, with no t."},
                 {Godot, "Geometry3D.get_closest_point_to_segment(point, s1, s2)",
                  "Gives closest, its _uncapped twin gives projected, and neither gives t."},
                 {Roblox, "Ray.new(p1, (p2 - p1).Unit):ClosestPoint(point)",
                  "Needs a unit ray and clamps at p1 but not at p2."},
                 {Blender, "mathutils.geometry.intersect_point_line(pt, p1, p2)",
                  "Returns projected and t for the infinite line, with no clamping."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::linePoint(c[p1], c[p2], c[point]);
            c.answer(found.status, tOut(found.t), projectedOut(found.projected), distanceOut(found.distance),
                     closestOut(found.closest), segmentDistanceOut(found.segmentDistance));
        });
        addTextbook("t = (w · v) / (v · v), with no guard.", [this]<class T>(Calculation<T>& c) {
            const auto v = c.step("v", "p₂ − p₁", c[p2] - c[p1]);
            const auto w = c.step("w", "q − p₁", c[point] - c[p1]);
            const T t = c.divide("t", "(w · v) / (v · v)", glm::dot(w, v), "v · v", glm::dot(v, v));
            const auto projected = c.step("projected", "p₁ + t v", c[p1] + t * v);
            const auto closest = c[p1] + glm::clamp(t, T(0), T(1)) * v;
            c.set(tOut, t);
            c.set(projectedOut, projected);
            c.set(distanceOut, glm::distance(c[point], projected));
            c.set(closestOut, closest);
            c.set(segmentDistanceOut, glm::distance(c[point], closest));
        });
        addGlm("glm::closestPointOnLine(point, p1, p2).",
               [this](Calculation<float>& c) { c.set(closestOut, glm::closestPointOnLine(c[point], c[p1], c[p2])); });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const auto from = [&](const Vec3& at) { return math::linePoint(in[p1], in[p2], at); };
        rules.noAnswerAt(Rules::separation(in[p1], in[p2]), tOut, projectedOut, distanceOut);
        rules.require("projected lies on the line", projectedOut,
                      [&](const Vec3& at) { return rules.length(from(at).distance); });
        rules.require("closest lies on the segment", closestOut,
                      [&](const Vec3& at) { return rules.length(from(at).segmentDistance); });
    }

    void explain(const Values& in, Figure& figure) const override {
        const auto found = math::linePoint(in[p1], in[p2], in[point]);
        const Term distance{"d", Hue::Green, found.distance};
        const Term closest{"closest", Hue::Purple, found.closest};

        const Term v = figure.step("@v", {"v", Hue::Blue, found.along}, "{0} − {1}", {in(p2), in(p1)},
                                   "The line's direction, as long as the segment.");
        if (found.status != Degenerate)
            drawSegmentOnLine(figure, in[p1], in[p2], v);

        const Term w = figure.step("@w", {"w", Hue::Orange, found.toPoint}, "{0} − {1}", {in(point), in(p1)},
                                   "The offset from the start of the segment to the point.", Arrow{in[p1], in[point]});

        if (found.status == Degenerate) {
            figure.step("@degenerate", closest, "{0}", {in(p1)},
                        "v is zero, so t = (w · v) / (v · v) would be 0 / 0. Take t = 0.",
                        Shape{Dot{found.closest}}.as(Role::Result));
            figure.step("@degenerate", distance, "‖{0}‖", {w},
                        "The segment is only the point p₁, so measure the distance to that.");
            return;
        }

        const Term t =
            figure.step("@projection @t", {"t", Hue::Green, found.t}, "({0} · {1}) / ({1} · {1})", {w, v},
                        "How much of w lies along v: 0 at p₁ and 1 at p₂.",
                        Shape{Segment{in[p1], found.projected}}.withValue().dashed(found.status != Within).scaled(1.5));

        const Term projected =
            figure.step("@projected @pointAt", {"projected", Hue::Green, found.projected}, "{0} + {1} · {2}",
                        {in(p1), t, v}, "Move from p₁ along the line by t times v.");
        drawProjected(figure, projected, found.distance);

        figure.step("@distance", distance, "‖{0} − {1}‖", {in(point), projected},
                    "What is left of w is perpendicular to the line.",
                    Shape{Segment{in[point], found.projected}}.as(Role::Result).withValue());
        figure.draw(RightAngle{found.projected, in[point], found.t < 0.5 ? in[p2] : in[p1]}, distance).unlabelled();

        figure.step("@closest", closest, "{0} + clamp({1}, 0, 1) · {2}", {in(p1), t, v},
                    "For the segment, keep t between its ends.");
        if (found.status == Within) {
            figure.draw(Dot{found.closest}, closest).unlabelled().scaled(0.7);
        } else {
            figure.draw(Dot{found.closest}, closest).as(Role::Result);
            figure.draw(Segment{in[point], found.closest}, {"", Hue::Purple, found.segmentDistance}).withValue();
        }
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<LinePoint>();
}

} // namespace vl::line_point
