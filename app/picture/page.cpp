#include "app/picture/page.hpp"

#include "app/picture/ground.hpp"
#include "app/picture/typeset.hpp"
#include "app/view/framing.hpp"

namespace vl {
namespace {

constexpr double margin = 18;
constexpr double titleHeight = 42;
constexpr double captionHeight = 50;
constexpr double insetTitleHeight = 20;

TextBlock questionOf(const Scene& scene, const Rect& page, const Style& style) {
    return typeset(words(scene.about().question, Hue::Grey),
                   {15, std::max(page.size().x - 2 * margin * style.scale, 100.0)}, style);
}

void paintHeading(const PageContent& content, const Rect& page, const Style& style, Picture& picture) {
    const double s = style.scale;
    const Scene& scene = content.values.scene();
    picture.push_back({Writing{typeset(words(scene.about().title, Hue::Ink, TextStyle::Bold), {21}, style),
                               glm::round(page.min + Vec2(margin, 12) * s)}});
    picture.push_back({Writing{questionOf(scene, page, style), glm::round(page.min + Vec2(margin, titleHeight) * s)}});

    const Hue hue = content.status.tone == Tone::Edge ? Hue::Red : Hue::Blue;
    TextBlock word = typeset(words(content.status.word, hue, TextStyle::Bold), {14}, style);
    const Vec2 corner = glm::round(Vec2(page.max.x - (margin + 11) * s - word.size.x, page.min.y + 17 * s));
    const Rect pill{corner - Vec2(11, 3) * s, corner + word.size + Vec2(11, 3) * s};
    picture.push_back({Fill{roundedCorners(pill, 0.499 * pill.size().y), withAlpha(style.theme(hue), 0.13)}});
    picture.push_back({Writing{std::move(word), corner}});
}

void paintCaption(const PageContent& content, const PageLayout& layout, const Style& style, Picture& picture) {
    const Rect band{{layout.page.min.x, layout.stage.max.y}, layout.page.max};
    const Preset* preset = content.values.preset();
    const Text text = words(preset != nullptr ? preset->notice : content.status.meaning);
    const double width = std::max(band.size().x - 2 * margin * style.scale, 100.0);
    TextBlock block;
    for (const double size : {15.0, 13.5, 12.0, 10.0}) {
        block = typeset(text, {size, width}, style);
        if (block.size.y <= band.size().y - 6 * style.scale)
            break;
    }
    const Vec2 corner = glm::round(band.center() - block.size / 2.0);
    picture.push_back({Writing{std::move(block), corner}});
}

void paintInset(const Inset& inset, const Rect& area, const PageContent& content, const Style& style,
                Picture& picture) {
    const double s = style.scale;
    const Hue hue = inset.role == Role::Wrong ? Hue::Red : Hue::Grey;
    const bool lit = content.highlight.lights(inset.usedBy);
    const Rect view{area.min + Vec2(0, std::round(insetTitleHeight * s)), area.max};
    const Color border = inset.role == Role::Wrong ? style.theme(hue) : style.theme.rule;
    picture.push_back(
        {Region{area.grown(std::max(1.0, std::round((lit ? 4 : 1) * s))), lit ? style.theme.highlight : border}});
    picture.push_back({Region{area, style.theme.panel}});
    picture.push_back({Writing{typeset(words(inset.title, hue), {12}, style), glm::round(area.min + Vec2(7, 2) * s)}});
    picture.push_back({Region{view, style.theme.paper}});

    // The view's axes may be anything that a faulty method gives, so they are used as a view matrix would use them.
    const double stretch = glm::dot(inset.axes.forward, inset.axes.forward);
    const Lens lens{
        inset.eye + inset.focus / stretch * inset.axes.forward, inset.axes, inset.focus, inset.orthographic, view,
        std::max(view.size().y, 1.0) / (2 * inset.halfHeight)};
    const std::size_t first = picture.size();
    paintDrawing(inset.drawing, lens, content.values.convention().world.up, {}, {},
                 {style.theme, style.typeface, 0.8 * s, style.notation}, picture);
    for (std::size_t i = first; i < picture.size(); ++i)
        picture[i].shape.reset();
}

} // namespace

PageLayout::PageLayout(const Rect& area, const Scene& scene, std::size_t insetCount, const Style& style) : page(area) {
    const double s = style.scale;
    const double top = std::round(area.min.y + (titleHeight + 6) * s + questionOf(scene, area, style).size.y);
    stage = {{area.min.x, top}, {area.max.x, std::max(std::round(area.max.y - captionHeight * s), top + 1)}};

    const double width = std::round(std::min({0.28 * stage.size().x, 0.45 * stage.size().y, 240 * s}));
    const Vec2 size{width, std::round(width / Inset::aspect) + std::round(insetTitleHeight * s)};
    Vec2 corner = glm::round(stage.max - Vec2(margin, 6) * s);
    for (std::size_t i = 0; i < insetCount; ++i) {
        insets.insert(insets.begin(), {corner - size, corner});
        corner.y -= size.y + std::round(10 * s);
    }
}

Camera PageLayout::frame(const Camera& camera, std::span<const Vec3> points, const Axes& world, double scale) const {
    const Vec2 room = glm::min(Vec2(52, 34) * scale, 0.2 * stage.size());
    std::vector<Rect> obstacles{Ground::keyArea(stage, scale).grown(room.y / 2)};
    if (!insets.empty())
        obstacles.push_back(Rect{insets.front().min, stage.max}.grown(room.y));
    return framed(camera, points, world, stage, {stage.min + room, stage.max - room}, obstacles);
}

Picture paintPage(const PageContent& content, const PageLayout& layout, const Camera& camera, const Style& style,
                  Overlay overlay) {
    const Axes& world = content.values.convention().world;
    const Motion& motion = content.figure.motion();
    const Lens lens = camera.lens(world, layout.stage);
    const Ground ground(lens, world);

    Picture picture;
    picture.push_back({Region{layout.stage}});
    ground.paintGrid(style, picture);
    if (content.selected) {
        const Term term = content.values.term(*content.selected);
        const InputKind kind = content.values.spec(*content.selected).kind;
        if (kind == InputKind::Point || kind == InputKind::Plane)
            ground.paintDropLine(motion(std::get<Vec3>(term.value)), style.theme(term.hue), style, picture);
    }

    Picture key;
    Obstacles obstacles{ground.paintKey(content.values.convention(), style, key), std::move(overlay.outlines)};
    for (const Rect& inset : layout.insets)
        obstacles.areas.push_back(inset.grown(4 * style.scale));
    paintDrawing(content.figure.drawing(), lens.following(motion), world.up, content.highlight, obstacles, style,
                 picture);
    std::move(overlay.marks.begin(), overlay.marks.end(), std::back_inserter(picture));
    std::move(key.begin(), key.end(), std::back_inserter(picture));

    for (std::size_t i = 0; i < layout.insets.size(); ++i)
        paintInset(content.figure.insets().at(i), layout.insets[i], content, style, picture);
    picture.push_back({Region{layout.page}});
    paintHeading(content, layout.page, style, picture);
    paintCaption(content, layout, style, picture);
    return picture;
}

Picture paintStill(const Values& values, const glm::ivec2& size, const Theme& theme, Typeface& typeface,
                   const std::optional<StillCamera>& chosen) {
    const Scene& scene = values.scene();
    const Style style{theme, typeface, std::max(std::min(size.x / 760.0, size.y / 620.0), 0.3)};
    const Figure figure = scene.figure(values);
    const PageLayout layout({Vec2(0), size}, scene, figure.insets().size(), style);
    const Viewpoint from = values.viewpoint();
    const auto [start, isFitted] = chosen.value_or(StillCamera{{from.yaw, from.pitch}, true});
    const Camera camera =
        isFitted ? layout.frame(start, pointsToFrame(figure), values.convention().world, style.scale) : start;
    return paintPage({values, *scene.answer(values).status, figure}, layout, camera, style);
}

} // namespace vl
