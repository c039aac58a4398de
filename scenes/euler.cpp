#include "scenes/common/euler_terms.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"
#include "scenes/math/gimbal.hpp"

#include <glm/gtx/euler_angles.hpp>

namespace vl::euler {
namespace {

using enum math::GimbalStatus;
using Found = math::Gimbal<double>;

/// The orders after `Engine` are alphabetical, which `orderOf` relies on.
enum class Order { Engine, Xyz, Xzy, Yxz, Yzx, Zxy, Zyx };

constexpr double outerRadius = 2.6;
constexpr double ringGap = 0.38;
constexpr double modelSize = 1.35;

Order orderOf(int outer, int middle) {
    return static_cast<Order>(1 + 2 * outer + (middle < 3 - outer - middle ? 0 : 1));
}

/// Returns, for each ring, the sign that converts its angle between OpenGL and this convention. A ring that turns about
/// a different axis than in OpenGL keeps its angle.
Vec3 ringSigns(const Convention& convention) {
    const Mat3 change = openGl().world.onto(convention.world);
    Vec3 signs(1);
    for (std::size_t i = 0; i < 3; ++i)
        if (const double agreement = change[openGl().euler[i].axis][convention.euler[i].axis]; agreement != 0)
            signs[static_cast<int>(i)] = glm::determinant(change) * agreement * convention.euler[i].sign;
    return signs;
}

class Euler final : public Scene {
    Input<Vec3> angles = eulerInput({"angles", "", Hue::Ink, "Degrees about x, y and z"}, {25, 125, 30});
    Input<Order> order = choiceInput<Order>("order", "The rings from the outside in, or the convention's own order",
                                            {"engine", "xyz", "xzy", "yxz", "yzx", "zxy", "zyx"});

    Output<Quat> rotationOut = result({"rotation", Hue::Purple, Measure::Rotation, "the three turns together"});
    Output<Mat3> matrixOut = result({"matrix", Hue::Purple, Measure::Amount, "the same rotation"});
    Output<Vec3> backOut = result(
        {"angles_back", Hue::Ink, Measure::Amount, "degrees, from the rotation; any triple that gives it is right"});
    Output<Angle> clearanceOut =
        result({"clearance", Hue::Orange, Measure::Angle, "0 to 90, between the outer and the inner axis"});

public:
    Euler()
        : Scene("euler", "Euler angles", "Rotations", "How do three angles make one rotation, and when do they lock?",
                {20, 22}) {
        addStatus(Ok,
                  {"ok", StatusKind::Ordinary, "The three axes differ, and converting back gives the same angles."});
        addStatus(Flipped, {"flipped", StatusKind::Ordinary,
                            "The middle angle is beyond ±90°, so converting back gives a different triple."});
        addStatus(Locked, {"gimbal-lock", StatusKind::EdgeCase,
                           "The outer and inner axes coincide, so two rings do the same thing."});
        setNotes("`order` changes the results. `xyz` is the product Rx Ry Rz, in which z acts first: that is "
                 "three.js's and GLM's naming, and the reverse of Blender's. With `engine`, a change of convention "
                 "keeps each ring's angle. So the figure changes for Blender, whose middle ring turns about a "
                 "different axis. In gimbal lock, `angles_back` gives the whole turn to the inner angle.");

        addPreset("ordinary", "Drag a ring. It carries the rings inside it, and leaves those outside alone.");
        addPreset("other-order", "The same three numbers in a different order give a different rotation.",
                  {order(Order::Zxy)});
        addPreset("flipped", "Past 90°, the quaternion gives back three different numbers for the same rotation.",
                  {angles({125, 40, 20})});
        addPreset("gimbal-lock", "At 90°, the outer and inner rings turn about one axis, and one way to turn is lost.",
                  {angles({90, 125, 30})});
        addPreset("nearly-locked",
                  "Near 90° the sine hardly changes, so asin loses the middle angle, and the other two are noise.",
                  {angles({89.99, 125, 30})}, "textbook");
        addPreset("asin-nan", "Rounding lifts the sine of 90° above 1, and asin gives NaN.", {angles({90, 120, 40})},
                  "textbook");
        addPreset("reversed", "Multiplying in the opposite order puts the inner ring outside.", {}, "reversed");

        addMethods();
        addEdgeCase([this](Values& in, Random& random) {
            Vec3 degrees = in[angles];
            degrees[eulerOrder(in)[1].axis] = 90 * random.sign();
            in.set(angles(degrees));
        });

        setCode(
            {"gimbal.hpp", "gimbal(angles, euler_order)"},
            {{OpenGl, "glm::yawPitchRoll, glm::extractEulerAngleYXZ",
              "Both take radians. glm::quat(vec3) and glm::eulerAngles use zyx."},
             {Unity, "Quaternion.Euler(x, y, z), rotation.eulerAngles",
              "The order is yxz, and angles come back from 0 to 360."},
             {Unreal, "FRotator(Pitch, Yaw, Roll).Quaternion(), Quat.Rotator()",
              "The angles about x, y and z are roll, pitch and yaw."},
             {Godot, "Basis.from_euler(angles, order), basis.get_euler(order)",
              "Both take radians, and yxz by default."},
             {Roblox, "CFrame.fromEulerAnglesYXZ, cframe:ToEulerAnglesYXZ", "Both take radians. CFrame.Angles is xyz."},
             {Blender, "Euler(angles, 'XYZ').to_quaternion(), quaternion.to_euler()",
              "Both take radians, and Blender's 'XYZ' is zyx here."}});
    }

private:
    [[nodiscard]] math::EulerOrder eulerOrder(const Values& in) const override {
        if (in[order] == Order::Engine)
            return in.convention().euler;
        const std::string_view letters = in.spec(order.index).choices[static_cast<std::size_t>(in[order])];
        return {{{letters[0] - 'x', 1}, {letters[1] - 'x', 1}, {letters[2] - 'x', 1}}};
    }

    void adjustToConvention(const Values& from, Values& to) const override {
        const Mat3 change = from.convention().world.onto(to.convention().world);
        const math::EulerOrder was = eulerOrder(from);
        // The axis of a turn is a pseudovector.
        Vec3 degrees = glm::determinant(change) * (change * from[angles]);
        if (from[order] == Order::Engine) {
            const Vec3 signs = ringSigns(from.convention()) * ringSigns(to.convention());
            for (std::size_t i = 0; i < 3; ++i)
                degrees[eulerOrder(to)[i].axis] = signs[static_cast<int>(i)] * from[angles][was[i].axis];
        } else {
            const auto renamed = [&](int axis) { return change[axis].x != 0 ? 0 : change[axis].y != 0 ? 1 : 2; };
            to.set(order(orderOf(renamed(was[0].axis), renamed(was[1].axis))));
        }
        to.set(angles(degrees + 0.0));
    }

    template <class T>
    static glm::qua<T> productOf(const math::Vector<T>& degrees, const math::EulerOrder& factors) {
        glm::qua<T> product(1, 0, 0, 0);
        for (const auto [axis, sign] : factors)
            product *= glm::angleAxis(glm::radians(static_cast<T>(sign) * degrees[axis]), math::Matrix3<T>(1)[axis]);
        return product;
    }

    template <class T>
    void setAnglesBack(Calculation<T>& c, const math::Vector<T>& outerToInner) const {
        math::Vector<T> degrees(0);
        int ring = 0;
        for (const auto [axis, sign] : eulerOrder(c.values()))
            degrees[axis] = static_cast<T>(sign) * glm::degrees(outerToInner[ring++]);
        c.set(backOut, degrees);
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = math::gimbal(c[angles], eulerOrder(c.values()));
            c.answer(found.status, rotationOut(found.rotation), matrixOut(found.matrix), backOut(found.anglesBack),
                     clearanceOut(found.clearance));
        });
        addTextbook("Multiplies three quaternions, and converts back with an asin and two atan2s.", [this]<class T>(
                                                                                                        Calculation<T>&
                                                                                                            c) {
            const math::EulerOrder factors = eulerOrder(c.values());
            const int i = factors[0].axis;
            const int j = factors[1].axis;
            const int k = factors[2].axis;
            const T cyclic = (i + 1) % 3 == j ? 1 : -1;
            const auto q = c.step("q", "outer · middle · inner", productOf(c[angles], factors));
            const auto m = glm::mat3_cast(q);
            const T middle = c.asin("middle", "its sine", cyclic * m[k][i]);
            const T cosine = c.step("cos outer · cos middle", "an entry of the matrix", m[k][k],
                                    "Near gimbal lock this entry is so small that it is mostly rounding error.");
            c.set(rotationOut, q);
            c.set(matrixOut, m);
            setAnglesBack(c, {std::atan2(-cyclic * m[k][j], cosine), middle, std::atan2(-cyclic * m[j][i], m[i][i])});
        });
        addGlm("glm::angleAxis three times, and back by glm::extractEulerAngleXYZ or its version for the order.",
               [this](Calculation<float>& c) {
                   static constexpr std::array extract{
                       glm::extractEulerAngleXYZ<float>, glm::extractEulerAngleXZY<float>,
                       glm::extractEulerAngleYXZ<float>, glm::extractEulerAngleYZX<float>,
                       glm::extractEulerAngleZXY<float>, glm::extractEulerAngleZYX<float>};
                   const math::EulerOrder factors = eulerOrder(c.values());
                   const glm::quat q = productOf(c[angles], factors);
                   glm::vec3 back(0);
                   extract.at(static_cast<std::size_t>(orderOf(factors[0].axis, factors[1].axis)) -
                              1)(glm::mat4_cast(q), back.x, back.y, back.z);
                   c.set(rotationOut, q);
                   setAnglesBack(c, back);
               });
        addTrap("reversed", "Multiplies the three turns in the opposite order.", [this](auto& c) {
            const auto [outer, middle, inner] = eulerOrder(c.values());
            c.set(rotationOut,
                  c.mistake("q", "inner · middle · outer", productOf(c[angles], {inner, middle, outer}),
                            "Rotations do not commute. The rotation that acts first belongs on the right."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        rules.anyChoiceAt(Rules::ratio(0), backOut);
        const auto turnOf = [&](const Vec3& degrees) {
            return math::quaternionOf(math::eulerMatrix(degrees, eulerOrder(in)));
        };
        rules.require("angles_back give the same rotation", backOut, [&](const Vec3& back) {
            return Rules::angle(math::turnBetween(turnOf(back), turnOf(in[angles])).radians);
        });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        const Model rest{Mesh::Jet, Vec3(0), in.convention().world, modelSize};
        if (const Vec3* back = overlay[backOut])
            overlay.draw(backOut.index, Model{Mesh::Jet, Vec3(0),
                                              rest.axes.turned(math::eulerMatrix(*back, eulerOrder(in))), modelSize});
        else if (!overlay.isNotFinite(backOut.index))
            overlay.model(rotationOut, rest);
    }

    void explain(const Values& in, Figure& figure) const override {
        const math::EulerOrder factors = eulerOrder(in);
        const Found found = math::gimbal(in[angles], factors);
        std::vector<Term> turns = eulerTerms(in[angles], factors);
        figure.place(angles, GimbalAnchor{Vec3(0), outerRadius, ringGap});

        const Term matrix{"R", Hue::Purple, found.matrix};
        figure.draw(Model{Mesh::Jet, Vec3(0), in.convention().world.turned(found.matrix), modelSize}, matrix)
            .as(Role::Input)
            .unlabelled();

        constexpr std::array<std::string_view, 3> names{"outer", "middle", "inner"};
        constexpr std::array<std::string_view, 3> sentences{
            "The outer ring turns about a fixed axis of the world.",
            "The middle ring turns about an axis that the outer ring has rotated.",
            "The inner ring turns about the model's own axis, which both other rings have rotated."};
        Mat3 carried(1);
        std::array<Vec3, 3> axles{};
        for (std::size_t ring = 0; ring < 3; ++ring) {
            const auto [axis, sign] = factors[ring];
            const double radius = outerRadius - static_cast<double>(ring) * ringGap;
            Term& turn = turns[static_cast<std::size_t>(axis)];
            turn.hue = hueOfAxis(axis);
            const Vec3 axle = axles[ring] = carried[axis];
            figure.check("@product", std::string(names[ring]) + ": R" + "xyz"[axis] + "({0})", {turn}, sentences[ring]);
            figure.draw(Arc{Vec3(0), radius * carried[(axis + 1) % 3], axle, 2 * pi}, {"", turn.hue})
                .as(Role::Input)
                .scaled(1.8);
            // The axle runs out to the ring that carries this one.
            const double reach = radius + (ring == 0 ? 0.3 : ringGap);
            figure.draw(Segment{-reach * axle, reach * axle}, {"", turn.hue}).scaled(0.6);
            for (const double side : {-1.0, 1.0})
                figure.draw(Dot{side * reach * axle}, {"", turn.hue});
            figure
                .draw(Note{reach * axle}, {std::string_view("xyz").substr(static_cast<std::size_t>(axis), 1), turn.hue,
                                           Angle{glm::radians(in[angles][axis])}})
                .withValue();
            carried *= math::factorMatrix(in[angles], factors[ring]);
        }

        figure.step("@matrix", matrix, eulerPattern(factors), turns,
                    "Multiply from the outer ring to the inner. The rotation on the right acts on the model first.");

        const Term rotation =
            figure.step("@rotation", {"q", Hue::Purple, found.rotation}, "quaternion({0})", {matrix.byName()},
                        "The same rotation as one turn about one axis. A quaternion has no order, and no gimbal lock.");

        const Term clearance = figure.step(
            "@clearance", {"clearance", Hue::Orange, Angle{found.clearance}}, "∠(outer axis, inner axis)", {},
            found.status == Locked
                ? "The two axes are one line, so only the sum or difference of their angles matters."
                : "The nearer this angle is to 0, the more the Euler angles must change to make some small turns.");
        const double side = glm::dot(axles[0], axles[2]) < 0 ? -1 : 1;
        figure.draw(arcBetween(Vec3(0), side * axles[0], axles[2], 0.62 * outerRadius), clearance).withValue();

        figure.step(
            "@anglesBack", {"back", Hue::Ink, found.anglesBack, "°"}, "angles({0})", {rotation.byName()},
            {found.status == Locked
                 ? "In gimbal lock, infinitely many triples give this rotation. This one leaves the outer ring at 0."
                 : "Two triples give this rotation. This one has its middle angle within ±90°.",
             "The conversion uses atan2 throughout, since asin is NaN above 1."});
        figure.draw(Dot{Vec3(0)}, {"", Hue::Grey}).as(Role::Guide);
        figure.step("@twin", {"twin", Hue::Ink, found.twin, "°"}, "the other angles of {0}", {matrix.byName()},
                    "The second triple: subtract the middle angle from 180°, and add 180° to each of the other two.");
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Euler>();
}

} // namespace vl::euler
