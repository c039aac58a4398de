// The derivation as type: for the window's panel, and as the column beside a presented or exported figure.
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

/// One block, with the step's number in its margin.
TextBlock setStep(const Step& step, std::size_t index, const StepDetail& detail, double width, const Style& style);

/// The inputs, the steps so far and at last the results. While `isWalked`, the newest is whole and the rest give way
/// to it. Otherwise the type shrinks until all of it fits.
void paintStepsColumn(const Values& values, const Figure& figure, const Reveal& reveal, bool isWalked, const Rect& area,
                      const Style& style, Picture& picture);

} // namespace vl
