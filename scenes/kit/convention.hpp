// An engine's axes, Euler order and plane equation.
#pragma once

#include "scenes/kit/geometry.hpp"
#include "scenes/math/euler.hpp"

#include <span>
#include <string_view>

namespace vl {

enum class Engine { OpenGl, Unity, Unreal, Godot, Roblox, Blender };

enum class PlaneForm { DotEqualsD, DotPlusDIsZero };

/// What differs from one engine to another. `conventions()` is the table of them.
struct Convention {
    Engine engine;
    std::string_view name;
    std::string_view title;
    Axes local; ///< the axes of an unrotated object
    Axes world; ///< the world's axes, as seen in the front view
    math::EulerOrder euler;
    PlaneForm planeForm;

    [[nodiscard]] bool zIsUp() const { return world.up.z != 0; }
};

std::span<const Convention> conventions();

/// Returns the convention's index in `conventions()`.
inline std::size_t indexOf(const Convention& convention) {
    return static_cast<std::size_t>(&convention - conventions().data());
}

/// Returns the default convention, in which scenes write their defaults and presets.
const Convention& openGl();

/// Finds a convention by name, or throws an Error that lists the names.
const Convention& findConvention(std::string_view name);

} // namespace vl
