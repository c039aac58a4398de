// Paints a whole drawing through a lens, with its labels.
#pragma once

#include "app/picture/labels.hpp"
#include "app/view/lens.hpp"
#include "scenes/kit/shapes.hpp"

namespace vl {

/// What the pointer is drawing attention to.
struct Highlight {
    std::optional<std::size_t> step;  ///< its shapes glow, and the rest fade
    std::optional<std::size_t> shape; ///< it glows

    [[nodiscard]] bool lights(StepSet steps) const { return step && ((steps >> *step) & 1U) != 0; }
};

void paintDrawing(const Drawing& drawing, const Lens& lens, const Vec3& worldUp, const Highlight& highlight,
                  const Obstacles& obstacles, const Style& style, Picture& picture);

} // namespace vl
