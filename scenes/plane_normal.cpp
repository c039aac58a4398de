#include "scenes/math/plane_normal.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

namespace vl::plane_normal {
namespace {

enum class PlaneStatus { Ok };

class PlaneNormal final : public Scene {
    Input<Vec3> center = pointInput({"center", "c", Hue::Blue, "The centre of the quad"}, {2, 1.5, -0.5});
    Input<Quat> orientation =
        orientationInput({"orientation", "q", Hue::Orange, "Turns the quad, which faces local −Z"},
                         xyzw(0.24, -0.74, 0.35, 0.52), BodyAxes::FacesMinusZ);
    Input<double> size = lengthInput({"size", "", Hue::Blue, "From the centre of the quad to a corner"}, 2.8);
    Input<bool> cull = switchInput("cull_back", "Hide the quad when its back faces you, as back-face culling does");

    Output<Vec3> normalOut = result({"normal", Hue::Purple, Measure::Direction, "unit: local -Z, turned"});
    Output<double> dOut = result({"d", Hue::Green, Measure::Length, "dot(normal, center)"});
    Output<Vec3> footOut = result({"foot", Hue::Green, Measure::Position, "d times the normal"});

public:
    PlaneNormal()
        : Scene("plane-normal", "Plane equation", "Planes", "What is the equation of the plane that a quad lies in?",
                {30, 20}) {
        addStatus(PlaneStatus::Ok, {"ok", StatusKind::Ordinary, "Every orientation gives a plane."});

        addPreset("ordinary",
                  "However you turn the quad, the segment from the origin to the foot stays parallel to n.");
        addPreset("from-behind", "The normal points away from you, so you see the back, which is grey and hatched.",
                  {center({0.5, 1, -2}), orientation(xyzw(0, 0, 0, 1))});
        addPreset("through-origin",
                  "d is 0 exactly when the plane passes through the origin, wherever the quad's centre is.",
                  {center({1.5, 0, -0.5}), orientation(xyzw(1, 0, 0, 1))});
        addPreset("facing-origin", "d is negative when the normal points toward the origin's side.",
                  {center({0.5, 1, -2.5}), orientation(xyzw(0, 1, 0, 0))});
        addPreset("foot-off-quad", "The quad is only a piece of the plane. The foot lies on the rest of it.",
                  {center({4, 2, -2}), orientation(xyzw(1, 0, 0, 1)), size(1.6)});
        addPreset("culled", "You are behind the quad, so culling hides it. Orbit round to its front and it is back.",
                  {center({0.5, 1, -2}), orientation(xyzw(0, 0, 0, 1)), cull(true)});

        markDisplayOnly(size);
        addMethods();
        // This puts the origin in the plane.
        addEdgeCase([this](Values& in, Random& random) {
            in.set(center(random.offsetAcross(math::rotationMatrix(in[orientation])[2])));
        });

        setNotes("The quad faces its local −Z in every convention.");
        setCode({"plane_normal.hpp", "planeEquation(center, orientation)"},
                {{Unity, "new Plane(normal, point)", "Normalises the normal and stores distance = −d."},
                 {Unreal, "FPlane(Point, Normal)", "Takes the point first, stores W = d, and does not normalise."},
                 {Godot, "Plane(normal, point)", "Has the same d, but the normal must already be unit length."},
                 {Roblox, "cf.LookVector",
                  "Gives the normal (the negated third column), but there is no plane type to hold d."}});
    }

private:
    void addMethods() {
        setSolver([this](auto& c) {
            const auto plane = math::planeEquation(c[center], c[orientation]);
            c.answer(PlaneStatus::Ok, normalOut(plane.normal), dOut(plane.d), footOut(plane.foot));
        });
        addTextbook("Negates the third column of a unit quaternion's matrix.", [this]<class T>(Calculation<T>& c) {
            const auto q = c.unit("q", "orientation", c[orientation]);
            const auto n = c.step("n", "−(2xz + 2wy, 2yz − 2wx, 1 − 2x² − 2y²)",
                                  -math::Vector<T>(2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
                                                   1 - 2 * (q.x * q.x + q.y * q.y)));
            const T d = c.step("d", "n · c", glm::dot(n, c[center]));
            c.set(normalOut, n);
            c.set(dOut, d);
            c.set(footOut, d * n);
        });
        addGlm("glm::normalize(orientation) * glm::vec3(0, 0, −1).", [this](Calculation<float>& c) {
            c.set(normalOut, glm::normalize(c[orientation]) * glm::vec3(0, 0, -1));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Vec3 back = math::rotationMatrix(in[orientation])[2];
        rules.require("normal is perpendicular to the quad", normalOut,
                      [&](const Vec3& n) { return Rules::angleFromCollinear(n, back); });
        rules.require("foot lies on the plane", footOut,
                      [&](const Vec3& at) { return rules.length(glm::dot(at - in[center], back)); });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.arrow(normalOut, in[center], normalLength(in, overlay.figure));
        overlay.point(footOut);
    }

    [[nodiscard]] double normalLength(const Values& in, const Figure& figure) const {
        return in[size] > 0 ? 0.7 * in[size] : figure.unit();
    }

    void explain(const Values& in, Figure& figure) const override {
        const auto plane = math::planeEquation(in[center], in[orientation]);
        const Vec3 c = in[center];
        const double length = normalLength(in, figure);
        const Quad quad{c, plane.normal, plane.rotation[0], in[size] / std::numbers::sqrt2, in[cull]};
        const Term n = unitNormalTerm(plane.normal);

        figure.place(orientation, RingAnchor{c});
        figure.place(size, ReachAnchor{c, glm::normalize(quad.tangent + quad.bitangent())});

        figure.step("@normal", n, "{0} (0, 0, −1) {1}⁻¹", {in(orientation), in(orientation).byName()},
                    "One way to find the normal is to rotate local −Z by the quaternion.",
                    Shape{Arrow{c, c + length * plane.normal}}.as(Role::Result));

        figure.step("@rotation", {"R", Hue::Orange, plane.rotation}, "matrix({0})", {in(orientation).byName()},
                    "The columns are where the rotation sends X, Y and Z.");
        for (int i = 0; i < 3; ++i)
            figure
                .draw(Arrow{c, c + 0.8 * length * plane.rotation[i]},
                      {std::array{"R_x", "R_y", "R_z"}.at(static_cast<std::size_t>(i)), Hue::Orange})
                .scaled(0.7);

        figure.step("@normal", n, "−{0}", {{"R_z", Hue::Orange, plane.rotation[2]}},
                    "The other way to find the normal is to negate the third column.");

        const Term d = figure.step("@d", {"d", Hue::Green, plane.d}, "{0} · {1}", {n, in(center)},
                                   "The plane's signed distance from the origin, along n.");
        figure.draw(Dot{Vec3(0)}, {"origin", Hue::Grey});
        figure.draw(Segment{Vec3(0), plane.foot}, d).as(Role::Result).withValue();
        figure.draw(Segment{Vec3(0), c}).as(Role::Guide).dashed();

        const bool plusD = in.convention().planeForm == PlaneForm::DotPlusDIsZero;
        const Term negated{"D", Hue::Green, -plane.d};
        if (plusD)
            figure.step("@d", negated, "−{0}", {d},
                        "This engine writes a plane as n · x + D = 0, so its constant has the other sign.");
        figure.check("@d", plusD ? "{0} x + {1} y + {2} z + {3} = 0" : "{0} x + {1} y + {2} z = {3}",
                     {{"n_x", n.hue, plane.normal.x},
                      {"n_y", n.hue, plane.normal.y},
                      {"n_z", n.hue, plane.normal.z},
                      plusD ? negated : d},
                     "This is the plane's equation: every point of the plane lies equally far along n.");
        figure.draw(quad, {"", Hue::Blue}).as(Role::Input);

        const Term foot = figure.step("@foot", {"foot", Hue::Green, plane.foot}, "{0} · {1}", {d, n},
                                      "The plane's closest point to the origin.");
        figure.extend(quad, plane.foot, Hue::Blue);
        figure.draw(Segment{plane.foot, c}).as(Role::Guide).dashed();
        figure.draw(RightAngle{plane.foot, Vec3(0), c}, d).unlabelled();
        figure.draw(Dot{plane.foot}, foot).as(Role::Result);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<PlaneNormal>();
}

} // namespace vl::plane_normal
