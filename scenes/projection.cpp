#include "scenes/math/projection.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/plot.hpp"
#include "scenes/projection_methods.hpp"

namespace vl::projection {
namespace {

using enum math::ProjectionStatus;
using Found = math::Projection<double>;
using Frustum = math::Frustum<double>;

/// Maps a point to where it is drawn while the frustum turns into the clip cube. The two maps are blended as matrices,
/// so that lines stay straight at every stage.
struct Morph {
    const Frustum& lens;
    double fraction;

    Vec3 operator()(const Vec3& point) const {
        const glm::dvec4 clip = lens.toClip(point);
        const double middle = (lens.nearPlane + lens.farPlane) / 2;
        const double half = 0.38 * (lens.farPlane - lens.nearPlane);
        const double outward = 2 * lens.clipZ(glm::dot(point, lens.axes.forward), DepthRange::ZeroToOne) - clip.w;
        const Vec3 inCube = half * (clip.x * lens.axes.right + clip.y * lens.axes.up + outward * lens.axes.forward) +
                            clip.w * middle * lens.axes.forward;
        const double stays =
            (1 - fraction) * (lens.perspective ? std::sqrt(lens.nearPlane) * std::sqrt(lens.farPlane) : 1);
        return fraction == 0 ? point : (stays * point + fraction * inCube) / (stays + fraction * clip.w);
    }

    [[nodiscard]] std::vector<Vec3> slice(double ahead) const {
        const auto corner = [&](double x, double y) { return (*this)(lens.pointAt(x, y, ahead)); };
        return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
    }

    [[nodiscard]] Box box() const {
        return Box::of([&](const Vec3& at) {
            return (*this)(lens.pointAt(at.x, at.y, at.z < 0 ? lens.nearPlane : lens.farPlane));
        });
    }
};

class Projection final : public ProjectionMethods {
public:
    Projection()
        : ProjectionMethods("projection", "Projection", "Cameras",
                            "How does a point become a pixel, and a pixel a ray?", {62, 20}) {
        addStatus(Visible, {"visible", StatusKind::Ordinary, "The point is inside the frustum."});
        addStatus(Outside,
                  {"outside", StatusKind::Ordinary, "The point is beyond one of the six planes, and is clipped."});
        addStatus(Behind, {"behind", StatusKind::EdgeCase,
                           "w is negative. Dividing by it would mirror the point onto the screen."});
        addStatus(EyePlane, {"eye-plane", StatusKind::EdgeCase,
                             "The point is neither ahead of the eye nor behind it, so w is 0 and there is no pixel."});
        addStatus(ZFighting, {"z-fighting", StatusKind::EdgeCase,
                              "One step of the depth buffer is longer than the gap to the next surface."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase,
                               "The frustum is empty, or a perspective's near plane is at the eye."});
        showOnlyWhen(fov, [this](const Values& in) { return in[lens] == LensKind::Perspective; });
        showOnlyWhen(size, [this](const Values& in) { return in[lens] == LensKind::Orthographic; });
        setTimeline({morph, Repeat::Bounce, steadyPace(1, 3), "frustum", "clip cube"});
        setNotes("`lens`, `size` and `depth_range` change the results, and `gap` the status. The camera's axes are the "
                 "convention's local right, up and forward, as in `view-matrix`. Pixels count from the top left "
                 "corner. The depth buffer has 24 bits, or is float32 when the range is `reversed`.");

        addPreset("ordinary",
                  "Press Play: the matrix and the divide turn the frustum into a cube, and its rays parallel.");
        addPreset("clip-cube", "After the divide, the evenly spaced slices crowd toward the far plane.", {morph(1)});
        addPreset("orthographic", "w stays 1, so nothing shrinks with distance, and depth is spread evenly.",
                  {lens(LensKind::Orthographic)});
        addPreset("outside", "y is greater than w, so the pixel is above the screen.", {point({0.5, 2.6, -4})});
        addPreset("eye-plane",
                  "The point is level with the eye, so w is 0, and the textbook divides by it. A GPU clips first.",
                  {point({0.6, 1.5, 0})}, "textbook");
        addPreset("behind", "Behind the eye, the divide flips x and y, and a marker shows up on the screen.",
                  {point({-0.6, -0.6, 2.6})}, "no-w-test");
        const auto deep = [&](std::string_view name, std::string_view caption, DepthRange depths) {
            addPreset(name, caption,
                      {nearPlane(0.001), farPlane(1000), point({120, 90, -700}), gap(12), range(depths)});
        };
        deep("z-fighting",
             "A near plane at 0.001 wastes the depth buffer. Out here, surfaces 12 apart get the same depth.",
             DepthRange::MinusOneToOne);
        deep("reversed-z", "Reversed depth puts the far plane at 0, where floats are densest. The z-fighting is gone.",
             DepthRange::Reversed);
        addPreset("near-at-zero", "With the near plane at the eye, every point would have the same depth.",
                  {nearPlane(0)});

        showOnlyWhen(morph, [](const Values&) { return false; });
        markDisplayOnly(size, gap, morph);
        markFullPrecision(nearPlane, farPlane);
        searchWithin(fov, 20, 140);
        searchWithin(width, 320, 3840);
        searchWithin(height, 240, 2160);
        addSolver();
        addMethods();
        addEdgeCases();

        setCode(
            {"projection.hpp", "project(vl::math::frustum(vl::math::LensKind(lens), vl::math::DepthRange(depth_range), "
                               "fov, size, width / height, near_plane, far_plane, local), point, width, height, gap)"},
            {{OpenGl, "glm::perspective, glm::ortho, glm::project, glm::unProject",
              "Angles are radians, pixels count from the bottom, and project does not test w."},
             {Unity, "Camera.WorldToScreenPoint, Camera.ScreenPointToRay",
              "Pixels count from the bottom, and a point behind the eye has a negative z."},
             {Unreal, "ProjectWorldLocationToScreen, DeprojectScreenPositionToWorld",
              "The field of view is horizontal, and depth is reversed."},
             {Godot, "unproject_position, project_ray_origin, project_ray_normal", "Test is_position_behind first."},
             {Roblox, "Camera:WorldToViewportPoint, Camera:ViewportPointToRay",
              "WorldToViewportPoint also returns whether the point is on the screen."},
             {Blender, "bpy_extras.object_utils.world_to_camera_view",
              "Gives 0 to 1 from the bottom left, and the distance ahead as z."}});
    }

private:
    template <class T>
    std::optional<math::Frustum<T>> frustumOf(const Values& in) const {
        const Axes& local = in.local();
        return math::frustum<T>(in[lens], in[range], static_cast<T>(in[fov]), static_cast<T>(in[size]),
                                static_cast<T>(in[width]) / static_cast<T>(in[height]), static_cast<T>(in[nearPlane]),
                                static_cast<T>(in[farPlane]), {local.right, local.up, local.forward});
    }

    [[nodiscard]] Found query(const Values& in) const {
        return math::project<double>(frustumOf<double>(in), in[point], in[width], in[height], in[gap]);
    }

    void adjustToConvention(const Values& from, Values& to) const override {
        to.set(point(from.convention().local.onto(to.convention().local) * from[point] + 0.0));
    }

    void addEdgeCases() {
        // These choose near and far planes as games do. The point is inside, on a face, behind the eye or level with
        // it.
        for (int edge = 0; edge < 4; ++edge) {
            addEdgeCase([this, edge](Values& in, Random& random) {
                in.set(nearPlane(random.logarithmically(0.001, 1)));
                in.set(farPlane(in[nearPlane] * random.logarithmically(10, 1e5)));
                Vec3 at{random.between(-1, 1), random.between(-1, 1),
                        random.logarithmically(in[nearPlane], in[farPlane])};
                const int face = random.below(3);
                if (edge == 1)
                    at[face] = face < 2 ? random.sign() : in[random.oneIn(2) ? nearPlane : farPlane];
                if (const auto frustum = frustumOf<double>(in))
                    at = frustum->pointAt(at.x, at.y, edge == 2 ? -at.z : at.z);
                in.set(point(edge == 3 ? at * (1.0 - glm::abs(in.local().forward)) : at));
            });
        }
    }

    void addSolver() {
        setSolver([this]<class T>(Calculation<T>& c) {
            const auto frustum = frustumOf<T>(c.values());
            const auto found =
                math::project(frustum, c[point], static_cast<T>(c[width]), static_cast<T>(c[height]), c[gap]);
            c.answer(found.status, visibleOut(found.depthStep.has_value()), stepOut(found.depthStep));
            if (!frustum)
                return c.setNothing(xOut, yOut, depthOut, clipOut, wOut, ndcOut, originOut, directionOut, matrixOut);
            c.set(matrixOut(frustum->matrix()), clipOut(found.clip), wOut(found.clip.w));
            if (!found.seen)
                return c.setNothing(xOut, yOut, depthOut, ndcOut, originOut, directionOut);
            c.set(xOut(found.seen->pixel.x), yOut(found.seen->pixel.y), depthOut(found.seen->depth),
                  ndcOut(found.seen->ndc), originOut(found.seen->rayOrigin), directionOut(found.seen->rayDirection));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const ResultSet divided =
            xOut.bit() | yOut.bit() | depthOut.bit() | ndcOut.bit() | originOut.bit() | directionOut.bit();
        rules.noAnswerAt({in[farPlane] - in[nearPlane], in[farPlane], 0, Unit::Length},
                         ResultSet::allBelow(results().size()));
        rules.noAnswerAt(Rules::ratio(query(in).excess), visibleOut, stepOut);
        if (in[lens] == LensKind::Orthographic)
            return;
        rules.noAnswerAt(Rules::angleFromPerpendicular(in[point], in.local().forward), divided);
        rules.require("the ray runs from the eye through the point", directionOut,
                      [&](const Vec3& along) { return Rules::angleFromSame(along, in[point]); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        const auto frustum = frustumOf<double>(in);
        if (!frustum)
            return;
        const Morph place{*frustum, in[morph]};
        if (const double* x = overlay[xOut], *y = overlay[yOut]; x != nullptr && y != nullptr) {
            const Vec3 onScreen = frustum->pointAt(2 * *x / in[width] - 1, 1 - 2 * *y / in[height], in[nearPlane]);
            const bool isMirroredOntoScreen = overlay[visibleOut] != nullptr && *overlay[visibleOut] && !query(in).seen;
            overlay.draw(isMirroredOntoScreen ? visibleOut.index : xOut.index, Dot{place(onScreen)});
            if (isMirroredOntoScreen) {
                overlay.draw(visibleOut.index, Segment{in[point], place(onScreen)});
                Inset& screen = overlay.figure.diagram("The method's screen");
                screen
                    .draw(Dot{drawFrame(in, {2 * *x / in[width] - 1, 1 - 2 * *y / in[height]}, screen)},
                          {"marker", Hue::Red})
                    .as(Role::Wrong);
            }
        }
        if (const Vec3* along = overlay[directionOut]; along != nullptr && !math::isZero(*along) && in[morph] == 0)
            overlay.draw(directionOut.index,
                         Ray{overlay[originOut] != nullptr ? *overlay[originOut] : Vec3(0), *along});
    }

    void explain(const Values& in, Figure& figure) const override {
        const Axes& local = in.local();
        const auto frustum = frustumOf<double>(in);
        const bool perspective = in[lens] == LensKind::Perspective;
        figure.move({local.onto(in.convention().world)});
        figure.place(nearPlane, ReachAnchor{Vec3(0), local.forward});
        figure.place(farPlane, ReachAnchor{Vec3(0), local.forward});
        if (perspective)
            figure.place(fov, RimAnchor{Vec3(0), local.forward, local.up,
                                        in[farPlane] / std::cos(glm::radians(in[fov]) / 2), true});
        else
            figure.place(size, ReachAnchor{in[farPlane] * local.forward, local.up, true});
        figure.marker(in(point)).isFaint = in[morph] > 0;
        const double body = 0.09 * (in[farPlane] > 0 ? in[farPlane] : figure.span());
        figure.draw(Model{Mesh::Camera, Vec3(0), local, body}, {"eye", Hue::Grey}).as(Role::Input);
        figure.draw(Segment{Vec3(0), in[farPlane] * local.forward}).as(Role::Guide).dashed();
        figure.draw(Note{in[nearPlane] * local.forward}, in(nearPlane)).as(Role::Input);
        figure.draw(Note{in[farPlane] * local.forward}, in(farPlane)).as(Role::Input);
        if (!frustum) {
            figure.check("@degenerate", perspective ? "0 < {0} < {1} is false" : "{0} < {1} and 0 < {2} is false",
                         {in(nearPlane), in(farPlane), in(size)}, "There is no range of depths to map to the cube.");
            return;
        }

        const Found found = query(in);
        const Morph place{*frustum, in[morph]};
        const Term matrix = figure.step(
            "@half @slope", {"P", Hue::Blue, frustum->matrix()},
            perspective ? "perspective({0}, {1} / {2}, {3}, {4})" : "ortho({0}, {1} / {2}, {3}, {4})",
            {perspective ? in(fov) : in(size), in(width), in(height), in(nearPlane), in(farPlane)},
            perspective ? "The matrix scales x and y to the field of view, and its last row copies the distance into w."
                        : "The matrix only scales and shifts the box, and w stays 1.",
            Shape{place.box()}.as(Role::Input).unlabelled());
        if (in[morph] > 0)
            figure.draw(Morph{*frustum, 0}.box(), {"", Hue::Grey}).as(Role::Guide).dashed();
        figure.draw(Polygon{place.slice(in[nearPlane])}, matrix).unlabelled();
        for (int i = 1; i < 5; ++i) {
            std::vector<Vec3> slice = place.slice(glm::mix(in[nearPlane], in[farPlane], i / 5.0));
            slice.push_back(slice.front());
            figure.draw(Polyline{slice}, matrix).as(Role::Guide).unlabelled().scaled(0.6);
        }
        for (const Vec3& corner : Morph{*frustum, 0}.slice(in[nearPlane]))
            if (perspective && in[morph] == 0)
                figure.draw(Segment{Vec3(0), corner}, matrix).as(Role::Guide).unlabelled().dashed();

        figure.step("@clip @excess", {"clip", Hue::Orange, Vec3(found.clip)}, "{0} {1}", {matrix.byName(), in(point)},
                    in[range] == DepthRange::MinusOneToOne
                        ? "The point is in view if x, y and z are each within ±w."
                        : "The point is in view if x and y are within ±w, and z is from 0 to w.");
        const Term w = figure.step(
            "@w", {"w", Hue::Orange, found.clip.w}, perspective ? "forward · {0}" : "1", {in(point)},
            perspective ? "w is how far ahead of the eye the point is." : "Distance changes nothing but the depth.");
        if (perspective && in[morph] == 0)
            figure.draw(Polyline{{in[point], found.clip.w * local.forward, Vec3(0)}}, w)
                .dashed()
                .scaled(0.6)
                .unlabelled();
        if (found.seen)
            explainPixel(in, place, found, figure);
        else
            figure.check("@behind", "{0} ≤ 0, so there is no pixel", {w}, "Test w before dividing by it.");
    }

    void explainPixel(const Values& in, const Morph& place, const Found& found, Figure& figure) const {
        const math::Projected<double>& seen = found.seen.value();
        figure.step("@ndc", {"ndc", Hue::Orange, seen.ndc}, "{0} / {1}",
                    {{"clip", Hue::Orange, Vec3(found.clip)}, {"w", Hue::Orange, found.clip.w}},
                    "Dividing by w makes the perspective: twice as far is half as large.");
        figure.draw(Dot{place(in[point])}, {in[morph] == 1 ? "ndc" : "", Hue::Orange, seen.ndc})
            .as(in[morph] > 0 ? Role::Result : Role::Working);

        const Term pixel =
            figure.step("@pixel", {"pixel", Hue::Green, std::vector{seen.pixel.x, seen.pixel.y}},
                        "(1 + {0}) · {2} / 2, (1 − {1}) · {3} / 2",
                        {{"x", Hue::Orange, seen.ndc.x}, {"y", Hue::Orange, seen.ndc.y}, in(width), in(height)},
                        "Map the range ±1 to the screen, whose rows count downward.",
                        Shape{Dot{place(seen.rayOrigin)}}.as(Role::Result));
        drawScreen(in, place.lens, found, figure.diagram("The screen"));

        figure.step("@rayOrigin @rayDirection", {"ray", Hue::Green, seen.rayDirection},
                    place.lens.perspective ? "unit(P⁻¹ {0})" : "forward, from P⁻¹ {0}", {pixel.byName()},
                    "Picking runs the projection backward. Every point of this ray lands on the same pixel.",
                    Shape{Arrow{place(seen.rayOrigin), place(place.lens.pointAt(seen.ndc.x, seen.ndc.y, in[farPlane]))}}
                        .as(Role::Result)
                        .scaled(0.8)
                        .unframed());

        const bool reversed = in[range] == DepthRange::Reversed;
        figure.step("@depth", {"depth", Hue::Purple, seen.depth},
                    in[range] == DepthRange::MinusOneToOne ? "({0} + 1) / 2" : "{0}", {{"z", Hue::Orange, seen.ndc.z}},
                    place.lens.perspective
                        ? "Depth varies as 1 / distance, so most of its range is spent just past the near plane."
                        : "Depth grows evenly with distance.");
        Plot plot(figure, "Depth against distance", {in[nearPlane], in[farPlane], "n", "f"}, {0, 1, "", "1"});
        plot.curve([&](double ahead) { return place.lens.depthAt(ahead); }, {"", Hue::Purple});
        plot.inset.draw(Dot{plot.at(glm::dot(in[point], place.lens.axes.forward), seen.depth)}, in(point)).scaled(1.4);
        plot.inset.symbol = "depth";
        if (!found.depthStep)
            return;
        figure.check("@depthStep", found.status == ZFighting ? "{0} > {1}" : "{0} ≤ {1}",
                     {{"step", Hue::Purple, *found.depthStep}, in(gap), {"depth", Hue::Purple}},
                     found.status == ZFighting ? "One step of the buffer is longer than the gap, so the two surfaces "
                                                 "fight. Move the near plane out."
                     : reversed ? "Floats are densest near 0, which makes up for the flat end of the curve."
                                : "One step of a 24-bit buffer is shorter than the gap, so the nearer surface wins.");
    }

    static Polygon box(const Vec2& low, const Vec2& high) {
        return {{{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}}, true};
    }

    /// Draws the screen's outline, and returns where `place`, in normalised device coordinates, is in the inset.
    Vec3 drawFrame(const Values& in, const Vec2& place, Inset& screen) const {
        const Vec2 half = Vec2(in[width], in[height]) / std::max(in[width] / 1.2, in[height] / 0.85);
        screen.draw(box(-half, half), {"", Hue::Blue}).as(Role::Guide);
        return {glm::clamp(half * place, -9.0, 9.0), 0};
    }

    /// Draws the screen, with a slanting surface at the point and a second surface `gap` behind it. Red stripes show
    /// where the two get the same stored depth.
    void drawScreen(const Values& in, const Frustum& frustum, const Found& found, Inset& screen) const {
        const Vec2 at = drawFrame(in, found.seen.value().ndc, screen);
        const auto stored = [&](double ahead) {
            const double depth = frustum.depthAt(ahead);
            return frustum.range == DepthRange::Reversed ? static_cast<float>(std::clamp(depth, 0.0, 1.0))
                                                         : std::round(depth * 0x1p24);
        };
        const bool isClose =
            found.depthStep && (*found.depthStep > 0.01 * in[gap] || frustum.range == DepthRange::Reversed);
        constexpr int strips = 15;
        constexpr double side = 0.3;
        for (int i = -strips; i <= strips && isClose; ++i) {
            const double ahead = glm::dot(in[point], frustum.axes.forward) * (1 + 0.1 * i / strips);
            const double x = at.x + side * i / strips;
            if (stored(ahead) == stored(ahead + in[gap]))
                screen.draw(Segment{{x, at.y - side, 0}, {x, at.y + side, 0}}, {"", Hue::Red});
        }
        if (isClose)
            screen.draw(box(at - side, at + side), {"", Hue::Orange}).scaled(0.5).withRemark("two surfaces");
        screen.draw(Dot{{at, 0}}, {isClose ? "" : "pixel", Hue::Green}).as(Role::Result);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Projection>();
}

} // namespace vl::projection
