#pragma once

#include "tests/support.hpp"

#include <random>

namespace vl::test {

/// Every input set to a double with all of its digits, at any size from subnormal to 1e29, or to a zero of either sign.
inline Values randomValues(const Scene& scene, const Convention& convention, std::mt19937_64& random) {
    const auto share = [&] { return static_cast<double>(random() >> 11U) * 0x1p-53; };
    const auto number = [&] {
        const double size = std::array{1.0, 1.0, 100.0, 1e29, 1e-20, 1e-310, 0.0}.at(random() % 7);
        return size * (2 * share() - 1);
    };
    const auto vector = [&] { return Vec3{number(), number(), number()}; };

    Values values(scene, convention);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        Value value = values.at(i);
        std::visit(Overloaded{[&](double& x) {
                                  const double low = std::max(spec.range.min, -1e3);
                                  x = low + share() * (std::min(spec.range.max, 1e3) - low);
                                  x = spec.kind == InputKind::Integer ? std::ceil(x) : x;
                              },
                              [&](Vec3& v) { v = spec.range.min == 0 ? glm::abs(vector()) : vector(); },
                              [&](Quat& q) { q = Quat(share() + 0.1, vector()); },
                              [&](Plane& plane) {
                                  plane = {vector(), vector(), share() + 0.1, vector()};
                              },
                              [&](Choice& choice) { choice.index = random() % spec.choices.size(); },
                              [&](bool& on) { on = random() % 2 == 0; }},
                   value);
        values.set(i, value);
    }
    if (!scene.methods().empty())
        values.compareWith(scene.methods()[random() % scene.methods().size()]);
    return values;
}

} // namespace vl::test
