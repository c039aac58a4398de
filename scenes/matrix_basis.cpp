#include "scenes/math/matrix_basis.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/scene.hpp"

namespace vl::matrix_basis {
namespace {

using enum math::MatrixStatus;
using Found = math::MatrixBasis<double>;

class MatrixBasis final : public Scene {
    Input<Vec3> v = vectorInput({"v", "v", Hue::Orange, "A vector for the matrix to act on"}, {-1, 0.8, 0.3});
    Input<Vec3> x = vectorInput({"x", "x", hueOfAxis(0), "The first column: where (1, 0, 0) goes"}, {2.4, 0.2, 0});
    Input<Vec3> y = vectorInput({"y", "y", hueOfAxis(1), "The second column: where (0, 1, 0) goes"}, {0.5, 1.7, 0});
    Input<Vec3> z = vectorInput({"z", "z", hueOfAxis(2), "The third column: where (0, 0, 1) goes"}, {-0.3, 0, 2});

    Output<Vec3> transformedOut = result({"transformed", Hue::Orange, Measure::Amount, "M v"});
    Output<double> determinantOut =
        result({"determinant", Hue::Purple, Measure::Amount, "the signed volume of the columns' box"});
    Output<Mat3> inverseOut = result({"inverse", Hue::Ink, Measure::Amount, "null if the matrix is singular"});

    [[nodiscard]] auto query(const auto& in) const { return math::matrixBasis(in[x], in[y], in[z], in[v]); }

public:
    MatrixBasis()
        : Scene("matrix-basis", "Matrix as a basis", "Matrices", "What do the three columns of a matrix say?",
                {22, 24}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "The columns span a volume, and keep the handedness of the axes."});
        addStatus(Mirrored,
                  {"mirrored", StatusKind::Ordinary, "The determinant is negative: left and right are swapped."});
        addStatus(NearlySingular,
                  {"nearly-singular", StatusKind::EdgeCase,
                   "The columns' box is under a thousandth thick, so the inverse magnifies errors a thousandfold."});
        addStatus(Singular,
                  {"singular", StatusKind::EdgeCase, "The columns lie in one plane, so there is no inverse."});
        setNotes("Thickness is the sine of the least angle between a column and the plane of the other two, so the "
                 "status does not depend on the matrix's size. Another convention gets the same map in its own axes, "
                 "which reorders the columns.");

        addPreset("ordinary", "Each column is where one axis goes. The unit cube and the model in it follow them.");
        addPreset("rotation", "Unit columns at right angles: the volume stays 1, and the inverse is the transpose.",
                  {x({0.8, 0, -0.6}), y({0, 1, 0}), z({0.6, 0, 0.8})});
        addPreset("mirrored",
                  "One column is flipped, so the pale wing has changed sides and the determinant is negative.",
                  {x({-2.4, 0.2, 0}), v({-0.8, 1, -0.4})});
        addPreset("nearly-singular",
                  "The box is almost flat. The inverse stretches it back, and magnifies rounding errors as much.",
                  {x({2, 0, 0}), y({1, 0.001, -1}), z({0, 0, 2})});
        addPreset("singular",
                  "y is a combination of x and z, so every vector lands in one plane and there is no inverse.",
                  {x({2, 0, 0}), y({1, 0, -1}), z({0, 0, 2})}, "textbook");
        addPreset("small-scale",
                  "This matrix only shrinks by 200, but its determinant is under the ε that the method tests.",
                  {x({0.005, 0, 0}), y({0, 0.005, 0}), z({0, 0, 0.005}), v({-0.004, 0.004, 0.001})}, "epsilon");
        addPreset("transposed", "The transpose undoes only a rotation. Here it does not bring M v back to v.", {},
                  "transposed");

        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(z(random.combinationOf(in[x], in[y]))); });
        addEdgeCase([this](Values& in, Random& random) { in.set(y(random.signedFactor() * in[x])); });
        addEdgeCase([this](Values& in, Random& random) {
            const Quat turn = random.orientation();
            const Mat3 turned = random.length() * math::rotationMatrix(turn);
            for (int i = 0; i < 3; ++i)
                in.set(column(i)(turned[i]));
        });

        setCode({"matrix_basis.hpp", "matrixBasis(x, y, z, v)"},
                {{OpenGl, "glm::mat3(x, y, z), glm::determinant, glm::inverse",
                  "inverse divides by the determinant with no test."},
                 {Unity, "Matrix4x4.MultiplyVector, .determinant, .inverse", "These are on the 4×4 matrix."},
                 {Unreal, "FMatrix::TransformVector, Determinant, Inverse",
                  "Vectors are rows there, so the axes are the matrix's rows."},
                 {Godot, "Basis(x, y, z), determinant(), inverse()", "Basis takes the same three columns."},
                 {Blender, "Matrix((x, y, z)).transposed(), determinant(), inverted()",
                  "Matrix takes rows, and inverted raises ValueError if there is no inverse."}});
    }

private:
    [[nodiscard]] Input<Vec3> column(int i) const { return i == 0 ? x : i == 1 ? y : z; }
    [[nodiscard]] Mat3 matrixOf(const Values& in) const { return {in[x], in[y], in[z]}; }

    /// Converts the matrix as a whole. If C changes the axes, the same map is C M Cᵀ.
    void adjustToConvention(const Values& from, Values& to) const override {
        const Mat3 change = from.convention().world.onto(to.convention().world);
        const Mat3 columns = matrixOf(to) * glm::transpose(change);
        for (int i = 0; i < 3; ++i)
            to.set(column(i)(columns[i] + 0.0));
    }

    template <class T>
    void cofactors(Calculation<T>& c, T epsilon) const {
        const math::Matrix3<T> rows(glm::cross(c[y], c[z]), glm::cross(c[z], c[x]), glm::cross(c[x], c[y]));
        const T determinant = c.step("det", "x · (y × z)", glm::dot(c[x], rows[0]));
        c.set(transformedOut, c[v].x * c[x] + c[v].y * c[y] + c[v].z * c[z]);
        c.set(determinantOut, determinant);
        if (std::abs(determinant) < epsilon) {
            c.mistake("singular", "|det| < 1e−6", true,
                      "The determinant is a volume, so a small matrix has a tiny one whatever its shape.");
            c.setNothing(inverseOut);
            return;
        }
        c.set(inverseOut, c.divide("M⁻¹", "[y × z, z × x, x × y]ᵀ / det", glm::transpose(rows), "det", determinant));
    }

    void addMethods() {
        setSolver([this](auto& c) {
            const auto found = query(c);
            c.answer(found.status, transformedOut(found.transformed), determinantOut(found.determinant),
                     inverseOut(found.inverse));
        });
        addTextbook("Divides the cofactors by the determinant, with no guard.",
                    [this]<class T>(Calculation<T>& c) { cofactors(c, T(0)); });
        addGlm("glm::determinant and glm::inverse.", [this](Calculation<float>& c) {
            const glm::mat3 matrix(c[x], c[y], c[z]);
            c.set(transformedOut, matrix * c[v]);
            c.set(determinantOut, glm::determinant(matrix));
            c.set(inverseOut, glm::inverse(matrix));
        });
        addTrap("epsilon", "Gives no inverse if the determinant is below 1e−6.",
                [this]<class T>(Calculation<T>& c) { cofactors(c, T(1e-6)); });
        addTrap("transposed", "Takes the transpose for the inverse.", [this]<class T>(Calculation<T>& c) {
            c.set(inverseOut, c.mistake("M⁻¹", "Mᵀ", glm::transpose(math::Matrix3<T>(c[x], c[y], c[z])),
                                        "The transpose is the inverse only for unit columns at right angles."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const Found found = query(in);
        rules.noAnswerAt(Rules::ratio(found.thickness), inverseOut);
        const auto undoes = [&](const Mat3& inverse) {
            Residual worst = Rules::ratio(0);
            for (int i = 0; i < 3; ++i) {
                const double scale = math::norm(in[column(i)]) *
                                     std::max({math::norm(inverse[0]), math::norm(inverse[1]), math::norm(inverse[2])});
                const Residual off = Rules::ratio(glm::distance(inverse * in[column(i)], Mat3(1)[i]), scale);
                worst = off.value * worst.scale > worst.value * off.scale ? off : worst;
            }
            return worst;
        };
        rules.require("inverse takes each column back to its axis", inverseOut, undoes);
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.arrow(transformedOut, Vec3(0), 1);
        if (const Mat3* inverse = overlay[inverseOut]) {
            const Vec3 back = *inverse * (matrixOf(in) * in[v]);
            Shape& mark = overlay.draw(inverseOut.index, Dot{back});
            if (overlay.isWrong(inverseOut.index))
                mark.withRemark("takes M v here, not to v");
            overlay.draw(inverseOut.index, Segment{in[v], back});
        }
    }

    /// Draws the unit cube and the model in it, as `matrix` transforms them.
    static void drawUnitCube(const Values& in, const Mat3& matrix, const Term& term, Figure& figure) {
        const Vec3 middle = matrix * Vec3(0.5);
        figure.draw(Box::around(middle, 0.5 * matrix), term).unlabelled();
        figure
            .draw(Model{Mesh::Jet, middle, in.convention().world.turned(matrix / figure.span()), 0.45 * figure.span()},
                  term)
            .unlabelled()
            .unframed();
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = query(in);
        const bool showsUnit = figure.span() > 0.4 && figure.span() < 40;
        if (showsUnit) {
            figure.draw(Box::around(Vec3(0.5), Mat3(0.5)), {"", Hue::Grey}).as(Role::Guide).dashed();
            figure.draw(Note{{0, 1, 1}}, {"", Hue::Grey}).withRemark("unit cube");
        }

        const Term matrix = figure.step("@matrix", {"M", Hue::Purple, matrixOf(in)}, "[{0}  {1}  {2}]",
                                        {in(x).byName(), in(y).byName(), in(z).byName()},
                                        "The columns of M are the three places where the axes go.");
        drawUnitCube(in, matrixOf(in), matrix, figure);

        const Term moved =
            figure.step("@transformed", {"M v", Hue::Orange, found.transformed}, "{0} · {1} + {2} · {3} + {4} · {5}",
                        {{"v_x", Hue::Orange, in[v].x},
                         in(x),
                         {"v_y", Hue::Orange, in[v].y},
                         in(y),
                         {"v_z", Hue::Orange, in[v].z},
                         in(z)},
                        "The vector's numbers say how far to go along each column.");
        Vec3 at(0);
        for (int i = 0; i < 3; ++i) {
            const Vec3 next = at + in[v][i] * in[column(i)];
            figure.draw(Segment{at, next}, {"", hueOfAxis(i)}).dashed().scaled(0.7);
            at = next;
        }
        figure.draw(Arrow{Vec3(0), found.transformed}, moved).as(Role::Result);

        const Term determinant = figure.step(
            "@volume @determinant", {"det", Hue::Purple, found.determinant}, "{0} · ({1} × {2})", {in(x), in(y), in(z)},
            found.status == Singular ? "The box is flat, and has no volume."
            : found.determinant < 0
                ? "The determinant is the volume of the box. It is negative because the box is inside out."
                : "The determinant is the volume of the box, and so the factor by which M scales every volume.",
            Shape{Note{in[x] + in[y] + in[z]}}.withValue());

        if (!found.inverse) {
            figure.check("@singular", "{0} = 0, so there is no M⁻¹", {determinant.byName()},
                         "M sends many vectors to the same place, so no matrix can undo it.");
            return;
        }
        figure.step("@cofactors @inverse", {"M⁻¹", Hue::Ink, *found.inverse},
                    "rows({1} × {2}, {2} × {0}, {0} × {1}) / {3}",
                    {in(x).byName(), in(y).byName(), in(z).byName(), determinant.byName()},
                    "Each row of the inverse is perpendicular to two columns, so it measures only the third.");
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<MatrixBasis>();
}

} // namespace vl::matrix_basis
