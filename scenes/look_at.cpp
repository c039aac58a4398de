#include "scenes/common/aim_scene.hpp"
#include "scenes/look_at_methods.hpp"

namespace vl::look_at {
namespace {

using Aim = math::LookAt<double>;

const FaultyMethod* chosen(const Values& in) {
    for (const FaultyMethod& method : faultyMethods())
        if (in.usesMethod(method.name))
            return &method;
    return nullptr;
}

constexpr const char* methodsView = "What the method sees";

double armLength(const Figure& figure) {
    return 0.42 * figure.span();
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

    Output<Vec3> rightOut =
        result({"right", Hue::Orange, Measure::Direction, "unit, perpendicular to the aim and to up"});
    Output<Vec3> upOut = result({"up", Hue::Green, Measure::Direction, "unit, perpendicular to right and forward"});
    Output<Vec3> forwardOut = result({"forward", Hue::Blue, Measure::Direction, "unit, from the eye to the target"});
    Output<Quat> rotationOut =
        result({"rotation", Hue::Ink, Measure::Rotation, "takes the local right, up and forward to these"});

public:
    LookAt()
        : AimScene({"look-at",
                    "Look-at",
                    "Cameras",
                    "Which orientation faces a target, and where does that break?",
                    {-20, 24}},
                   {0, 1, 0}, {3, 3, -2}) {
        const auto guardOf = [](const Values& in) { return chosen(in) != nullptr ? chosen(in)->guard : Guard::None; };
        showOnlyWhen(minLength,
                     [](const Values& in) { return chosen(in) != nullptr && chosen(in)->ignoresNearTargets(); });
        showOnlyWhen(verticalCosine, [=](const Values& in) {
            return guardOf(in) == Guard::UnitHeight || guardOf(in) == Guard::RawHeight;
        });
        showOnlyWhen(minCross, [=](const Values& in) { return guardOf(in) == Guard::CrossLength; });
        setTimeline({sweep, Repeat::Wrap, steadyPace(360, 16)});
        addPresets();

        markDisplayOnly(sweep, minLength, verticalCosine, minCross);
        addMethods();

        setNotes(
            "When `coincident`, the answer is the identity. When `parallel`, it is the shortest rotation that faces "
            "the target, or half a turn about local up if the target is straight behind. `sweep` carries the target "
            "that many degrees round the eye, over the pole, and the results follow it. The three methods with "
            "thresholds use the world's up. At their defaults, `threshold` snaps within 0.81° of vertical and ignores "
            "targets within 0.0032, and `cross-guard` snaps within 0.18°, with another roll.");
        setCode({"look_at.hpp", "lookAt(eye, target, up, local)"},
                {{OpenGl, "glm::quatLookAt(direction, up)",
                  "Needs a unit direction, and within about 0.18° of up its right axis shrinks toward zero instead of "
                  "falling back."},
                 {Unity, "Quaternion.LookRotation(target - eye, up)",
                  "Has the same fallbacks (identity, shortest turn from +Z) but takes a direction and logs an error "
                  "for a zero one."},
                 {Unreal, "FRotationMatrix::MakeFromXZ(Target - Eye, Up)",
                  "Takes a direction and returns a matrix, with no documented result for a parallel up."},
                 {Godot, "Transform3D.looking_at(target, up)",
                  "Aims −Z the same way but rules out a zero or parallel aim and up in 4.1."},
                 {Roblox, "CFrame.lookAt(eye, target, up)",
                  "Takes the same arguments and includes the position, with no documented degenerate cases."},
                 {Blender, "(target - eye).to_track_quat('-Z', 'Y')",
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
        addPreset("at-the-eye",
                  "With the target at the eye there is no direction to face, and the answer is the identity.",
                  {target({0, 1, 0})});
        addPreset("over-the-pole", "Press Play. As the target crosses the pole, the frame rolls half a turn at once.",
                  {target({3, 4, 0}), sweep(30)});
        addPreset("textbook-nan", "With no guard, the zero cross product is normalised and the frame is NaN.", {above},
                  "textbook");
        addPreset("reversed", "eye − target is the back axis. Used as forward, it makes the model face away.", {},
                  "reversed");
        addPreset("shrinking", "At 63° of elevation, an unnormalised right squashes the model to 45% of its width.",
                  {target({1.2, 5, -1.6})}, "unnormalised-right");
        addPreset("snapping", "Half a degree from vertical is inside the 0.81° cone, so the method snaps and rolls.",
                  {target({0.035, 5, 0})}, "threshold");
        addPreset("near-target", "A target 0.003 away has a clear direction, but the threshold ignores it.",
                  {eye({0, 0, 0}), target({0.002, 0.002, -0.001})}, "threshold");
        addPreset("far-and-higher",
                  "The target is 50 away and 1 higher. Tested before normalising, that counts as straight up.",
                  {target({50, 2, 0})}, "threshold-unnormalised");
        addPreset("just-overhead", "The guard misses a target half a unit overhead, and the cross product gives NaN.",
                  {target({0, 1.5, 0})}, "threshold-unnormalised");
        addPreset("other-roll", "Within 0.18° of vertical this guard snaps too, and to a frame rolled a quarter turn.",
                  {target({0, 5, -0.007})}, "cross-guard");
        addPreset("glm-straight-down",
                  "Straight down, glm::quatLookAt gives a quaternion of length 0.707, which distorts the model.",
                  {eye({0, 4, 0}), target({0, 0, 0})}, "glm");
    }

    /// Returns the axis about which the sweep lifts the target toward the up hint.
    [[nodiscard]] Vec3 sweepAxis(const Values& in) const {
        const Axes axes = math::lookAt(in[eye], in[target], in[up], in.local()).axes;
        return glm::cross(axes.forward, axes.up);
    }

    [[nodiscard]] Vec3 aimedAt(const Values& in) const {
        if (in[sweep] == 0)
            return in[target];
        return in[eye] + glm::angleAxis(glm::radians(in[sweep]), sweepAxis(in)) * (in[target] - in[eye]);
    }

    [[nodiscard]] Aim query(const Values& in) const { return math::lookAt(in[eye], aimedAt(in), in[up], in.local()); }

    void foldDisplayInputs(Values& in) const override {
        in.set(target(glm::clamp(aimedAt(in), -largestInput, largestInput)));
        in.set(sweep(0));
    }

    template <class T>
    void setFrame(Calculation<T>& c, const math::Axes<T>& axes, const math::Quaternion<T>& rotation) const {
        c.set(rightOut, axes.right);
        c.set(upOut, axes.up);
        c.set(forwardOut, axes.forward);
        c.set(rotationOut, rotation);
    }

    void addMethods() {
        setSolver([this]<class T>(Calculation<T>& c) {
            const auto aim = math::lookAt<T>(c[eye], c[sweep] == 0 ? c[target] : math::Vector<T>(aimedAt(c.values())),
                                             c[up], c.local());
            c.answer(aim.status);
            setFrame(c, aim.axes, aim.rotation);
        });
        addGlm("glm::quatLookAt(normalize(target − eye), normalize(up)).", [this](Calculation<float>& c) {
            const glm::vec3 direction = glm::normalize(c[target] - c[eye]);
            const glm::vec3 hint = glm::normalize(c[up]);
            const glm::quat q =
                c.local().leftHanded() ? glm::quatLookAtLH(direction, hint) : glm::quatLookAtRH(direction, hint);
            // Only in Unreal do objects face along a different axis than in GLM.
            const bool hasGlmAxes = c.convention().local.forward.z != 0;
            c.set(rotationOut, hasGlmAxes ? q : q * glm::quat_cast(c.local().onto(glmAxes(c.convention()))));
        });
        for (const FaultyMethod& method : faultyMethods())
            addMethod(method.kind(), method.name, method.description, [this, &method]<class T>(Calculation<T>& c) {
                const Call<T> call{c[eye], c[target], c[up], {c[minLength], c[verticalCosine], c[minCross]}};
                const math::Axes<T> axes = method.aim(c, call);
                setFrame(c, axes, glm::quat_cast(c.local().onto(axes)));
            });
    }

    void constrain(const Values& in, Rules& rules) const override {
        const ResultSet rolled = rightOut.bit() | upOut.bit() | rotationOut.bit();
        constrainAim(in, rolled | forwardOut.bit(), rolled, rules);
        const Axes& local = in.local();
        const Vec3 aim = in[target] - in[eye];
        const auto turned = [](const Quat& q, const Vec3& axis) { return math::rotationMatrix(q) * axis; };
        const auto acrossAim = [&](const Vec3& axis) { return Rules::angleFromPerpendicular(axis, aim); };

        rules.require("forward faces the target", forwardOut,
                      [&](const Vec3& forward) { return Rules::angleFromSame(forward, aim); });
        rules.require("right is perpendicular to the aim", rightOut, acrossAim);
        rules.require("up is perpendicular to the aim", upOut, acrossAim);
        rules.require("right is perpendicular to up", rightOut, upOut, Rules::angleFromPerpendicular);
        rules.require("the frame is not mirrored", rightOut, upOut, [&](const Vec3& right, const Vec3& above) {
            return Rules::angleFromSame(glm::cross(right, above), local.leftHanded() ? aim : -aim);
        });
        rules.require("right is perpendicular to the up hint", rightOut,
                      [&](const Vec3& right) { return Rules::angleFromPerpendicular(right, in[up]); });
        rules.require("rotation faces the target", rotationOut,
                      [&](const Quat& q) { return Rules::angleFromSame(turned(q, local.forward), aim); });
        rules.require(
            "rotation takes the local right to right", rotationOut, rightOut,
            [&](const Quat& q, const Vec3& right) { return Rules::angleFromSame(turned(q, local.right), right); });
    }

    /// Returns the method's frame, if its answer gives all three axes or a rotation.
    [[nodiscard]] std::optional<Axes> frameOf(const Values& in, const MethodOverlay& overlay) const {
        if (overlay[rightOut] != nullptr && overlay[upOut] != nullptr && overlay[forwardOut] != nullptr)
            return Axes{*overlay[rightOut], *overlay[upOut], *overlay[forwardOut]};
        if (const Quat* q = overlay[rotationOut])
            return in.local().turned(glm::mat3_cast(*q));
        return std::nullopt;
    }

    void drawOverlay(const Values& in, MethodOverlay& overlay) const override {
        Figure& figure = overlay.figure;
        if (const FaultyMethod* method = chosen(in))
            drawGuards(in, *method, figure);
        for (const std::size_t result : {forwardOut.index, rightOut.index, upOut.index, rotationOut.index}) {
            if (overlay.isNotFinite(result)) {
                overlay.draw(result, Dot{in[eye]}).scaled(1.8);
                overlay.inset({methodsView}).draw(Note{{0, 0, -1}}, {"", Hue::Red}).withRemark("NaN: nothing is drawn");
                return;
            }
        }

        // The method's model is drawn beside the right one, so that neither hides the other.
        const double length = armLength(figure);
        const Vec3 beside = in[eye] - 1.7 * length * in.convention().world.right;
        figure.draw(Segment{in[eye], beside}).as(Role::Guide).dashed();
        if (const auto axes = frameOf(in, overlay)) {
            overlay.draw(rotationOut.index, Model{Mesh::Jet, beside, *axes, 0.55 * length});
            drawView(in, figure, overlay.inset(viewAlong(in, *axes, methodsView, figure)));
        }
        for (const Output<Vec3> axis : {forwardOut, rightOut, upOut})
            overlay.arrow(axis, beside, length);
    }

    void explain(const Values& in, Figure& figure) const override {
        const Aim aim = query(in);
        const double length = armLength(figure);
        const Term faced{in[sweep] == 0 ? "target" : "swept", Hue::Blue, aimedAt(in)};
        if (in[sweep] != 0) {
            figure.draw(Arc{in[eye], in[target] - in[eye], sweepAxis(in), 2 * pi}, {"", Hue::Blue})
                .as(Role::Guide)
                .unframed();
            figure.draw(Dot{aimedAt(in)}, faced).scaled(1.4);
        }
        explainAim(in, faced, aim, length, figure);

        const AxisTerms axes(aim.axes);
        figure.step("@matrix @rotation", {"rotation", Hue::Ink, aim.rotation}, "quaternion({0}, {1}, {2})",
                    {axes.right.byName(), axes.up.byName(), axes.forward.byName()},
                    "The rotation that takes the model's own axes to these three.");
        figure.draw(Model{Mesh::Jet, in[eye], aim.axes, 0.55 * length}, {"", Hue::Sky});
        drawView(in, figure, figure.inset(viewAlong(in, aim.axes, "What it sees", figure)));
    }

    [[nodiscard]] Inset viewAlong(const Values& in, const Axes& axes, const char* title, const Figure& figure) const {
        return {title, Role::Working, in[eye], axes, figure.span(), 0.7};
    }

    void drawView(const Values& in, const Figure& figure, Inset& inset) const {
        const Axes& world = in.convention().world;
        // A floor and a ceiling that travel with the eye make pitch and roll visible in every direction.
        for (const auto& [height, hue] : {std::pair{-0.5, Hue::Grey}, std::pair{1.2, Hue::Sky}})
            for (Polygon& tile : floorTiles(in[eye] + height * figure.span() * world.up, world, 0.9 * figure.span(), 4))
                inset.draw(std::move(tile), {"", hue});
        inset.draw(Dot{aimedAt(in)}, {in[sweep] == 0 ? "target" : "swept", Hue::Blue}).scaled(1.4);
        const Vec3 overhead = in[eye] + 1.2 * figure.span() * world.up;
        for (const Vec3& from : {overhead, in[eye] - 0.5 * figure.span() * world.up})
            inset.draw(Arrow{from, from + Vec3(0.3 * figure.span(), 0, 0)}, {"+X", Hue::Grey}).scaled(0.7);
    }

    /// Draws the regions in which a method's guards take over.
    void drawGuards(const Values& in, const FaultyMethod& method, Figure& figure) const {
        const Vec3 aim = aimedAt(in) - in[eye];
        const double distance = math::norm(aim);
        if (const auto half = method.snapAngle({in[minLength], in[verticalCosine], in[minCross]}, distance)) {
            // Draw the cone on the target's side. A wide one is cut short, or it would fill the picture.
            const Vec3 worldUp = in.convention().world.up;
            const Cone cone{in[eye], glm::dot(aim, worldUp) < 0 ? -worldUp : worldUp, *half,
                            *half < 0.5 ? distance : armLength(figure)};
            figure.draw(cone, {"snap", Hue::Red, Angle{*half}}).as(Role::Guide).withValue();
        }
        if (method.ignoresNearTargets() && std::sqrt(in[minLength]) > 0.05 * figure.span())
            figure.draw(Sphere{in[eye], std::sqrt(in[minLength])}, {"", Hue::Red})
                .as(Role::Guide)
                .withRemark("ignored inside");
    }
};

} // namespace

SceneRef scene() {
    return std::make_shared<LookAt>();
}

} // namespace vl::look_at
