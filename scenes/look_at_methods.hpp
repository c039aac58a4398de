// Look-at as people write it. Each of these is wrong somewhere, on purpose.
#pragma once

#include "scenes/kit/calculation.hpp"

#include <span>

namespace vl::look_at {

template <class T>
struct Thresholds {
    T minLengthSquared;
    T verticalCosine;
    T minCrossSquared;
};

template <class T>
struct Call {
    math::Vector<T> eye;
    math::Vector<T> target;
    math::Vector<T> up;
    Thresholds<T> limits;
};

/// The test that makes a method snap to the vertical.
enum class Guard { None, UnitHeight, RawHeight, CrossLength };

/// What a method with no guard gets wrong besides.
enum class Mistake { None, Reversed, UnnormalisedRight };

struct FaultyMethod {
    std::string_view name;
    std::string_view description;
    Guard guard;
    Mistake mistake = Mistake::None;

    [[nodiscard]] MethodKind kind() const {
        return guard == Guard::None && mistake == Mistake::None ? MethodKind::Textbook : MethodKind::Trap;
    }
    [[nodiscard]] bool ignoresNearTargets() const { return guard == Guard::UnitHeight || guard == Guard::CrossLength; }

    /// Returns the half angle about the vertical within which the method snaps a target this far away, if it ever
    /// snaps.
    [[nodiscard]] std::optional<double> snapAngle(const Thresholds<double>& limits, double distance) const;

    template <class T>
    math::Axes<T> aim(Calculation<T>& c, const Call<T>& call) const;
};

std::span<const FaultyMethod> faultyMethods();

} // namespace vl::look_at
