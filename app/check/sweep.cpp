#include "app/check/sweep.hpp"

#include "scenes/kit/error.hpp"
#include "scenes/kit/scene.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

using enum Sweep::Over;

constexpr std::array<std::string_view, 4> surfaceNames{"yz", "xz", "xy", "sphere"};

/// Half the side of a plane's square, as a share of the camera's distance.
constexpr double squareHalfSide = 0.26;

/// Returns the input that a point is swept around: the first other input that has a position.
std::optional<std::size_t> centerInputOf(const Values& values, std::size_t input) {
    for (std::size_t i = 0; i < values.size() && values.spec(input).kind == InputKind::Point; ++i)
        if (i != input && values.placeOf(i) != nullptr)
            return i;
    return std::nullopt;
}

/// Returns the vector that a sweep moves: a plane's normal, an orientation's up, or the value itself.
Vec3 directionIn(const Value& value, const Values& values, std::size_t input) {
    if (const auto* q = std::get_if<Quat>(&value))
        return math::rotationMatrix(*q) * values.convention().local.up;
    if (values.spec(input).kind == InputKind::Euler) {
        const math::EulerOrder order = values.scene().eulerOrder(values);
        return math::eulerMatrix(std::get<Vec3>(value), order)[order[2].axis];
    }
    const auto* plane = std::get_if<Plane>(&value);
    return plane != nullptr ? plane->normal : std::get<Vec3>(value);
}

/// Sets the outer and middle Euler angles so that the inner axis points along `direction`. The poles are gimbal lock.
Vec3 anglesAiming(const Vec3& direction, Vec3 degrees, const math::EulerOrder& order) {
    const auto [outer, middle, inner] = order;
    const double cyclic = (outer.axis + 1) % 3 == middle.axis ? 1 : -1;
    const double level = std::hypot(direction[middle.axis], direction[inner.axis]);
    if (level > 0)
        degrees[outer.axis] =
            outer.sign * glm::degrees(std::atan2(-cyclic * direction[middle.axis], direction[inner.axis]));
    degrees[middle.axis] = middle.sign * glm::degrees(std::atan2(cyclic * direction[outer.axis], level));
    return degrees + 0.0;
}

} // namespace

std::vector<Sweep> sweepsOf(const Values& values) {
    const Sweep::Over level = values.convention().zIsUp() ? PlaneXy : PlaneXz;
    std::vector<Sweep> sweeps;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        if (spec.isPoint())
            for (const Sweep::Over over : {level, level == PlaneXy ? PlaneXz : PlaneXy, PlaneYz})
                sweeps.push_back({i, over});
        if (spec.isPoint() || spec.kind == InputKind::Direction || spec.kind == InputKind::Plane ||
            spec.kind == InputKind::Orientation || spec.kind == InputKind::Euler)
            sweeps.push_back({i, Directions});
    }
    return sweeps;
}

std::string nameOf(const Sweep& sweep, const Values& values) {
    const InputSpec& spec = values.spec(sweep.input);
    if (sweep.over != Directions)
        return fmt::format("{} over {}", spec.name, surfaceNames.at(static_cast<std::size_t>(sweep.over)));
    if (spec.isPoint()) {
        const auto centerInput = centerInputOf(values, sweep.input);
        return fmt::format("{} round {}", spec.name, centerInput ? values.spec(*centerInput).name : "the origin");
    }
    if (spec.kind == InputKind::Euler)
        return fmt::format("{}' inner axis", spec.name);
    return fmt::format("{}'s {}", spec.name,
                       spec.kind == InputKind::Plane       ? "normal"
                       : spec.kind == InputKind::Direction ? "direction"
                                                           : "up");
}

std::string wordOf(const Sweep& sweep, const Values& values) {
    return fmt::format("{}:{}", values.spec(sweep.input).name, surfaceNames.at(static_cast<std::size_t>(sweep.over)));
}

Sweep converted(Sweep sweep, const Convention& from, const Convention& to) {
    if (sweep.over != Directions) {
        const Vec3 normal = from.world.onto(to.world)[static_cast<int>(sweep.over)];
        sweep.over = normal.x != 0 ? PlaneYz : normal.y != 0 ? PlaneXz : PlaneXy;
    }
    return sweep;
}

Sweep findSweep(const Values& values, std::string_view text) {
    const std::vector<Sweep> sweeps = sweepsOf(values);
    std::vector<std::string> names;
    for (const Sweep& sweep : sweeps) {
        if (values.spec(sweep.input).name == text)
            return sweep;
        names.push_back(wordOf(sweep, values));
    }
    return sweeps[indexOfName({names.begin(), names.end()}, text, "map")];
}

std::optional<Sphere> sphereOf(const Sweep& sweep, const Values& values, const Figure& figure) {
    if (sweep.over != Directions)
        return std::nullopt;
    if (values.spec(sweep.input).isPoint()) {
        const auto centerInput = centerInputOf(values, sweep.input);
        const Vec3 center = centerInput ? *values.placeOf(*centerInput) : Vec3(0);
        const double distance = math::norm(*values.placeOf(sweep.input) - center);
        return Sphere{center, distance > 0 ? distance : figure.unit()};
    }
    return std::visit(Overloaded{[](const TipAnchor& tip) {
                                     return Sphere{tip.origin, tip.length};
                                 },
                                 [](const Quad& quad) {
                                     return Sphere{quad.center, quad.normalLength()};
                                 },
                                 [](const GimbalAnchor& rings) {
                                     return Sphere{rings.center, rings.radius};
                                 },
                                 [&](const RingAnchor& rings) {
                                     return Sphere{rings.center, 1.5 * figure.unit()};
                                 },
                                 [&](const auto&) {
                                     return Sphere{Vec3(0), figure.unit()};
                                 }},
                      figure.anchor(sweep.input));
}

Camera facing(const Sweep& sweep, const Values& values, Camera camera) {
    const Axes& world = values.convention().world;
    const Vec3 toEye = -camera.projector(world, {}).axes.forward;
    Vec3 normal = directionIn(values.at(sweep.input), values, sweep.input);
    if (sweep.over != Directions) {
        const Vec3 axis = Mat3(1)[static_cast<int>(sweep.over)];
        normal = glm::dot(axis, toEye) < 0 ? -axis : axis;
    } else if (const auto centerInput = centerInputOf(values, sweep.input)) {
        normal -= *values.placeOf(*centerInput);
    }
    if (math::isZero(normal))
        return camera;
    constexpr double steepest = pi / 180 * 52;
    const auto turn = math::shortestTurn(math::angleBetween(toEye, normal), math::anyPerpendicular(toEye));
    if (turn.radians > steepest)
        camera.lookFrom(turn.part(1 - steepest / turn.radians) * toEye, world);
    return camera;
}

SweptSurface::SweptSurface(const Sweep& sweep, const Values& values, const Figure& figure, const Projector& projector)
    : sweep_(sweep), values_(values), projector_(projector) {
    if (const auto sphere = sphereOf(sweep, values, figure)) {
        center_ = sphere->center;
        radius_ = sphere->radius;
    } else {
        const auto normal = static_cast<int>(sweep.over);
        center_ = projector.focus;
        center_[normal] = (*values.placeOf(sweep.input))[normal];
        radius_ = squareHalfSide * projector.distance;
    }
    viewCenter_ = projector.toView(center_);

    if (values.spec(sweep.input).isPoint()) {
        origin_ = center_;
        for (std::size_t i = 0; i < values.size(); ++i)
            if (const Vec3* place = values.placeOf(i))
                landmarks_.push_back(*place);
        return;
    }
    const Vec3 own = directionIn(values.at(sweep.input), values, sweep.input);
    scale_ = (math::isZero(own) ? 1 : math::norm(own)) / radius_;
    landmarks_.push_back(own);
}

std::vector<Vec3> SweptSurface::outline() const {
    const double radius = radius_ / projector_.distance;
    if (isSphere()) {
        const auto circle = radius < 10 ? projector_.outline(viewCenter_, radius) : std::nullopt;
        return circle ? circle->points(360) : std::vector<Vec3>();
    }
    const auto normal = static_cast<int>(sweep_.over);
    const Vec3 u = radius * projector_.directionToView(Mat3(1)[(normal + 1) % 3]);
    const Vec3 v = radius * projector_.directionToView(Mat3(1)[(normal + 2) % 3]);
    return {viewCenter_ - u - v, viewCenter_ + u - v, viewCenter_ + u + v, viewCenter_ - u + v};
}

std::optional<Vec3> SweptSurface::pointAt(const Vec2& pixel, double slack) const {
    const ViewRay ray = projector_.rayThrough(pixel);
    const double radius = radius_ / projector_.distance;
    const double margin = slack / projector_.focalLength;
    const Vec3 toCenter = viewCenter_ - ray.origin;
    if (!isSphere()) {
        const auto axis = static_cast<int>(sweep_.over);
        const Vec3 normal{projector_.axes.right[axis], projector_.axes.up[axis], projector_.axes.forward[axis]};
        const double steepness = glm::dot(ray.direction, normal);
        const Vec3 view = ray.origin + glm::dot(toCenter, normal) / steepness * ray.direction;
        Vec3 offset = projector_.directionToWorld(view - viewCenter_);
        offset[axis] = 0;
        if (!projector_.inFront(view) || math::largestComponent(offset) > radius + margin / std::abs(steepness))
            return std::nullopt;
        return center_ + projector_.distance * offset;
    }
    const Vec3 along = glm::normalize(ray.direction);
    const double ahead = glm::dot(toCenter, along);
    const double miss = glm::length(toCenter - ahead * along);
    if (!(miss <= radius + margin))
        return std::nullopt;
    const double halfChord = std::sqrt(std::max((radius - miss) * (radius + miss), 0.0));
    for (const double depth : {ahead - halfChord, ahead + halfChord})
        if (const Vec3 view = ray.origin + depth * along; projector_.inFront(view))
            return projector_.toWorld(view);
    return std::nullopt;
}

Vec3 SweptSurface::pointOf(const Value& value) const {
    const Vec3 offset = directionIn(value, values_, sweep_.input) - origin_;
    return center_ + (isSphere() && !math::isZero(offset) ? radius_ * math::unit(offset) : offset);
}

double SweptSurface::floatSpacing() const {
    Vec3 numbers = origin_ + scale_ * (pointAt(projector_.viewport.center()).value_or(center_) - center_);
    if (!isSphere())
        numbers[static_cast<int>(sweep_.over)] = 0;
    return std::numeric_limits<float>::epsilon() * math::binaryScale(math::largestComponent(numbers));
}

bool SweptSurface::looksLike(const SweptSurface& other) const {
    if (sweep_ != other.sweep_ || projector_ != other.projector_ || values_.scene() != other.values_.scene())
        return false;
    // An orientation's map keeps the orientation's current roll, so any change of the input changes the map.
    if (const InputKind kind = values_.spec(sweep_.input).kind;
        kind == InputKind::Orientation || kind == InputKind::Euler)
        return values_ == other.values_;
    Values same = other.values_;
    same.set(sweep_.input, values_.at(sweep_.input));
    return same == values_ && math::norm(center_ - other.center_) + std::abs(radius_ - other.radius_) < 4 * pixelSize();
}

SweptSurface::Sampler::Sampler(const SweptSurface& surface, double cell)
    : surface_(surface), cell_(cell), width_(std::max(cell * surface.pixelSize() * surface.scale_, 1e-290)),
      reach_(0.8 * width_), fine_(std::pow(10.0, -std::floor(std::log10(width_ / 2)))),
      coarse_(std::pow(10.0, -std::ceil(std::log10(16 * width_)))) {}

std::optional<Value> SweptSurface::Sampler::operator()(const Vec2& pixel) const {
    const auto point = surface_.pointAt(pixel, 1.5 * cell_);
    if (!point)
        return std::nullopt;
    Vec3 v = surface_.origin_ + surface_.scale_ * (*point - surface_.center_);
    // Dividing by a power of ten gives the same double as parsing the decimal would.
    const auto rounded = [](double x, double perUnit) { return std::floor(x * perUnit + 0.5) / perUnit; };
    for (int i = 0; i < 3; ++i) {
        if (i == static_cast<int>(surface_.sweep_.over)) {
            v[i] = surface_.center_[i];
            continue;
        }
        double best = rounded(v[i], coarse_);
        if (!(std::abs(best - v[i]) <= reach_))
            best = rounded(v[i], fine_);
        for (const Vec3& landmark : surface_.landmarks_)
            if (std::abs(landmark[i] - v[i]) <= reach_)
                best = landmark[i];
        v[i] = best;
    }
    if (!(math::largestComponent(v) <= largestInput) || !math::isFinite(v))
        return std::nullopt;

    const Value& now = surface_.values_.at(surface_.sweep_.input);
    if (const auto* plane = std::get_if<Plane>(&now))
        return Plane{plane->point, v, plane->size, plane->tangent};
    if (const auto* q = std::get_if<Quat>(&now); q != nullptr && !math::isZero(v)) {
        const Vec3& up = surface_.landmarks_.front();
        return math::shortestRotation(math::angleBetween(up, v), math::anyPerpendicular(up)) * math::unit(*q);
    }
    if (const Values& values = surface_.values_; values.spec(surface_.sweep_.input).kind == InputKind::Euler)
        return anglesAiming(v, std::get<Vec3>(now), values.scene().eulerOrder(values));
    return std::holds_alternative<Vec3>(now) ? std::optional<Value>(v) : std::nullopt;
}

} // namespace vl
