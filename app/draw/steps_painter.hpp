// Typesets a derivation, for the window's panel and for the column beside a presented or exported figure.
#pragma once

#include "app/draw/drawing_painter.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

struct StepDetail {
    bool numbers = true;
    bool outcome = true;
    bool sentence = true;
};

/// Typesets one step as a block, with the step's number in the left margin.
TextBlock typesetStep(const Step& step, std::size_t index, const StepDetail& detail, double width, const Style& style);

/// Paints the inputs, the revealed steps and, once they are revealed, the results. If `isStepByStep`, only the newest
/// step is shown in full, and the first steps are left out to make room for it. Otherwise the font shrinks until
/// everything fits, and steps are left out only if no legible size is enough. A note says what is left out.
void paintStepsColumn(const Values& values, const Figure& figure, const Reveal& reveal, bool isStepByStep,
                      const Rect& area, const Style& style, Picture& picture);

} // namespace vl
