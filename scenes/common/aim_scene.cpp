#include "scenes/common/aim_scene.hpp"

namespace vl {

AimScene::AimScene(const About& about, const Vec3& initialEye, const Vec3& initialTarget)
    : Scene(about), eye(pointInput({"eye", "eye", Hue::Ink, "Where the viewer is"}, initialEye)),
      target(pointInput({"target", "target", Hue::Blue, "The point to face"}, initialTarget)),
      up(directionInput({"up", "up_hint", Hue::Purple, "Roughly which way is up"}, {0, 1, 0})) {
    using enum math::LookAtStatus;
    addStatus(Ok, {"ok", StatusKind::Ordinary, "The direction to the target and the up hint fix the whole frame."});
    addStatus(Coincident, {"coincident", StatusKind::EdgeCase,
                           "The eye is at the target, so there is no direction to face. The answer is the identity."});
    addStatus(Parallel, {"parallel", StatusKind::EdgeCase,
                         "The up hint is zero or parallel to forward, so it cannot fix the roll."});

    // Most games use the world's up, so try that with a target anywhere, and straight above or below. Then try an up
    // hint that is parallel to forward.
    addEdgeCase([this](Values& in, Random&) { in.set(up(in.convention().world.up)); });
    addEdgeCase([this](Values& in, Random& random) {
        const double side = random.sign();
        in.set(up(in.convention().world.up));
        in.set(target(in[eye] + side * random.length() * in[up]));
    });
    addEdgeCase([this](Values& in, Random& random) { in.set(up(random.sign() * (in[target] - in[eye]))); });
}

void AimScene::constrainAim(const Values& in, const ResultSet& results, const ResultSet& rolled, Rules& rules) const {
    rules.noAnswerAt(Rules::separation(in[eye], in[target]), results);
    rules.anyChoiceAt(Rules::angleFromCollinear(in[target] - in[eye], in[up]), rolled);
}

void AimScene::explainAim(const Values& in, const Term& aimedAt, const math::LookAt<double>& aim, double length,
                          Figure& figure) const {
    const Vec3 from = in[eye];
    const AxisTerms axes(aim.axes);
    const bool leftHanded = in.local().leftHanded();
    const auto arrow = [&](const Term& axis) {
        figure.draw(Arrow{from, from + length * std::get<Vec3>(axis.value)}, axis).as(Role::Result);
    };
    figure.drawDirection(in, up, from, 1.3 * length);

    if (aim.status == math::LookAtStatus::Coincident) {
        figure.check("@coincident", "{0} = {1}", {aimedAt, in(eye)},
                     "There is nothing to normalise, so keep the unrotated axes.");
        for (const Term& axis : {axes.forward, axes.right, axes.up})
            arrow(axis);
        return;
    }

    figure.step("@aim @forward", axes.forward, "unit({0} − {1})", {aimedAt, in(eye)}, "Face the target.");
    figure.draw(Segment{from, std::get<Vec3>(aimedAt.value)}, {"", Hue::Blue}).as(Role::Guide).dashed();
    arrow(axes.forward);

    if (aim.status == math::LookAtStatus::Parallel) {
        figure.check("@parallel", "{0} × {1} = 0", {axes.forward, in(up)},
                     "Normalising this cross product would give NaN.");
        figure.step(
            "@shortest @fallback", axes.right, "shortest({0} → {1}) {2}",
            {{"forward₀", Hue::Grey, in.local().forward}, axes.forward, {"right₀", Hue::Grey, in.local().right}},
            "Any roll would do. Take the least turn from the identity, or half a turn about up if the target "
            "is straight behind.");
    } else {
        figure.step("@side @right", axes.right, leftHanded ? "unit({1} × {0})" : "unit({0} × {1})",
                    {axes.forward, in(up)}, "Right is perpendicular to both forward and the up hint.");
        // Shade the plane of the two factors, which their cross product is perpendicular to.
        Polygon sector{pointsAlong(arcBetween(from, aim.axes.forward, in[up], 0.7 * length))};
        sector.corners.push_back(from);
        figure.draw(std::move(sector), {"", Hue::Orange});
    }
    arrow(axes.right);

    figure.step("@up", axes.up, leftHanded ? "{1} × {0}" : "{0} × {1}", {axes.right, axes.forward},
                "Two perpendicular unit vectors give a third, with no need to normalise.");
    arrow(axes.up);
}

std::vector<Polygon> floorTiles(const Vec3& center, const Axes& world, double tile, int tilesEachWay) {
    const auto corner = [&](int x, int y) { return center + tile * (1.0 * x * world.right + 1.0 * y * world.forward); };
    std::vector<Polygon> tiles;
    for (int x = -tilesEachWay; x < tilesEachWay; ++x)
        for (int y = -tilesEachWay; y < tilesEachWay; ++y)
            if ((x + y) % 2 == 0)
                tiles.push_back({{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)}});
    return tiles;
}

} // namespace vl
