#include "app/draw/map_painter.hpp"

#include "app/draw/typeset.hpp"
#include "app/view/clip.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// The colour scale runs from 1 ulp to ten to this power, an error about as large as the value itself.
constexpr double decades = 7;

double shareOf(double ulps) {
    return std::clamp(std::log10(std::max(ulps, 1.0)) / decades, 0.0, 1.0);
}

/// Returns a cell's colour: cool for a right answer and warm for a failure, and deeper for a larger error. A wrong
/// verdict is also striped.
Color colorOf(std::optional<Fault> fault, double share, const glm::ivec2& pixel, const Theme& theme) {
    if (!fault)
        return withAlpha(blend(theme(Hue::Sky), theme(Hue::Blue), share), 0.1 + 0.62 * std::sqrt(share));
    const bool onStripe = (pixel.x + pixel.y) % 12 < 4;
    switch (*fault) {
    case Fault::NotFinite:
        return withAlpha(theme.ink(), 0.88);
    case Fault::BrokenInvariant:
        return withAlpha(theme(Hue::Red), 0.2 + 0.42 * share);
    case Fault::WrongVerdict:
        return withAlpha(theme(Hue::Purple), onStripe ? 0.8 : 0.5);
    default:
        return withAlpha(Color(0.94, 0.78, 0.1, 1), 0.3 + 0.5 * share);
    }
}

Raster rasterOf(const Rect& area, const std::function<Color(const glm::ivec2&)>& colorAt) {
    const auto pixels = std::make_shared<Pixels>(Pixels{glm::max(glm::ivec2(area.size()), 1), {}});
    for (int y = 0; y < pixels->size.y; ++y)
        for (int x = 0; x < pixels->size.x; ++x)
            pixels->rgba.push_back(toBytes(colorAt({x, y})));
    return {cornersOf(area), area, pixels};
}

} // namespace

ColouredMap::ColouredMap(FailureMap cells, std::string subjectName, const Theme& look)
    : map(std::move(cells)), subject(std::move(subjectName)), theme(&look) {
    const auto coloured = std::make_shared<Pixels>(Pixels{map.size(), {}});
    coloured->rgba.reserve(map.cells().size());
    for (glm::ivec2 place{0}; place.y < map.size().y; ++place.y) {
        for (place.x = 0; place.x < map.size().x; ++place.x) {
            const MapCell& cell = map.at(map.shownAt(place));
            const Color color =
                colorOf(cell.fault, shareOf(cell.ulps), map.cell() <= 2 ? place * map.cell() : glm::ivec2(5, 0), look);
            coloured->rgba.push_back(toBytes(withAlpha(color, cell.isOnSurface ? 1 : 0)));
            if (!cell.fault)
                continue;
            const Vec2 pixel = map.area().min + (Vec2(place) + 0.5) * static_cast<double>(map.cell());
            std::optional<Rect>& area = faultAreas.at(static_cast<std::size_t>(*cell.fault));
            area = area.value_or(Rect{pixel, pixel});
            area->include(pixel);
        }
    }
    pixels = coloured;
}

void paintMap(const ColouredMap& coloured, bool isStale, const Style& style, Picture& picture) {
    const FailureMap& map = coloured.map;
    if (map.cells().empty())
        return;
    const Clipper clipper(map.surface().projector(), 4);
    std::vector<Vec3> outline = map.surface().outline();
    picture.push_back({Raster{outline.empty() ? cornersOf(map.area()) : clipper.polygon(outline), map.area(),
                              coloured.pixels, isStale ? 0.35 : 1}});
    if (!outline.empty())
        outline.push_back(outline.front());
    for (std::vector<Vec2>& run : clipper.path(outline))
        picture.push_back(
            {Stroke{std::move(run), 1.4 * style.scale, blend(style.theme.paper, style.theme(Hue::Grey), 0.7)}});
}

std::vector<Disc> paintFailureRings(const ColouredMap& coloured, const Style& style, Picture& picture) {
    const double s = style.scale;
    std::vector<Disc> rings;
    for (std::size_t i = 0; i < coloured.faultAreas.size(); ++i) {
        const std::optional<Rect>& failing = coloured.faultAreas.at(i);
        if (!failing || glm::length(failing->size()) >= 30 * s || coloured.map.cell() > 3)
            continue;
        const Disc ring{failing->center(), 22 * s,
                        withAlpha(colorOf(static_cast<Fault>(i), 1, {0, 0}, style.theme), 1.1)};
        picture.push_back({Stroke{closed(circleAround(ring.center, ring.radius)), 2 * s, ring.color, 4 * s}});
        rings.push_back(ring);
    }
    return rings;
}

Rect paintLegend(const ColouredMap& coloured, const Rect& figureArea, const Style& style, Picture& picture) {
    const double s = style.scale;
    const double width = std::round(176 * s);
    const Vec2 corner = glm::round(figureArea.min + Vec2(18, 12) * s);
    const SweptSurface& surface = coloured.map.surface();
    Picture marks;
    double y = corner.y;
    const auto write = [&](const Text& text, double indent = 0) {
        TextBlock block = typeset(text, {11.5, width - indent}, style);
        const double next = y + block.size.y;
        marks.push_back({TextMark{std::move(block), glm::round(Vec2(corner.x + indent, y))}});
        y = std::round(next);
    };
    const auto swatch = [&](std::optional<Fault> fault, double height) {
        const Rect area{{corner.x, y}, {corner.x + (fault ? std::round(36 * s) : width), y + std::round(height * s)}};
        marks.push_back({rasterOf(area, [&](const glm::ivec2& pixel) {
            return colorOf(fault, pixel.x / area.size().x, pixel, style.theme);
        })});
    };

    write(words(fmt::format("{}: {}", coloured.subject, nameOf(surface.sweep(), surface.values())), Hue::Ink,
                TextStyle::Bold));
    write(words("right answers, by error in ulps", Hue::Grey));
    swatch(std::nullopt, 9);
    y += std::round(10 * s);
    for (const auto& [label, power] : {std::pair{"1", 0}, {"100", 2}, {"1e4", 4}, {"1e6", 6}}) {
        TextBlock block = typeset(words(label, Hue::Grey), {10.5}, style);
        const Vec2 at{corner.x + std::max(power / decades * width - block.size.x / 2, 0.0), y};
        marks.push_back({TextMark{std::move(block), glm::round(at)}});
    }
    y += std::round(17 * s);
    const double firstRow = y;
    for (std::size_t i = 0; i < coloured.faultAreas.size(); ++i) {
        if (!coloured.faultAreas.at(i))
            continue;
        y += std::round(2 * s);
        swatch(static_cast<Fault>(i), 11);
        y -= std::round(2 * s);
        write(words(namesOf(static_cast<Fault>(i)).title), 43 * s);
    }
    if (y == firstRow)
        write(words("no failure in this view"));

    // The last line compares the size of a pixel with the spacing of float32 values.
    const double pixel = SweptSurface::Sampler(surface, 1).width();
    const double floats = pixel / surface.floatSpacing();
    write(words(floats >= 1
                    ? fmt::format("1 pixel moves it by {}", formatNumber(std::stod(fmt::format("{:.1e}", pixel)), 2))
                    : fmt::format("1 float32 step is {:.3g} pixels", 1 / floats),
                Hue::Grey));

    const Rect area = Rect{corner, {corner.x + width, y}}.grown(std::round(7 * s));
    picture.push_back({Fill{roundedCorners(area.grown(1), 6 * s), style.theme.rule}});
    picture.push_back({Fill{roundedCorners(area, 5 * s), style.theme.paper}});
    std::move(marks.begin(), marks.end(), std::back_inserter(picture));
    return area;
}

} // namespace vl
