#include "scenes/math/view_matrix.hpp"
#include "scenes/common/aim_scene.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace vl::view_matrix {
namespace {

using Found = math::ViewMatrix<double>;

/// Half the height of the camera's picture, one unit in front of the eye.
constexpr double lensHalfHeight = 0.42;

/// Returns the camera's X, Y and Z axes, each named for its meaning in this convention.
std::array<Term, 3> columnTerms(const Found& found, const Axes& local) {
    const AxisTerms axes(found.aim.axes);
    std::array<Term, 3> columns;
    for (int i = 0; i < 3; ++i) {
        Term& column = columns.at(static_cast<std::size_t>(i));
        if (local.forward[i] < 0)
            column = {"back", Hue::Sky, found.aim.matrix[i]};
        else if (local.forward[i] > 0)
            column = axes.forward;
        else
            column = local.up[i] > 0 ? axes.up : axes.right;
    }
    return columns;
}

std::vector<double> inMemory(const Mat4& columnMajor) {
    std::vector<double> numbers(16);
    for (int i = 0; i < 16; ++i)
        numbers[static_cast<std::size_t>(i)] = columnMajor[i / 4][i % 4];
    return numbers;
}

struct Pose {
    Vec3 place;
    Axes axes;
};

/// Returns the camera that a view matrix stands for. Only the top three rows count, since they alone place things in
/// the picture.
Pose poseOf(const Mat4& view, const Convention& convention) {
    const Mat3 rotation = glm::transpose(Mat3(view));
    return {-(rotation * Vec3(view[3])), convention.local.turned(rotation)};
}

Residual distanceFromRigid(const Mat4& matrix) {
    const Vec3 x(matrix[0]);
    const Vec3 y(matrix[1]);
    return Rules::ratio(std::max({std::abs(glm::length(x) - 1), std::abs(glm::length(y) - 1), std::abs(glm::dot(x, y)),
                                  glm::distance(glm::cross(x, y), Vec3(matrix[2])),
                                  glm::distance(glm::transpose(matrix)[3], glm::dvec4(0, 0, 0, 1))}));
}

class ViewMatrix final : public AimScene {
    Input<Vec3> point = pointInput({"point", "p", Hue::Red, "The centre of the red ball"}, {-1.5, 0.5, -1});

    Input<double> worldMoves =
        numberInput({"world_moves", "", Hue::Ink, "0: the camera moves. 1: the world does"}, 0, {0, 1});

    Output<Vec3> seenOut =
        result({"point_in_view", Hue::Red, Measure::Position, "the point, in the camera's axes", true});
    Output<Mat4> viewOut = result({"view", Hue::Ink, Measure::Transform, "world to camera"});
    Output<Mat4> cameraOut = result({"camera", Hue::Ink, Measure::Transform, "camera to world"});

    [[nodiscard]] auto query(const auto& in) const {
        return math::viewMatrix(in[eye], in[target], in[up], in[point], in.local());
    }

public:
    ViewMatrix()
        : AimScene({"view-matrix",
                    "View matrix",
                    "Cameras",
                    "How does moving the world stand in for moving the camera?",
                    {-55, 20}},
                   {0, 4, 4}, {0, 0, 0}) {
        setTimeline({worldMoves, Repeat::Bounce, steadyPace(1, 3), "the camera moves", "the world moves"});
        const auto addTrapPreset = [&](std::string_view method, std::string_view caption) {
            addPreset(method, caption, {eye({2.5, 1.5, 4}), target({1, 1.2, 0}), point({-1.5, 0.5, -2.5})}, method);
        };

        addPreset("ordinary", "Slide to “the world moves”: the picture through the lens stays exactly the same.");
        addPreset("world-moves", "This is what the GPU sees: the camera at the origin, and the world moved by V.",
                  {worldMoves(1)});
        addPreset("top-down",
                  "Looking along the up hint leaves the roll undefined, so VectorLab takes the shortest turn.",
                  {eye({0, 5, 0})});
        addPreset("at-the-eye",
                  "With the target at the eye the rotation is the identity, and V only subtracts the eye.",
                  {eye({0, 1.5, 4}), target({0, 1.5, 4})});
        addTrapPreset("transposed", "Only the 3×3 part inverts by transposing. Here the eye lands in the last row.");
        addTrapPreset("unrotated-eye",
                      "−eye is in world axes. Used without rotating it, it puts the camera somewhere else.");
        addTrapPreset("row-major", "The right 16 floats, read in the wrong order, are the transpose.");

        markDisplayOnly(worldMoves);
        addMethods();

        setNotes("The degenerate cases are those of `look-at`. A method adds a second inset, which looks through its "
                 "matrix.");
        setCode({"view_matrix.hpp", "viewMatrix(eye, target, up, point, local)"},
                {{OpenGl, "glm::lookAt(eye, target, up)",
                  "Returns view directly, with NaN when eye = target or up lies along the aim."},
                 {Unity, "Matrix4x4.LookAt(eye, target, up), Camera.worldToCameraMatrix",
                  "LookAt is camera, not view, and Unity's view matrix is its inverse with Z negated."},
                 {Unreal, "FLookAtMatrix(Eye, Target, Up)",
                  "Builds Direct3D's left-handed view, which looks along +Z rather than +X."},
                 {Godot, "Transform3D(Basis(), eye).looking_at(target, up).inverse()",
                  "looking_at gives camera as a 3×4 matrix, so it must be inverted."},
                 {Roblox, "CFrame.lookAt(eye, target, up):Inverse()",
                  "lookAt gives camera, and its PointToObjectSpace gives point_in_view."},
                 {Blender, "camera.matrix_world.normalized().inverted()",
                  "Inverts an existing camera's matrix instead of taking eye, target and up."}});
    }

private:
    template <class T>
    void setView(Calculation<T>& c, const math::Matrix4<T>& view) const {
        c.set(viewOut, view);
        c.set(seenOut, math::Vector<T>(view * glm::vec<4, T>(c[point], 1)));
    }

    template <class T>
    math::Matrix3<T> textbookRotation(Calculation<T>& c) const {
        return c.local().onto(crossedAxes(c, c.unit("forward", "target − eye", c[target] - c[eye]), c[up]));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.aim.status, seenOut(found.pointInView), viewOut(found.view), cameraOut(found.camera));
        });
        addTextbook("Two cross products and three dot products, with no guard.", [this](auto& c) {
            const auto rotation = textbookRotation(c);
            c.set(cameraOut, math::affine(rotation, c[eye]));
            setView(c, math::affine(glm::transpose(rotation), c.step("t", "−Rᵀ eye", -(c[eye] * rotation))));
        });
        addGlm("glm::lookAt(eye, target, up), for the convention's hand.", [this](Calculation<float>& c) {
            const glm::mat4 view = c.local().leftHanded() ? glm::lookAtLH(c[eye], c[target], c[up])
                                                          : glm::lookAtRH(c[eye], c[target], c[up]);
            setView(c, glm::mat4(glmAxes(c.convention()).onto(c.local())) * view);
        });
        addTrap("transposed", "Transposes the camera's whole 4×4 matrix.", [this](auto& c) {
            setView(c, c.mistake(
                           "V′", "Cᵀ", glm::transpose(math::affine(textbookRotation(c), c[eye])),
                           "The last row must stay 0 0 0 1. The translation is lost, so the view is from the origin."));
        });
        addTrap("unrotated-eye", "Translates by −eye without rotating that.", [this](auto& c) {
            setView(c, c.mistake("V′", "T(−eye) Rᵀ", math::affine(glm::transpose(textbookRotation(c)), -c[eye]),
                                 "Rotating first leaves −eye in the world's axes, so the camera is at R · eye."));
        });
        addTrap("row-major", "Reads the right 16 floats in the wrong order.", [this](auto& c) {
            const auto rotation = textbookRotation(c);
            setView(c,
                    c.mistake("V′", "Vᵀ", glm::transpose(math::affine(glm::transpose(rotation), -(c[eye] * rotation))),
                              "Read in the other order, the matrix turns the wrong way and the translation lands in "
                              "the last row."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const ResultSet all = seenOut.bit() | viewOut.bit() | cameraOut.bit();
        constrainAim(in, all, all, rules);
        const Axes& local = in.local();
        const Vec3 aim = in[target] - in[eye];
        const auto moved = [](const Mat4& matrix, const Vec3& at) { return Vec3(matrix * glm::dvec4(at, 1)); };

        rules.require("view is a rotation and a translation, with a last row of 0 0 0 1", viewOut, distanceFromRigid);
        rules.require("camera is a rotation and a translation, with a last row of 0 0 0 1", cameraOut,
                      distanceFromRigid);
        rules.require("view faces the target", viewOut,
                      [&](const Mat4& view) { return Rules::angleFromSame(local.forward * Mat3(view), aim); });
        rules.require("camera faces the target", cameraOut,
                      [&](const Mat4& camera) { return Rules::angleFromSame(Mat3(camera) * local.forward, aim); });
        rules.require("view takes the eye to the origin", viewOut,
                      [&](const Mat4& view) { return rules.length(glm::length(moved(view, in[eye]))); });
        rules.require("camera is at the eye", cameraOut,
                      [&](const Mat4& camera) { return rules.length(glm::distance(Vec3(camera[3]), in[eye])); });
        rules.require(
            "point_in_view is as far from the origin as the point is from the eye", seenOut,
            [&](const Vec3& seen) { return rules.length(glm::length(seen) - glm::distance(in[point], in[eye])); });
        if (!math::isZero(aim))
            rules.require("point_in_view is as far ahead as the point is", seenOut, [&](const Vec3& seen) {
                return rules.length(glm::dot(seen, local.forward) - math::lengthAlong(in[point] - in[eye], aim));
            });
        rules.require("point_in_view is the point, moved by view", seenOut, viewOut,
                      [&](const Vec3& seen, const Mat4& view) {
                          return rules.length(glm::distance(seen, moved(view, in[point])));
                      });
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        if (const Vec3* seen = overlay[seenOut])
            overlay.draw(seenOut.index, Dot{in[eye] + query(in).aim.matrix * *seen});
        const bool hasView = overlay[viewOut] != nullptr;
        if (!hasView && overlay[cameraOut] == nullptr)
            return;
        const auto [place, axes] =
            hasView ? poseOf(*overlay[viewOut], in.convention())
                    : Pose{Vec3((*overlay[cameraOut])[3]), in.local().turned(Mat3(*overlay[cameraOut]))};
        const std::size_t result = hasView ? viewOut.index : cameraOut.index;
        Shape& camera = overlay.draw(result, Model{Mesh::Camera, place, axes, 0.5 * overlay.figure.unit()});
        if (overlay.isWrong(result)) {
            camera.withRemark("looks from here");
            drawFrustum(place, axes, {"", Hue::Red}, true, overlay.figure);
        }
        drawWorld(
            in, overlay.figure.unit(),
            overlay.inset({"Through the method's matrix", {}, place, axes, overlay.figure.span(), lensHalfHeight}));
    }

    template <class Canvas>
    void drawWorld(const Values& in, double unit, Canvas& canvas) const {
        const Axes& world = in.convention().world;
        // The floor stays put under small drags, yet follows a target that is far from the origin.
        Vec3 center = 16 * unit * glm::round(in[target] / (16 * unit));
        center -= glm::dot(center, world.up) * world.up;
        for (Polygon& tile : floorTiles(center, world, unit, 3))
            canvas.draw(std::move(tile), {"", Hue::Grey});
        canvas.draw(Sphere{in[point], 0.5 * unit, true}, in(point)).unlabelled();
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const double unit = figure.unit();
        const double moved = in[worldMoves];
        const auto undo = math::turnBetween(found.aim.rotation, xyzw(0, 0, 0, 1));
        figure.move({math::rotationMatrix(undo.part(moved)), in[eye], (1 - moved) * in[eye]});
        drawWorld(in, unit, figure);
        figure.marker(in(point)).onTop().scaled(0.7);
        explainAim(in, in(target), found.aim, 1.6 * unit, figure);

        const auto columns = columnTerms(found, in.local());
        if (in.local().forward.z < 0) {
            figure.step("@matrix", columns[2], "−{0}", {AxisTerms(found.aim.axes).forward},
                        "The camera looks down its −Z, so +Z points back. Many tutorials call this axis “forward”.");
            figure.draw(Arrow{in[eye], in[eye] + 1.6 * unit * found.aim.matrix[2]}, columns[2]);
        }

        figure.step("@camera", {"C", Hue::Ink, found.camera}, "[{0}  {1}  {2}  {3}]",
                    {columns[0].byName(), columns[1].byName(), columns[2].byName(), in(eye).byName()},
                    "C takes the camera's axes to the world: rotate by R, then translate to the eye.");
        drawFrustum(in[eye], found.aim.axes, {"C", Hue::Grey}, false, figure);
        figure.draw(Model{Mesh::Camera, in[eye], found.aim.axes, 0.5 * unit}, {"C", Hue::Grey}).unlabelled();

        const Term translation =
            figure.step("@translation", {"t", Hue::Yellow, found.translation}, "−({0} · {3}, {1} · {3}, {2} · {3})",
                        {columns[0], columns[1], columns[2], in(eye)},
                        "t is the world's origin, measured along the camera's three axes.");
        drawPath(in[eye], found.aim.matrix, found.translation, translation, figure);

        const Term view =
            figure.step("@view", {"V", Hue::Ink, found.view}, "{0}⁻¹ = Rᵀ T(−{1})", {{"C", Hue::Ink}, in(eye).byName()},
                        "Undo C in reverse: translate by −eye, then rotate back. The axes become rows, beside t.");
        Inset& lens =
            figure.inset({"Through the lens", Role::Working, in[eye], found.aim.axes, figure.span(), lensHalfHeight});
        lens.symbol = view.symbol;
        drawWorld(in, unit, lens);

        const bool same = math::samePoint(found.translation, -in[eye]);
        figure.check(
            "@translation", same ? "{0} = {1}" : "{0} ≠ {1}",
            {{"Rᵀ(−eye)", Hue::Yellow, found.translation}, {"−eye", Hue::Ink, -in[eye] + 0.0}},
            same ? "Here the rotation leaves the eye alone, which hides that order matters. Turn the camera and "
                   "these differ."
                 : "Order matters. Translating first lets the rotation turn the translation; rotating first "
                   "does not.");
        figure.draw(Segment{in[eye], Vec3(0)}).as(Role::Guide).dashed();

        figure.step("@pointInView", {"p_view", Hue::Red, found.pointInView}, "{0} {1}", {view.byName(), in(point)},
                    "The ball's position in the camera's axes.",
                    Shape{Segment{in[eye], in[point]}}.dashed().scaled(0.7));

        figure.step("@view", {"floats", Hue::Ink, inMemory(found.view)}, "{0}, column by column", {view.byName()},
                    "In column-major order, which OpenGL and GLM use, t is at indices 12, 13 and 14.");
        figure.step("@view", {"floats", Hue::Ink, inMemory(glm::transpose(found.view))}, "{0}, row by row",
                    {view.byName()}, "In row-major order, t is at indices 3, 7 and 11.");
    }

    static void drawFrustum(const Vec3& at, const Axes& axes, const Term& term, bool isDashed, Figure& figure) {
        const double depth = 2.4 * figure.unit();
        const auto corner = [&](double x, double y) {
            return at + depth * (axes.forward + lensHalfHeight * (x * Inset::aspect * axes.right + y * axes.up));
        };
        const std::vector corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
        for (const Vec3& far : corners)
            figure.draw(Segment{at, far}, term).as(Role::Guide).unlabelled().dashed(isDashed);
        figure.draw(Polygon{corners, true}, term).as(Role::Guide).unlabelled().dashed(isDashed);
    }

    /// Draws a path from the eye along each of the camera's axes in turn.
    static void drawPath(Vec3 at, const Mat3& axes, const Vec3& amounts, const Term& term, Figure& figure) {
        Polyline path{{at}};
        for (const int i : {2, 1, 0})
            path.points.push_back(at += amounts[i] * axes[i]);
        figure.draw(std::move(path), term).unlabelled().scaled(0.7);
        figure.draw(Note{Vec3(0)}, {"origin", term.hue});
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<ViewMatrix>();
}

} // namespace vl::view_matrix
