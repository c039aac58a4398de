#include "scenes/math/vector_basics.hpp"
#include "scenes/kit/method_overlay.hpp"
#include "scenes/kit/notation.hpp"
#include "scenes/kit/scene.hpp"

namespace vl::vector_basics {
namespace {

using enum math::VectorStatus;
using Found = math::VectorBasics<double>;

class VectorBasics final : public Scene {
    Input<Vec3> a = vectorInput({"a", "a", Hue::Blue, "The first vector"}, {2, 0, 0.5});
    Input<Vec3> b = vectorInput({"b", "b", Hue::Orange, "The second vector"}, {0.6, 1.8, 0});
    Input<double> k = numberInput({"k", "k", Hue::Orange, "The factor that b is scaled by"}, -0.5);
    Input<Vec3> point = pointInput({"point", "p", Hue::Sky, "A place, which a moves"}, {-1.6, -1.6, 0});
    Input<int> steps = integerInput({"steps", "N", Hue::Sky, "How many steps of a the point takes"}, 2, {1, 10000});

    Output<Vec3> sumOut = result({"sum", Hue::Green, Measure::Amount, "a + b"});
    Output<Vec3> differenceOut = result({"difference", Hue::Purple, Measure::Amount, "a - b"});
    Output<Vec3> scaledOut = result({"scaled", Hue::Orange, Measure::Amount, "k b"});
    Output<double> lengthOut = result({"length", Hue::Blue, Measure::Amount, "of a"});
    Output<Vec3> unitOut = result({"unit", Hue::Ink, Measure::Direction, "a, normalised"});
    Output<Vec3> travelledOut = result({"travelled", Hue::Sky, Measure::Amount, "all the steps together"});
    Output<Vec3> movedOut = result({"moved", Hue::Sky, Measure::Position, "the point, after its steps"});

public:
    VectorBasics()
        : Scene("vector-basics", "Vector basics", "Vectors", "What can be done with vectors, and what with points?",
                {8, 18}) {
        addStatus(Ok, {"ok", StatusKind::Ordinary, "a has a length, and so a direction."});
        addStatus(Zero, {"zero-vector", StatusKind::EdgeCase,
                         "a is zero. A zero vector can be added and scaled, but has no direction."});
        setNotes(
            "The `textbook` method adds the steps to the point one at a time, and measures `travelled` afterwards.");

        addPreset("ordinary", "A vector is a move, and is the same wherever it is drawn. A point is a place.");
        addPreset("cancelling", "b is −a, so the two moves end where they began, and a − b is 2a.", {b({-2, 0, -0.5})});
        addPreset("zero-vector", "The zero vector has no direction: normalising it is 0 / 0.", {a({0, 0, 0})},
                  "textbook");
        addPreset("underflow", "a is not zero, but in float32 its square is, so the textbook length is 0.",
                  {a({2e-23, 1e-23, 1e-23})}, "textbook");
        addPreset("lost-steps", "At 100,000 the floats are 0.0078 apart, so each step of 0.003 is rounded away.",
                  {a({0.003, 0, 0}), point({100000, 0, 0}), steps(1000)}, "textbook");
        addPreset("epsilon", "Adding ε to the length stops the NaN, and leaves every short vector too short.",
                  {a({0.002, 0, 0.0005})}, "epsilon");

        searchWithin(k, -4, 4);
        searchWithin(steps, 1, 16);
        addMethods();
        addEdgeCase([this](Values& in, Random& random) { in.set(b(random.sign() * in[a])); });
        addEdgeCase(
            [this](Values& in, Random& random) { in.set(point(Random::largest * math::unit(random.direction()))); });

        setCode({"vector_basics.hpp", "vectorBasics(a, b, k, point, steps)"},
                {{OpenGl, "a + b, k * b, glm::length, glm::normalize", "normalize gives NaN for a zero vector."},
                 {Unity, "a + b, k * b, a.magnitude, a.normalized", "normalized gives zero for a length up to 1e-5."},
                 {Unreal, "A + B, K * B, A.Size(), A.GetSafeNormal()",
                  "GetSafeNormal gives zero for a squared length below 1e-8."},
                 {Godot, "a + b, k * b, a.length(), a.normalized()", "normalized gives zero for a zero vector."},
                 {Roblox, "a + b, k * b, a.Magnitude, a.Unit", "Unit gives NaN for a zero vector."},
                 {Blender, "a + b, k * b, a.length, a.normalized()", "normalized gives zero for a zero vector."}});
    }

private:
    void addMethods() {
        setSolver([this]<class T>(Calculation<T>& c) {
            const auto found = math::vectorBasics(c[a], c[b], c[k], c[point], static_cast<T>(c[steps]));
            c.answer(found.status, sumOut(found.sum), differenceOut(found.difference), scaledOut(found.scaled),
                     lengthOut(found.length), unitOut(found.direction), travelledOut(found.travelled),
                     movedOut(found.moved));
        });
        addTextbook("Divides by √(a · a), and adds each step to the point.", [this](auto& c) {
            c.set(sumOut, c[a] + c[b]);
            c.set(differenceOut, c[a] - c[b]);
            c.set(scaledOut, c[k] * c[b]);
            c.set(lengthOut, glm::length(c[a]));
            c.set(unitOut, c.unit("unit", "a", c[a]));
            auto moved = c[point];
            for (int i = 0; i < c[steps]; ++i)
                moved += c[a];
            c.set(movedOut, moved);
            c.set(travelledOut,
                  c.step("travelled", "(p + a + … + a) − p", moved - c[point],
                         "Each sum is rounded to the floats near p, whose spacing is large compared with a."));
        });
        addGlm("glm::length(a) and glm::normalize(a).", [this](Calculation<float>& c) {
            c.set(lengthOut, glm::length(c[a]));
            c.set(unitOut, glm::normalize(c[a]));
        });
        addTrap("epsilon", "Divides by the length plus 0.001.", [this]<class T>(Calculation<T>& c) {
            c.set(unitOut,
                  c.mistake("unit", "a / (‖a‖ + 0.001)", c[a] / (glm::length(c[a]) + T(0.001)),
                            "ε is a length too, so the shorter a is, the further the result is from unit length."));
        });
    }

    void constrain(const Values& in, Rules& rules) const override {
        rules.require("unit points along a", unitOut,
                      [&](const Vec3& unit) { return Rules::angleFromSame(unit, in[a]); });
    }

    /// Returns how long to draw a unit vector. This depends only on a and b, since the point may be far away.
    [[nodiscard]] double unitLength(const Values& in, const Figure& figure) const {
        const double size = std::max(math::norm(in[a]), math::norm(in[b]));
        return size == 0 ? figure.unit() : std::clamp(1.0, size / 8, size / 1.2);
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        overlay.arrow(unitOut, Vec3(0), unitLength(in, overlay.figure));
        if (overlay.isNotFinite(unitOut.index))
            overlay.draw(unitOut.index, Note{Vec3(0)});
        overlay.point(movedOut);
        for (const Output<Vec3> output : {sumOut, differenceOut, scaledOut})
            if (overlay.isWrong(output.index))
                overlay.arrow(output, output.index == differenceOut.index ? in[b] : Vec3(0), 1);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Found found = math::vectorBasics<double>(in[a], in[b], in[k], in[point], in[steps]);
        // A point that is far away would shrink the vectors to nothing, so it is left to its pointer at the edge.
        const bool isFar = math::norm(in[point]) > 50 * std::max(math::norm(in[a]), math::norm(in[b]));
        figure.marker(in(point)).isFramed = !isFar;
        figure.draw(Dot{Vec3(0)}, {"origin", Hue::Grey});

        const Term sum = figure.step("@sum", {"sum", Hue::Green, found.sum}, "{0} + {1}", {in(a), in(b)},
                                     "Adding makes one move and then the other. The order does not matter.");
        // If a is too short to see, these arrows would only cover b.
        const bool showsBoth = math::norm(in[a]) > 0.01 * math::norm(in[b]);
        if (showsBoth) {
            figure.draw(Arrow{in[a], found.sum}, in(b)).dashed().unlabelled().scaled(0.7);
            figure.draw(Arrow{in[b], found.sum}, in(a)).dashed().unlabelled().scaled(0.7);
            figure.draw(Arrow{Vec3(0), found.sum}, {"a + b", sum.hue}).as(Role::Result);
            if (math::isZero(found.sum))
                figure.draw(Dot{Vec3(0)}, {"a + b", sum.hue, 0.0}).as(Role::Result).withValue();
        }

        const Term difference =
            figure.step("@difference", {"difference", Hue::Purple, found.difference}, "{0} − {1}", {in(a), in(b)},
                        "The difference runs from the tip of b to the tip of a: always end minus start.");
        if (showsBoth)
            figure.draw(Arrow{in[b], in[a]}, {"a − b", difference.hue}).as(Role::Result);

        figure.step("@scaled", {"scaled", Hue::Orange, found.scaled}, "{0} · {1}", {in(k), in(b)},
                    "Scaling keeps b on the same line. A negative factor reverses it.");
        figure.draw(Arrow{Vec3(0), found.scaled}, {"k b", Hue::Orange}).scaled(0.9);

        const Term length =
            figure.step("@length @norm", {"length", Hue::Blue, found.length}, "√({0} · {0})", {in(a)},
                        {"Pythagoras, in three dimensions.",
                         "A very short or long vector is scaled first, so that its square stays in range."});
        if (found.direction) {
            const double drawn = unitLength(in, figure);
            figure.step("@direction", {"unit", Hue::Ink, *found.direction}, "{0} / {1}", {in(a), length},
                        "Dividing by the length leaves only the direction, with a length of 1.",
                        Shape{Arrow{Vec3(0), drawn * *found.direction}}
                            .as(Role::Result)
                            .withRemark(drawn == 1 ? "" : "(not to scale)"));
        }

        const Term moved = figure.step("@travelled @moved", {"moved", Hue::Sky, found.moved}, "{0} + {1} · {2}",
                                       {in(point), in(steps), in(a)},
                                       "A point plus a vector is a point. Two points have a difference, but no sum.");
        if (isFar)
            return drawFloats(in, figure);
        const int drawn = in[steps] <= 12 ? in[steps] : 1;
        for (int i = 0; i < drawn; ++i)
            figure
                .draw(Arrow{in[point] + 1.0 * i / drawn * found.travelled,
                            in[point] + (i + 1.0) / drawn * found.travelled},
                      {i > 0                ? ""
                       : drawn == in[steps] ? "a"
                                            : "N a",
                       Hue::Blue})
                .scaled(0.8);
        figure.draw(Dot{found.moved}, moved).as(Role::Result);
    }

    /// Draws a number line of the floats near the point's largest coordinate, and one step along it.
    void drawFloats(const Values& in, Figure& figure) const {
        int axis = 0;
        while (std::abs(in[point][axis]) < math::largestComponent(in[point]))
            ++axis;
        const double gap = std::numeric_limits<float>::epsilon() * math::binaryScale(in[point][axis]);
        const double step = std::abs(in[a][axis]) / gap;
        const double pitch = 1.9 / std::clamp(std::ceil(step), 2.0, 24.0);
        const auto at = [&](double floats, double height) {
            return Vec3(-0.95 + pitch * std::min(floats, 30.0), height, 0);
        };

        Inset& line = figure.diagram("Floats near p are " + formatNumber(gap, 2) + " apart");
        line.draw(Segment{{-2, -0.2, 0}, {2, -0.2, 0}}).as(Role::Guide);
        for (int i = 0; i <= 28; ++i)
            line.draw(Tick{at(i, -0.2), {1, 0, 0}}, {"", Hue::Grey});
        line.draw(Arrow{at(0, 0.25), at(step, 0.25)}, {"one step", Hue::Blue});
        line.draw(Dot{at(0, -0.2)}, {step < 0.5 ? "" : "p", Hue::Sky});
        line.draw(Dot{at(std::round(step), -0.2)}, {"p + a", step < 0.5 ? Hue::Red : Hue::Sky})
            .as(Role::Result)
            .withRemark(step < 0.5 ? "is p again" : "");
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<VectorBasics>();
}

} // namespace vl::vector_basics
