// Parses values as people type and paste them. docs/pasting.md has the rules.
#pragma once

#include "scenes/kit/convention.hpp"
#include "scenes/kit/input.hpp"
#include "scenes/kit/notation.hpp"

namespace vl {

enum class QuaternionOrder { WLast, WFirst };

struct ReadOptions {
    const Convention& convention = openGl();
    AngleUnit angles = AngleUnit::Degrees;                ///< the unit of angles, where the text gives none
    std::optional<QuaternionOrder> order = std::nullopt;  ///< overrides the guess for four unlabelled numbers
    std::optional<math::EulerOrder> euler = std::nullopt; ///< the input's order, if it is not the convention's
};

struct ParsedValue {
    Value value;
    std::string how; ///< completes "Read as …"
    /// The number of decimals that every number was rounded to, if they are so few that the rounding could hide a
    /// float32 bug.
    std::optional<int> roundedTo = std::nullopt;
    /// The order that was assumed, if the text was a quaternion of four unlabelled numbers.
    std::optional<QuaternionOrder> assumedOrder = std::nullopt;
};

/// Parses a value for an input. Throws an Error that starts with the input's name and gives the cause.
ParsedValue readValue(const InputSpec& spec, std::string_view text, const ReadOptions& options = {});

/// Parses a part of an input, such as a plane's normal or one coordinate. `kind` is Point or a kind of number.
ParsedValue readPart(std::string_view name, InputKind kind, std::string_view text, const ReadOptions& options = {});

/// Returns whether the text holds exactly `count` numbers, under any plausible meaning of its commas.
bool holdsNumbers(std::string_view text, std::size_t count);

/// Returns the plane n · x = d, with its point nearest the origin. The normal is not normalised.
Plane planeFromEquation(const Vec3& normal, double d);

/// Returns the plane through three points, with the normal (b − a) × (c − a). Throws an Error, which starts with
/// `name`, if the points are collinear.
Plane planeThrough(const Vec3& a, const Vec3& b, const Vec3& c, std::string_view name);

} // namespace vl
