#include "app/draw/shape_painter.hpp"

namespace vl {
namespace {

double lineWidthOf(Role role) {
    constexpr std::array widths{2.4, 2.0, 2.8, 2.0, 1.2};
    return widths.at(static_cast<std::size_t>(role));
}

Pen penFor(const Shape& shape, const Color& color, const Style& style) {
    Pen pen{.color = color,
            .width = lineWidthOf(shape.role) * shape.emphasis * style.theme.weight * style.scale,
            .dash = shape.isDashed || shape.role == Role::Wrong ? 6 * style.scale : 0,
            .onTop = shape.isOnTop,
            .depth = shape.role == Role::Result ? -1.0 : 0.0};
    if (shape.role == Role::Guide) {
        pen.color = withAlpha(color, shape.term.hue == Hue::Ink ? 0.42 : 0.65);
        pen.depth = 1;
    }
    return pen;
}

std::vector<Vec2> diamond(const Vec2& at, double radius) {
    return {at + Vec2(radius, 0), at + Vec2(0, radius), at - Vec2(radius, 0), at - Vec2(0, radius)};
}

} // namespace

double markerRadius(const Shape& shape, double scale) {
    constexpr std::array radii{9.0, 3.8, 7.5, 7.0, 2.5};
    return radii.at(static_cast<std::size_t>(shape.role)) * shape.emphasis * scale;
}

ShapePainter::ShapePainter(Canvas& canvas, const Shape& shape, double opacity, std::span<const Disc> markers)
    : canvas_(canvas), projector_(canvas.projector), theme_(canvas.style.theme), shape_(shape), markers_(markers),
      scale_(canvas.style.scale), color_(withAlpha(theme_(shape.term.hue), opacity)),
      pen_(penFor(shape, color_, canvas.style)) {}

Pen ShapePainter::penOfWidth(double width, double opacity) const {
    return {withAlpha(pen_.color, opacity), width * scale_, pen_.dash, pen_.onTop};
}

Vec2 ShapePainter::outward(const Vec2& pixel) const {
    return directionOf(directionOf(pixel - projector_.viewport.center()) + Vec2(0, -0.8), {0, -1});
}

ShapePainter::Candidates ShapePainter::candidatesAlong(const std::vector<Vec2>& path) const {
    Candidates candidates;
    const double length = lengthOf(path);
    if (path.size() < 2)
        return candidates;
    // A line of zero length gets a label only if the label shows its value.
    if (length < 4 * scale_)
        return shape_.labelled == Labelled::SymbolAndValue ? candidatesAround(path.front(), 10 * scale_, {0, 1})
                                                           : candidates;
    for (const double share : {0.5, 0.38, 0.62, 0.26, 0.74}) {
        double left = share * length;
        std::size_t i = 1;
        for (; i + 1 < path.size() && left > glm::distance(path[i - 1], path[i]); ++i)
            left -= glm::distance(path[i - 1], path[i]);
        const Vec2 along = directionOf(path[i] - path[i - 1]);
        const Vec2 at = path[i - 1] + left * along;
        // The outside of a curve, or of the figure, has more room.
        const Vec2 preferred =
            directionOf(path.size() > 2 ? at - (path.front() + path.back()) / 2.0 : Vec2(0), outward(at));
        for (const Vec2& side : {perpendicular(along), -perpendicular(along)})
            candidates.push_back({at, side, pen_.width / 2 + 4 * scale_,
                                  1.5 * std::abs(share - 0.5) + (glm::dot(side, preferred) < 0 ? 0.2 : 0)});
    }
    return candidates;
}

double ShapePainter::markerRadiusAt(const Vec3& view) const {
    if (!projector_.inFront(view))
        return 0;
    const Vec2 pixel = projector_.toScreen(view);
    double radius = 0;
    for (const Disc& marker : markers_)
        if (glm::distance(marker.center, pixel) < scale_)
            radius = std::max(radius, marker.radius);
    return radius;
}

/// Paints a point's marker: a ringed disc for an input, a diamond for a result, a cross for a wrong answer, and a plain
/// dot for an intermediate value.
void ShapePainter::paintMarker(const Vec2& at, double radius, const Color& color) {
    const Color paper = withAlpha(theme_.paper, color.a);
    const double rim = 1.5 * scale_;
    const auto add = [&](decltype(Mark::form) form) {
        canvas_.add(Layer::Marker, std::move(form), shape_.role == Role::Input ? 1 : 0);
    };
    if (shape_.role == Role::Input) {
        add(Disc{at, radius - rim / 2, paper});
        // The ring goes over any result that lands here, so that the input can still be found.
        canvas_.add(Layer::Marker, Stroke{closed(circleAround(at, radius - rim / 2)), rim, color}, -1);
        add(Disc{at, 0.62 * radius, color});
    } else if (shape_.role == Role::Result && shape_.isDashed) {
        add(Stroke{closed(diamond(at, radius - rim / 2)), 1.2 * rim, color});
    } else if (shape_.role == Role::Result) {
        add(Fill{diamond(at, radius + rim), paper});
        add(Fill{diamond(at, radius), color});
    } else if (shape_.role == Role::Wrong) {
        for (const auto& [width, ink] : {std::pair{3.4 * rim, paper}, std::pair{1.8 * rim, color}})
            for (const Vec2& arm : {Vec2(0.7, 0.7), Vec2(0.7, -0.7)})
                add(Stroke{{at - radius * arm, at + radius * arm}, width, ink});
    } else {
        add(Disc{at, radius, color});
    }
}

ShapePainter::Candidates ShapePainter::operator()(const Dot& dot) {
    const Vec3 view = projector_.toView(dot.at);
    if (!projector_.shows(dot.at))
        return shape_.role == Role::Working || shape_.labelled == Labelled::No ? Candidates()
                                                                               : paintOffscreenArrow(view);
    const double radius = markerRadius(shape_, scale_);
    const Vec2 at = projector_.toScreen(view);
    const bool dimmed = shape_.role != Role::Input && !shape_.isOnTop && canvas_.occlusion.hides(view);
    canvas_.glow({at, at}, 2 * radius);
    paintMarker(at, radius, dimmed ? blend(color_, theme_.paper, 0.35) : color_);
    return candidatesAround(at, radius + 4 * scale_, outward(at));
}

/// Paints an arrow at the edge of the viewport, pointing toward a point that is off screen.
ShapePainter::Candidates ShapePainter::paintOffscreenArrow(const Vec3& view) {
    if (!math::isFinite(view))
        return {};
    const Vec3 safe = math::rescaled(Vec3(view.x, view.y, 0));
    const Vec2 direction = directionOf({safe.x, -safe.y}, {0, 1});
    const Vec2 room = glm::max(projector_.viewport.size() / 2.0 - 6 * scale_, Vec2(1));
    Vec2 tip = projector_.viewport.center() +
               direction / std::max(std::abs(direction.x) / room.x, std::abs(direction.y) / room.y);
    const auto covers = [&](const Rect& area) { return area.grown(8 * scale_).contains(tip); };
    for (int tries = 0; tries < 40 && std::any_of(canvas_.covered.begin(), canvas_.covered.end(), covers); ++tries)
        tip -= 6 * scale_ * direction;
    const Vec2 base = tip - 17 * scale_ * direction;
    const Vec2 wing = 8 * scale_ * perpendicular(direction);
    canvas_.glow(closed({tip, base + wing, base - wing}), 0);
    canvas_.add(Layer::Marker, Fill{{tip, base + wing, base - wing}, color_});
    return candidatesAround(base, 10 * scale_, -direction);
}

ShapePainter::Candidates ShapePainter::operator()(const Note& note) {
    if (!projector_.shows(note.at))
        return {};
    const Vec2 at = *projector_.project(note.at);
    return note.isCentred ? Candidates{{at, Vec2(0), 0, 0}} : candidatesAround(at, 13 * scale_, {0, 1});
}

ShapePainter::Candidates ShapePainter::operator()(const Segment& segment) {
    return (*this)(Polyline{{segment.from, segment.to}});
}

ShapePainter::Candidates ShapePainter::operator()(const Polyline& line) {
    return candidatesAlong(canvas_.line(canvas_.toView(line.points), pen_));
}

ShapePainter::Candidates ShapePainter::operator()(const Ray& ray) {
    const Vec3 from = projector_.toView(ray.from);
    const Vec3 far =
        from + 1000 * (1 + math::norm(from)) * math::unit(projector_.directionToView(math::rescaled(ray.direction)));
    return candidatesAlong(canvas_.line(std::array{from, far}, pen_));
}

ShapePainter::Candidates ShapePainter::operator()(const Arrow& arrow) {
    const Vec3 from = projector_.toView(arrow.from);
    Vec3 tip = projector_.toView(arrow.to);
    const double clearance = markerRadiusAt(tip);
    if (const double length = math::norm(tip - from); clearance > 0 && length > 0)
        tip = glm::mix(tip, from, std::min(clearance * projector_.pixelAt(tip) / length, 0.3));
    const auto shaft = canvas_.line(std::array{from, canvas_.arrowhead(from, tip, pen_)}, pen_);
    Candidates candidates = candidatesAlong(shaft);
    if (shaft.empty() || clearance > 0 || math::norm(tip - from) < projector_.pixelAt(tip) ||
        !projector_.shows(arrow.to))
        return candidates;

    const Vec2 end = projector_.toScreen(tip);
    for (LabelCandidate& candidate : candidates)
        candidate.cost += 0.5;
    const Candidates atTip =
        candidatesAround(end, (shape_.role == Role::Input ? 11 : 6) * scale_, directionOf(end - shaft.front()));
    candidates.insert(candidates.end(), atTip.begin(), atTip.end());
    return candidates;
}

ShapePainter::Candidates ShapePainter::operator()(const Arc& arc) {
    std::vector<Vec3> points = canvas_.toView(pointsAlong(arc));
    if (arc.arrowhead && projector_.inFront(points.back())) {
        // The head replaces the last stretch of the curve, and points along that stretch.
        const Vec3 end = points.back();
        const double clearance = markerRadiusAt(end) * projector_.pixelAt(end);
        while (points.size() > 3 && math::norm(points.back() - end) < clearance)
            points.pop_back();
        const Vec3 tip = points.back();
        const double headRoom = 2 * (7 * scale_ + 3 * pen_.width) * projector_.pixelAt(tip);
        const auto start = std::find_if(points.rbegin(), points.rend() - 1,
                                        [&](const Vec3& p) { return math::norm(p - tip) > headRoom; });
        const Vec3 stop = canvas_.arrowhead(*start, tip, pen_);
        while (points.size() > 1 && math::norm(points.back() - tip) <= math::norm(stop - tip))
            points.pop_back();
        points.push_back(stop);
    }
    return candidatesAlong(canvas_.line(points, pen_));
}

ShapePainter::Candidates ShapePainter::operator()(const RightAngle& mark) {
    const Vec3 corner = projector_.toView(mark.corner);
    const Vec3 toA = projector_.toView(mark.a) - corner;
    const Vec3 toB = projector_.toView(mark.b) - corner;
    const double pixel = projector_.pixelAt(corner);
    const double side = std::min((13 * scale_ + 0.6 * markerRadiusAt(corner)) * pixel,
                                 0.5 * std::min(math::norm(toA), math::norm(toB)));
    if (projector_.inFront(corner) && side > 2 * pixel) {
        const Vec3 a = side * math::unit(toA);
        const Vec3 b = side * math::unit(toB);
        canvas_.line(std::array{corner + a, corner + a + b, corner + b}, penOfWidth(1.4));
    }
    return {};
}

ShapePainter::Candidates ShapePainter::operator()(const Tick& tick) {
    if (!projector_.shows(tick.at))
        return {};
    const Vec3 view = projector_.toView(tick.at);
    const Vec2 at = projector_.toScreen(view);
    const Vec3 ahead =
        view + projector_.pixelAt(view) * math::unit(projector_.directionToView(math::rescaled(tick.direction)));
    Vec2 across = perpendicular(directionOf(projector_.toScreen(ahead) - at));
    across *= across.y < 0 ? -1 : 1;
    const std::vector ends{at - 7 * scale_ * across, at + 7 * scale_ * across};
    canvas_.glow(ends, pen_.width);
    canvas_.add(Layer::Line, Stroke{ends, 1.6 * scale_, pen_.color});
    return {{at, across, 11 * scale_, 0}, {at, -across, 11 * scale_, 0.6}};
}

ShapePainter::Candidates ShapePainter::operator()(const Crowd& crowd) {
    // Points that are part of the result are also larger, so that colour is not the only cue.
    const bool isResult = shape_.role == Role::Result;
    const bool few = crowd.points.size() <= 2000;
    // A dense crowd is paler, or it would bury the figure.
    const Color color = blend(color_, theme_.paper, (isResult ? 0 : 0.5) + (few ? 0 : isResult ? 0.4 : 0.12));
    PointCloud specks{{}, std::max(1.0, std::round((isResult && crowd.points.size() < 8000 ? 2 : 1) * scale_)), color};
    specks.points.reserve(few ? 0 : crowd.points.size());
    for (const Vec3& point : crowd.points) {
        const auto pixel = projector_.project(point);
        if (!pixel || !projector_.viewport.contains(*pixel))
            continue;
        if (few)
            canvas_.add(Layer::Crowd, Disc{*pixel, (isResult ? 3 : 1.9) * scale_, color});
        else
            specks.points.emplace_back(*pixel);
    }
    if (!few)
        canvas_.add(Layer::Crowd, std::move(specks));
    return {};
}

} // namespace vl
