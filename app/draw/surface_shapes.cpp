#include "app/draw/meshes.hpp"
#include "app/draw/shape_painter.hpp"

namespace vl {
namespace {

bool showsFront(const Quad& quad, const Projector& projector) {
    return glm::dot(projector.directionToView(quad.normal), projector.towardEye(projector.toView(quad.center))) >= 0;
}

bool isTranslucent(const Shape& shape) {
    return shape.isDashed || shape.role == Role::Wrong;
}

} // namespace

void addOccluder(const Shape& shape, Canvas& canvas) {
    const Projector& projector = canvas.projector;
    if (isTranslucent(shape) || shape.role == Role::Guide)
        return;
    std::visit(Overloaded{[&](const Quad& quad) {
                              if (!quad.cullBack || showsFront(quad, projector))
                                  canvas.occlusion.addFace(canvas.toView(quad.corners()));
                          },
                          [&](const Sphere& sphere) {
                              canvas.occlusion.addSphere(projector.toView(sphere.center),
                                                         sphere.radius / projector.distance);
                          },
                          [&](const Model& model) {
                              for (const MeshFace& face : facesInViewSpace(model, projector))
                                  canvas.occlusion.addFace(face.corners);
                          },
                          [](const auto&) {}},
               shape.geometry);
}

std::vector<Vec2> ShapePainter::strokeLoop(std::vector<Vec3> corners, const Pen& pen) {
    corners.push_back(corners.front());
    return canvas_.line(corners, pen);
}

void ShapePainter::fillTranslucent(std::vector<Vec3> corners, const Color& color) {
    canvas_.add(Layer::Translucent, Fill{canvas_.clipper.polygon(std::move(corners)), color});
}

int ShapePainter::segmentCount(const Circle& circle) const {
    const double wanted = 7 * std::sqrt(circle.radius / std::abs(projector_.pixelAt(circle.center)));
    return wanted < 360 ? std::max(static_cast<int>(wanted), 16) : 360;
}

ShapePainter::Candidates ShapePainter::operator()(const Polygon& polygon) {
    const std::vector<Vec3> corners = canvas_.toView(polygon.corners);
    fillTranslucent(corners, withAlpha(color_, shape_.role == Role::Guide ? 0.05 : 0.17));
    if (polygon.outlined)
        return candidatesAlong(strokeLoop(corners, pen_));
    canvas_.glow(closed(canvas_.clipper.polygon(corners)), -4 * scale_);
    return {};
}

ShapePainter::Candidates ShapePainter::operator()(const Quad& quad) {
    const std::vector<Vec3> corners = canvas_.toView(quad.corners());
    const bool front = showsFront(quad, projector_);
    if (!front && quad.cullBack) {
        Pen outline = penOfWidth(1.2, 0.6);
        outline.dash = 6 * scale_;
        return candidatesAlong(strokeLoop(corners, outline));
    }

    // The front is tinted and ruled in squares. The back is grey and hatched.
    const Color color = front ? color_ : withAlpha(theme_(Hue::Grey), color_.a);
    fillTranslucent(corners, withAlpha(color, 0.15));
    const auto rule = [&](const Vec2& a, const Vec2& b) {
        for (auto& run : canvas_.clipper.path(canvas_.toView({quad.at(a.x, a.y), quad.at(b.x, b.y)})))
            canvas_.add(Layer::Translucent, Stroke{std::move(run), scale_, withAlpha(color, front ? 0.16 : 0.25)});
    };
    if (front) {
        for (const double k : {-0.5, 0.0, 0.5}) {
            rule({k, -1}, {k, 1});
            rule({-1, k}, {1, k});
        }
    } else {
        for (int i = -7; i <= 7; ++i)
            rule({std::max(-1.0, i / 4.0 - 1), std::max(-1.0, -i / 4.0 - 1)},
                 {std::min(1.0, i / 4.0 + 1), std::min(1.0, 1 - i / 4.0)});
    }
    return candidatesAlong(strokeLoop(corners, penOfWidth(1.5, 0.8)));
}

ShapePainter::Candidates ShapePainter::operator()(const Sphere& sphere) {
    const Vec3 center = projector_.toView(sphere.center);
    const double radius = sphere.radius / projector_.distance;
    if (!sphere.solid && shape_.role == Role::Input) {
        const Circle equator{center, projector_.directionToView(canvas_.worldUp), radius};
        strokeLoop(equator.points(std::max(segmentCount(equator), 72)), penOfWidth(1.1, 0.6));
    }
    const auto outline = projector_.outline(center, radius);
    if (!outline)
        return {};

    const std::vector<Vec3> around = outline->points(segmentCount(*outline));
    std::vector<Vec2> pixels = canvas_.clipper.polygon(around);
    if (pixels.empty())
        return {};
    const Rect bounds = Rect::bounding(pixels);
    Vec2 bright = bounds.center() - 0.17 * bounds.size();
    if (distanceToArea(bright, pixels) > 0)
        bright = pixels.front();
    if (sphere.solid) {
        const Color white{1, 1, 1, color_.a};
        const Color black{0, 0, 0, color_.a};
        canvas_.glow(closed(pixels), 0);
        canvas_.add(Layer::Solid,
                    Fill{std::move(pixels), blend(color_, black, 0.15), {{bright, blend(color_, white, 0.45)}}},
                    center.z);
        return candidatesAround(bounds.center(), bounds.size().x / 2 + 4 * scale_, {0, -1});
    }
    canvas_.add(Layer::Translucent,
                Fill{std::move(pixels), withAlpha(color_, 0.2), {{bright, withAlpha(color_, 0.03)}}});
    Pen pen = penOfWidth(1.8);
    pen.onTop = true;
    return candidatesAlong(strokeLoop(around, pen));
}

ShapePainter::Candidates ShapePainter::operator()(const Capsule& capsule) {
    std::vector<Vec2> pixels;
    const double radius = capsule.radius / projector_.distance;
    const Vec3 axis = projector_.directionToView(math::rescaled(capsule.to - capsule.from));
    for (const Vec3& end : canvas_.toView({capsule.from, capsule.to})) {
        if (const auto outline = projector_.outline(end, radius)) {
            const std::vector<Vec2> more = canvas_.clipper.polygon(outline->points(segmentCount(*outline)));
            pixels.insert(pixels.end(), more.begin(), more.end());
        }
        if (const Circle seam{end, math::isZero(axis) ? Vec3(0, 1, 0) : math::unit(axis), radius}; radius > 0)
            strokeLoop(seam.points(segmentCount(seam)), penOfWidth(1, 0.3));
    }
    pixels = convexHull(std::move(pixels));
    if (pixels.size() < 3)
        return {};
    canvas_.glow(closed(pixels), 1.5 * scale_);
    canvas_.add(Layer::HiddenLine, Stroke{closed(pixels), 1.3 * scale_, withAlpha(pen_.color, 0.7), pen_.dash});
    canvas_.add(Layer::Translucent, Fill{pixels, withAlpha(color_, 0.1)});
    return candidatesAlong(closed(pixels));
}

ShapePainter::Candidates ShapePainter::operator()(const Box& box) {
    const std::vector<Vec3> corners = canvas_.toView({box.corners.begin(), box.corners.end()});
    Vec3 middle(0);
    for (const Vec3& corner : corners)
        middle += corner / 8.0;

    // Each front-facing face is stored as a mask, with one bit for each of its corners.
    std::vector<unsigned> seenFaces;
    std::vector<Vec2> pixels;
    for (unsigned face = 0; face < 6; ++face) {
        const unsigned first = (face / 3) << (face % 3);
        const unsigned u = 1U << ((face + 1) % 3);
        const unsigned v = 1U << ((face + 2) % 3);
        const MeshFace side{{corners[first], corners[first + u], corners[first + u + v], corners[first + v]}, 0};
        const Vec3 normal = unitNormalOf(side);
        const double outward = glm::dot(normal, side.corners[0] - middle);
        // Both sides of a flat box count as front-facing.
        if (outward * glm::dot(normal, projector_.towardEye(side.corners[0])) < 0 && std::abs(outward) > 1e-9)
            continue;
        seenFaces.push_back(1U << first | 1U << (first + u) | 1U << (first + v) | 1U << (first + u + v));
        const std::vector<Vec2> more = canvas_.clipper.polygon(side.corners);
        pixels.insert(pixels.end(), more.begin(), more.end());
        if (!isTranslucent(shape_))
            fillTranslucent(side.corners, withAlpha(color_, (shape_.role == Role::Guide ? 0.5 : 1) *
                                                                (0.15 - 0.09 * std::abs(normal.y))));
    }
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned to : {from | 1U, from | 2U, from | 4U}) {
            const unsigned ends = 1U << from | 1U << to;
            const bool seen =
                std::any_of(seenFaces.begin(), seenFaces.end(), [&](unsigned face) { return (face & ends) == ends; });
            Pen pen = seen ? penOfWidth(1.5, 0.9) : penOfWidth(1, 0.35);
            // This depth puts the edge under any arrow that runs along it.
            pen.depth = 1;
            if (to != from)
                canvas_.line(std::array{corners[from], corners[to]}, pen);
        }
    }
    pixels = convexHull(std::move(pixels));
    return pixels.size() < 3 ? Candidates() : candidatesAlong(closed(pixels));
}

ShapePainter::Candidates ShapePainter::operator()(const Cone& cone) {
    const Vec3 apex = projector_.toView(cone.apex);
    const Vec3 axis = projector_.directionToView(cone.axis);
    const double length = cone.length / projector_.distance;
    const auto ring = [&](double angle) {
        return Circle{apex + length * std::cos(angle) * axis, axis, length * std::sin(angle)};
    };
    const Circle rim = ring(cone.halfAngle);
    const std::vector<Vec3> rimPoints = rim.points(segmentCount(rim));

    // The silhouette is the convex hull of the apex, the rim, and the part of the whole sphere's silhouette that lies
    // on the cap. That holds past 90° too: the hollow then lies behind the rim, and is never seen from the side.
    std::vector<Vec2> pixels = canvas_.clipper.polygon(rimPoints);
    const auto include = [&](std::vector<Vec3> face) {
        const auto more = canvas_.clipper.polygon(std::move(face));
        pixels.insert(pixels.end(), more.begin(), more.end());
    };
    for (std::size_t i = 0; i < rimPoints.size(); ++i)
        include({apex, rimPoints[i], rimPoints[(i + 1) % rimPoints.size()]});
    if (const auto outline = projector_.outline(apex, length)) {
        std::vector<Vec3> onCap = outline->points(2 * segmentCount(*outline));
        std::erase_if(onCap,
                      [&](const Vec3& p) { return glm::dot(p - apex, axis) < length * std::cos(cone.halfAngle); });
        include(std::move(onCap));
    }
    pixels = convexHull(std::move(pixels));
    if (pixels.size() >= 3) {
        canvas_.glow(closed(pixels), 1.5 * scale_);
        canvas_.add(Layer::HiddenLine, Stroke{closed(pixels), 1.5 * scale_, pen_.color, pen_.dash});
        canvas_.add(Layer::Translucent, Fill{pixels, withAlpha(color_, shape_.role == Role::Wrong ? 0.05 : 0.11)});
    }

    if (shape_.role == Role::Input) {
        for (const double share : {1.0 / 3, 2.0 / 3}) {
            const Circle parallel = ring(share * cone.halfAngle);
            strokeLoop(parallel.points(segmentCount(parallel)), penOfWidth(1, 0.3));
        }
        for (const Vec3& point : rim.points(8))
            canvas_.line(std::array{apex, point}, penOfWidth(1, 0.25));
    }
    return candidatesAlong(strokeLoop(rimPoints, penOfWidth(1.6)));
}

ShapePainter::Candidates ShapePainter::operator()(const Model& model) {
    const bool translucent = isTranslucent(shape_);
    const double depth = projector_.toView(model.at).z - (translucent ? 1e-6 : 0);
    const Vec3 light = glm::normalize(Vec3(-0.4, 0.7, -0.6));
    const Color white{1, 1, 1, color_.a};
    const Color black{0, 0, 0, color_.a};

    std::vector<Vec2> all;
    for (MeshFace& face : facesBackToFront(model, projector_)) {
        const double tone = face.tone + 0.3 * (std::abs(glm::dot(unitNormalOf(face), light)) - 0.6);
        std::vector<Vec2> pixels = canvas_.clipper.polygon(std::move(face.corners));
        if (pixels.empty())
            continue;
        all.insert(all.end(), pixels.begin(), pixels.end());
        const Color shade = blend(color_, tone > 0 ? white : black, std::abs(tone));
        canvas_.glow(closed(pixels), 0);
        canvas_.add(Layer::Solid, Fill{pixels, translucent ? withAlpha(blend(shade, theme_.paper, 0.68), 0.7) : shade},
                    depth);
        canvas_.add(Layer::Solid,
                    Stroke{closed(std::move(pixels)), scale_,
                           translucent ? withAlpha(color_, 0.85) : blend(color_, black, 0.4)},
                    depth);
    }
    if (all.empty())
        return {};
    const Rect bounds = Rect::bounding(all);
    Candidates candidates = candidatesAround(bounds.center(), 0, {0, 1});
    for (LabelCandidate& candidate : candidates) {
        for (const Vec2& pixel : all)
            candidate.gap = std::max(candidate.gap, glm::dot(pixel - candidate.at, candidate.direction) + 4 * scale_);
        candidate.at += (candidate.gap - 4 * scale_) * candidate.direction;
        candidate.gap = 4 * scale_;
    }
    return candidates;
}

} // namespace vl
