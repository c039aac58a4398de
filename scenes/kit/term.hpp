// A quantity as it appears in formulas and labels: a symbol, a colour and a typed value.
#pragma once

#include "scenes/kit/geometry.hpp"

#include <string_view>
#include <variant>
#include <vector>

namespace vl {

/// The Okabe–Ito hues and two neutrals. The theme picks the shade.
enum class Hue { Ink, Grey, Blue, Sky, Green, Orange, Purple, Yellow, Red };

/// Returns the colour of the x, y or z axis.
constexpr Hue hueOfAxis(int index) {
    return index == 0 ? Hue::Red : index == 1 ? Hue::Green : Hue::Blue;
}

/// What a shape or step is to the reader. The theme turns it into a marker and a line style.
enum class Role { Input, Working, Result, Wrong, Guide };

struct Angle {
    double radians;

    bool operator==(const Angle&) const = default;
};

/// The value of something that does not exist, such as the hit of a parallel line.
struct Nothing {
    bool operator==(const Nothing&) const = default;
};

using Datum =
    std::variant<Nothing, bool, double, Angle, Vec3, Quat, Mat3, Mat4, std::vector<double>, std::vector<Vec3>>;

template <class T>
Datum orNothing(const std::optional<T>& value) {
    return value ? Datum(*value) : Datum();
}

/// False if any number in it is NaN or infinite.
bool isFinite(const Datum& datum);

struct Term {
    std::string_view symbol; ///< what follows an underscore is a subscript
    Hue hue = Hue::Ink;
    Datum value = Nothing{}; ///< if this is Nothing, the symbol also stands in the line of numbers
    std::string_view unit = {};

    /// Returns the term without its value, for one that is too large to repeat, such as a matrix that an earlier step
    /// shows.
    [[nodiscard]] Term byName() const { return {symbol, hue}; }
};

} // namespace vl
