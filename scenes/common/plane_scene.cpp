#include "scenes/common/plane_scene.hpp"

#include "scenes/common/projection.hpp"
#include "scenes/math/line_point.hpp"

namespace vl {

using enum math::PlaneLineStatus;

PlaneScene::PlaneScene(const About& about, const Plane& initial)
    : Scene(about),
      plane(planeInput({"plane", "P", Hue::Purple, "A point of the plane, and a normal N of any length"}, initial)) {}

Assignment PlaneScene::levelPlane(double height) const {
    return plane({{0, height, 0}, {0, 1, 0}, 2.5});
}

Assignment PlaneScene::zeroNormal() const {
    return plane({{0, 1, 0}, {0, 0, 0}, 2.5});
}

bool PlaneScene::explainNormal(const Values& in, Figure& figure) const {
    const Term given{"N", Hue::Purple, in[plane].normal};
    const Vec3 point = in[plane].point;
    if (math::isZero(in[plane].normal)) {
        figure.step("@degenerate", {"n", Hue::Purple}, "{0} / ‖{0}‖", {given},
                    "A zero normal has no direction, so it defines no plane.");
        figure.draw(Dot{point}, {"", Hue::Purple});
        return false;
    }
    const Quad quad = quadOf(figure);
    const Term n = unitNormalTerm(quad.normal);
    figure.step("@normal", n, "{0} / ‖{0}‖", {given}, "With a unit normal, a dot product measures distance.",
                Shape{Arrow{point, point + quad.normalLength() * quad.normal}}.as(Role::Input));
    return true;
}

void PlaneScene::requireOnPlane(const Values& in, std::string_view statement, Output<Vec3> point, Rules& rules) const {
    if (math::isZero(in[plane].normal))
        return;
    const auto height = [&](const Vec3& at) {
        return rules.length(math::lengthAlong(at - in[plane].point, in[plane].normal), glm::length(at));
    };
    rules.require(statement, point, height);
}

CrossingScene::CrossingScene(const About& about, const Plane& initial, const Vec3& start, const Vec3& end)
    : PlaneScene(about, initial), p1(pointInput({"p1", "p₁", Hue::Blue, "The start of the segment"}, start)),
      p2(pointInput({"p2", "p₂", Hue::Blue, "The end of the segment"}, end)) {
    addStatus(Within, {"within", StatusKind::Ordinary, "The segment itself meets the plane."});
    addStatus(Before, {"before", StatusKind::Ordinary, "The line meets the plane behind p₁."});
    addStatus(Beyond, {"beyond", StatusKind::Ordinary, "The line meets the plane past p₂."});
    addStatus(Parallel, {"parallel", StatusKind::EdgeCase, "The line runs beside the plane and never meets it."});
    addStatus(Coplanar, {"coplanar", StatusKind::EdgeCase, "The line lies in the plane, so there is no single hit."});
    addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "The ends are one point, or the normal is zero."});

    // These make the line parallel to the plane, lie in it, end on it, and meet it head-on.
    const auto level = [this](const Values& in, Random& random) { return random.offsetAcross(in[plane].normal); };
    addEdgeCase([=, this](Values& in, Random& random) { in.set(p2(in[p1] + level(in, random))); });
    addEdgeCase([=, this](Values& in, Random& random) {
        for (const Input<Vec3> point : {p1, p2})
            in.set(point(in[plane].point + level(in, random)));
    });
    addEdgeCase([=, this](Values& in, Random& random) {
        const Input<Vec3> point = random.oneIn(2) ? p1 : p2;
        in.set(point(in[plane].point + level(in, random)));
    });
    addEdgeCase([this](Values& in, Random& random) {
        in.set(plane({in[plane].point, random.sign() * (in[p2] - in[p1])}));
    });
}

void CrossingScene::requireOnLine(const Values& in, Output<Vec3> hit, Rules& rules) const {
    const auto away = [&](const Vec3& at) {
        return rules.length(math::linePoint(in[p1], in[p2], at).distance, glm::length(at));
    };
    rules.require("hit lies on the line", hit, away);
}

void CrossingScene::addCrossingPresets() {
    addPreset("before", "t is negative: the segment leads away from the plane, and the hit is behind p₁.",
              {levelPlane(1), p1({0, 2.5, 1}), p2({1.5, 4, 1})});
    addPreset("beyond", "t is above 1: the segment stops short, and only its dashed extension meets the plane.",
              {levelPlane(1), p1({-2, 4, 1}), p2({-0.5, 2.5, 1})});
    addPreset("head-on", "A line that is parallel to the normal hits the plane head-on.",
              {levelPlane(1), p1({1.5, 4, 1}), p2({1.5, 0, 1})});
    addPreset("parallel", "There is no hit when the line is perpendicular to the normal: n · v = 0.",
              {levelPlane(1), p1({-2, 3, 1}), p2({2, 3, 1})});
    addPreset("nearly-parallel",
              "One end is 0.01 lower, and the hit is 800 units away. Follow the pointer at the edge.",
              {levelPlane(1), p1({-2, 3, 1}), p2({2, 2.99, 1})});
    addPreset("coplanar", "Both dot products are 0, so t is 0 / 0: every point of the line is on the plane.",
              {levelPlane(1), p1({-2, 1, 1}), p2({2, 1, 1.5})});
    addPreset("zero-length", "With p₁ = p₂ there is no line to follow.",
              {levelPlane(1), p1({-2, 3, 1}), p2({-2, 3, 1})});
    addPreset("zero-normal", "A zero normal gives no plane. Drag the knob above P to bring one back.", {zeroNormal()});
}

void CrossingScene::explainCrossing(const Values& in, const math::PlaneLine<double>& line, Figure& figure) const {
    const Term n = unitNormalTerm(line.normal);
    const bool isLine = !math::samePoint(in[p1], in[p2]);

    const Term v = figure.step("@v", {"v", Hue::Blue, line.along}, "{0} − {1}", {in(p2), in(p1)},
                               isLine ? "Every point of the line is p₁ + t v." : "With no direction there is no line.");
    if (isLine)
        drawSegmentOnLine(figure, in[p1], in[p2], v);
    if (!explainNormal(in, figure) || !isLine)
        return;

    const Vec3 below = in[p1] + line.gap * line.normal;
    const Term gap = figure.step("@gap", {"gap", Hue::Grey, line.gap}, "{0} · ({1} − {2})", {n, in(plane), in(p1)},
                                 "How far the plane is from p₁, along the normal.",
                                 Shape{Segment{in[p1], below}}.dashed().scaled(0.7));
    figure.draw(RightAngle{below, in[p1], line.hit.value_or(below + line.along)}, gap).unlabelled();

    if (!line.hit) {
        figure.check("@parallel", "{0} · {1} = 0", {n, v},
                     line.status == Parallel ? "The line is perpendicular to the normal, so it never closes the gap."
                                             : "The line starts in the plane and never leaves it.");
        return;
    }

    const Term t =
        figure.step("@safeT @t", {"t", Hue::Green, *line.t}, "{0} / ({1} · {2})", {gap, n, v},
                    "t is the distance to the plane, divided by how far the segment moves toward the plane.");
    figure.draw(Segment{below, *line.hit}).as(Role::Guide).dashed();

    const Term hit = figure.step("@hit", {"hit", Hue::Green, *line.hit}, "{0} + {1} · {2}", {in(p1), t, v},
                                 "The hit is on the segment when t is from 0 to 1.");
    figure.extend(quadOf(figure), *line.hit, Hue::Purple);
    if (line.status != Within)
        figure.draw(Segment{line.status == Before ? in[p1] : in[p2], *line.hit}, {"", Hue::Blue}).dashed();
    figure.draw(Dot{*line.hit}, hit).as(Role::Result).dashed(line.status != Within);
}

} // namespace vl
