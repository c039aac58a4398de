// Paints drag handles over the figure, at a constant size on screen.
#pragma once

#include "app/draw/picture.hpp"
#include "app/gizmo/drag.hpp"

namespace vl {

struct HandleState {
    std::optional<std::size_t> selected;
    std::optional<HandleId> active; ///< the handle that is hovered or dragged
    const Drag* drag;
};

void paintHandles(const std::vector<Handle>& handles, const HandleState& state, const Projector& projector,
                  const Style& style, Picture& picture);

/// Paints the dragged value in a tooltip beside the pointer.
void paintReadout(const Drag& drag, const Values& values, const Vec2& pointer, const Projector& projector,
                  const Style& style, Picture& picture);

} // namespace vl
