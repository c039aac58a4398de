#include "app/ui/inspector.hpp"

#include "scenes/math/plane_distance.hpp"

namespace vl {
namespace {

Text planeLabel(std::string_view symbol, std::string_view name, Hue hue) {
    Text text = formatSymbol({symbol, hue});
    append(text, words("  " + std::string(name), Hue::Grey));
    return text;
}

} // namespace

void Inspector::showPlane(const Row& row, bool lit) {
    const InputSpec& spec = stage_.values().spec(row.input);
    const Plane plane = std::get<Plane>(withFigureDefaults(stage_.values(), stage_.live.figure(), row.input));
    const auto with = [plane](auto Plane::*member, const auto& part) {
        Plane changed = plane;
        changed.*member = part;
        return changed;
    };
    const bool plusD = stage_.values().convention().planeForm == PlaneForm::DotPlusDIsZero;

    const std::vector<std::string_view> entries{"point and normal", plusD ? "ax + by + cz + d = 0" : "ax + by + cz = d",
                                                "three points"};
    if (const auto chosen =
            combo(labelled(row, words(spec.name, spec.hue), lit), entries, static_cast<std::size_t>(planeEntry)))
        planeEntry = static_cast<PlaneEntry>(*chosen);

    if (planeEntry == PlaneEntry::PointAndNormal) {
        for (const auto member : {&Plane::point, &Plane::normal}) {
            const Vec3 v = plane.*member;
            const Text label = member == &Plane::point ? planeLabel(spec.symbol, "point", spec.hue)
                                                       : planeLabel("N", "normal", spec.hue);
            showBoxes(row, labelled(row, label, lit), {v.x, v.y, v.z},
                      [=](const Numbers& n) { return with(member, Vec3(n[0], n[1], n[2])); });
        }
    } else if (planeEntry == PlaneEntry::Coefficients) {
        const double sign = plusD ? -1 : 1;
        const Numbers coefficients{plane.normal.x, plane.normal.y, plane.normal.z,
                                   sign * math::accurateDot(plane.normal, plane.point)};
        showBoxes(row, labelled(row, words("a, b, c, d", Hue::Grey), lit), coefficients, [=](const Numbers& n) {
            // The quad stays as near to where it was as the new plane allows.
            const Plane typed = planeFromEquation({n[0], n[1], n[2]}, sign * n[3]);
            Plane changed = with(&Plane::normal, typed.normal);
            changed.point = math::planeDistance(typed.point, typed.normal, plane.point).projected.value_or(plane.point);
            return changed;
        });
    } else {
        showThreePoints(row, plane);
    }
    showBoxes(row, lastBoxOf(labelled(row, words("quad size", Hue::Grey), lit), row.panel), {*plane.size},
              [=](const Numbers& n) { return with(&Plane::size, n[0]); });
}

void Inspector::showThreePoints(const Row& row, const Plane& plane) {
    if (!typedPoints_ || typedPoints_->of.point != plane.point || typedPoints_->of.normal != plane.normal) {
        const Quad& quad = std::get<Quad>(stage_.live.figure().anchor(row.input));
        typedPoints_ = {plane, {quad.center, quad.at(1, 0), quad.at(0, 1)}};
    }
    const auto& points = typedPoints_->points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Text label = formatSymbol({std::array{"P₁", "P₂", "P₃"}.at(i), stage_.values().spec(row.input).hue});
        showBoxes(row, labelled(row, label, false), {points[i].x, points[i].y, points[i].z},
                  [this, i, plane, name = stage_.values().spec(row.input).name](const Numbers& n) {
                      // The point is kept even if it lines up with the others, since those may be typed next.
                      auto& typed = typedPoints_->points;
                      typed[i] = {n[0], n[1], n[2]};
                      const Plane through = planeThrough(typed[0], typed[1], typed[2], name);
                      Plane changed = plane;
                      changed.point = through.point;
                      changed.normal = through.normal;
                      return typedPoints_->of = changed;
                  });
    }
}

} // namespace vl
