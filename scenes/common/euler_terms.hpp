// Euler angles as the terms of a product of three turns.
#pragma once

#include "scenes/kit/term.hpp"
#include "scenes/math/euler.hpp"

#include <string>

namespace vl {

/// Returns a step's pattern such as "Ry({1}) Rx({0}) Rz({2})", whose terms come from `eulerTerms`.
inline std::string eulerPattern(const math::EulerOrder& order) {
    std::string pattern;
    for (const math::EulerFactor factor : order)
        pattern +=
            std::string(pattern.empty() ? "R" : " R") + "xyz"[factor.axis] + "({" + std::to_string(factor.axis) + "})";
    return pattern;
}

/// Returns the angles about x, y and z, each with the sign that it has in the product.
inline std::vector<Term> eulerTerms(const Vec3& degrees, const math::EulerOrder& order) {
    std::vector<Term> terms(3);
    for (const auto [axis, sign] : order) {
        const auto index = static_cast<std::size_t>(axis);
        terms[index] = {(sign < 0 ? std::array{"−x", "−y", "−z"} : std::array{"x", "y", "z"}).at(index), Hue::Ink,
                        Angle{sign * glm::radians(degrees[axis])}};
    }
    return terms;
}

} // namespace vl
