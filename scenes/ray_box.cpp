#include "scenes/math/ray_box.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

namespace vl::ray_box {
namespace {

using enum math::RayBoxStatus;
using Found = math::RayBox<double>;

enum class Test { Usual, Strict, AheadOnly };

constexpr std::array<std::string_view, 3> slabNames{"x slab", "y slab", "z slab"};

class RayBox final : public Scene {
    Input<Vec3> origin = pointInput({"origin", "o", Hue::Orange, "Where the ray starts"}, {-6.5, -0.3, 3});
    Input<Vec3> direction = directionInput({"direction", "dir", Hue::Orange, "Which way the ray goes"}, {5, 1.5, -2});
    Input<Vec3> center = pointInput({"center", "c", Hue::Purple, "The middle of the box"}, {0, 2, 0.5});
    Input<Vec3> half = sizeInput(
        {"half_size", "h", Hue::Purple, "From the middle to the faces, along each of the box's axes"}, {2, 1.25, 1.5});
    Input<Quat> orientation =
        orientationInput({"orientation", "", Hue::Purple, "The box's turn; the identity leaves it axis-aligned"},
                         xyzw(0, 0, 0, 1), BodyAxes::World);

    Output<bool> hitOut =
        result({"hit", Hue::Green, Measure::Verdict, "the surface counts, and so does starting inside"});
    Output<double> distanceOut =
        result({"distance", Hue::Ink, Measure::Length, "to where the ray enters; 0 from inside"});
    Output<double> exitOut = result({"exit_distance", Hue::Ink, Measure::Length, "to where it leaves"});
    Output<Vec3> pointOut =
        result({"point", Hue::Ink, Measure::Position, "where it enters, or the origin from inside"});
    Output<Vec3> normalOut = result(
        {"normal", Hue::Sky, Measure::Direction, "of the face that it enters by; null if the entry is behind the ray"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::rayBox(in[origin], in[direction], in[center], in[half], in[orientation]);
    }

public:
    RayBox() : Scene("ray-box", "Ray and box", "Hits", "Where does a ray enter a box?", {-24, 24}) {
        addStatus(Hit, {"hit", StatusKind::Ordinary, "The three intervals overlap, ahead of the ray."});
        addStatus(Inside,
                  {"inside", StatusKind::Ordinary, "The ray starts in the box, so it entered at a negative distance."});
        addStatus(Grazing,
                  {"grazing", StatusKind::EdgeCase, "The ray only touches a face, an edge or a corner. That counts."});
        addStatus(Miss, {"miss", StatusKind::Ordinary, "The ray leaves one slab before it enters another."});
        addStatus(Behind, {"behind", StatusKind::Ordinary, "The intervals overlap, but behind the ray's start."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "The ray has no direction."});
        setNotes(
            "A collision test for rays. The box is an AABB, or an OBB once it is turned: click its centre for the "
            "rings. With no hit, the other "
            "results are null. A ray that only touches the surface is a hit here, and `check` takes either verdict "
            "from others. Piercing a flat box is a plain hit. There is no `glm` method, since GLM has no such call.");

        addPreset("ordinary", "The ray is in the box from its last entry into a slab until its first exit from one.");
        addPreset("oriented", "A turned box is an axis-aligned one, once the ray is put into its axes.",
                  {orientation(xyzw(0.1, -0.12, -0.1, 1))});
        addPreset("miss", "The ray leaves the y slab before it enters the x slab.", {direction({5, 5, -2})});
        addPreset("behind", "The line meets the box, but both distances are negative.", {direction({-5, -1.5, 2})});
        addPreset("inside",
                  "The entry is behind the ray's start. A test that needs the entry ahead misses from inside.",
                  {origin({-1.3, 1.3, 1.2})}, "ahead-only");
        addPreset("on-a-face", "The ray lies in a face. Its distance of 0 from the face, times 1 / 0, is NaN.",
                  {origin({2, 1, 5}), direction({0, 0.25, -1})}, "textbook")
            .viewpoint = {58, 20};
        addPreset("flat-box", "A flat box is entered and left at one distance, so enter < exit never holds.",
                  {half({2, 0, 1.5}), origin({-4, 4.5, 2.5}), direction({3, -2.5, -1.5})}, "strict-test");
        addPreset("no-direction", "A zero direction makes no ray.", {direction({0, 0, 0})});

        addMethods();
        addEdgeCases();
        setCode({"ray_box.hpp", "rayBox(origin, direction, center, half_size, orientation)"},
                {{Unity, "Bounds.IntersectRay(ray, out distance)",
                  "The box is axis-aligned, and its extents are half_size."},
                 {Unreal, "FMath::LineBoxIntersection",
                  "Takes a segment and an axis-aligned box, and says only whether they meet."},
                 {Godot, "AABB.intersects_ray(from, dir)",
                  "The box is axis-aligned, given by its lowest corner and its whole size."}});
    }

private:
    void addEdgeCases() {
        // Returns a point of the box that has this many of its coordinates on a face.
        const auto pointOn = [this](Values& in, Random& random, int faces) {
            if (!random.oneIn(3))
                in.set(orientation(xyzw(0, 0, 0, 1)));
            Vec3 at{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
            for (int i = 0, axis = random.below(3); i < faces; ++i)
                at[(axis + i) % 3] = random.sign();
            return in[center] + math::rotationMatrix(in[orientation]) * (at * in[half]);
        };
        addEdgeCase([=, this](Values& in, Random& random) {
            in.set(direction(pointOn(in, random, random.below(4)) - in[origin]));
        });
        addEdgeCase([=, this](Values& in, Random& random) { in.set(origin(pointOn(in, random, random.below(2)))); });
        addEdgeCase([=, this](Values& in, Random& random) {
            in.set(half(in[half] * (1.0 - Mat3(1)[random.below(3)])));
            in.set(direction(pointOn(in, random, 0) - in[origin]));
        });
        // The ray enters a slab that it is nearly parallel to.
        addEdgeCase([this](Values& in, Random& random) {
            const int axis = random.below(3);
            Vec3 along = random.offset();
            along[axis] = random.logarithmically(1e-5, 1e-2) * math::norm(along);
            Vec3 entry = in[half] * Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
            entry[axis] = -in[half][axis];
            in.set(orientation(xyzw(0, 0, 0, 1)));
            in.set(origin(in[center] + entry - random.logarithmically(1, 100) * along));
            in.set(direction(along));
        });
        // The ray is parallel to one or two slabs, and often lies in a face.
        addEdgeCase([=, this](Values& in, Random& random) {
            const Vec3 through = pointOn(in, random, random.below(2));
            const Vec3 kept = 1.0 - Mat3(1)[random.below(3)];
            const Vec3 along = math::rotationMatrix(in[orientation]) * (random.offset() * kept);
            in.set(origin(through - random.factor() * along));
            in.set(direction(along));
        });
    }

    /// The slab test of Kay and Kajiya (1986), as tutorials write it.
    template <class T>
    void slabs(Calculation<T>& c, Test test) const {
        const auto axes = glm::mat3_cast(glm::normalize(c[orientation]));
        const auto ahead = c.unit("dir", "direction", c[direction]);
        const auto start = (c[origin] - c[center]) * axes;
        const auto inverse = T(1) / (ahead * axes);
        T enter = 0;
        T exit = 0;
        for (int i = 0; i < 3; ++i) {
            T first = (-c[half][i] - start[i]) * inverse[i];
            T last = (c[half][i] - start[i]) * inverse[i];
            if (std::isnan(first) != std::isnan(last) || (std::isnan(first) && std::isinf(inverse[i])))
                c.divide("t", "(face − start) / speed", T(0), "The ray lies in a face. Its speed across it", T(0));
            if (first > last)
                std::swap(first, last);
            enter = i == 0 || first > enter ? first : enter;
            exit = i == 0 || last < exit ? last : exit;
        }
        bool hit = !(enter > exit) && !(exit < 0);
        if (hit && test == Test::Strict && enter == exit)
            hit = c.mistake("hit", "enter < exit", false, "A flat box is entered and left at the same distance.");
        if (hit && test == Test::AheadOnly && enter < 0)
            hit = c.mistake("hit", "enter ≥ 0", false,
                            "From inside, the entry is behind the ray. It is the exit that must be ahead.");
        c.set(hitOut, hit);
        if (!hit)
            return c.setNothing(distanceOut, exitOut, pointOut);
        enter = enter < 0 ? 0 : enter;
        c.set(distanceOut, enter);
        c.set(exitOut, exit);
        c.set(pointOut, c[origin] + enter * ahead);
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status, hitOut(found.hit.has_value()));
            if (!found.hit)
                return c.setNothing(distanceOut, exitOut, pointOut, normalOut);
            c.set(distanceOut(found.hit->distance), exitOut(found.hit->exit), pointOut(found.hit->point),
                  normalOut(found.hit->normal));
        });
        addTextbook("Tests three slabs, multiplying each by 1 / direction.",
                    [this](auto& c) { slabs(c, Test::Usual); });
        addTrap("strict-test", "Requires enter < exit, where enter ≤ exit is right.",
                [this](auto& c) { slabs(c, Test::Strict); });
        addTrap("ahead-only", "Requires the entry to be ahead of the ray.",
                [this](auto& c) { slabs(c, Test::AheadOnly); });
    }

    void constrain(const Values& in, Rules& rules) const override {
        if (math::isZero(in[direction]))
            return;
        const Found found = query(in);
        const double size = math::norm(in[half]);
        rules.noAnswerAt(rules.lengthRelativeTo(found.clearance, size), hitOut, distanceOut, exitOut, pointOut,
                         normalOut);
        const Vec3 outside = glm::abs(found.start) - in[half];
        const double fromSurface = std::abs(std::max({outside.x, outside.y, outside.z}));
        rules.noAnswerAt(rules.lengthRelativeTo(
                             std::min(fromSurface, found.hit ? std::abs(found.hit->fromEdge) : fromSurface), size),
                         normalOut);
        rules.require("point lies on the ray", pointOut, [&](const Vec3& at) {
            return rules.length(math::norm(math::partAcross(at - in[origin], in[direction])));
        });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.point(pointOut);
        overlay.arrow(normalOut, overlay[pointOut] != nullptr ? *overlay[pointOut] : in[center], overlay.figure.unit());
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const Mat3 axes = math::rotationMatrix(in[orientation]);
        const Mat3 reach(in[half].x * axes[0], in[half].y * axes[1], in[half].z * axes[2]);
        figure.place(half, AxesAnchor{in[center], axes});
        figure.place(orientation, RingAnchor{in[center], center.index});
        figure.draw(Box::around(in[center], reach), in(half)).as(Role::Input).unlabelled();
        figure.drawDirection(in, direction, in[origin], 0.25 * figure.span());
        if (found.status == Degenerate) {
            figure.check("@degenerate", "{0} = 0", {in(direction).byName()}, "There is no ray.");
            return;
        }

        const Vec3 ahead = math::unit(in[direction]);
        const auto along = [&](double distance) { return in[origin] + distance * ahead; };
        figure.step("@start", {"start", Hue::Orange, found.start}, "Rᵀ({0} − {1})", {in(origin), in(center)},
                    "In the box's own axes, its faces are at ±h.");
        figure.step("@ahead", {"speed", Hue::Orange, found.ahead}, "Rᵀ unit({0})", {in(direction)},
                    "How fast the ray moves along each of those axes.");
        figure.draw(Ray{in[origin], ahead}, in(direction)).as(Role::Guide).unlabelled();
        if (found.overlap.enter < 0)
            figure.draw(Ray{in[origin], -ahead}, in(direction)).as(Role::Guide).dashed().unlabelled();

        for (int i = 0; i < 3; ++i) {
            const auto& slab = found.slabs[static_cast<std::size_t>(i)];
            const Term h{"h", Hue::Purple, in[half][i]};
            const Term start{"start", Hue::Orange, found.start[i]};
            const Term name{slabNames[static_cast<std::size_t>(i)], hueOfAxis(i),
                            slab ? Datum(std::vector{slab->enter, slab->exit}) : Datum()};
            if (slab)
                figure.step("@slab", name, "(±{0} − {1}) / {2}", {h, start, {"speed", Hue::Orange, found.ahead[i]}},
                            "The ray is between this pair of faces from the first distance to the second.");
            else
                figure.check("@parallel",
                             std::string(name.symbol) +
                                 (std::abs(found.start[i]) <= in[half][i] ? ": |{0}| ≤ {1}" : ": |{0}| > {1}"),
                             {start, h}, "The ray is parallel to these faces, so it is always between them or never.");
            for (const double side : {-1.0, 1.0}) {
                const Vec3 middle = in[center] + side * reach[i];
                const Vec3& u = reach[(i + 1) % 3];
                const Vec3& v = reach[(i + 2) % 3];
                Shape& plane = figure.draw(Polygon{{middle - 1.9 * (u + v), middle + 1.9 * (u - v),
                                                    middle + 1.9 * (u + v), middle - 1.9 * (u - v)},
                                                   true},
                                           name);
                plane.unlabelled().unframed().scaled(0.5).showsOnlyWithItsStep = true;
                if (!slab)
                    figure
                        .draw(
                            Polyline{{middle - u - v, middle + u - v, middle + u + v, middle - u + v, middle - u - v}},
                            name)
                        .unlabelled()
                        .scaled(0.6);
                if (!slab)
                    continue;
                // Mark where the ray crosses this face's plane, and join that to the nearest point of the face.
                const double distance = side * found.ahead[i] < 0 ? slab->enter : slab->exit;
                const Vec3 nearest =
                    in[center] + axes * glm::clamp(found.start + distance * found.ahead, -in[half], in[half]);
                if (glm::distance(along(distance), nearest) > 0.6 * figure.span())
                    continue;
                Shape& crossing = figure.draw(Dot{along(distance)}, name).unlabelled().scaled(1.2);
                if (!found.hit || (distance != found.overlap.enter && distance != found.overlap.exit))
                    crossing.withRemark(std::string(1, "xyz"[i]) + (distance == slab->enter ? " in" : " out"));
                figure.draw(Segment{along(distance), nearest}, name).as(Role::Guide).dashed().unlabelled().unframed();
            }
        }

        const Term enter = figure.step("@enter", {"enter", Hue::Ink, found.overlap.enter}, "max(the three entries)", {},
                                       "The ray is in the box only once it is in all three slabs.");
        drawIntervals(in, found, figure.diagram("The intervals along the ray")).symbol = "exit";
        const Term exit = figure.step("@exit", {"exit", Hue::Ink, found.overlap.exit}, "min(the three exits)", {},
                                      "The ray leaves the box as soon as it leaves any one slab.");
        const bool overlaps = found.status != Miss || found.overlap.enter <= found.overlap.exit;
        figure.check("@clearance @miss",
                     !overlaps                ? "{0} > {1}"
                     : found.overlap.exit < 0 ? "{1} < 0"
                                              : "{0} ≤ {1}",
                     {enter, exit},
                     found.hit                ? "The intervals overlap, and not wholly behind the ray: a hit."
                     : found.status == Behind ? "The box is behind the ray."
                     : overlaps
                         ? "These intervals overlap, but the ray is never inside the slab that it is parallel to."
                         : "There is no distance at which the ray is in all three slabs.");
        if (!found.hit)
            return;

        figure.draw(Segment{found.hit->point, along(found.hit->exit)}).as(Role::Result);
        figure.draw(Note{along(found.hit->exit)}, {"exit", Hue::Ink, found.hit->exit}).withValue();
        figure.step("@point @normal", {"point", Hue::Ink, found.hit->point}, "{0} + max({1}, 0) · unit({2})",
                    {in(origin), enter, in(direction)},
                    found.hit->normal
                        ? "The slab that was entered last gives the face, and so the normal."
                        : "The ray starts inside, so the point is its origin, and there is no entry face.",
                    Shape{Dot{found.hit->point}}.as(Role::Result));
        if (found.hit->normal)
            figure.draw(Arrow{found.hit->point, found.hit->point + figure.unit() * *found.hit->normal},
                        {"normal", Hue::Sky});
    }

    Inset& drawIntervals(const Values& in, const Found& found, Inset& bars) const {
        const double middle = glm::dot(in[center] - in[origin], math::unit(in[direction]));
        const double reach = 1.5 * math::norm(in[half]);
        const double low = std::min(middle - reach, 0.0);
        const double width = std::max(std::max(middle + reach, 0.0) - low, 1e-300);
        const auto at = [&](double distance, double y) {
            return Vec3(std::clamp(-0.95 + 2.1 * (distance - low) / width, -1.02, 1.22), y, 0);
        };
        if (found.status != Miss) {
            const Vec3 from = at(found.overlap.enter, -0.6);
            const Vec3 to = at(found.overlap.exit, 0.85);
            bars.draw(Polygon{{from, {to.x, from.y, 0}, to, {from.x, to.y, 0}}, true}, {"", Hue::Grey}).scaled(0.4);
        }
        for (int i = 0; i < 3; ++i) {
            const double y = 0.58 - 0.42 * i;
            const math::Interval<double> slab =
                found.slabs[static_cast<std::size_t>(i)].value_or(math::Interval<double>());
            const bool never =
                !found.slabs[static_cast<std::size_t>(i)] && !found.hit && std::abs(found.start[i]) > in[half][i];
            const Term bar{"", hueOfAxis(i)};
            const Vec3 end = at(slab.exit, y);
            if (never)
                bars.draw(Note{{0, y, 0}, true}, bar).withRemark("never");
            else if (end.x < 1.22)
                bars.draw(Segment{at(slab.enter, y), end}, bar).scaled(2.2);
            else
                bars.draw(Arrow{at(slab.enter, y), end}, bar).scaled(1.7);
            bars.draw(Note{{-1.18, y, 0}, true}, {slabNames[static_cast<std::size_t>(i)].substr(0, 1), bar.hue});
        }
        bars.draw(Arrow{at(0, -0.6), {1.25, -0.6, 0}}, {"", Hue::Orange}).scaled(0.7);
        bars.draw(Segment{{-1.02, -0.6, 0}, at(0, -0.6)}, {"", Hue::Orange}).as(Role::Guide).dashed();
        bars.draw(Tick{at(0, -0.6), {1, 0, 0}}, {"", Hue::Orange});
        bars.draw(Note{at(0, -0.6) + Vec3(0.14, -0.2, 0), true}, {"", Hue::Orange}).withRemark("0");
        return bars;
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<RayBox>();
}

} // namespace vl::ray_box
