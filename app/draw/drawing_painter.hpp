// Paints a whole drawing through a projector, with its labels.
#pragma once

#include "app/draw/labels.hpp"
#include "app/view/projector.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

/// Says how much of a derivation the reader may see so far.
struct Reveal {
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

    std::size_t steps = all;
    bool results = true; ///< whether to show the results, and any number that would give them away

    /// Returns whether a shape is visible yet. Inputs are always visible.
    [[nodiscard]] bool shows(const Shape& shape) const {
        const bool givesAwayResult = shape.role == Role::Result || std::holds_alternative<RightAngle>(shape.geometry);
        return shape.role == Role::Input || ((results || !givesAwayResult) && (!shape.step || *shape.step < steps));
    }
};

/// Says which step or shape is highlighted, and how much of the derivation is revealed.
struct Highlight {
    std::optional<std::size_t> step;  ///< this step's shapes glow, and the other shapes fade
    std::optional<std::size_t> shape; ///< this shape glows
    Reveal reveal = {};

    [[nodiscard]] bool includesStepOf(const StepSet& steps) const { return step && steps.contains(*step); }
};

void paintDrawing(const Drawing& drawing, const Projector& projector, const Vec3& worldUp, const Highlight& highlight,
                  const LabelObstacles& obstacles, const Style& style, Picture& picture);

} // namespace vl
