#include "app/export/still.hpp"

#include "app/check/comparison_figure.hpp"
#include "app/view/framing.hpp"

namespace vl {

struct StillPainter::Layout {
    Style style;
    ComparedFigure shown;
    PageParts parts;
    std::optional<Sweep> sweep;
    PageLayout page;

    Layout(const Slide& slide, const StillOptions& options, Typeface& typeface)
        : style{*options.theme, typeface,
                std::max(std::min(options.size.x / (options.hasSteps ? 1000.0 : 760.0), options.size.y / 620.0), 0.3),
                options.notation},
          shown(slide.values, options.strictness, options.notation), parts(partsOf(slide, options)),
          sweep(shown.comparison ? slide.map : std::nullopt),
          page({Vec2(0), options.size}, slide.values.scene(), shown.figure.insets().size(), parts, style) {
        page.hasLegend = sweep.has_value();
    }

    static PageParts partsOf(const Slide& slide, const StillOptions& options) {
        PageParts parts{slide.titleOnOneLine(), slide.captionOrTask()};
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

StillPainter::StillPainter(Slide slide, const StillOptions& options, Typeface& typeface)
    : slide_(std::move(slide)), layout_(std::make_unique<Layout>(slide_, options, typeface)), camera_(slide_.camera) {
    const Values& values = slide_.values;
    const Axes& world = values.convention().world;
    const Layout& layout = *layout_;
    if (slide_.cameraIsFitted)
        camera_ = layout.page.frame(camera_, layout.points(values), world, layout.style.scale);
    if (!layout.sweep)
        return;
    const Figure& figure = layout.shown.figure;
    const SweptSurface surface(*layout.sweep, values, figure,
                               camera_.projector(world, layout.page.figureArea).following(figure.motion()));
    map_.emplace(surface, implementationOf(values.method()), options.strictness,
                 std::max(static_cast<int>(layout.style.scale), 1));
}

StillPainter::~StillPainter() = default;

bool StillPainter::step(const Budget& budget) {
    if (map_ && !map_->advance(budget))
        return false;
    const Values& values = slide_.values;
    const Layout& layout = *layout_;
    const auto& [comparison, figure] = layout.shown;
    PageContent content{values, *values.scene().answer(values).status, figure, values.preset(), layout.parts};
    content.comparison = comparison ? &*comparison : nullptr;
    std::optional<ColouredMap> map;
    if (map_)
        content.map = &map.emplace(map_->takeMap(), comparison->name, layout.style.theme);
    picture_ = paintPage(content, layout.page, camera_, layout.style);
    return true;
}

Picture paintStill(const Slide& slide, const StillOptions& options, Typeface& typeface) {
    StillPainter painter(slide, options, typeface);
    painter.finish();
    return painter.takePicture();
}

Camera cameraForAll(std::span<const Slide> slides, const StillOptions& options, Typeface& typeface) {
    const Slide& first = slides.front();
    const StillPainter::Layout layout(first, options, typeface);
    const Axes& world = first.values.convention().world;
    std::vector<Vec3> points;
    for (const Slide& slide : slides) {
        const std::vector<Vec3> more = StillPainter::Layout(slide, options, typeface).points(slide.values);
        points.insert(points.end(), more.begin(), more.end());
    }
    Camera camera = layout.page.frame(first.camera, points, world, layout.style.scale);
    if (first.camera.yaw() == slides.back().camera.yaw())
        return camera;

    // An orbit turns about the figure's middle, from far enough away that the figure fits from every side.
    Vec3 middle(0);
    for (const Slide& slide : slides)
        middle += layout.page.frame(slide.camera, points, world, layout.style.scale).focus() /
                  static_cast<double>(slides.size());
    camera.moveTo(middle, camera.distance());
    const auto fits = [&](const Slide& slide) {
        Camera turned = camera;
        turned.turnTo(slide.camera.yaw(), slide.camera.pitch());
        const Projector projector = turned.projector(world, layout.page.figureArea);
        const Rect room =
            layout.page.figureArea.grown(-std::min(24 * layout.style.scale, 0.1 * layout.page.figureArea.size().y));
        return std::all_of(points.begin(), points.end(), [&](const Vec3& point) {
            return room.contains(projector.project(point).value_or(Vec2(-1)));
        });
    };
    for (int tries = 0; tries < 40 && !std::all_of(slides.begin(), slides.end(), fits); ++tries)
        camera.moveTo(middle, 1.04 * camera.distance());
    return camera;
}

} // namespace vl
