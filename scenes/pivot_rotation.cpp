#include "scenes/math/pivot_rotation.hpp"
#include "scenes/common/euler_terms.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/view_matrix.hpp"

#include <glm/gtx/rotate_vector.hpp>

namespace vl::pivot_rotation {
namespace {

using enum math::PivotStatus;
using Found = math::PivotRotation<double>;

/// Returns the path of `spoke` under `rotation`, about the rotation's own axis.
Arc arcOf(const Vec3& center, const Vec3& spoke, const Mat3& rotation) {
    const auto turn = math::turnBetween(xyzw(0, 0, 0, 1), math::quaternionOf(rotation));
    return {center, spoke, turn.axis, turn.radians, true};
}

math::UpAxis upAxisOf(const Convention& convention) {
    return convention.zIsUp() ? math::UpAxis::Z : math::UpAxis::Y;
}

class PivotRotation final : public Scene {
    Input<Vec3> pivot = pointInput({"pivot", "c", Hue::Blue, "The point to rotate about"}, {0, 1, 0});
    Input<Vec3> point = pointInput({"point", "p", Hue::Blue, "The point to rotate"}, {-1.7, 3.6, 0.3});
    Input<Vec3> up = directionInput({"up", "up", Hue::Purple, "The turret's up"}, {0.16, 1, 0.1});
    Input<Vec3> angles = eulerInput({"angles", "", Hue::Ink, "Degrees about x, y and z"}, {0, 160, 0});

    Output<Vec3> worldOut = result({"world", Hue::Orange, Measure::Position, "pivot + R v, where v = point - pivot"});
    Output<double> heightOut = result({"height", Hue::Purple, Measure::Length, "of v along up, signed"});
    Output<double> reachOut =
        result({"reach", Hue::Yellow, Measure::Length, "the distance of the point from the up axis"});
    Output<Vec3> localOut =
        result({"local", Hue::Green, Measure::Position, "the point, turned by R in the turret's own frame"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::pivotRotation(in[pivot], in[point], in[up], in[angles], in.convention().euler,
                                   upAxisOf(in.convention()));
    }

public:
    PivotRotation()
        : Scene("pivot-rotation", "Pivot rotation", "Rotations",
                "How do you rotate a point about a pivot, when up is not the world's up?", {15, 26}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "Up and the point together fix the turret's frame."});
        addStatus(OnAxis,
                  {"on-axis", StatusKind::EdgeCase, "The point is on the up axis, so any outward direction serves."});
        addStatus(Degenerate, {"degenerate", StatusKind::EdgeCase, "Up is zero, so there is no turret frame."});

        addPreset("ordinary", "The same yaw is applied twice: about the world's up, and about the turret's tilted up.");
        addPreset("world-up", "With the world's up and only a yaw, the two results are the same point.",
                  {up({0, 1, 0})});
        addPreset("pitch",
                  "The turret pitches toward its own up. The world pitches about a fixed axis, wherever the point is.",
                  {up({0, 1, 0}), point({-2.5, 2.5, 0.5}), angles({-40, 0, 0})});
        addPreset("on-axis", "The reach is 0, so a yaw of the turret leaves the point where it is.",
                  {up({-1, 2, 0}), point({-1.25, 3.5, 0})});
        addPreset("zero-up", "Without an up there is no turret. The world's rotation still works.", {up({0, 0, 0})});
        addPreset("swapped", "With the arguments swapped, it is the pivot that swings round the point.", {}, "swapped");

        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(up(random.sign() * (in[point] - in[pivot]))); });

        setNotes("`local` is pivot + F R (0, height, reach). F is the turret's frame: y is up, z leads out to the "
                 "point, and x = y × z. Where the world's up is Z, F has up as z and the reach as x. With a zero up, "
                 "only `world` exists.");
        setCode({"pivot_rotation.hpp", "pivotRotation(pivot, point, up, angles, euler_order, up_axis)"},
                {{OpenGl, "pivot + glm::rotate(point - pivot, angle, axis)",
                  "Takes one axis and an angle in radians, with no turret frame."},
                 {Unity, "Transform.RotateAround(pivot, axis, degrees)",
                  "Takes one world axis and turns the object as well as moving it."},
                 {Unreal, "Pivot + (Point - Pivot).RotateAngleAxis(Degrees, Axis)",
                  "Takes one axis, which must be unit length, with no turret frame."},
                 {Godot, "pivot + Quaternion.from_euler(angles) * (point - pivot)",
                  "Gives world in the same order, but takes radians."},
                 {Roblox, "CFrame.new(pivot) * CFrame.fromOrientation(rx, ry, rz) * (point - pivot)",
                  "Gives world from radians, whereas CFrame.Angles would use Rx·Ry·Rz."},
                 {Blender, "pivot + Euler(angles).to_matrix() @ (point - pivot)",
                  "Gives world from radians, in the default order Rz·Ry·Rx."}});
    }

private:
    /// Turns v about each axis in turn, by GLM.
    template <class T>
    math::Vector<T> turnedByAngles(const Calculation<T>& c, math::Vector<T> v) const {
        for (const std::size_t i : {2, 1, 0}) {
            const auto [axis, sign] = c.convention().euler[i];
            v = glm::rotate(v, glm::radians(static_cast<T>(sign) * c[angles][axis]), math::Matrix3<T>(1)[axis]);
        }
        return v;
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status, worldOut(found.world));
            if (!found.turret)
                return c.setNothing(heightOut, reachOut, localOut);
            c.set(heightOut(found.turret->height), reachOut(found.turret->reach), localOut(found.turret->local));
        });
        addTextbook("Subtracts the part of v along up, and normalises the rest.", [this]<class T>(Calculation<T>& c) {
            const auto v = c.step("v", "p − c", c[point] - c[pivot]);
            const auto u = c.unit("u", "up", c[up]);
            const T height = c.step("height", "v · u", glm::dot(v, u));
            const auto rest = c.step("rest", "v − height u", v - height * u);
            const auto outward = c.unit("outward", "the rest of v", rest);
            const bool zUp = c.convention().zIsUp();
            const math::Matrix3<T> frame = zUp ? math::Matrix3<T>(outward, glm::cross(u, outward), u)
                                               : math::Matrix3<T>(glm::cross(u, outward), u, outward);
            const T reach = glm::length(rest);
            c.set(worldOut, c[pivot] + turnedByAngles(c, v));
            c.set(heightOut, height);
            c.set(reachOut, reach);
            c.set(localOut, c[pivot] + frame * turnedByAngles(c, zUp ? math::Vector<T>(reach, 0, height)
                                                                     : math::Vector<T>(0, height, reach)));
        });
        addGlm("pivot + glm::rotate(point − pivot, …), about each axis in turn.",
               [this](Calculation<float>& c) { c.set(worldOut, c[pivot] + turnedByAngles(c, c[point] - c[pivot])); });
        addTrap("swapped", "Swaps the pivot and the point.", [this](auto& c) {
            c.set(worldOut, c.mistake("world", "p + R (c − p)", c[point] + turnedByAngles(c, c[pivot] - c[point]),
                                      "This rotates the pivot about the point."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Found found = query(in);
        const auto stretch = [&](const Vec3& at) {
            return rules.length(glm::distance(at, in[pivot]) - glm::length(found.offset), glm::length(at));
        };
        rules.anyChoiceAt(Rules::angleFromCollinear(in[up], found.offset), localOut);
        rules.require("world is as far from the pivot as the point is", worldOut, stretch);
        rules.require("local is as far from the pivot as the point is", localOut, stretch);
        if (found.turret)
            rules.require("local is at the height that the turn gives", localOut, [&](const Vec3& at) {
                return rules.length(glm::dot(at - found.turret->local, found.turret->up));
            });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        if (in.usesMethod("swapped"))
            overlay.figure.draw(arcOf(in[point], in[pivot] - in[point], query(in).rotation), {"", Hue::Red})
                .as(Role::Wrong);
        overlay.point(worldOut);
        overlay.point(localOut);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const Vec3 c = in[pivot];

        figure.drawDirection(in, up, c, 1.15 * figure.span());
        figure.place(angles, RingAnchor{c});

        const Term v =
            figure.step("@v", {"v", Hue::Blue, found.offset}, "{0} − {1}", {in(point), in(pivot)},
                        "A rotation turns about the origin, so measure from the pivot.", Arrow{c, in[point]});

        const Term rotation = figure.step(
            "@rotation", {"R", Hue::Ink, found.rotation}, eulerPattern(in.convention().euler),
            eulerTerms(in[angles], in.convention().euler), "Three turns make one matrix. The rightmost acts first.");
        figure.draw(arcOf(c, found.offset, found.rotation), {"r", Hue::Orange}).unlabelled();

        const Term world =
            figure.step("@world", {"world", Hue::Orange, found.world}, "{0} + {1} {2}",
                        {in(pivot), rotation.byName(), v}, "Turn about the world's axes, then add the pivot back.");
        figure.draw(Segment{c, found.world}, {"", Hue::Orange}).dashed().scaled(0.7);
        figure.draw(Dot{found.world}, world).as(Role::Result);

        if (found.turret)
            explainTurret(in, found, figure);
    }

    void explainTurret(const Values& in, const Found& found, Figure& figure) const {
        const auto& turret = *found.turret;
        const Vec3 c = in[pivot];
        const Vec3 onAxis = c + turret.height * turret.up;
        const bool zUp = in.convention().zIsUp();
        const Term v{"v", Hue::Blue, found.offset};
        const Term u{zUp ? "F_z" : "F_y", Hue::Purple, turret.up};
        const Term rotation{"R", Hue::Ink};

        const Term height =
            figure.step("@height", {"height", Hue::Purple, turret.height}, "{0} · unit({1})", {v, in(up)},
                        "Project v onto the turret's up.", Shape{Segment{c, onAxis}}.scaled(2.2));

        const Term reach = figure.step(
            "@reach", {"reach", Hue::Yellow, turret.reach}, "‖{0} − {1} · {2}‖", {v, height, u},
            "The part of v that is perpendicular to up leads straight out from the axis.", Segment{onAxis, in[point]});
        figure.draw(RightAngle{onAxis, c, in[point]}, reach).unlabelled();

        const std::array axes{Term{"F_x", Hue::Ink}, Term{"F_y", Hue::Ink}, Term{"F_z", Hue::Ink}};
        const Term frame =
            figure.step("@frame @side", {"F", Hue::Ink, turret.frame}, "[{0}  {1}  {2}]", {axes.begin(), axes.end()},
                        zUp ? "The turret's frame: z is up, x leads out to the point, and y = z × x."
                            : "The turret's frame: y is up, z leads out to the point, and x = y × z.");
        for (int i = 0; i < 3; ++i)
            figure.draw(Arrow{c, c + 0.8 * figure.unit() * turret.frame[i]}, axes.at(static_cast<std::size_t>(i)))
                .scaled(0.7);

        const Mat3 inWorld = turret.frame * found.rotation * glm::transpose(turret.frame);
        figure.step("@turned", {"M", Hue::Green, math::affine(turret.frame * found.rotation, c)}, "T({0}) {1} {2} S(1)",
                    {in(pivot).byName(), frame.byName(), rotation},
                    "The turret's TRS matrix: turn in its own frame, then place it at the pivot.");
        figure.draw(arcOf(c, found.offset, inWorld), {"M", Hue::Green}).unlabelled();

        const Term local = figure.step(
            "@local @coordinates", {"local", Hue::Green, turret.local},
            zUp ? "{0} ({2}, 0, {1}, 1)" : "{0} (0, {1}, {2}, 1)", {{"M", Hue::Green}, height, reach},
            "A point has w = 1, so the matrix's translation moves it.", Shape{Dot{turret.local}}.as(Role::Result));

        figure.step("@turned", {"v′", Hue::Green, turret.turned}, "{0} − {1}", {local, in(pivot)},
                    "A vector has w = 0, so it turns the same way but is not translated.",
                    Shape{Arrow{c, turret.local}}.scaled(0.8));

        const Quat q = math::quaternionOf(turret.frame);
        const Quat r = math::quaternionOf(found.rotation);
        figure.check("@world", "{0} {1} = {2} {0} = {3}",
                     {{"q", Hue::Purple, q},
                      {"(q⁻¹ r q)", Hue::Ink, glm::conjugate(q) * r * q},
                      {"r", Hue::Orange, r},
                      {"q′", Hue::Orange, r * q}},
                     "Let q be F and r be R, as quaternions. A turn about the world's axes multiplies on the left.");
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<PivotRotation>();
}

} // namespace vl::pivot_rotation
