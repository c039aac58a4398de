#include "scenes/math/ray_triangle.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/gtx/intersect.hpp>

namespace vl::ray_triangle {
namespace {

using enum math::RayTriangleStatus;
using Found = math::RayTriangle<double>;

constexpr std::array cornerHues{Hue::Blue, Hue::Purple, Hue::Yellow};

class RayTriangle final : public Scene {
    Input<Vec3> origin = pointInput({"origin", "o", Hue::Orange, "Where the ray starts"}, {-3, 4, -0.5});
    Input<Vec3> direction = directionInput({"direction", "dir", Hue::Orange, "Which way the ray goes"}, {4, -5, 1});
    Input<Vec3> a = pointInput({"a", "a", cornerHues[0], "The first corner"}, {1.5, 0.5, 2});
    Input<Vec3> b = pointInput({"b", "b", cornerHues[1], "The second corner"}, {1, 1, -3});
    Input<Vec3> c = pointInput({"c", "c", cornerHues[2], "The third corner"}, {-3.5, 0.5, 1});
    Input<Vec3> d = pointInput({"d", "d", Hue::Grey, "The far corner of a neighbour, b a d, that shares the edge a b"},
                               {4.5, 1, -1});

    Output<bool> hitOut = result({"hit", Hue::Green, Measure::Verdict, "from either side; edges count"});
    Output<double> distanceOut = result({"distance", Hue::Green, Measure::Length, "from the origin to the hit"});
    Output<Vec3> pointOut = result({"point", Hue::Green, Measure::Position, "of the hit"});
    Output<Vec3> weightsOut = result({"barycentric", Hue::Green, Measure::Fraction, "the weights of a, b and c"});
    Output<bool> frontOut =
        result({"front_face", Hue::Sky, Measure::Verdict, "the ray runs against (b - a) x (c - a)"});
    Output<bool> eitherOut = result({"hit_either", Hue::Grey, Measure::Verdict, "this triangle or its neighbour"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::rayTriangle(in[origin], in[direction], in[a], in[b], in[c]);
    }

public:
    RayTriangle() : Scene("ray-triangle", "Ray and triangle", "Hits", "Where does a ray hit a triangle?", {4, 42}) {
        addStatus(Hit,
                  {"hit", StatusKind::Ordinary, "All three barycentric weights are positive, so the ray is inside."});
        addStatus(Edge, {"edge", StatusKind::EdgeCase,
                         "A barycentric weight is 0, so the ray is on an edge. That counts as a hit."});
        addStatus(Miss, {"miss", StatusKind::Ordinary, "A barycentric weight is negative, so the ray passes outside."});
        addStatus(Behind,
                  {"behind", StatusKind::Ordinary, "The ray's line meets the triangle, but behind the ray's start."});
        addStatus(EdgeOn, {"edge-on", StatusKind::EdgeCase,
                           "The ray is parallel to the triangle, which then has no area to hit."});
        addStatus(Degenerate,
                  {"degenerate", StatusKind::EdgeCase, "The corners are in one line, or the ray has no direction."});
        setNotes(
            "A collision test for rays. With no hit, `distance`, `point`, `barycentric` and `front_face` are null. "
            "Either verdict is right within "
            "rounding of an edge, but `hit_either` must be true along the edge that the two triangles share. Switching "
            "to a convention of the other hand swaps a and b, so that the front stays the front.");

        addPreset("ordinary", "Each corner's weight is the area opposite it, divided by the whole area.");
        addPreset("miss", "Outside an edge, that edge's area changes sign, and so does the opposite corner's weight.",
                  {direction({1, -3.2, -1.6})});
        addPreset("swapped", "Swapping two corners reverses the winding: the same hit, on the other face.",
                  {a({1, 1, -3}), b({1.5, 0.5, 2})});
        addPreset("culled", "This test culls back faces, which is right for drawing and wrong for a bullet.",
                  {a({1, 1, -3}), b({1.5, 0.5, 2})}, "one-sided");
        addPreset("behind", "The line hits, but the ray points away: the distance is negative.",
                  {direction({-4, 5, -1})});
        addPreset("edge", "On the shared edge, c's weight is 0, and both triangles are hit.",
                  {direction({4.25, -3.25, 0})});
        addPreset("slips-through", "Each triangle rounds the shared edge its own way, and the ray passes between them.",
                  {origin({-3.3, 4.2, -0.8}), direction({4.55, -3.45, 0.3})}, "textbook");
        addPreset("sliver", "A sliver's determinant is below the textbook's ε, so it is taken for parallel.",
                  {a({0.005, 0, 0}), b({0, 0, -0.00008}), c({-0.005, 0, 0}), d({0.004, 0, -0.003}),
                   origin({-0.001, 0.004, -0.00003}), direction({0, -1, 0})},
                  "textbook");
        addPreset("edge-on", "The ray lies in the triangle's plane. Seen along the ray, the triangle is a line.",
                  {origin({-4.65, 0.65, -0.7}), direction({5.9, 0.1, 0.2})});
        addPreset("degenerate", "The three corners are in one line, so there is no plane and no area.",
                  {c({1.25, 0.75, -0.5})});

        addMethods();
        addEdgeCases();
        setCode({"ray_triangle.hpp", "rayTriangle(origin, direction, a, b, c)"},
                {{OpenGl, "glm::intersectRayTriangle(origin, direction, a, b, c, bary, t)",
                  "Gives the weights of b and c. Its t is in lengths of the direction, and may be negative."},
                 {Unity, "Collider.Raycast, RaycastHit.barycentricCoordinate",
                  "Needs a MeshCollider, and leaves out back faces by default."},
                 {Unreal, "FMath::SegmentTriangleIntersection", "Takes a segment, and gives the point and the normal."},
                 {Godot, "Geometry3D.ray_intersects_triangle(from, dir, a, b, c)", "Gives the point or null."},
                 {Blender, "mathutils.geometry.intersect_ray_tri(a, b, c, direction, origin)",
                  "Gives the point or None."}});
    }

private:
    /// A mirror reverses the winding, so two corners change places to keep the front in front.
    void adjustToConvention(const Values& from, Values& to) const override {
        if (from.convention().world.leftHanded() == to.convention().world.leftHanded())
            return;
        const Vec3 first = to[a];
        to.set(a(to[b]));
        to.set(b(first));
    }

    void addEdgeCases() {
        const auto aimAt = [this](Values& in, Random& random, const Vec3& place) {
            in.set(direction(random.oneIn(2) || place == in[origin] ? place - in[origin]
                                                                    : math::unit(place - in[origin])));
        };
        const auto inside = [this](const Values& in, Random& random) {
            const double outward = random.between(0, 1);
            return math::pointAt(in[c], math::pointAt(in[a], in[b], random.between(0, 1)), outward);
        };
        addEdgeCase([=](Values& in, Random& random) { aimAt(in, random, inside(in, random)); });
        // The ray passes through the shared edge of a flat quad.
        addEdgeCase([=, this](Values& in, Random& random) {
            in.set(d(in[a] + in[b] - in[c]));
            aimAt(in, random, math::pointAt(in[a], in[b], random.between(0, 1)));
        });
        // The ray hits a very thin triangle.
        addEdgeCase([=, this](Values& in, Random& random) {
            const Vec3 width = random.oneIn(4) ? Vec3(0) : random.slightOffset(1e-4);
            in.set(c(math::pointAt(in[a], in[b], random.between(0, 1)) + width));
            aimAt(in, random, inside(in, random));
        });
        // The ray starts just off the surface, as it does after a bounce.
        addEdgeCase([=, this](Values& in, Random& random) {
            const Vec3 place = inside(in, random);
            in.set(origin(place + random.slightOffset(1e-4)));
            aimAt(in, random, place);
        });
        // The ray lies in the triangle's plane.
        addEdgeCase([=, this](Values& in, Random& random) {
            in.set(origin(in[a] + random.combinationOf(in[b] - in[a], in[c] - in[a])));
            aimAt(in, random, inside(in, random));
        });
    }

    /// Möller and Trumbore's test (1997). Only the first triangle's steps are kept.
    template <class T>
    std::optional<math::PlaneCrossing<T>> mollerTrumbore(Calculation<T>& m, const std::array<Input<Vec3>, 3>& corners,
                                                         bool culls) const {
        const bool isFirst = corners[2].index == c.index;
        const auto first = m[corners[0]];
        const auto ahead = glm::normalize(m[direction]);
        const auto e1 = m[corners[1]] - first;
        const auto e2 = m[corners[2]] - first;
        const auto p = glm::cross(ahead, e2);
        const T determinant = isFirst ? m.step("det", "(b − a) · (dir × (c − a))", glm::dot(e1, p)) : glm::dot(e1, p);
        if (culls && determinant < 0) {
            m.mistake(isFirst ? "culled" : "neighbour culled", "det < 0", true,
                      "A negative determinant means only the other face, which is still a hit.");
            return std::nullopt;
        }
        if (std::abs(determinant) < T(1e-6)) {
            m.mistake(isFirst ? "parallel" : "neighbour parallel", "|det| < 1e−6", true,
                      "The determinant is an area, so a small or thin triangle is taken for parallel.");
            return std::nullopt;
        }
        const auto s = m[origin] - first;
        const auto q = glm::cross(s, e1);
        const T u = glm::dot(s, p) / determinant;
        const T v = glm::dot(ahead, q) / determinant;
        const T t = glm::dot(e2, q) / determinant;
        m.step(isFirst ? "weights" : "neighbour's weights", "by Cramer's rule", math::Vector<T>(1 - u - v, u, v),
               "Each triangle measures from its own first corner, and rounds in its own way.");
        if (!(u >= 0 && v >= 0 && u + v <= 1 && t >= 0))
            return std::nullopt;
        return math::PlaneCrossing<T>{{1 - u - v, u, v}, m[origin] + t * ahead, t, determinant > 0};
    }

    template <class T>
    void setResults(Calculation<T>& m, const std::optional<math::PlaneCrossing<T>>& hit,
                    const auto& hitsNeighbour) const {
        m.set(hitOut, hit.has_value());
        m.set(eitherOut, hit || hitsNeighbour());
        if (!hit)
            return m.setNothing(distanceOut, pointOut, weightsOut, frontOut);
        m.set(distanceOut, hit->distance);
        m.set(pointOut, hit->point);
        m.set(weightsOut, hit->barycentric);
        m.set(frontOut, hit->frontFace);
    }

    void addMethods() {
        setSolver([this](auto& m) {
            const auto found = query(m);
            m.answer(found.status);
            setResults(m, found.hit() ? found.crossing : std::nullopt,
                       [&] { return math::rayTriangle(m[origin], m[direction], m[b], m[a], m[d]).hit(); });
        });
        const auto testBoth = [this](auto& m, bool culls) {
            setResults(m, mollerTrumbore(m, {a, b, c}, culls), [&] {
                return mollerTrumbore(m, {b, a, d}, culls).has_value();
            });
        };
        addTextbook("Möller and Trumbore's test, with an ε of 1e−6.", [=](auto& m) { testBoth(m, false); });
        addTrap("one-sided", "Möller and Trumbore's test, in the form that culls back faces.",
                [=](auto& m) { testBoth(m, true); });
        addGlm("glm::intersectRayTriangle with a unit direction, and a test that t ≥ 0.",
               [this](Calculation<float>& m) {
                   glm::vec2 weights(0);
                   float t = 0;
                   const auto hits = [&](Input<Vec3> p, Input<Vec3> q, Input<Vec3> r) {
                       return glm::intersectRayTriangle(m[origin], glm::normalize(m[direction]), m[p], m[q], m[r],
                                                        weights, t) &&
                              t >= 0;
                   };
                   const bool hit = hits(a, b, c);
                   m.set(hitOut, hit);
                   m.set(distanceOut, hit ? std::optional(t) : std::nullopt);
                   m.set(weightsOut, hit ? std::optional(glm::vec3(1 - weights.x - weights.y, weights)) : std::nullopt);
                   m.set(eitherOut, hit || hits(b, a, d));
               });
    }

    void constrain(const Values& in, Rules& rules) const override {
        if (math::isZero(in[direction]))
            return;
        const Found own = query(in);
        const Found other = math::rayTriangle(in[origin], in[direction], in[b], in[a], in[d]);
        // Returns how near the ray is to one of the two edges that are not shared, or to starting on the triangle.
        const auto outer = [](const Found& found) {
            const double edges = std::min(found.edgeDistances.x, found.edgeDistances.y);
            return found.crossing && found.status != Miss ? std::min(edges, std::abs(found.crossing->distance)) : edges;
        };
        const bool folds = !own.crossing || !other.crossing || own.crossing->frontFace != other.crossing->frontFace;
        const double size =
            std::max({glm::distance(in[a], in[b]), glm::distance(in[b], in[c]), glm::distance(in[c], in[a])});
        rules.noAnswerAt(rules.lengthRelativeTo(std::min(outer(own), own.edgeDistances.z), size), hitOut, distanceOut,
                         pointOut, weightsOut, frontOut);
        const double leaving = std::min(outer(own), outer(other));
        rules.noAnswerAt(rules.lengthRelativeTo(folds ? std::min(leaving, own.edgeDistances.z) : leaving, size),
                         eitherOut);
        rules.require("point lies on the ray", pointOut, [&](const Vec3& at) {
            return rules.length(math::norm(math::partAcross(at - in[origin], in[direction])));
        });
        rules.require("the weights add up to 1", weightsOut,
                      [&](const Vec3& weights) { return Rules::ratio(weights.x + weights.y + weights.z - 1); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.point(pointOut);
        const Found found = query(in);
        if (const bool* either = overlay[eitherOut]; either != nullptr && !*either && found.hit())
            overlay.draw(eitherOut.index, Arrow{found.crossing.value().point,
                                                found.crossing.value().point +
                                                    0.45 * overlay.figure.span() * math::unit(in[direction])});
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const std::array corners{in[a], in[b], in[c]};
        figure.draw(Polygon{{in[b], in[a], in[d]}, true}, {"", Hue::Grey}).as(Role::Guide);
        figure.marker(in(d)).withRemark("(neighbour)");
        figure.draw(Polyline{{in[a], in[b], in[c], in[a]}}).as(Role::Input).scaled(0.7);
        figure.drawDirection(in, direction, in[origin], 0.22 * figure.span());
        if (!math::isZero(in[direction]))
            figure.draw(Ray{in[origin], in[direction]}, in(direction)).as(Role::Guide).unlabelled().dashed(found.hit());

        const Term normal = figure.step(
            found.status == Degenerate ? "@degenerate" : "@frontFace",
            {"n", Hue::Sky, math::accurateCross(in[b] - in[a], in[c] - in[a])}, "({1} − {0}) × ({2} − {0})",
            {in(a), in(b), in(c)},
            found.status == Degenerate           ? "With no area or no direction, there is nothing to hit."
            : in.convention().world.leftHanded() ? "The front is the side from which a, b, c run clockwise."
                                                 : "The front is the side from which a, b, c run counter-clockwise.");
        if (found.status == Degenerate)
            return;
        if (const Vec3 n = glm::cross(math::rescaled(in[b] - in[a]), math::rescaled(in[c] - in[a])); !math::isZero(n)) {
            const Vec3 foot = 0.18 * in[a] + 0.72 * in[b] + 0.1 * in[c];
            figure.draw(Arrow{foot, foot + 0.3 * figure.span() * math::unit(n)}, normal).withRemark("(front)");
        }

        // Sets rounding noise to 0, so that the numbers agree with a status that says the ray is on an edge.
        const auto cleaned = [](const Vec3& v, double scale) {
            return v * Vec3(glm::greaterThan(glm::abs(v), Vec3(1e-11 * scale))) + 0.0;
        };
        const Term areas = figure.step(
            "@seen @areas", {"areas", Hue::Ink, cleaned(found.areas / -2.0, figure.span() * figure.span())},
            "△({0} {2} {3}), △({0} {3} {1}), △({0} {1} {2})",
            {{"ray", Hue::Orange}, in(a).byName(), in(b).byName(), in(c).byName()},
            {found.crossing ? "Looking along the ray makes it a point. That point forms a signed area with each edge."
                            : "Seen along the ray, the triangle is a line, and the areas add up to 0.",
             "An edge's area depends only on its own two corners, so neighbouring triangles agree on it."});
        drawAsSeen(in, found, figure.diagram("As the ray sees it"));
        if (!found.crossing)
            return;

        math::PlaneCrossing<double> at = *found.crossing;
        at.barycentric = cleaned(at.barycentric, 1);
        const std::array weights{Term{"u", cornerHues[0], at.barycentric.x}, Term{"v", cornerHues[1], at.barycentric.y},
                                 Term{"w", cornerHues[2], at.barycentric.z}};
        figure.step("@barycentric @inside", {"(u, v, w)", Hue::Green, at.barycentric}, "{0} / their sum", {areas},
                    found.status == Miss
                        ? "One weight is negative, so the ray is outside the edge opposite that corner."
                        : "No weight is negative, so the ray's line is inside the triangle.");
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = corners[(i + 1) % 3];
            const Vec3& to = corners[(i + 2) % 3];
            figure.draw(Polygon{{at.point, from, to}}, weights[i]).unlabelled().unframed();
            figure.draw(Segment{at.point, corners[i]}).as(Role::Guide).unframed();
            figure.draw(Note{(at.point + from + to) / 3.0}, weights[i]).withValue().unframed();
        }

        const Term point = figure.step("@point", {"point", Hue::Green, at.point}, "{0} · {3} + {1} · {4} + {2} · {5}",
                                       {weights[0], weights[1], weights[2], in(a), in(b), in(c)},
                                       "The same weights blend the corners' colours, normals and texture coordinates.",
                                       Shape{Dot{at.point}}.as(Role::Result).dashed(!found.hit()));

        figure.step("@distance", {"distance", Hue::Green, at.distance}, "({0} − {1}) · unit({2})",
                    {point, in(origin), in(direction)},
                    at.distance < 0 ? "The distance is negative, so the plane is behind the ray."
                    : at.frontFace  ? "The ray runs against n, so it comes from the front."
                                    : "The ray runs with n, so it comes from the back.",
                    Shape{Segment{in[origin], at.point}}.dashed(!found.hit()).unlabelled());
    }

    void drawAsSeen(const Values& in, const Found& found, Inset& view) const {
        const Axes& world = in.convention().world;
        const Vec3 ahead = math::unit(in[direction]);
        const Vec3 upright = math::partAcross(world.up, ahead);
        const Vec3 up = math::norm(upright) > 1e-6 ? math::unit(upright) : math::anyPerpendicular(ahead);
        const Vec3 right = (world.leftHanded() ? -1.0 : 1.0) * glm::cross(ahead, up);
        std::array<Vec3, 5> seen{in[a], in[b], in[c], in[origin], in[d]};
        Vec3 low(0);
        Vec3 high(0);
        for (Vec3& corner : seen) {
            corner = {glm::dot(corner - in[origin], right), glm::dot(corner - in[origin], up), 0};
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
        const double size = std::max({(high.x - low.x) / 2, (high.y - low.y) / 1.45, 1e-300});
        for (Vec3& corner : seen)
            corner = (corner - (low + high) / 2.0) / size;
        view.draw(Polygon{{seen[1], seen[0], seen[4]}, true}, {"", Hue::Grey}).as(Role::Guide);
        for (std::size_t i = 0; i < 3; ++i) {
            if (found.crossing)
                view.draw(Polygon{{seen[3], seen[(i + 1) % 3], seen[(i + 2) % 3]}}, {"", cornerHues[i]});
            view.draw(Arrow{seen[i], seen[(i + 1) % 3]}).scaled(0.5);
            view.draw(Dot{seen[i]}, in(std::array{a, b, c}[i]));
        }
        view.draw(Dot{seen[3]}, {"ray", Hue::Orange}).scaled(1.3);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<RayTriangle>();
}

} // namespace vl::ray_triangle
