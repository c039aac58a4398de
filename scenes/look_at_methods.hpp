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

enum class Slip { None, Reversed, UnnormalisedRight };

struct FaultyMethod {
    std::string_view name;
    std::string_view does;
    Guard guard;
    Slip slip = Slip::None;

    [[nodiscard]] MethodKind kind() const {
        return guard == Guard::None && slip == Slip::None ? MethodKind::Textbook : MethodKind::Trap;
    }
    [[nodiscard]] bool ignoresNearTargets() const { return guard == Guard::UnitHeight || guard == Guard::CrossLength; }

    /// The half angle about the vertical within which it snaps a target this far away, if there is one.
    [[nodiscard]] std::optional<double> snapAngle(const Thresholds<double>& limits, double distance) const;

    template <class T>
    math::Axes<T> aim(Calculation<T>& c, const Call<T>& call) const;
};

std::span<const FaultyMethod> faultyMethods();

} // namespace vl::look_at
