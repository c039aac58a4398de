#include "app/gizmo/handle.hpp"

#include "app/draw/picture.hpp"
#include "app/view/clip.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {
namespace {

// These sizes are in design units, which are pixels at 100% zoom.
constexpr double arrowStart = 16;
constexpr double arrowLength = 74;
constexpr double shortestArrow = 28;
/// An axis arrow or a plane handle keeps this far from the edge of the viewport.
constexpr double edgeClearance = 5;
constexpr double ringRadius = 56;
/// A knob stays this far from the point that it measures from, so that a length of 0 can be dragged open.
constexpr double knobClearance = 24;

/// Returns a handle's opacity: 0 while `stability` is below `threshold`, rising to 1 at twice that.
double fade(double stability, double threshold) {
    return std::clamp(stability / threshold - 1, 0.0, 1.0);
}

class HandleBuilder {
public:
    HandleBuilder(const Values& values, std::size_t input, const Projector& projector,
                  std::optional<std::size_t> selection, double scale, std::vector<Handle>& handles)
        : values_(values), input_(input), hue_(values.spec(input).hue), projector_(projector), selection_(selection),
          selected_(selection == input), scale_(scale), handles_(handles) {}

    void operator()(Nothing) {
        if (!values_.spec(input_).isPoint())
            return;
        const Vec3 point = std::get<Vec3>(values_.at(input_));
        marker(point, "Drag to move it. Click for its axis and plane handles.");
        if (!selected_)
            return;
        const Mat3 axes(1);
        for (int i = 0; i < 3; ++i) {
            const Hue hue = hueOfAxis(i);
            arrow(point, axes[i], hue);
            tile(point, axes[(i + 1) % 3], axes[(i + 2) % 3], hue);
        }
    }

    void operator()(const Quad& quad) {
        const Vec3 tip = quad.center + quad.normalLength() * quad.normal;
        marker(quad.center, "Drag to move the plane. Click for more handles.");
        knob(tip, DirectionMove{quad.center, quad.normal, quad.normalLength()}, HandleShape::Knob,
             "Drag the normal's tip to tilt the plane.");
        if (math::isZero(std::get<Plane>(values_.at(input_)).normal))
            return;
        add(LineMove{quad.center, quad.normal}, HandleShape::Outline, pixelsOf({quad.center, tip}), hue_,
            "Drag to slide the plane along its normal.", stabilityOfAxis(quad.center, quad.normal));
        for (const Vec3& corner : quad.corners()) {
            const Vec3 diagonal = math::unit(corner - quad.center);
            knob(corner, LineMove{corner, diagonal, 1 / std::numbers::sqrt2}, HandleShape::Corner,
                 "Drag to resize the quad. The plane itself has no edges.", stabilityOfAxis(corner, diagonal));
        }
        if (!selected_)
            return;
        tile(quad.center, quad.tangent, quad.bitangent(), hue_);
        for (const Vec3& axis : {quad.tangent, quad.bitangent()})
            ring(quad.center, axis, hue_);
    }

    void operator()(const TipAnchor& anchor) {
        const Vec3 value = std::get<Vec3>(values_.at(input_));
        const Vec3 direction = math::isZero(value) ? values_.convention().world.up : math::unit(value);
        knob(anchor.origin + anchor.length * direction, DirectionMove{anchor.origin, direction, anchor.length},
             HandleShape::Knob, "Drag the tip to turn it. Click for its rings.");
        // A ring around the direction itself would rotate nothing.
        for (int i = 0; selected_ && i < 3; ++i)
            if (std::abs(direction[i]) < 0.999)
                ring(anchor.origin, Mat3(1)[i], hueOfAxis(i));
    }

    void operator()(const RingAnchor& anchor) {
        if (anchor.shownWith && !selected_ && selection_ != anchor.shownWith)
            return;
        if (const auto* orientation = std::get_if<Quat>(&values_.at(input_))) {
            if (const auto center = pixelsOf({anchor.center}); !center.empty())
                add(Trackball{anchor.center, worldLength(anchor.center, ringRadius)}, HandleShape::Ball,
                    circleAround(center[0], ringRadius * scale_), hue_,
                    "Drag to roll it freely, or drag a ring to turn it about one axis.");
            for (int i = 0; i < 3; ++i)
                ring(anchor.center, math::rotationMatrix(*orientation)[i], hueOfAxis(i));
            return;
        }
        // Euler angles get gimbal rings. Each ring is rotated by the factors to its left in the product, and lies
        // inside their rings.
        const Vec3 degrees = std::get<Vec3>(values_.at(input_));
        Mat3 carried(1);
        double radius = 1.25 * ringRadius;
        for (const math::EulerFactor factor : values_.scene().eulerOrder(values_)) {
            ring(anchor.center, static_cast<double>(factor.sign) * carried[factor.axis], hueOfAxis(factor.axis), radius,
                 factor.axis);
            carried *= math::factorMatrix(degrees, factor);
            radius -= 0.18 * ringRadius;
        }
    }

    void operator()(const GimbalAnchor& anchor) {
        constexpr std::string_view hint = "Drag the ring to change this one angle.";
        const math::EulerOrder order = values_.scene().eulerOrder(values_);
        Mat3 carried(1);
        double radius = anchor.radius;
        for (const math::EulerFactor factor : order) {
            carried *= math::factorMatrix(std::get<Vec3>(values_.at(input_)), factor);
            const Vec3 axis = static_cast<double>(factor.sign) * carried[factor.axis];
            // The knob sits halfway between two of the gimbal's axes, where no other handle is.
            const Vec3 grip = radius * glm::normalize(carried[(factor.axis + 1) % 3] + carried[(factor.axis + 2) % 3]);
            add(AxisRotation{anchor.center, axis, radius, factor.axis, grip}, HandleShape::Knob,
                pixelsOf({anchor.center + grip}), hueOfAxis(factor.axis), hint);
            add(AxisRotation{anchor.center, axis, radius, factor.axis}, HandleShape::Outline,
                pixelsOf(pointsAlong({anchor.center, grip, axis, 2 * pi})), hueOfAxis(factor.axis), hint);
            radius -= anchor.inward;
        }
    }

    void operator()(const AxesAnchor& anchor) {
        for (int i = 0; i < 3; ++i) {
            const Vec3 axis = math::unit(anchor.axes[i]);
            const double reach = std::get<Vec3>(values_.at(input_))[i] * math::norm(anchor.axes[i]);
            const double clearance = worldLength(anchor.origin, knobClearance);
            const Vec3 end = anchor.origin + std::copysign(std::max(std::abs(reach), clearance), reach) * axis;
            add(LineMove{end, axis, 1 / math::norm(anchor.axes[i]), i}, HandleShape::Corner, pixelsOf({end}),
                hueOfAxis(i), "Drag to stretch it along this axis.", stabilityOfAxis(end, axis));
        }
    }

    void operator()(const RadiusAnchor& anchor) {
        constexpr std::string_view hint = "Drag the outline to change the radius.";
        const double radius = std::max(std::get<double>(values_.at(input_)), worldLength(anchor.center, knobClearance));
        const auto outline = projector_.outline(projector_.toView(anchor.center), radius / projector_.distance);
        if (!outline)
            return;
        const Vec3 lowerRight = math::unit(math::partAcross(Vec3(1, -0.7, 0), outline->normal));
        knob(projector_.toWorld(outline->center + outline->radius * lowerRight), RadiusChange{anchor.center},
             HandleShape::Knob, hint);
        std::vector<Vec3> around = outline->points(128);
        around.push_back(around.front());
        for (auto& run : Clipper(projector_, 0).path(around))
            add(RadiusChange{anchor.center}, HandleShape::Outline, std::move(run), hue_, hint);
    }

    void operator()(const ReachAnchor& anchor) {
        const double rate = anchor.opensBothWays ? 2 : 1;
        const Vec3 end = anchor.origin + anchor.direction * std::max(std::get<double>(values_.at(input_)) / rate,
                                                                     worldLength(anchor.origin, knobClearance));
        knob(end, LineMove{end, anchor.direction, rate}, HandleShape::Corner, "Drag to change this length.",
             stabilityOfAxis(end, anchor.direction));
    }

    void operator()(const RimAnchor& anchor) {
        const double rate = anchor.opensBothWays ? 2 : 1;
        const double angle = glm::radians(std::get<double>(values_.at(input_))) / rate;
        const Vec3 grip = anchor.length * (std::cos(angle) * anchor.axis + std::sin(angle) * anchor.side);
        knob(anchor.apex + grip,
             AxisRotation{anchor.apex, glm::cross(anchor.axis, anchor.side), anchor.length, std::nullopt, grip, rate},
             HandleShape::Knob, "Drag the rim to open or close the angle.");
    }

private:
    void add(const DragAction& action, HandleShape form, std::vector<Vec2> path, Hue hue, std::string_view hint,
             double strength = 1) {
        // A hidden handle still takes a number, so that each handle keeps its id while others appear and disappear.
        const int part = parts_++;
        if (!path.empty() && strength > 0)
            handles_.push_back({{input_, part}, action, form, std::move(path), hue, hint, strength});
    }

    [[nodiscard]] double worldLength(const Vec3& at, double designUnits) const {
        return designUnits * scale_ * std::abs(projector_.pixelAt(projector_.toView(at))) * projector_.distance;
    }

    /// Projects the points. Returns no pixels unless every point is in or near the viewport.
    [[nodiscard]] std::vector<Vec2> pixelsOf(const std::vector<Vec3>& points) const {
        std::vector<Vec2> pixels;
        for (const Vec3& point : points) {
            const auto pixel = projector_.project(point);
            if (!pixel || !projector_.viewport.grown(2000).contains(*pixel))
                return {};
            pixels.push_back(*pixel);
        }
        return pixels;
    }

    [[nodiscard]] Vec3 towardEye(const Vec3& at) const {
        return projector_.directionToWorld(projector_.towardEye(projector_.toView(at)));
    }

    [[nodiscard]] double stabilityOfAxis(const Vec3& at, const Vec3& axis) const {
        return fade(glm::length(glm::cross(axis, towardEye(at))), 0.15);
    }

    void marker(const Vec3& at, std::string_view hint) {
        knob(at, PlaneMove{at, projector_.axes.forward}, HandleShape::Marker, hint);
    }

    void knob(const Vec3& at, const DragAction& action, HandleShape form, std::string_view hint, double strength = 1) {
        add(action, form, pixelsOf({at}), hue_, hint, strength);
    }

    [[nodiscard]] bool clearsTheEdge(const std::vector<Vec2>& path) const {
        const Rect inside = projector_.viewport.grown(-edgeClearance * scale_);
        return !path.empty() && std::ranges::all_of(path, [&](const Vec2& pixel) { return inside.contains(pixel); });
    }

    /// Returns the path of an axis arrow, which always points along +axis. Near the edge of the viewport the arrow gets
    /// shorter. Where even the shortest arrow has no room, it moves to the other side of the point.
    [[nodiscard]] std::vector<Vec2> arrowPath(const Vec3& at, const Vec3& axis) const {
        const auto span = [&](double from, double to) {
            return pixelsOf({at + worldLength(at, from) * axis, at + worldLength(at, to) * axis});
        };
        for (double length = arrowLength; length >= shortestArrow; length -= 2)
            if (std::vector<Vec2> path = span(arrowStart, length); clearsTheEdge(path))
                return path;
        std::vector<Vec2> behind = span(-arrowLength, -arrowStart);
        return clearsTheEdge(behind) ? behind : span(arrowStart, arrowLength);
    }

    void arrow(const Vec3& at, const Vec3& axis, Hue hue) {
        add(LineMove{at, axis}, HandleShape::Arrow, arrowPath(at, axis), hue, "Drag to move along this axis.",
            stabilityOfAxis(at, axis));
    }

    /// Returns the corners of a plane handle: a square between +u and +v, or in another quadrant if that one reaches
    /// the edge of the viewport.
    [[nodiscard]] std::vector<Vec2> tilePath(const Vec3& at, const Vec3& u, const Vec3& v) const {
        const auto square = [&](const Vec2& signs) {
            const auto corner = [&](double x, double y) {
                return at + worldLength(at, signs.x * x) * u + worldLength(at, signs.y * y) * v;
            };
            return pixelsOf({corner(22, 22), corner(42, 22), corner(42, 42), corner(22, 42)});
        };
        for (const Vec2& signs : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)})
            if (std::vector<Vec2> path = square(signs); clearsTheEdge(path))
                return path;
        return square({1, 1});
    }

    void tile(const Vec3& at, const Vec3& u, const Vec3& v, Hue hue) {
        const Vec3 normal = glm::cross(u, v);
        add(PlaneMove{at, normal}, HandleShape::PlaneSquare, tilePath(at, u, v), hue, "Drag to move within this plane.",
            fade(std::abs(glm::dot(normal, towardEye(at))), 0.12));
    }

    /// Adds a rotation ring. Only its near half is shown, because the far halves of several rings would tangle. A
    /// gimbal ring, or a ring that is nearly face-on, is shown whole.
    void ring(const Vec3& center, const Vec3& axis, Hue hue, double designRadius = ringRadius,
              std::optional<int> component = std::nullopt) {
        const double radius = worldLength(center, designRadius);
        const Vec3 near = math::partAcross(towardEye(center), axis);
        const bool whole = glm::length(near) < 0.35 || component;
        const Vec3 start = radius * (whole ? math::anyPerpendicular(axis) : glm::cross(math::unit(near), axis));
        add(AxisRotation{center, axis, radius, component}, HandleShape::Ring,
            pixelsOf(pointsAlong({center, start, axis, whole ? 2 * pi : pi})), hue,
            component ? "Drag to change this one angle." : "Drag to turn about this ring's axis.");
    }

    const Values& values_;
    std::size_t input_;
    Hue hue_;
    const Projector& projector_;
    std::optional<std::size_t> selection_;
    bool selected_;
    double scale_;
    std::vector<Handle>& handles_;
    int parts_ = 0;
};

/// Says how a kind of handle is picked. The pointer must be within `reach` of it. `penalty` is added to the distance,
/// so that a small handle wins over a larger handle under it.
struct PickRule {
    double reach;
    double penalty;
};

PickRule pickRuleOf(HandleShape form) {
    constexpr std::array<PickRule, 8> rules{{{12, 0}, {11, 1}, {10, 2}, {7, 20}, {2, 19}, {6, 22}, {6, 24}, {0, 40}}};
    return rules.at(static_cast<std::size_t>(form));
}

} // namespace

std::vector<Handle> handlesOf(const Values& values, const Figure& figure, const Projector& projector,
                              std::optional<std::size_t> selected, double scale) {
    std::vector<Handle> handles;
    for (std::size_t input = 0; input < values.size(); ++input)
        std::visit(HandleBuilder(values, input, projector, selected, scale, handles), figure.anchor(input));
    return handles;
}

const Handle* handleAt(const std::vector<Handle>& handles, const Vec2& pixel, std::optional<std::size_t> selected,
                       double scale) {
    const Handle* best = nullptr;
    double bestScore = std::numeric_limits<double>::infinity();
    for (const Handle& handle : handles) {
        const bool isArea = handle.form == HandleShape::PlaneSquare || handle.form == HandleShape::Ball;
        const double distance =
            (isArea ? distanceToArea(pixel, handle.path) : distanceToPath(pixel, handle.path)) / scale;
        const PickRule rule = pickRuleOf(handle.form);
        const double score = distance + rule.penalty - (selected == handle.id.input ? 0.5 : 0);
        if (distance <= rule.reach && score <= bestScore) {
            best = &handle;
            bestScore = score;
        }
    }
    return best;
}

} // namespace vl
