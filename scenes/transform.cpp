#include "scenes/math/transform.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

namespace vl::transform {
namespace {

using enum math::TransformStatus;
using Found = math::Hierarchy<double>;
using Order = math::TransformOrder;

// Half the sides of the two boxes, in the figure's units.
constexpr double parentHalf = 0.75;
constexpr double childHalf = 0.33;

Vec3 moved(const Mat4& matrix, const Vec3& point) {
    return matrix * glm::dvec4(point, 1);
}

class Transform final : public Scene {
    Input<Vec3> translation =
        pointInput({"translation", "t", Hue::Blue, "How far the parent is moved"}, {5.5, 1.2, -1});
    Input<Quat> rotation = orientationInput({"rotation", "R", Hue::Blue, "How the parent is turned"},
                                            xyzw(0, 0.1, 0.2, 1), BodyAxes::World);
    Input<Vec3> scale = scaleInput({"scale", "s", Hue::Blue, "The parent's scale along each axis"}, {2, 1, 1});
    Input<Order> order = choiceInput<Order>("order", "The product from left to right: the last letter acts first",
                                            {"trs", "tsr", "rts", "rst", "str", "srt"});
    Input<Vec3> child =
        pointInput({"child_position", "c", Hue::Orange, "The child's place in its parent's frame"}, {-0.4, 2.1, 0});
    Input<Quat> childRotation =
        orientationInput({"child_rotation", "", Hue::Orange, "The child's turn in its parent's frame"},
                         xyzw(0, 0, 0, 1), BodyAxes::World);
    Input<Vec3> normal = directionInput({"normal", "n", Hue::Purple, "A normal in the parent's frame"}, {1, 1, 0});
    Input<Vec3> point = pointInput(
        {"world_point", "p", Hue::Green, "A point of the world, to bring into the parent's frame"}, {8.6, 1, -0.6});
    Input<double> progress =
        numberInput({"progress", "", Hue::Ink, "How many of the three factors have acted"}, 3, {0, 3});

    Output<Vec3> worldOut = result({"child_world", Hue::Orange, Measure::Position, "the child's place in the world"});
    Output<Vec3> localOut =
        result({"local_point", Hue::Green, Measure::Position, "world_point, in the parent's frame"});
    Output<Vec3> normalOut = result({"world_normal", Hue::Purple, Measure::Direction, "unit"});
    Output<Angle> shearOut =
        result({"shear", Hue::Orange, Measure::Angle, "the most that the child's axes miss a right angle by"});
    Output<Mat4> matrixOut = result({"matrix", Hue::Blue, Measure::Matrix, "the parent's frame to the world"});
    Output<Mat4> childOut = result({"child_matrix", Hue::Orange, Measure::Matrix, "the child's frame to the world"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::hierarchy(in[translation], in[rotation], in[scale], in[order], in[child], in[childRotation],
                               in[normal], in[point]);
    }

public:
    Transform()
        : Scene("transform", "Transforms", "Matrices", "How does a parent carry its child into the world, and back?",
                {24, 26}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "The child's axes are still at right angles."});
        addStatus(Sheared, {"sheared", StatusKind::Ordinary,
                            "An uneven scale acts after a turn, so the child's right angles are lost."});
        addStatus(Mirrored, {"mirrored", StatusKind::Ordinary,
                             "An odd number of the scales are negative, so the parent is inside out."});
        addStatus(Flattened, {"flattened", StatusKind::EdgeCase, "A scale is zero, so the transform has no inverse."});
        setTimeline({progress, Repeat::Bounce, steadyPace(3, 5), "its own frame", "the world"});
        setNotes("`order` changes the results; engines use `trs`. The grey copy at the origin is the parent's own "
                 "frame, where the child and the normal are dragged. A zero scale leaves no `local_point`, "
                 "`world_normal` or `shear`, and a zero `normal` no `world_normal`.");

        addPreset("ordinary",
                  "Press Play: scale, then rotate, then translate. Click t or c for the rings that turn them.");
        addPreset("rotate-last", "Rotating after translating swings the parent round the origin, away from t.",
                  {order(Order::Rts)});
        addPreset("scale-last", "Scaling last stretches the translation too, and shears the rotated parent.",
                  {order(Order::Str), translation({3, 1.2, -1})});
        addPreset("sheared",
                  "A turned child of an unevenly scaled parent is sheared. No single T, R and S can represent that.",
                  {childRotation(xyzw(0, 0, 0.4, 1))});
        addPreset("mirrored",
                  "A negative scale mirrors the parent. The inverse transpose still points the normal outward.",
                  {scale({-2, 1, 1})});
        addPreset("flattened", "A zero scale has no inverse, so the textbook's local point and normal are NaN.",
                  {scale({2, 0, 1})}, "textbook");
        addPreset("normal-as-vector",
                  "Stretching tilts the surface one way and M n the other, so M n is no longer perpendicular.", {},
                  "normal-as-vector");

        showOnlyWhen(progress, [](const Values&) { return false; });
        markDisplayOnly(progress);
        addMethods();
        addEdgeCase([this](Values& in, Random&) { in.set(childRotation(xyzw(0, 0, 0, 1))); });
        addEdgeCase([this](Values& in, Random& random) { in.set(point(in[translation] + random.offset())); });

        setCode(
            {"transform.hpp", "hierarchy(translation, rotation, scale, vl::math::TransformOrder(order), "
                              "child_position, child_rotation, normal, world_point)"},
            {{OpenGl, "glm::translate(I, t) * glm::mat4_cast(q) * glm::scale(I, s)",
              "glm::inverseTranspose gives the matrix for normals."},
             {Unity, "Matrix4x4.TRS, Transform.TransformPoint, InverseTransformPoint",
              "TransformDirection leaves the scale out, and lossyScale cannot hold a shear."},
             {Unreal, "FTransform::TransformPosition, InverseTransformPosition",
              "An FTransform cannot hold a shear, so a child's is lost."},
             {Godot, "to_global(point), to_local(point), affine_inverse()", "inverse() is right only with no scale."},
             {Roblox, "cframe:PointToWorldSpace, PointToObjectSpace", "A CFrame has no scale."},
             {Blender, "Matrix.LocRotScale(t, q, s), matrix_world.inverted()",
              "inverted raises ValueError for a zero scale."}});
    }

private:
    template <class T>
    math::Matrix4<T> productOf(Calculation<T>& c) const {
        const math::Matrix4<T> identity(1);
        math::Matrix4<T> product = identity;
        for (const char letter : math::lettersOf(c[order]))
            product *= letter == 'T'   ? glm::translate(identity, c[translation])
                       : letter == 'R' ? glm::mat4_cast(glm::normalize(c[rotation]))
                                       : glm::scale(identity, c[scale]);
        return product;
    }

    template <class T>
    void setForward(Calculation<T>& c, const math::Matrix4<T>& matrix) const {
        const auto own = math::affine(glm::mat3_cast(glm::normalize(c[childRotation])), c[child]);
        c.set(matrixOut, matrix);
        c.set(childOut, matrix * own);
        c.set(worldOut, math::Vector<T>((matrix * own)[3]));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status, worldOut(found.child[3]), localOut(found.local), normalOut(found.normal),
                     shearOut(found.shear), matrixOut(found.parent), childOut(found.child));
        });
        addTextbook("Multiplies three matrices, and inverts the product by its cofactors.", [this]<class T>(
                                                                                                Calculation<T>& c) {
            const auto matrix = productOf(c);
            const math::Matrix3<T> m(matrix);
            const math::Matrix3<T> cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
            const auto forNormals = c.divide("M⁻ᵀ", "cofactors / det", cofactors, "det", glm::dot(m[0], cofactors[0]));
            setForward(c, matrix);
            c.set(localOut, c.step("local", "M⁻¹ p", c[point] * forNormals - math::Vector<T>(matrix[3]) * forNormals));
            c.set(normalOut, c.unit("normal", "M⁻ᵀ n", forNormals * c[normal]));
        });
        addGlm("glm::translate, mat4_cast and scale; glm::inverse and inverseTranspose.",
               [this](Calculation<float>& c) {
                   const glm::mat4 matrix = productOf(c);
                   setForward(c, matrix);
                   c.set(localOut, glm::inverse(matrix) * glm::vec4(c[point], 1));
                   c.set(normalOut, glm::normalize(glm::inverseTranspose(glm::mat3(matrix)) * c[normal]));
               });
        addTrap("normal-as-vector", "Moves the normal by the matrix itself.", [this]<class T>(Calculation<T>& c) {
            const auto turned = c.mistake("M n", "M · n", math::Matrix3<T>(productOf(c)) * c[normal],
                                          "Multiplying by M keeps right angles only if the scale is even.");
            c.set(normalOut, c.unit("normal", "M n", turned));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Vec3 sizes = glm::abs(in[scale]);
        const double largest = math::largestComponent(sizes);
        const Residual thinness{largest > 0 ? std::min({sizes.x, sizes.y, sizes.z}) / largest : 0, 1, 0, Unit::None};
        rules.noAnswerAt(thinness, localOut, normalOut, shearOut);
        if (math::isZero(in[normal]))
            return;
        const auto offSurface = [&](const Vec3& world) {
            const math::Transform<double> parent{in[translation], math::rotationMatrix(in[rotation]), in[scale],
                                                 in[order]};
            const Vec3 u = math::anyPerpendicular(in[normal]);
            const Vec3 first = parent.toWorld(u, 0);
            const Vec3 second = parent.toWorld(glm::cross(u, in[normal]), 0);
            return Rules::angleFromCollinear(world, glm::cross(first, second));
        };
        rules.require("world_normal is perpendicular to the surface", normalOut, offSurface);
    }

    /// Returns a patch of surface with the input's normal, just off the parent's box, in the parent's frame.
    [[nodiscard]] Quad patchOf(const Values& in, double unit) const {
        const Vec3 n = math::isZero(in[normal]) ? in.convention().world.up : math::unit(in[normal]);
        const Vec3 level = glm::cross(in.convention().world.up, n);
        const double clear = parentHalf * (std::abs(n.x) + std::abs(n.y) + std::abs(n.z));
        return {unit * clear * n, n, math::isZero(level) ? math::anyPerpendicular(n) : math::unit(level), 0.42 * unit};
    }

    static double unitOf(const Figure& figure) { return std::clamp(1.0, figure.span() / 16, figure.span() / 4); }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        const double unit = unitOf(overlay.figure);
        overlay.arrow(normalOut, moved(query(in).parent, patchOf(in, unit).center), 1.3 * unit);
        overlay.point(localOut);
        if (const Mat4* matrix = overlay[childOut])
            overlay.draw(childOut.index, Box::around((*matrix)[3], childHalf * unit * Mat3(*matrix)));
        else
            overlay.point(worldOut);
    }

    /// Returns the parent's transform with only `done` of its three factors applied.
    [[nodiscard]] math::Transform<double> partOf(const Values& in, double done) const {
        const std::string_view letters = math::lettersOf(in[order]);
        const auto fraction = [&](char letter) {
            return std::clamp(done - static_cast<double>(2 - letters.find(letter)), 0.0, 1.0);
        };
        const Quat turn = math::turnBetween(xyzw(0, 0, 0, 1), in[rotation]).part(fraction('R'));
        return {fraction('T') * in[translation], math::rotationMatrix(turn),
                glm::mix(Vec3(1), in[scale], fraction('S')), in[order]};
    }

    void drawPatch(const Values& in, const math::Transform<double>& frame, Hue hue, Figure& figure) const {
        std::vector<Vec3> corners = patchOf(in, unitOf(figure)).corners();
        for (Vec3& corner : corners)
            corner = frame.toWorld(corner, 1);
        figure.draw(Polygon{corners, true}, {"", hue}).scaled(0.6);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const double unit = unitOf(figure);
        const std::string_view letters = math::lettersOf(in[order]);
        const math::Transform<double> shown = partOf(in, in[progress]);
        const Mat3 childAxes = math::rotationMatrix(in[childRotation]);
        const Vec3 origin = found.parent[3];
        const Axes& world = in.convention().world;
        figure.place(rotation, RingAnchor{origin, translation.index});
        figure.place(childRotation, RingAnchor{in[child], child.index});
        if (in[progress] == 3)
            figure.place(scale, AxesAnchor{origin, parentHalf * unit *
                                                       (letters.find('R') < letters.find('S')
                                                            ? math::rotationMatrix(in[rotation])
                                                            : Mat3(1))});
        figure.draw(Box::around(Vec3(0), Mat3(parentHalf * unit)), {"", Hue::Grey}).as(Role::Input);
        figure
            .draw(Note{-1.35 * parentHalf * unit * (world.up + 0.5 * world.right + 0.5 * world.forward)},
                  {"", Hue::Grey})
            .as(Role::Input)
            .withRemark("its own frame");
        figure.draw(Model{Mesh::Jet, Vec3(0), world, 0.9 * parentHalf * unit}, {"", Hue::Grey}).as(Role::Input);
        figure.draw(Box::around(in[child], childHalf * unit * childAxes), in(child)).as(Role::Input).unlabelled();
        drawPatch(in, partOf(in, 0), Hue::Grey, figure);
        figure.drawDirection(in, normal, patchOf(in, unit).center, 1.3 * unit);

        std::string product;
        for (const char letter : letters)
            product += letter == 'T' ? " T({0})" : letter == 'R' ? " {1}" : " S({2})";
        const Term matrix =
            figure.step("@parent @order", {"M", Hue::Blue, found.parent}, product.substr(1),
                        {in(translation), in(rotation).byName(), in(scale)},
                        "The factor on the right acts first. The columns are the parent's axes and its origin.");
        Polyline path;
        for (int i = 0; i <= 48; ++i)
            path.points.push_back(partOf(in, i / 16.0).toWorld(Vec3(0), 1));
        figure.draw(std::move(path), {"", Hue::Blue}).as(Role::Guide).dashed();
        const Mat4 parent = shown.times(Mat3(1), Vec3(0));
        figure.draw(Box::around(parent[3], parentHalf * unit * Mat3(parent)), matrix)
            .unlabelled()
            .withRemark(in[progress] == 3 ? "in the world" : "");
        figure.draw(Model{Mesh::Jet, parent[3], world.turned(Mat3(parent)), 0.9 * parentHalf * unit}, matrix)
            .unlabelled();

        const Term place =
            figure.step("@origin", {"c_world", Hue::Orange, Vec3(found.child[3])}, "{0} {1}",
                        {matrix.byName(), in(child)}, "The child's place is a point of the parent's frame.");
        const Mat4 carried = shown.times(childAxes, in[child]);
        figure.draw(Dot{carried[3]}, place).as(Role::Result);

        const Term childMatrix = figure.step(
            "@child", {"C", Hue::Orange, found.child}, "{0} T({1}) R(child)", {matrix.byName(), in(child).byName()},
            "The child's own transform acts first, and then its parent's.",
            Shape{Box::around(carried[3], childHalf * unit * Mat3(carried))}.unlabelled());

        if (!found.local) {
            figure.check("@flattened", "{0} has a zero, so there is no {1}⁻¹", {in(scale), matrix.byName()},
                         "M sends a whole line of the parent's frame to each point, so it cannot be undone.");
            return;
        }
        if (found.status == Sheared) {
            figure.step("@shear", {"shear", Hue::Orange, Angle{found.shear.value_or(0)}}, "90° − ∠(two axes of {0})",
                        {childMatrix.byName()}, "The scale stretches along axes that are not the child's.",
                        Shape{Note{moved(carried, 1.6 * childHalf * unit * world.up)}}.withValue());
        }

        std::string inverse;
        for (const char letter : {letters[2], letters[1], letters[0]})
            inverse += std::string(1, letter) + "⁻¹ ";
        const Term local =
            figure.step("@local @undo", {"p_local", Hue::Green, *found.local}, inverse + "{0}", {in(point)},
                        "To come back from the world, undo each factor in the opposite order.");
        figure.draw(Segment{origin, in[point]}, {"", Hue::Green}).dashed().scaled(0.6);
        figure.draw(Segment{Vec3(0), *found.local}, {"", Hue::Green}).dashed().scaled(0.6);
        figure.draw(Dot{*found.local}, local).as(Role::Result);

        if (!found.normal)
            return;
        const Term turned =
            figure.step("@normal @reciprocal", {"n_world", Hue::Purple, *found.normal}, "unit({0}⁻ᵀ {1})",
                        {matrix.byName(), in(normal)},
                        "The inverse transpose keeps the rotation and divides by the scale, so n stays perpendicular.");
        drawPatch(in, shown, Hue::Purple, figure);
        const Quad patch = patchOf(in, unit);
        const Vec3 foot = shown.toWorld(patch.center, 1);
        if (const Vec3 along = shown.normalToWorld(patch.normal); math::isFinite(along) && !math::isZero(along))
            figure.draw(Arrow{foot, foot + 1.3 * unit * math::unit(along)}, turned).as(Role::Result);
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<Transform>();
}

} // namespace vl::transform
