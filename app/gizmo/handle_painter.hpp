// How handles look: at a constant size on screen, over the figure.
#pragma once

#include "app/draw/picture.hpp"
#include "app/gizmo/drag.hpp"

namespace vl {

struct HandleState {
    std::optional<std::size_t> selected;
    std::optional<HandleId> active; ///< hovered or dragged
    const Drag* drag;
};

void paintHandles(const std::vector<Handle>& handles, const HandleState& state, const Projector& projector,
                  const Style& style, Picture& picture);

/// The dragged value, in a tag beside the pointer.
void paintReadout(const Drag& drag, const Values& values, const Vec2& pointer, const Projector& projector,
                  const Style& style, Picture& picture);

} // namespace vl
