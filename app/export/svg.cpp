#include "app/export/svg.hpp"

#include "app/render/image.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace vl {
namespace {

/// Rounds to a hundredth of a pixel, so that the number prints briefly.
double brief(double number) {
    return std::round(100 * number) / 100 + 0.0;
}

std::string pointsOf(const std::vector<Vec2>& points) {
    std::string text;
    for (const Vec2& point : points)
        fmt::format_to(std::back_inserter(text), "{}{},{}", text.empty() ? "" : " ", brief(point.x), brief(point.y));
    return text;
}

std::string placeOf(const Rect& area) {
    const Vec2 size = glm::max(area.size(), 0.0);
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", brief(area.min.x), brief(area.min.y), brief(size.x),
                       brief(size.y));
}

/// `property` is fill, stroke or stop-color.
std::string paint(std::string_view property, const Color& color) {
    std::string text = fmt::format(R"({}="{}")", property, cssColor(color));
    if (color.a < 1)
        text += fmt::format(R"( {}-opacity="{:.3f}")", property == "stop-color" ? "stop" : property, color.a);
    return text;
}

class Writer {
public:
    Writer(std::string_view prefix, FontUse& fonts) : prefix_(prefix), fonts_(fonts) {}

    void operator()(const Stroke& stroke) {
        if (stroke.points.empty())
            return;
        std::string ink = paint("stroke", stroke.color);
        if (stroke.fades) {
            const std::string id = newId();
            const auto [from, to] = std::pair(stroke.points.front(), stroke.points.back());
            add(R"(<linearGradient id="{}" gradientUnits="userSpaceOnUse" x1="{}" y1="{}" x2="{}" y2="{}"><stop {}/><stop offset="1" {}/></linearGradient>)",
                id, brief(from.x), brief(from.y), brief(to.x), brief(to.y), paint("stop-color", stroke.color),
                paint("stop-color", withAlpha(stroke.color, 0)));
            ink = fmt::format(R"svg(stroke="url(#{})" stroke-linecap="butt")svg", id);
        }
        if (stroke.dash > 0)
            ink += fmt::format(R"( stroke-dasharray="{} {}")", brief(stroke.dash), brief(stroke.gap()));
        add(R"(<polyline points="{}" fill="none" stroke-width="{}" {}/>)", pointsOf(stroke.points), brief(stroke.width),
            ink);
    }

    void operator()(const Fill& fill) {
        std::string ink = paint("fill", fill.color);
        if (fill.gradient && !fill.corners.empty()) {
            const std::string id = newId();
            const Rect bounds = Rect::bounding(fill.corners);
            const Vec2 focus = (fill.gradient->at - bounds.min) / glm::max(bounds.size(), 1e-9);
            add(R"(<radialGradient id="{}" fx="{}" fy="{}">)", id, brief(focus.x), brief(focus.y));
            for (const double share : {0.0, 0.42, 0.75, 1.0})
                add(R"(<stop offset="{}" {}/>)", share,
                    paint("stop-color", blend(fill.gradient->color, fill.color, share * share)));
            add("</radialGradient>");
            ink = fmt::format(R"svg(fill="url(#{})")svg", id);
        }
        add(R"(<polygon points="{}" {}/>)", pointsOf(fill.corners), ink);
    }

    void operator()(const Disc& disc) {
        add(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", brief(disc.center.x), brief(disc.center.y), brief(disc.radius),
            paint("fill", disc.color));
    }

    void operator()(const PointCloud& specks) {
        std::string path;
        for (const glm::vec2& point : specks.points)
            fmt::format_to(std::back_inserter(path), "M{:.1f} {:.1f}h0", point.x, point.y);
        if (!path.empty())
            add(R"(<path d="{}" stroke-width="{}" stroke-linecap="square" {}/>)", path, brief(specks.size),
                paint("stroke", specks.color));
    }

    void operator()(const Raster& raster) {
        const std::string id = newId();
        add(R"(<clipPath id="{}"><polygon points="{}"/></clipPath>)", id, pointsOf(raster.corners));
        add(R"svg(<image {} preserveAspectRatio="none" opacity="{}" clip-path="url(#{})" href="{}"/>)svg",
            placeOf(raster.area), raster.opacity, id, dataUrl("image/png", encodePng(*raster.pixels, true)));
    }

    void operator()(const TextMark& writing) {
        for (const Bar& bar : writing.block.bars)
            add("<rect {} {}/>", placeOf({bar.area.min + writing.at, bar.area.max + writing.at}),
                paint("fill", bar.color));
        const std::vector<PlacedGlyph>& glyphs = writing.block.glyphs;
        std::string spans;
        for (auto first = glyphs.begin(); first != glyphs.end();) {
            // Browsers disagree on whether a character past U+FFFF takes one place or two in a list of x positions. So
            // such a character ends its span.
            const auto last = std::adjacent_find(first, glyphs.end(), [](const PlacedGlyph& a, const PlacedGlyph& b) {
                return a.glyph.face != b.glyph.face || a.size != b.size || a.color != b.color || a.pen.y != b.pen.y ||
                       a.glyph.character > 0xFFFF;
            });
            const auto end = last == glyphs.end() ? last : last + 1;
            spans += spanOf({first, end}, writing.at);
            first = end;
        }
        if (!spans.empty())
            add(R"(<text xml:space="preserve">{}</text>)", spans);
    }

    void operator()(const ClipRegion& region) {
        const std::string id = newId();
        add(R"svg(</g><clipPath id="{0}"><rect {1}/></clipPath><g clip-path="url(#{0})">)svg", id,
            placeOf(region.area));
        if (region.background)
            add("<rect {} {}/>", placeOf(region.area), paint("fill", *region.background));
    }

    std::string text;

private:
    template <class... Arguments>
    void add(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
        fmt::format_to(std::back_inserter(text), pattern, std::forward<Arguments>(arguments)...);
        text += '\n';
    }

    std::string newId() { return fmt::format("{}{}", prefix_, ++ids_); }

    std::string spanOf(std::span<const PlacedGlyph> glyphs, const Vec2& origin) {
        std::string places;
        std::string characters;
        for (const PlacedGlyph& placed : glyphs) {
            fonts_.add(placed.glyph);
            fmt::format_to(std::back_inserter(places), "{}{}", places.empty() ? "" : " ",
                           brief(origin.x + placed.pen.x));
            utf8::append(placed.glyph.character, std::back_inserter(characters));
        }
        const PlacedGlyph& first = glyphs.front();
        return fmt::format(R"(<tspan class="{}" x="{}" y="{}" font-size="{}" {}>{}</tspan>)",
                           FontUse::classOf(first.glyph.face), places, std::round(origin.y + first.pen.y),
                           brief(first.size), paint("fill", first.color), escaped(characters));
    }

    std::string_view prefix_;
    FontUse& fonts_;
    int ids_ = 0;
};

} // namespace

std::string svgElement(const Picture& picture, const glm::ivec2& size, const Color& background, std::string_view prefix,
                       FontUse& fonts) {
    Writer writer(prefix, fonts);
    if (background.a > 0)
        writer(ClipRegion{{Vec2(0), size}, background});
    for (const Mark& mark : picture)
        std::visit(writer, mark.form);
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                       R"(stroke-linecap="round" stroke-linejoin="round" style="white-space:pre">)"
                       "\n<g>{2}</g></svg>\n",
                       size.x, size.y, writer.text);
}

std::string svgFile(const Picture& picture, const glm::ivec2& size, const Color& background) {
    FontUse fonts;
    std::string text = svgElement(picture, size, background, "v", fonts);
    return text.insert(text.find('\n') + 1, "<style>\n" + fonts.css() + "</style>\n");
}

} // namespace vl
