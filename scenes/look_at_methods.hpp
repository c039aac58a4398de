// Look-at as people write it, in float32. Each of these is wrong somewhere, on purpose.
#pragma once

#include "scenes/kit/convention.hpp"

#include <span>

namespace vl::look_at {

struct Thresholds {
    float minLengthSquared;
    float verticalCosine;
    float minCrossSquared;
};

/// In OpenGL's axes, as the code that these model is written.
struct Call {
    glm::vec3 eye;
    glm::vec3 target;
    glm::vec3 up;
    Thresholds limits;
};

/// The test that makes a method snap to the vertical.
enum class Guard { None, UnitHeight, RawHeight, CrossLength };

struct FaultyMethod {
    std::string_view name;
    std::string_view does;
    std::string_view fails;
    Guard guard;
    math::Axes<float> (*run)(const Call&);

    [[nodiscard]] bool ignoresNearTargets() const { return guard == Guard::UnitHeight || guard == Guard::CrossLength; }

    /// The half angle about the vertical within which it snaps a target this far away, if there is one.
    [[nodiscard]] std::optional<double> snapAngle(const Thresholds& limits, double distance) const;

    [[nodiscard]] Axes aim(const Vec3& eye, const Vec3& target, const Vec3& up, const Thresholds& limits,
                           const Convention& convention) const;
};

std::span<const FaultyMethod> faultyMethods();

} // namespace vl::look_at
