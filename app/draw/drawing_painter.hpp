// Paints a whole drawing through a projector, with its labels.
#pragma once

#include "app/draw/labels.hpp"
#include "app/view/projector.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

/// How much of a derivation has been given away.
struct Reveal {
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

    std::size_t steps = all;
    bool results = true; ///< and any number that would tell them

    /// Inputs are there from the start.
    [[nodiscard]] bool shows(const Shape& shape) const {
        const bool tells = shape.role == Role::Result || std::holds_alternative<RightAngle>(shape.geometry);
        return shape.role == Role::Input || ((results || !tells) && (!shape.step || *shape.step < steps));
    }
};

/// What the pointer is drawing attention to, and what is not to be seen yet.
struct Highlight {
    std::optional<std::size_t> step;  ///< its shapes glow, and the rest fade
    std::optional<std::size_t> shape; ///< it glows
    Reveal reveal = {};

    [[nodiscard]] bool lights(const StepSet& steps) const { return step && steps.contains(*step); }
};

void paintDrawing(const Drawing& drawing, const Projector& projector, const Vec3& worldUp, const Highlight& highlight,
                  const Obstacles& obstacles, const Style& style, Picture& picture);

} // namespace vl
