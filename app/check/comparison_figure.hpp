// Adds a comparison to a scene's figure: the method's steps after the derivation, and an overlay of its answer.
#pragma once

#include "app/check/comparison.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

/// `values` are those that the figure was made from. A stale comparison was made for earlier values, and is dimmed.
void drawComparison(const Comparison& comparison, const Values& values, bool isStale, const Notation& notation,
                    Figure& figure);

/// A scene's figure with the chosen method in it, if there is one.
struct ComparedFigure {
    std::optional<Comparison> comparison;
    Figure figure;

    explicit ComparedFigure(const Values& values, Strictness strictness = Strictness::Player,
                            const Notation& notation = {});
};

} // namespace vl
