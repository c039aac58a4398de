// The steps and the results, as panels.
#pragma once

#include "app/editor/live_figure.hpp"
#include "app/ui/panel.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

struct StepRows {
    std::vector<Rect> areas;
    std::optional<std::size_t> hovered;
};

class Derivation {
public:
    /// `lit` is the step whose shape is under the pointer. It is highlighted, and scrolled into view.
    /// No row is shorter than in `earlier`, which keeps the rows from jumping as changing numbers wrap and unwrap.
    StepRows showSteps(Panel& panel, LiveFigure& live, std::optional<std::size_t> lit, const StepRows& earlier);

private:
    /// What the heights of the rows depend on.
    struct Measured {
        std::uint64_t revision;
        double width;
        double scale;

        bool operator==(const Measured&) const = default;
    };

    std::optional<Measured> measured_;
    std::vector<double> heights_;
};

struct ResultRows {
    std::optional<std::size_t> hovered;
    bool clicked = false;
    std::optional<Rect> firstWrong;
};

/// Under each result goes what the comparison gives for it, if there is one.
ResultRows showResults(Panel& panel, const Answer& answer, const Comparison* comparison);

} // namespace vl
