#include "scenes/common/aim_scene.hpp"
#include "scenes/look_at_methods.hpp"

namespace vl::look_at {
namespace {

using Aim = math::LookAt<double>;

const FaultyMethod* chosen(const Values& in) {
    return in.method() == nullptr ? nullptr : &faultyMethods()[in.method() - in.scene().methods().data()];
}

bool isFinite(const Axes& axes) {
    return math::isFinite(axes.right) && math::isFinite(axes.up) && math::isFinite(axes.forward);
}

Results resultsOf(const Axes& axes, const Quat& rotation) {
    const AxisTerms terms(axes);
    return {terms.right, terms.up, terms.forward, {"rotation", Hue::Ink, rotation}};
}

class LookAt final : public AimScene {
    Input<double> sweep =
        angleInput({"sweep", "", Hue::Ink, "Carries the target round the eye, over the pole"}, 0, {0, 360});
    Input<double> minLength = numberInput(
        {"min_length_squared", "", Hue::Red, "The method ignores a target whose squared distance is at most this"},
        1e-5, {0, largestInput});
    Input<double> verticalCosine = numberInput(
        {"vertical_cosine", "", Hue::Red, "The method snaps when the aim's height reaches this"}, 0.9999, {0, 1});
    Input<double> minCross = numberInput(
        {"min_cross_squared", "", Hue::Red, "The method snaps when ‖up × back‖² is at most this"}, 1e-5, {0, 1});

public:
    LookAt()
        : AimScene({"look-at",
                    "Look-at",
                    "Cameras",
                    "Which orientation faces a target, and where does that break?",
                    {-20, 24}},
                   {0, 1, 0}, {3, 3, -2}) {
        for (const FaultyMethod& method : faultyMethods())
            addMethod({method.name, method.does, method.fails, [this, &method](const Values& in) {
                           const Axes axes = faultyAim(in, method);
                           return resultsOf(axes, glm::quat_cast(glm::mat3(in.convention().local.onto(axes))));
                       }});
        const auto guardOf = [](const Values& in) { return chosen(in) != nullptr ? chosen(in)->guard : Guard::None; };
        showOnlyWhen(minLength,
                     [](const Values& in) { return chosen(in) != nullptr && chosen(in)->ignoresNearTargets(); });
        showOnlyWhen(verticalCosine, [=](const Values& in) {
            return guardOf(in) == Guard::UnitHeight || guardOf(in) == Guard::RawHeight;
        });
        showOnlyWhen(minCross, [=](const Values& in) { return guardOf(in) == Guard::CrossLength; });
        setTimeline({sweep, Repeat::Wrap, [](const Values&) { return Timeline::Pace{360, 16}; }});
        addPresets();

        setCode({"look_at.hpp", "lookAt(eye, target, up, local)"},
                {{"opengl", "glm::quatLookAt(direction, up)",
                  "Needs a unit direction, and within about 0.18° of up its right axis shrinks toward zero instead of "
                  "falling back."},
                 {"unity", "Quaternion.LookRotation(target - eye, up)",
                  "Has the same fallbacks (identity, shortest turn from +Z) but takes a direction and logs an error "
                  "for a zero one."},
                 {"unreal", "FRotationMatrix::MakeFromXZ(Target - Eye, Up)",
                  "Takes a direction and returns a matrix, with no documented result for a parallel up."},
                 {"godot", "Transform3D.looking_at(target, up)",
                  "Aims −Z the same way but rules out a zero or parallel aim and up in 4.1."},
                 {"roblox", "CFrame.lookAt(eye, target, up)",
                  "Takes the same arguments and includes the position, with no documented degenerate cases."},
                 {"blender", "(target - eye).to_track_quat('-Z', 'Y')",
                  "Takes names of local axes, so no up vector can be passed."}});
    }

private:
    void addPresets() {
        const Assignment above = target({0, 5, 0});
        addPreset("ordinary", "One subtraction and two cross products give three perpendicular axes.");
        addPreset("straight-up",
                  "The cross product of forward and up is zero. Any roll would do, so take the shortest turn.",
                  {above});
        addPreset("straight-down", "The top-down camera has the same zero cross product.",
                  {eye({0, 4, 0}), target({0, 0, 0})});
        addPreset("at-the-eye", "With the target at the eye there is no aim, and the answer is the identity.",
                  {target({0, 1, 0})});
        addPreset("over-the-pole", "Press Play. As the target crosses the pole, the frame rolls half a turn at once.",
                  {target({3, 4, 0}), sweep(30)});
        addPreset("textbook-nan", "With no guard, the zero cross product is normalised and the frame is NaN.", {above},
                  "textbook");
        addPreset("reversed", "eye − target is the back axis. Used as forward, it faces the other way.", {},
                  "reversed");
        addPreset("shrinking", "At 63° of elevation, an unnormalised right squashes the model to 45% of its width.",
                  {target({1.2, 5, -1.6})}, "unnormalised-right");
        addPreset("snapping", "Half a degree from vertical is inside the 0.81° cone, so the method snaps and rolls.",
                  {target({0.035, 5, 0})}, "threshold");
        addPreset("near-target", "A target 0.003 away has a clear direction, but the threshold ignores it.",
                  {eye({0, 0, 0}), target({0.002, 0.002, -0.001})}, "threshold");
        addPreset("far-and-higher", "The target is 50 away and 1 higher. Unnormalised, that passes for straight up.",
                  {target({50, 2, 0})}, "threshold-unnormalised");
        addPreset("just-overhead", "Half a unit overhead fails the unnormalised test, and the cross product gives NaN.",
                  {target({0, 1.5, 0})}, "threshold-unnormalised");
        addPreset("other-roll", "Within 0.18° of vertical this guard snaps too, and to a frame rolled a quarter turn.",
                  {target({0, 5, -0.007})}, "cross-guard");
    }

    /// The axis about which the sweep lifts the target toward the up hint.
    [[nodiscard]] Vec3 sweepAxis(const Values& in) const {
        const Axes axes = math::lookAt(in[eye], in[target], in[up], in.convention().local).axes;
        return glm::cross(axes.forward, axes.up);
    }

    [[nodiscard]] Vec3 aimedAt(const Values& in) const {
        if (in[sweep] == 0)
            return in[target];
        return in[eye] + glm::angleAxis(glm::radians(in[sweep]), sweepAxis(in)) * (in[target] - in[eye]);
    }

    [[nodiscard]] Aim query(const Values& in) const {
        return math::lookAt(in[eye], aimedAt(in), in[up], in.convention().local);
    }

    [[nodiscard]] Thresholds limits(const Values& in) const {
        return {static_cast<float>(in[minLength]), static_cast<float>(in[verticalCosine]),
                static_cast<float>(in[minCross])};
    }

    [[nodiscard]] Axes faultyAim(const Values& in, const FaultyMethod& method) const {
        return method.aim(in[eye], aimedAt(in), in[up], limits(in), in.convention());
    }

    [[nodiscard]] Answer solve(const Values& in) const override {
        const Aim aim = query(in);
        return {statusOf(aim.status), resultsOf(aim.axes, aim.rotation)};
    }

    void explain(const Values& in, Figure& figure) const override {
        const Aim aim = query(in);
        const double length = 0.42 * figure.span();
        const Term faced{in[sweep] == 0 ? "target" : "swept", Hue::Blue, aimedAt(in)};
        if (in[sweep] != 0) {
            figure.draw(Arc{in[eye], in[target] - in[eye], sweepAxis(in), 2 * pi}, {"", Hue::Blue})
                .as(Role::Guide)
                .unframed();
            figure.draw(Dot{aimedAt(in)}, faced).scaled(1.4);
        }
        explainAim(in, faced, aim, length, figure);

        const AxisTerms axes(aim.axes);
        figure
            .step({"rotation", Hue::Ink, aim.rotation}, "quaternion({0}, {1}, {2})",
                  {axes.right.byName(), axes.up.byName(), axes.forward.byName()},
                  "The rotation that takes the model's own axes to these three.")
            .code("out.matrix =|out.rotation =");
        figure.draw(Model{Mesh::Jet, in[eye], aim.axes, 0.55 * length}, {"", Hue::Sky});
        drawView(in, aim.axes, "What it sees", figure);

        if (const FaultyMethod* method = chosen(in))
            explainMethod(in, *method, aim, length, figure);
    }

    Inset& drawView(const Values& in, const Axes& axes, std::string_view title, Figure& figure) const {
        Inset& inset = figure.inset({title, Role::Working, in[eye], axes, figure.span(), 0.7});
        const Axes& world = in.convention().world;
        // A floor and a ceiling that travel with the eye make pitch and roll visible in every direction.
        for (const auto& [height, hue] : {std::pair{-0.5, Hue::Grey}, std::pair{1.2, Hue::Sky}})
            for (Polygon& tile : floorTiles(in[eye] + height * figure.span() * world.up, world, 0.9 * figure.span(), 4))
                inset.draw(std::move(tile), {"", hue});
        inset.draw(Dot{aimedAt(in)}, {in[sweep] == 0 ? "target" : "swept", Hue::Blue}).scaled(1.4);
        const Vec3 overhead = in[eye] + 1.2 * figure.span() * world.up;
        for (const Vec3& from : {overhead, in[eye] - 0.5 * figure.span() * world.up})
            inset.draw(Arrow{from, from + Vec3(0.3 * figure.span(), 0, 0)}, {"+X", Hue::Grey}).scaled(0.7);
        return inset;
    }

    void explainMethod(const Values& in, const FaultyMethod& method, const Aim& aim, double length,
                       Figure& figure) const {
        const Axes wrong = faultyAim(in, method);
        const Vec3 from = in[eye];
        const double distance = math::norm(aimedAt(in) - from);
        const Term forward{"forward′", Hue::Red, wrong.forward};
        const Term right{"right′", Hue::Red, wrong.right};

        figure.check("{0}, {1}", {forward, right}, method.does).trap().noting(method.fails);
        if (const auto half = method.snapAngle(limits(in), distance)) {
            // The cone on the target's side. A wide one is cut short, or it would fill the picture.
            const Vec3 worldUp = in.convention().world.up;
            const Vec3 pole = glm::dot(aim.axes.forward, worldUp) < 0 ? -worldUp : worldUp;
            figure.draw(Cone{from, pole, *half, *half < 0.5 ? distance : length}, {"snap", Hue::Red, Angle{*half}})
                .as(Role::Guide)
                .withValue();
        }
        if (method.ignoresNearTargets() && std::sqrt(in[minLength]) > 0.05 * figure.span())
            figure.draw(Sphere{from, std::sqrt(in[minLength])}, {"", Hue::Red})
                .as(Role::Guide)
                .saying("ignored inside");

        if (!isFinite(wrong)) {
            figure.draw(Dot{from}, {method.name, Hue::Red}).as(Role::Wrong).scaled(1.8).saying("gives NaN");
            Inset& blank = figure.inset({"What the method sees", Role::Wrong});
            blank.draw(Note{{0, 0, -1}}, {"", Hue::Red}).saying("NaN: nothing is drawn");
            return;
        }

        // The ghost stands beside the right answer, where neither hides the other.
        const Vec3 beside = from - 1.7 * length * in.convention().world.right;
        figure.draw(Segment{from, beside}, {"", Hue::Red}).as(Role::Guide).ghost();
        figure.draw(Model{Mesh::Jet, beside, wrong, 0.55 * length}, {method.name, Hue::Red}).as(Role::Wrong);
        for (const Term& axis : {forward, right, Term{"up′", Hue::Red, wrong.up}})
            figure.draw(Arrow{beside, beside + length * std::get<Vec3>(axis.value)}, axis).as(Role::Wrong);
        drawView(in, wrong, "What the method sees", figure).role = Role::Wrong;

        if (math::isZero(wrong.right))
            return;
        const AxisTerms axes(aim.axes);
        const auto between = [](const Vec3& a, const Vec3& b) { return Angle{math::angleBetween(a, b).radians}; };
        figure
            .step({"error_forward", Hue::Red, between(wrong.forward, aim.axes.forward)}, "∠({0}, {1})",
                  {forward.byName(), axes.forward.byName()}, "How far it aims from the target.")
            .trap();
        figure
            .step({"error_right", Hue::Red, between(wrong.right, aim.axes.right)}, "∠({0}, {1})",
                  {right.byName(), axes.right.byName()}, "How far its right axis is from the true one.")
            .trap();
        figure
            .step({"width", Hue::Red, math::norm(wrong.right)}, "‖{0}‖", {right.byName()},
                  "Anything but 1 scales the model.")
            .trap();
    }
};

} // namespace

const Scene& scene() {
    static const LookAt instance;
    return instance;
}

} // namespace vl::look_at
