#include "app/view/framing.hpp"

#include "scenes/math/angle.hpp"

namespace vl {
namespace {

std::vector<Vec3> sphereExtent(const Vec3& center, double radius) {
    std::vector<Vec3> points;
    for (int i = 0; i < 27; ++i)
        if (const Vec3 direction = glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1; !math::isZero(direction))
            points.push_back(center + 1.03 * radius * glm::normalize(direction));
    return points;
}

std::vector<Vec3> coneExtent(const Cone& cone) {
    std::vector<Vec3> points{cone.apex, cone.apex + cone.length * cone.axis};
    for (const double share : {0.5, 0.75, 1.0}) {
        const double angle = share * cone.halfAngle;
        const Circle ring{cone.apex + cone.length * std::cos(angle) * cone.axis, cone.axis,
                          cone.length * std::sin(angle)};
        const std::vector<Vec3> around = ring.points(12);
        points.insert(points.end(), around.begin(), around.end());
    }
    return points;
}

std::vector<Vec3> extentOf(const Geometry& geometry) {
    using Points = std::vector<Vec3>;
    return std::visit(
        Overloaded{[](const Dot& dot) { return Points{dot.at}; }, [](const Note& note) { return Points{note.at}; },
                   [](const Segment& line) {
                       return Points{line.from, line.to};
                   },
                   [](const Arrow& arrow) {
                       return Points{arrow.from, arrow.to};
                   },
                   [](const Polyline& line) { return line.points; },
                   [](const Polygon& polygon) { return polygon.corners; },
                   [](const Quad& quad) { return quad.corners(); }, [](const Arc& arc) { return pointsAlong(arc); },
                   [](const Sphere& sphere) { return sphereExtent(sphere.center, sphere.radius); },
                   [](const Model& model) { return sphereExtent(model.at, model.size); },
                   [](const Box& box) { return Points(box.corners.begin(), box.corners.end()); },
                   [](const Capsule& capsule) {
                       Points points = sphereExtent(capsule.from, capsule.radius);
                       for (const Vec3& point : sphereExtent(capsule.to, capsule.radius))
                           points.push_back(point);
                       return points;
                   },
                   [](const Cone& cone) { return coneExtent(cone); }, [](const auto&) { return Points(); }},
        geometry);
}

struct BoundingSphere {
    Vec3 center;
    double radius;
};

BoundingSphere boundsOf(std::span<const Vec3> points) {
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {(low + high) / 2.0, math::norm(high - low) / 2};
}

Camera fitToArea(Camera camera, std::span<const Vec3> points, const Axes& world, const Rect& viewport,
                 const Rect& area) {
    const BoundingSphere bounds = boundsOf(points);
    const bool onePoint = bounds.radius <= math::negligibleLength(bounds.center);
    const double radius = onePoint ? std::max(3.0, 1e-6 * math::norm(bounds.center)) : bounds.radius;
    camera.moveTo(bounds.center, 5 * radius);
    if (onePoint)
        return camera;

    // Perspective makes the fit nonlinear, but a few rounds of measuring and correcting settle it.
    const Vec2 room = glm::max(area.size(), Vec2(1));
    for (int round = 0; round < 6; ++round) {
        const Projector projector = camera.projector(world, viewport);
        std::vector<Vec2> pixels;
        for (const Vec3& point : points)
            pixels.push_back(projector.toScreen(projector.toView(point)));
        const Rect seen = Rect::bounding(pixels);
        const double excess = std::max(seen.size().x / room.x, seen.size().y / room.y);
        const double distance = std::clamp(camera.distance() * excess, 2.2 * radius, 1000 * radius);
        camera.pan(projector, viewport.center() - seen.center());
        camera.moveTo(camera.focus(), distance);
        camera.pan(camera.projector(world, viewport), area.center() - viewport.center());
    }
    return camera;
}

} // namespace

std::vector<Vec3> pointsToFrame(const Figure& figure, const std::optional<Sphere>& also) {
    std::vector<Vec3> points = also ? extentOf(*also) : std::vector<Vec3>();
    std::vector<Vec3> derived;
    for (const Shape& shape : figure.drawing()) {
        const bool isLine = std::holds_alternative<Segment>(shape.geometry);
        if (shape.isFramed)
            for (const Vec3& point : extentOf(shape.geometry))
                if (math::isFinite(point))
                    (shape.role == Role::Input && !isLine ? points : derived).push_back(point);
    }
    if (points.empty())
        points.emplace_back(0);

    const BoundingSphere inputs = boundsOf(points);
    const double reach = 5 * (inputs.radius > math::negligibleLength(inputs.center) ? inputs.radius : figure.span());
    for (const Vec3& point : derived)
        if (math::norm(point - inputs.center) <= reach)
            points.push_back(point);
    for (Vec3& point : points)
        point = figure.motion()(point);
    return points;
}

Camera frameCamera(Camera camera, std::span<const Vec3> points, const Axes& world, const Rect& viewport,
                   const Rect& area, std::span<const Rect> obstacles) {
    const Camera whole = fitToArea(camera, points, world, viewport, area);
    const Projector projector = whole.projector(world, viewport);
    for (const Rect& obstacle : obstacles) {
        const auto covered = [&](const Vec3& point) {
            return obstacle.contains(projector.toScreen(projector.toView(point)));
        };
        if (std::none_of(points.begin(), points.end(), covered))
            continue;

        // Try the space beside the obstacle and the space above or below it, and keep the larger figure.
        Rect beside = area;
        Rect above = area;
        if (obstacle.center().x < viewport.center().x)
            beside.min.x = obstacle.max.x;
        else
            beside.max.x = obstacle.min.x;
        if (obstacle.min.y > viewport.min.y)
            above.max.y = std::min(area.max.y, obstacle.min.y);
        else
            above.min.y = std::max(area.min.y, obstacle.max.y);
        std::vector<Rect> others(obstacles.begin(), obstacles.end());
        std::erase(others, obstacle);
        const Camera first = frameCamera(camera, points, world, viewport, beside, others);
        const Camera second = frameCamera(camera, points, world, viewport, above, others);
        return first.distance() <= second.distance() ? first : second;
    }
    return whole;
}

} // namespace vl
