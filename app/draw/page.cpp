#include "app/draw/page.hpp"

#include "app/draw/ground.hpp"
#include "app/draw/shape_painter.hpp"
#include "app/draw/steps_painter.hpp"
#include "app/draw/typeset.hpp"
#include "app/view/framing.hpp"

namespace vl {
namespace {

constexpr double margin = 18;
constexpr double titleHeight = 42;
constexpr double captionHeight = 50;
constexpr double feedbackHeight = 24;
constexpr double captionSize = 15;
constexpr double insetTitleHeight = 20;

TextBlock questionOf(const Scene& scene, const Rect& page, const Style& style) {
    return typeset(words(scene.about().question, Hue::Grey),
                   {15, std::max(page.size().x - 2 * margin * style.scale, 100.0)}, style);
}

/// Typesets the text in the largest font, up to `size`, in which it fits in `room`.
TextBlock typesetToFit(const Text& text, double size, const Vec2& room, const Style& style) {
    TextBlock block = typeset(text, {size, room.x}, style);
    while (block.size.y > room.y && size > 4)
        block = typeset(text, {size = std::floor(1.8 * size) / 2, room.x}, style);
    return block;
}

/// Typesets the text as `typesetToFit` does, but with lines of similar length, so that no word is left alone on the
/// last.
TextBlock typesetBalanced(const Text& text, double size, const Vec2& room, const Style& style) {
    TextBlock block = typesetToFit(text, size, room, style);
    const TextBlock unbroken = typeset(text, {size}, style);
    const double width = unbroken.size.x * unbroken.size.y / std::max(block.size.y, 1.0) + 4 * size * style.scale;
    if (block.size.y <= unbroken.size.y || width >= room.x)
        return block;
    TextBlock even = typeset(text, {size, width}, style);
    return even.size.y == block.size.y ? even : block;
}

double textWidth(const Rect& area, const Style& style) {
    return std::max(area.size().x - 2 * margin * style.scale, 100.0);
}

void paintHeading(const PageContent& content, const Rect& page, const Style& style, Picture& picture) {
    const double s = style.scale;
    const Scene& scene = content.values.scene();
    const std::string_view name =
        content.parts.title.empty() ? std::string_view(scene.about().title) : content.parts.title;
    TextBlock title = typesetToFit(words(name, Hue::Ink, TextStyle::Bold), 21, {textWidth(page, style), 31 * s}, style);
    const double titleEnd = page.min.x + margin * s + title.size.x;
    picture.push_back({TextMark{std::move(title), glm::round(page.min + Vec2(margin, 12) * s)}});
    picture.push_back({TextMark{questionOf(scene, page, style), glm::round(page.min + Vec2(margin, titleHeight) * s)}});

    double right = page.max.x - margin * s;
    const auto addBadge = [&](const std::string& text, Hue hue) {
        TextBlock word = typeset(words(text, hue, TextStyle::Bold), {14}, style);
        const Vec2 corner = glm::round(Vec2(right - 11 * s - word.size.x, page.min.y + 17 * s));
        const Rect badge{corner - Vec2(11, 3) * s, corner + word.size + Vec2(11, 3) * s};
        if (badge.min.x < titleEnd + 8 * s)
            return false;
        picture.push_back({Fill{roundedCorners(badge, 0.499 * badge.size().y), withAlpha(style.theme(hue), 0.13)}});
        picture.push_back({TextMark{std::move(word), corner}});
        right = badge.min.x - 8 * s;
        return true;
    };
    if (!content.parts.alarm.empty())
        addBadge("bad input", Hue::Red);
    if (!content.parts.alarm.empty() || !content.parts.reveal.results)
        return;
    // Beside a method's verdict, a bare "ok" would seem to contradict that verdict.
    if (content.comparison == nullptr || content.status.word != "ok")
        addBadge(std::string(content.status.word), content.status.kind == StatusKind::EdgeCase ? Hue::Red : Hue::Blue);
    if (const Comparison* comparison = content.comparison) {
        const Hue hue = content.comparisonIsStale ? Hue::Grey : comparison->verdict.failure ? Hue::Red : Hue::Green;
        const std::string verdict(comparison->headline());
        if (!addBadge(comparison->name + ": " + verdict, hue))
            addBadge(verdict, hue);
    }
}

/// A scene's default inputs in one convention, and the status that they give.
struct SceneDefaults {
    std::weak_ptr<const Scene> scene;
    const Convention* convention = nullptr;
    std::vector<Value> inputs;
    const Status* status = nullptr;
};

/// Returns the defaults for the scene and convention of `values`. Every frame of a drag asks for the same defaults, so
/// the last answer is cached. The cache does not keep the scene alive.
const SceneDefaults& cachedDefaults(const Values& values) {
    thread_local SceneDefaults cache;
    if (cache.scene.lock() == values.sharedScene() && cache.convention == &values.convention())
        return cache;
    const Values defaults(values.scene(), values.convention());
    std::vector<Value> inputs;
    for (std::size_t i = 0; i < defaults.size(); ++i)
        inputs.push_back(defaults.at(i));
    cache = {values.sharedScene(), &values.convention(), std::move(inputs), values.scene().answer(defaults).status};
    return cache;
}

/// Returns the scene's first preset if its caption still applies, and null otherwise. That caption suggests what to
/// try, so it applies while the status is the default one and the user has only dragged things or played the motion.
const Preset* defaultPresetIfItApplies(const PageContent& content) {
    const Scene& scene = content.values.scene();
    if (scene.presets().empty())
        return nullptr;
    const SceneDefaults& defaults = cachedDefaults(content.values);
    for (std::size_t i = 0; i < defaults.inputs.size(); ++i) {
        const Value& value = defaults.inputs[i];
        const bool isSpatial = std::holds_alternative<Vec3>(value) || std::holds_alternative<Quat>(value) ||
                               std::holds_alternative<Plane>(value);
        const bool isAnimated = scene.timeline() && scene.timeline()->input.index == i;
        if (!isSpatial && !isAnimated && value != content.values.at(i))
            return nullptr;
    }
    return defaults.status == &content.status ? &scene.presets().front() : nullptr;
}

Text captionOf(const PageContent& content) {
    if (!content.parts.alarm.empty())
        return words(content.parts.alarm, Hue::Red);
    if (!content.parts.caption.empty() || !content.parts.reveal.results)
        return words(content.parts.caption);
    const Preset* preset = content.preset != nullptr ? content.preset : defaultPresetIfItApplies(content);
    const Comparison* comparison = content.comparison;
    const bool isWrong = comparison != nullptr && comparison->verdict.failure;
    // A preset that is about this method explains the failure in its own caption.
    if (isWrong && (preset == nullptr || preset->method != comparison->name))
        return words(comparison->explanation(), content.comparisonIsStale ? Hue::Grey : Hue::Ink);
    return words(preset != nullptr ? preset->caption : content.status.meaning);
}

void paintCaption(const PageContent& content, const PageLayout& layout, const Style& style, Picture& picture) {
    Rect band = layout.caption;
    const auto write = [&](const Text& text, const Rect& area) {
        TextBlock block =
            typesetBalanced(text, captionSize, {textWidth(area, style), area.size().y - 3 * style.scale}, style);
        const Vec2 corner = glm::round(area.center() - block.size / 2.0);
        picture.push_back({TextMark{std::move(block), corner}});
    };
    if (content.parts.feedback) {
        band.max.y -= feedbackHeight * style.scale;
        write(*content.parts.feedback, Rect{{band.min.x, band.max.y - 6 * style.scale}, layout.caption.max});
    }
    write(captionOf(content), band);
}

/// Typesets an inset's title on one line if a slightly smaller font is enough for that, and otherwise on two lines.
TextBlock typesetInsetTitle(const Inset& inset, const Rect& area, const Style& style) {
    const Text title = words(inset.title, inset.role == Role::Wrong ? Hue::Red : Hue::Grey);
    const double width = area.size().x - 12 * style.scale;
    for (const double size : {12.0, 10.5})
        if (TextBlock line = typeset(title, {size, width}, style); line.size.y <= insetTitleHeight * style.scale)
            return line;
    return typesetToFit(title, 11, {width, 1.7 * insetTitleHeight * style.scale}, style);
}

/// Returns the height of the insets' title bars. All are as tall as the tallest title needs, so that two insets that
/// are there to be compared show their views at the same scale.
double titleBarHeight(std::span<const TextBlock> titles, double scale) {
    double height = insetTitleHeight * scale;
    for (const TextBlock& title : titles)
        if (title.size.y > insetTitleHeight * scale)
            height = std::max(height, title.size.y + 4 * scale);
    return std::round(height);
}

void paintInset(const Inset& inset, const Rect& area, TextBlock title, double titleBar, const PageContent& content,
                const Style& style, Picture& picture) {
    const double s = style.scale;
    const bool lit = content.highlight.includesStepOf(inset.usedBy);
    const Rect view{area.min + Vec2(0, titleBar), area.max};
    const Color border = inset.role == Role::Wrong ? style.theme(Hue::Red) : style.theme.rule;
    picture.push_back(
        {ClipRegion{area.grown(std::max(1.0, std::round((lit ? 4 : 1) * s))), lit ? style.theme.highlight : border}});
    picture.push_back({ClipRegion{area, style.theme.panel}});
    picture.push_back({TextMark{std::move(title), glm::round(area.min + Vec2(7, 2) * s)}});
    picture.push_back({ClipRegion{view, style.theme.paper}});

    // A faulty method can give axes that are not orthonormal, so the axes are used just as a view matrix would use
    // them.
    const double stretch = glm::dot(inset.axes.forward, inset.axes.forward);
    const Projector projector{
        inset.eye + inset.focus / stretch * inset.axes.forward, inset.axes, inset.focus, inset.orthographic, view,
        std::max(view.size().y, 1.0) / (2 * inset.halfHeight)};
    const std::size_t first = picture.size();
    paintDrawing(inset.drawing, projector, content.values.convention().world.up, {}, {},
                 {style.theme, style.typeface, 0.8 * s, style.notation}, picture);
    for (std::size_t i = first; i < picture.size(); ++i)
        picture[i].shape.reset();
    if (std::all_of(picture.begin() + static_cast<std::ptrdiff_t>(first), picture.end(), [](const Mark& mark) {
            const auto* fill = std::get_if<Fill>(&mark.form);
            return fill != nullptr && fill->corners.empty();
        })) {
        TextBlock note = typeset(words("nothing in view", Hue::Grey), {12}, style);
        const Vec2 corner = glm::round(view.center() - note.size / 2.0);
        picture.push_back({TextMark{std::move(note), corner}});
    }
}

/// Paints each inset that the revealed steps have reached.
void paintInsets(const PageContent& content, std::span<const Rect> areas, const Style& style, Picture& picture) {
    const Reveal& reveal = content.parts.reveal;
    if (!reveal.results)
        return;
    std::vector<TextBlock> titles;
    for (std::size_t i = 0; i < areas.size(); ++i)
        titles.push_back(typesetInsetTitle(content.figure.insets().at(i), areas[i], style));
    const double titleBar = titleBarHeight(titles, style.scale);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Inset& inset = content.figure.insets().at(i);
        if (inset.usedBy.empty() ? reveal.steps == Reveal::all : inset.usedBy.first() < reveal.steps)
            paintInset(inset, areas[i], std::move(titles[i]), titleBar, content, style, picture);
    }
}

/// Returns copies of the marks in `picture` that draw the markers of input points which touch one of the `panels`.
/// Painting them again over the panels keeps every draggable point visible.
Picture inputMarkersUnder(std::span<const Rect> panels, const Drawing& drawing, const Projector& projector,
                          const Picture& picture, double scale) {
    const auto isCovered = [&](const Shape& shape) {
        const auto* dot = std::get_if<Dot>(&shape.geometry);
        if (dot == nullptr || shape.role != Role::Input || !projector.shows(dot->at))
            return false;
        const Rect marker = Rect::around(*projector.project(dot->at), Vec2(2 * markerRadius(shape, scale)));
        return std::ranges::any_of(panels, [&](const Rect& panel) { return panel.overlaps(marker); });
    };
    Picture markers;
    for (const Mark& mark : picture)
        if (mark.shape && !std::holds_alternative<TextMark>(mark.form) && isCovered(drawing[*mark.shape]))
            markers.push_back(mark);
    return markers;
}

void moveMarks(Picture from, Picture& to) {
    std::move(from.begin(), from.end(), std::back_inserter(to));
}

} // namespace

PageLayout::PageLayout(const Rect& area, const Scene& scene, std::size_t insetCount, const PageParts& parts,
                       const Style& style)
    : page(area) {
    const double s = style.scale;
    const double top = std::round(area.min.y + (titleHeight + 6) * s + questionOf(scene, area, style).size.y);
    double band = parts.hasCaption ? captionHeight * s : 0;
    if (parts.hasCaption && !parts.caption.empty()) {
        const double wanted =
            typeset(words(parts.caption), {captionSize, textWidth(area, style)}, style).size.y + 12 * s;
        band = std::min(std::max(wanted, parts.feedback ? 0 : band), std::max(0.35 * area.size().y, band));
    }
    band += parts.feedback ? feedbackHeight * s : 0;
    figureArea = {{area.min.x, top}, {area.max.x, std::max(std::round(area.max.y - band), top + 1)}};
    caption = {{area.min.x, figureArea.max.y}, area.max};
    if (parts.steps != StepsColumn::None) {
        figureArea.max.x = std::round(area.max.x - std::min(0.39 * area.size().x, 380 * s));
        column = {{figureArea.max.x + 16 * s, top + 8 * s}, {area.max.x - margin * s, figureArea.max.y}};
    }

    const double width = std::round(std::min({0.28 * figureArea.size().x, 0.45 * figureArea.size().y, 240 * s}));
    const Vec2 size{width, std::round(width / Inset::aspect) + std::round(insetTitleHeight * s)};
    Vec2 corner = glm::round(figureArea.max - Vec2(margin, 6) * s);
    // In a narrow figure, two stacked insets would leave no room beside them, so they go in a row above the text under
    // the axis triad.
    const bool inRow = insetCount == 2 && figureArea.size().x < 1.35 * figureArea.size().y;
    corner.y -= inRow ? std::round(20 * s) : 0;
    for (std::size_t i = 0; i < insetCount; ++i) {
        insets.insert(insets.begin(), {corner - size, corner});
        corner -= (size + std::round(10 * s)) * (inRow ? Vec2(1, 0) : Vec2(0, 1));
    }
}

Camera PageLayout::frame(const Camera& camera, std::span<const Vec3> points, const Axes& world, double scale) const {
    const Vec2 room = glm::min(Vec2(52, 34) * scale, 0.2 * figureArea.size());
    std::vector<Rect> obstacles{GroundGrid::axisTriadArea(figureArea, scale).grown(room.y / 2)};
    if (hasLegend)
        obstacles.push_back({figureArea.min, figureArea.min + Vec2(216, 150) * scale});
    if (!insets.empty())
        obstacles.push_back(Rect{insets.front().min, figureArea.max}.grown(room.y));
    return frameCamera(camera, points, world, figureArea, {figureArea.min + room, figureArea.max - room}, obstacles);
}

Picture paintPage(const PageContent& content, const PageLayout& layout, const Camera& camera, const Style& style,
                  Overlay overlay) {
    const Axes& world = content.values.convention().world;
    const Motion& motion = content.figure.motion();
    const Projector projector = camera.projector(world, layout.figureArea);
    const GroundGrid ground(projector, world);

    Picture picture;
    picture.push_back({ClipRegion{layout.figureArea}});
    ground.paintGrid(style, picture);
    if (content.map != nullptr)
        paintMap(*content.map, content.mapIsStale, style, picture);
    const std::size_t marksBeforeDropLine = picture.size();
    if (const Vec3* place = content.selected ? content.values.placeOf(*content.selected) : nullptr)
        ground.paintDropLine(motion(*place), style.theme(content.values.spec(*content.selected).hue), style, picture);
    for (std::size_t i = marksBeforeDropLine; i < picture.size(); ++i)
        if (const auto* dropLine = std::get_if<Stroke>(&picture[i].form))
            overlay.outlines.push_back(dropLine->points);

    Picture legends;
    LabelObstacles obstacles{ground.paintAxisTriad(content.values.convention(), style, legends),
                             std::move(overlay.outlines)};
    if (content.map != nullptr) {
        obstacles.rings = paintFailureRings(*content.map, style, legends);
        obstacles.areas.push_back(paintLegend(*content.map, layout.figureArea, style, legends));
    }
    for (const Rect& inset : layout.insets)
        obstacles.areas.push_back(inset.grown(4 * style.scale));
    const Reveal& reveal = content.parts.reveal;
    const Projector figureProjector = projector.following(motion);
    paintDrawing(content.figure.drawing(), figureProjector, world.up,
                 {content.highlight.step, content.highlight.shape, reveal}, obstacles, style, picture);
    Picture coveredMarkers =
        inputMarkersUnder(obstacles.areas, content.figure.drawing(), figureProjector, picture, style.scale);
    moveMarks(std::move(legends), picture);

    paintInsets(content, layout.insets, style, picture);
    if (!coveredMarkers.empty() || !overlay.marks.empty()) {
        picture.push_back({ClipRegion{layout.figureArea}});
        moveMarks(std::move(coveredMarkers), picture);
        moveMarks(std::move(overlay.marks), picture);
    }
    picture.push_back({ClipRegion{layout.page}});
    paintHeading(content, layout.page, style, picture);
    if (content.parts.steps != StepsColumn::None)
        paintStepsColumn(content.values, content.figure, reveal, content.parts.steps == StepsColumn::StepByStep,
                         layout.column, style, picture);
    if (content.parts.hasCaption)
        paintCaption(content, layout, style, picture);
    return picture;
}

} // namespace vl
