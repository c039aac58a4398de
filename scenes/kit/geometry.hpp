// The geometric types that scenes and the app share. Everything is double.
#pragma once

#include "scenes/math/axes.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

#include <optional>

namespace vl {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;
using Axes = math::Axes<double>;

constexpr double pi = math::pi<double>;

/// Makes a quaternion from the order in which users write it. GLM's constructor takes w first.
inline Quat xyzw(double x, double y, double z, double w) {
    return {w, x, y, z};
}

struct Plane {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};
    /// Half the side of the quad that is drawn, and the direction of that side. Neither changes any result.
    std::optional<double> size = std::nullopt;
    std::optional<Vec3> tangent = std::nullopt;

    bool operator==(const Plane&) const = default;
};

/// A rigid motion: rotate about `from`, then carry `from` to `to`.
struct Motion {
    Mat3 rotation{1};
    Vec3 from{0};
    Vec3 to{0};

    Vec3 operator()(const Vec3& point) const { return to + rotation * (point - from); }
    [[nodiscard]] Motion inverse() const { return {glm::transpose(rotation), to, from}; }
};

/// Returns the point at this angle on the unit circle of a flat diagram.
inline Vec3 onCircle(double radians) {
    return {std::cos(radians), std::sin(radians), 0};
}

/// Calls the overload that fits a variant's value.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace vl
