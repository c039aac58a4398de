#include "app/export/still.hpp"

#include "app/check/comparison_figure.hpp"
#include "app/view/framing.hpp"

namespace vl {
namespace {

struct Laid {
    Style style;
    ComparedFigure shown;
    PageParts parts;
    std::optional<Sweep> sweep;
    PageLayout layout;

    Laid(const Slide& slide, const StillOptions& options, Typeface& typeface)
        : style{*options.theme, typeface,
                std::max(std::min(options.size.x / (options.hasSteps ? 1000.0 : 760.0), options.size.y / 620.0), 0.3),
                options.notation},
          shown(slide.values, options.strictness, options.notation), parts(partsOf(slide, options)),
          sweep(shown.comparison ? slide.map : std::nullopt),
          layout({Vec2(0), options.size}, slide.values.scene(), shown.figure.insets().size(), parts, style) {
        layout.hasLegend = sweep.has_value();
    }

    static PageParts partsOf(const Slide& slide, const StillOptions& options) {
        PageParts parts{slide.notes.title, slide.captionOrTask()};
        parts.steps = options.hasSteps ? StepsColumn::Whole : StepsColumn::None;
        parts.hasCaption = options.hasCaption;
        if (slide.notes.exercise && slide.notes.exercise->kind == Exercise::Kind::Predict)
            parts.reveal = {0, false};
        return parts;
    }

    [[nodiscard]] std::vector<Vec3> points(const Values& values) const {
        return pointsToFrame(shown.figure, sweep ? sphereOf(*sweep, values, shown.figure) : std::nullopt);
    }
};

} // namespace

Picture paintStill(const Slide& slide, const StillOptions& options, Typeface& typeface, const std::stop_token& stop) {
    const Values& values = slide.values;
    const Axes& world = values.convention().world;
    const Laid laid(slide, options, typeface);
    const auto& [comparison, figure] = laid.shown;
    const Camera camera = slide.cameraIsFitted
                              ? laid.layout.frame(slide.camera, laid.points(values), world, laid.style.scale)
                              : slide.camera;

    PageContent content{values, *values.scene().answer(values).status, figure, values.preset(), laid.parts};
    content.comparison = comparison ? &*comparison : nullptr;
    std::optional<ColouredMap> map;
    if (laid.sweep) {
        const SweptSurface surface(*laid.sweep, values, figure,
                                   camera.projector(world, laid.layout.stage).following(figure.motion()));
        const int cell = std::max(static_cast<int>(laid.style.scale), 1);
        if (auto cells = FailureMap::of(surface, subjectOf(values.method()), options.strictness, cell, 0, stop))
            content.map = &map.emplace(std::move(*cells), comparison->name, *options.theme);
    }
    return paintPage(content, laid.layout, camera, laid.style);
}

Camera cameraForAll(std::span<const Slide> slides, const StillOptions& options, Typeface& typeface) {
    const Slide& first = slides.front();
    const Laid laid(first, options, typeface);
    const Axes& world = first.values.convention().world;
    std::vector<Vec3> points;
    for (const Slide& slide : slides) {
        const std::vector<Vec3> more = Laid(slide, options, typeface).points(slide.values);
        points.insert(points.end(), more.begin(), more.end());
    }
    Camera camera = laid.layout.frame(first.camera, points, world, laid.style.scale);
    if (first.camera.yaw() == slides.back().camera.yaw())
        return camera;

    // An orbit turns about the figure's own middle, from as far back as any side of it needs.
    Vec3 middle(0);
    for (const Slide& slide : slides)
        middle += laid.layout.frame(slide.camera, points, world, laid.style.scale).focus() /
                  static_cast<double>(slides.size());
    camera.moveTo(middle, camera.distance());
    const auto fits = [&](const Slide& slide) {
        Camera turned = camera;
        turned.turnTo(slide.camera.yaw(), slide.camera.pitch());
        const Projector projector = turned.projector(world, laid.layout.stage);
        const Rect room = laid.layout.stage.grown(-std::min(24 * laid.style.scale, 0.1 * laid.layout.stage.size().y));
        return std::all_of(points.begin(), points.end(), [&](const Vec3& point) {
            return room.contains(projector.project(point).value_or(Vec2(-1)));
        });
    };
    for (int tries = 0; tries < 40 && !std::all_of(slides.begin(), slides.end(), fits); ++tries)
        camera.moveTo(middle, 1.04 * camera.distance());
    return camera;
}

} // namespace vl
