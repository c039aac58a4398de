#include "scenes/math/line_sphere.hpp"
#include "scenes/common/projection.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/intersect.hpp>

namespace vl::line_sphere {
namespace {

using enum math::LineSphereStatus;
using Found = math::LineSphere<double>;

std::vector<double> rootsOf(const Found& found) {
    std::vector<double> roots;
    for (const auto& crossing : found.crossings())
        roots.push_back(crossing.t);
    return roots;
}

class LineSphere final : public Scene {
    Input<Vec3> p1 = pointInput({"p1", "p₁", Hue::Blue, "The start of the segment"}, {-3, 3, 1});
    Input<Vec3> p2 = pointInput({"p2", "p₂", Hue::Blue, "The end of the segment"}, {3, 3.5, -1});
    Input<Vec3> center = pointInput({"center", "c", Hue::Orange, "The centre of the sphere"}, {0, 2, 0});
    Input<double> radius = lengthInput({"radius", "r", Hue::Orange, "The radius of the sphere"}, 2);

    Output<std::vector<double>> roots = result(
        {"roots", Hue::Green, Measure::Fraction, "every t at which the infinite line meets the sphere, ascending"});
    Output<std::vector<Vec3>> hits =
        result({"hits", Hue::Green, Measure::Position, "the points of the roots that lie on the segment"});

public:
    LineSphere() : Scene("line-sphere", "Line and sphere", "Hits", "Where does a segment meet a sphere?", {18, 16}) {
        addStatus(Secant, {"secant", StatusKind::Ordinary, "The line passes through the sphere: two roots."});
        addStatus(Tangent, {"tangent", StatusKind::EdgeCase, "The line just touches the sphere: one root."});
        addStatus(Miss, {"miss", StatusKind::Ordinary, "The line misses the sphere: no roots."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "The ends are one point, so there is no line."});

        addPreset("ordinary", "The centre, the foot and a hit make a right triangle, which gives half the chord.");
        addPreset("tangent", "h equals r exactly. The triangle is flat and the two hits have become one.",
                  {p1({-3, 4, 1}), p2({3, 4, -1})});
        addPreset("miss", "h is greater than r, so r² − h² has no square root.", {p1({-3, 4.5, 1}), p2({3, 5, -1})});
        addPreset("starts-inside", "One root is negative: that crossing is behind p₁, and so is not a hit.",
                  {p1({-0.8, 3.2, 0.2})});
        addPreset("wholly-inside", "The line has two roots, yet the segment never reaches the surface.",
                  {p1({-0.8, 3, 0.2}), p2({0.8, 3.1, -0.2})});
        addPreset("zero-length", "A segment of no length has no line, and a in the quadratic is 0.", {p2({-3, 3, 1})});
        addPreset("small-and-far",
                  "The line clearly hits. From 2,000 away, b² − 4ac cancels in float32 and calls it a miss.",
                  {p1({-2000, 2.15, 0}), p2({0.4, 2.15, 0}), radius(0.25)}, "textbook");
        addPreset("glm-miss",
                  "This ray is aimed at a sphere of radius 0.25 from 1,414 away. glm::intersectRaySphere misses.",
                  {p1({0, 0, 0}), p2({1000.5, 1000.5, 0}), center({1000, 1000, 0}), radius(0.25)}, "glm");

        addMethods();
        addEdgeCases();

        setNotes("A collision test for rays. A tangent has one root. ");
        setCode({"line_sphere.hpp", "lineSphere(p1, p2, center, radius)"},
                {{OpenGl, "glm::intersectLineSphere(p1, p2, center, radius, ...)",
                  "Gives two points and normals on the infinite line, not always in ascending t, and true with NaN "
                  "when p1 = p2."},
                 {Unreal, "FMath::LineSphereIntersection(Start, Dir, Length, Origin, Radius)",
                  "Takes a direction and a length and returns only a bool."},
                 {Godot, "Geometry3D.segment_intersects_sphere(from, to, center, radius)",
                  "Returns one hit and its normal, not two hits, or an empty array."},
                 {Blender, "mathutils.geometry.intersect_line_sphere(a, b, center, radius, clip=True)",
                  "Returns a pair of points, not roots, with None for each that is missing or off the segment."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::lineSphere(c[p1], c[p2], c[center], c[radius]);
            c.answer(found.status);
            auto& along = c.list(roots);
            auto& points = c.list(hits);
            for (const auto& crossing : found.crossings()) {
                along.push_back(crossing.t);
                if (crossing.onSegment)
                    points.emplace_back(crossing.point);
            }
        });
        addTextbook("The quadratic formula, with b² − 4ac.", [this]<class T>(Calculation<T>& c) {
            const auto v = c[p2] - c[p1];
            const auto w = c[p1] - c[center];
            const T a = glm::dot(v, v);
            const T b = 2 * glm::dot(w, v);
            const T squared = c.step("b²", "(2 (p₁ − c) · v)²", b * b);
            const T product =
                c.step("4ac", "4 (v · v)(‖p₁ − c‖² − r²)", 4 * a * (glm::dot(w, w) - c[radius] * c[radius]));
            const T discriminant = c.step(
                "Δ", "b² − 4ac", squared - product,
                "Its terms nearly cancel. For a small, far sphere they agree in almost every digit, and r² is lost.");
            auto& along = c.list(roots);
            auto& points = c.list(hits);
            if (discriminant < 0)
                return;
            for (const T sign : {T(-1), T(1)}) {
                const T t = c.divide(sign < 0 ? "t₁" : "t₂", sign < 0 ? "(−b − √Δ) / 2a" : "(−b + √Δ) / 2a",
                                     -b + sign * std::sqrt(discriminant), "a = v · v", 2 * a);
                along.push_back(t);
                if (t >= 0 && t <= 1)
                    points.emplace_back(c[p1] + t * (c[p2] - c[p1]));
            }
        });
        addGlm("glm::intersectRaySphere from p₁ for the first hit, and from p₂ for the second.",
               [this](Calculation<float>& c) {
                   auto& points = c.list(hits);
                   const auto cast = [&](const glm::vec3& from, const glm::vec3& to) {
                       const glm::vec3 direction = glm::normalize(to - from);
                       float distance = 0;
                       if (glm::intersectRaySphere(from, direction, c[center], c[radius] * c[radius], distance) &&
                           distance <= glm::distance(from, to))
                           points.emplace_back(from + distance * direction);
                   };
                   cast(c[p1], c[p2]);
                   if (!points.empty() &&
                       std::min(glm::distance(c[p1], c[center]), glm::distance(c[p2], c[center])) > c[radius])
                       cast(c[p2], c[p1]);
               });
    }

    void addEdgeCases() {
        const auto height = [this](const Values& in) { return math::linePoint(in[p1], in[p2], in[center]).distance; };
        // These make the line touch the sphere, cross it, start on its surface, and aim at a small sphere from afar.
        addEdgeCase([=, this](Values& in, Random&) { in.set(radius(height(in))); });
        addEdgeCase([=, this](Values& in, Random& random) { in.set(radius(height(in) * random.between(1, 4))); });
        addEdgeCase([this](Values& in, Random& random) {
            in.set(radius(glm::distance(in[center], in[random.oneIn(2) ? p1 : p2])));
        });
        addEdgeCase([this](Values& in, Random& random) {
            in.set(p2(2.0 * in[center] - in[p1]));
            in.set(radius(glm::distance(in[p1], in[center]) * random.logarithmically(1e-5, 0.1)));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const auto outside = [&](const Vec3& at) { return glm::distance(at, in[center]) - in[radius]; };
        rules.noAnswerAt(Rules::separation(in[p1], in[p2]), roots, hits);
        rules.anyChoiceAt(
            rules.lengthRelativeTo(math::linePoint(in[p1], in[p2], in[center]).distance - in[radius], in[radius]),
            roots, hits);
        for (const Input<Vec3> end : {p1, p2})
            rules.anyChoiceAt(rules.lengthRelativeTo(outside(in[end]), in[radius]), hits);
        const auto pastTwo = [](const auto& list) {
            return Rules::ratio(std::max(static_cast<double>(list.size()) - 2, 0.0));
        };
        rules.require("there are at most two roots", roots, pastTwo);
        rules.require("there are at most two hits", hits, pastTwo);
        rules.requireOfEach("each hit lies on the sphere", hits,
                            [&](const Vec3& hit) { return rules.length(outside(hit)); });
        rules.requireOfEach("each hit lies on the segment", hits, [&](const Vec3& hit) {
            return rules.length(math::linePoint(in[p1], in[p2], hit).segmentDistance);
        });
        rules.requireOfEach("each root's point lies on the sphere", roots,
                            [&](double t) { return rules.length(outside(math::pointAt(in[p1], in[p2], t))); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.points(hits);
        if (const auto* along = overlay[roots]; along != nullptr && along->empty() && overlay.isWrong(roots.index))
            overlay.draw(roots.index, Note{math::linePoint(in[p1], in[p2], in[center]).projected})
                .withRemark("is empty: a miss");
        if (const auto* along = overlay[roots]; along != nullptr && along->size() <= 2)
            for (const double t : *along)
                if (!overlay.shows(hits.index) || !math::onSegment(t))
                    overlay.draw(roots.index, Dot{math::pointAt(in[p1], in[p2], t)});
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = math::lineSphere(in[p1], in[p2], in[center], in[radius]);
        const Vec3 foot = found.foot.projected;

        figure.draw(Sphere{in[center], in[radius]}, in(radius)).as(Role::Input).unlabelled();
        figure.place(radius, RadiusAnchor{in[center]});
        // Framing a very distant end would shrink the sphere to a dot, so that end gets a pointer at the edge.
        for (const Input<Vec3> end : {p1, p2})
            if (found.status == Secant && math::norm(in[end] - in[center]) > 200 * in[radius])
                figure.marker(in(end)).unframed();

        const Term v =
            figure.step("@v", {"v", Hue::Blue, found.foot.along}, "{0} − {1}", {in(p2), in(p1)},
                        found.status == Degenerate ? "With no direction there is no line, and nothing to solve."
                                                   : "Every point of the line is p₁ + t v.");
        if (found.status == Degenerate)
            return;
        drawSegmentOnLine(figure, in[p1], in[p2], v);

        const Term along = figure.step("@foot @t", {"t₀", Hue::Purple, found.foot.t}, "({0} − {1}) · {2} / ({2} · {2})",
                                       {in(center), in(p1), v}, "Project the centre onto the line to find the foot.");
        figure.draw(Dot{foot}, {"foot", Hue::Purple}).onTop();

        const Term height =
            figure.step("@h @distance", {"h", Hue::Purple, found.foot.distance}, "‖{0} − ({1} + {2} · {3})‖",
                        {in(center), in(p1), along, v}, "The line comes this close to the centre.",
                        Shape{Segment{in[center], foot}}.onTop());
        figure.draw(RightAngle{foot, in[center], foot + found.foot.along}, height).unlabelled().onTop();

        if (found.status == Miss)
            figure.check("@miss", "{0} > {1}", {height, in(radius)},
                         "The line's closest point is outside the sphere, so the line misses.");
        else
            explainHits(in, found, {v, along, height}, figure);
    }

    struct FootTerms {
        Term v;
        Term along;
        Term height;
    };

    void explainHits(const Values& in, const Found& found, const FootTerms& terms, Figure& figure) const {
        const Vec3 foot = found.foot.projected;
        const Term half{"s", Hue::Green, found.halfChord};
        if (found.status == Tangent) {
            figure.check("@tangent", "{0} = {1}", {terms.height, in(radius)},
                         {"The foot is on the surface: the chord has no length.",
                          "Equal here means within 1e−12 of the farthest point's distance from the origin."});
        } else {
            const Vec3 exit = found.crossings().back().point;
            figure.step("@halfChord", half, "√({0}² − {1}²)", {in(radius), terms.height},
                        {"Pythagoras gives half the chord.",
                         "This form stays accurate for a small, far sphere, where b² − 4ac cancels."});
            figure.draw(Polygon{{in[center], foot, exit}}, {"", Hue::Green}).onTop();
            figure.draw(Segment{in[center], exit}, in(radius)).onTop();
            figure.draw(Segment{foot, exit}, half).onTop().scaled(1.5);
        }

        figure.step("@roots @crossings", {"t", Hue::Green, rootsOf(found)}, "{0} ± {1} / ‖{2}‖",
                    {terms.along, half, terms.v},
                    "Step both ways from the foot. Only a root from 0 to 1 is a hit on the segment.");
        std::size_t index = 0;
        for (const auto& crossing : found.crossings()) {
            const Term root{std::array{"t₁", "t₂"}.at(index++), Hue::Green, crossing.t};
            Shape& dot = figure.draw(Dot{crossing.point}, root).as(Role::Result).dashed(!crossing.onSegment).onTop();
            // A label has two decimals, which must be enough to tell the roots apart.
            if (found.status == Tangent || found.halfChord > 0.005 * math::norm(found.foot.along))
                dot.withValue();
        }
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<LineSphere>();
}

} // namespace vl::line_sphere
