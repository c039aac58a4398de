#include "app/gizmo/handle_painter.hpp"

#include "app/draw/typeset.hpp"
#include "app/view/clip.hpp"

namespace vl {
namespace {

struct HandleAppearance {
    Color color;
    bool active;
    bool selected;
};

void paintArrow(const Vec2& from, const Vec2& tip, const HandleAppearance& appearance, double s, Picture& picture) {
    const Vec2 along = directionOf(tip - from);
    const double head = (appearance.active ? 14 : 11) * s;
    const Vec2 base = tip - head * along;
    const Vec2 wing = 0.45 * head * perpendicular(along);
    picture.push_back({Stroke{{from, base}, (appearance.active ? 3.6 : 2.2) * s, appearance.color}});
    picture.push_back({Fill{{tip, base + wing, base - wing}, appearance.color}});
}

void paintHandle(const Handle& handle, const HandleAppearance& appearance, const Style& style, Picture& picture) {
    const double s = style.scale;
    const Vec2 at = handle.path.front();
    const Color paper = withAlpha(style.theme.paper, handle.strength);
    const auto add = [&](decltype(Mark::form) form) { picture.push_back({std::move(form)}); };
    if (handle.path.size() == 1 && (appearance.active || (appearance.selected && handle.form == HandleShape::Marker)))
        add(Stroke{closed(circleAround(at, (handle.form == HandleShape::Marker ? 13 : 10.5) * s)),
                   (appearance.active ? 5 : 3) * s, withAlpha(appearance.color, 0.3)});

    switch (handle.form) {
    case HandleShape::Marker:
        break;
    case HandleShape::Knob:
        add(Disc{at, 6.5 * s, appearance.color});
        add(Disc{at, 5 * s, paper});
        add(Disc{at, 3 * s, appearance.color});
        break;
    case HandleShape::Corner:
        add(Fill{roundedCorners(Rect::around(at, Vec2(10 * s)), 2 * s), appearance.color});
        add(Fill{roundedCorners(Rect::around(at, Vec2(7 * s)), s), appearance.active ? appearance.color : paper});
        break;
    case HandleShape::Arrow:
        paintArrow(at, handle.path.back(), appearance, s, picture);
        break;
    case HandleShape::PlaneSquare:
        add(Fill{handle.path, withAlpha(appearance.color, appearance.active ? 0.75 : 0.3)});
        add(Stroke{closed(handle.path), 1.2 * s, appearance.color});
        break;
    case HandleShape::Ring:
        add(Stroke{handle.path,
                   (appearance.active     ? 3.8
                    : appearance.selected ? 2.2
                                          : 1.3) *
                       s,
                   withAlpha(appearance.color, appearance.active || appearance.selected ? 1 : 0.45)});
        break;
    case HandleShape::Outline:
        if (appearance.active)
            add(Stroke{handle.path, 7 * s, withAlpha(appearance.color, 0.35)});
        break;
    case HandleShape::Ball:
        if (appearance.active)
            add(Fill{handle.path, withAlpha(appearance.color, 0.12)});
        add(Stroke{closed(handle.path), s, withAlpha(appearance.color, 0.35)});
        break;
    }
}

/// Paints the line that a drag is constrained to.
void paintConstraintLine(const LineMove& move, const Color& color, const Projector& projector, const Style& style,
                         Picture& picture) {
    const Vec3 origin = projector.toView(move.origin);
    const Vec3 reach = 50.0 * projector.directionToView(move.axis);
    for (auto& run : Clipper(projector, 2).path(std::array{origin - reach, origin + reach}))
        picture.push_back({Stroke{std::move(run), style.scale, withAlpha(color, 0.5)}});
}

Term readoutOf(const Drag& drag, const Values& values) {
    const std::size_t input = drag.id().input;
    Term term = values.term(input);
    if (term.symbol.empty())
        term.symbol = values.spec(input).name;
    if (const auto* plane = std::get_if<Plane>(&values.at(input))) {
        const auto* move = std::get_if<LineMove>(&drag.action());
        if (move != nullptr && move->lengthRate)
            return {"size", term.hue, orNothing(plane->size)};
        if (move == nullptr && !std::holds_alternative<PlaneMove>(drag.action()))
            return {"N", term.hue, plane->normal};
    }
    return term;
}

} // namespace

void paintHandles(const std::vector<Handle>& handles, const HandleState& state, const Projector& projector,
                  const Style& style, Picture& picture) {
    for (const Handle& handle : handles) {
        const HandleAppearance appearance{withAlpha(style.theme(handle.hue), handle.strength),
                                          state.active == handle.id, state.selected == handle.id.input};
        if (state.drag != nullptr && appearance.active) {
            if (const auto* move = std::get_if<LineMove>(&state.drag->action()))
                paintConstraintLine(*move, appearance.color, projector, style, picture);
        }
        // During a drag, the other axis and plane handles are hidden, because they would only cover the figure.
        if (state.drag == nullptr || appearance.active ||
            (handle.form != HandleShape::Arrow && handle.form != HandleShape::PlaneSquare))
            paintHandle(handle, appearance, style, picture);
    }
}

void paintReadout(const Drag& drag, const Values& values, const Vec2& pointer, const Projector& projector,
                  const Style& style, Picture& picture) {
    const Term term = readoutOf(drag, values);
    Text text = formatSymbol(term);
    append(text, words(" = ", term.hue));
    const bool inRadians =
        values.spec(drag.id().input).kind == InputKind::Euler && style.notation.angles == AngleUnit::Radians;
    append(text, formatValue(inRadians ? Term{"", term.hue, glm::radians(std::get<Vec3>(term.value)), "rad"} : term,
                             style.notation));
    if (std::holds_alternative<AxisRotation>(drag.action()) && !std::holds_alternative<Angle>(term.value)) {
        append(text, words("  turned ", Hue::Grey));
        append(text, formatValue({"", Hue::Ink, Angle{drag.turnedBy()}}, style.notation));
    }

    const double s = style.scale;
    TextBlock block = typeset(text, {14}, style);
    const Rect room{projector.viewport.min + 10 * s, projector.viewport.max - block.size - 10 * s};
    // Rings surround the object that they rotate, so the tooltip goes below the rings, where it does not cover that
    // object.
    const auto* turn = std::get_if<AxisRotation>(&drag.action());
    const auto* ball = std::get_if<Trackball>(&drag.action());
    Vec2 wanted = pointer + Vec2(24, 26) * s;
    if (ball != nullptr || (turn != nullptr && !turn->grip))
        wanted = projector.project(ball != nullptr ? ball->center : turn->center).value_or(pointer) +
                 Vec2(-block.size.x / 2, 82 * s);
    const Vec2 corner = glm::round(room.nearest(wanted));
    const auto tooltip = roundedCorners({corner - Vec2(7, 3) * s, corner + block.size + Vec2(7, 3) * s}, 5 * s);
    picture.push_back({Fill{tooltip, style.theme.paper}});
    picture.push_back({Stroke{closed(tooltip), s, style.theme(term.hue)}});
    picture.push_back({TextMark{std::move(block), corner}});
}

} // namespace vl
