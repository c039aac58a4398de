#include "app/draw/drawing_painter.hpp"

#include "app/draw/shape_painter.hpp"
#include "app/draw/typeset.hpp"

namespace vl {
namespace {

constexpr double labelSize = 15;
constexpr double fadedOpacity = 0.35;

/// Returns the order in which a shape's label is placed. Points go first, because their labels have the fewest possible
/// places.
int labelPriorityOf(const Shape& shape) {
    if (std::holds_alternative<Dot>(shape.geometry))
        return shape.role == Role::Input ? 0 : 1;
    return std::holds_alternative<Arrow>(shape.geometry) ? 2 : 3;
}

} // namespace

void paintDrawing(const Drawing& drawing, const Projector& projector, const Vec3& worldUp, const Highlight& highlight,
                  const LabelObstacles& obstacles, const Style& style, Picture& picture) {
    Canvas canvas(projector, worldUp, style);
    canvas.covered = obstacles.areas;
    std::vector<Disc> markers;
    for (const Shape& shape : drawing) {
        if (!highlight.reveal.shows(shape))
            continue;
        addOccluder(shape, canvas);
        if (const auto* dot = std::get_if<Dot>(&shape.geometry); dot != nullptr && projector.shows(dot->at))
            markers.push_back({*projector.project(dot->at), markerRadius(shape, style.scale), {}});
    }

    std::vector<LabelRequest> labels;
    for (std::size_t index = 0; index < drawing.size(); ++index) {
        const Shape& shape = drawing[index];
        if (!highlight.reveal.shows(shape) ||
            (shape.showsOnlyWithItsStep && shape.step != highlight.step.value_or(highlight.reveal.steps - 1)))
            continue;
        const bool inStep = highlight.includesStepOf(shape.usedBy);
        const double opacity = (highlight.step && !inStep) || shape.isFaint ? fadedOpacity : 1;
        canvas.begin(index, inStep || highlight.shape == index);
        std::vector<LabelCandidate> candidates =
            std::visit(ShapePainter(canvas, shape, opacity, markers), shape.geometry);

        const bool hidesValue = !highlight.reveal.results && shape.role != Role::Input;
        const Text label = !hidesValue ? formatLabel(shape, style.notation)
                           : shape.labelled == Labelled::No || shape.term.symbol.empty() ? Text()
                                                                                         : formatSymbol(shape.term);
        if (label.empty() || candidates.empty())
            continue;
        TextBlock block = typeset(label, {labelSize}, style);
        for (PlacedGlyph& glyph : block.glyphs)
            glyph.color = withAlpha(glyph.color, opacity);
        labels.push_back({std::move(block), withAlpha(style.theme(shape.term.hue), opacity), std::move(candidates),
                          index, labelPriorityOf(shape)});
    }

    Picture marks;
    canvas.flushTo(marks);
    placeLabels(std::move(labels), projector.viewport.grown(-3 * style.scale), obstacles, style, marks);
    std::move(marks.begin(), marks.end(), std::back_inserter(picture));
}

} // namespace vl
