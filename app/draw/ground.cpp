#include "app/draw/ground.hpp"

#include "app/draw/typeset.hpp"
#include "app/view/clip.hpp"

namespace vl {
namespace {

Vec3 coordinateAxis(int index) {
    return Mat3(1)[index];
}

constexpr std::array<std::string_view, 3> axisNames{"x", "y", "z"};

} // namespace

GroundGrid::GroundGrid(const Projector& projector, const Axes& world)
    : projector_(projector), radius_(0.42 * projector.distance), spacing_(roundStep(radius_ / 4.5)) {
    // When the camera looks exactly along an axis, the ground may be edge-on, so the grid faces the eye instead.
    const bool alongAxis = math::largestComponent(projector.axes.forward) == 1;
    while ((alongAxis ? projector.axes.forward : world.up)[normal_] == 0)
        ++normal_;
    // When the focus is far from the ground, the grid moves to a level near the focus, so that it stays in view.
    if (std::abs(projector.focus[normal_]) > 1.2 * radius_)
        level_ = spacing_ * (std::round(projector.focus[normal_] / spacing_) - 2);
}

void GroundGrid::paintGrid(const Style& style, Picture& picture) const {
    const Clipper clipper(projector_, 2);
    Vec3 middle = projector_.focus;
    middle[normal_] = level_;
    for (const int along : {(normal_ + 1) % 3, (normal_ + 2) % 3}) {
        const int across = 3 - along - normal_;
        const double nearest = std::round(middle[across] / spacing_);
        const int count = static_cast<int>(radius_ / spacing_) + 1;
        for (int i = -count; i <= count; ++i) {
            Vec3 center = middle;
            center[across] = (nearest + i) * spacing_;
            const double off = std::abs(center[across] - middle[across]) / radius_;
            if (off >= 0.97)
                continue;
            const double strength = (center[across] == 0 ? 0.5 : 0.26) * (1 - off * off);
            const Vec3 reach = radius_ * std::sqrt(1 - off * off) * coordinateAxis(along);
            for (const Vec3& end : {center + reach, center - reach})
                for (auto& run : clipper.path(std::array{projector_.toView(center), projector_.toView(end)}))
                    picture.push_back(
                        {Stroke{std::move(run), style.scale, withAlpha(style.theme(Hue::Grey), strength), 0, true}});
        }
    }
}

void GroundGrid::paintDropLine(const Vec3& point, const Color& color, const Style& style, Picture& picture) const {
    Vec3 foot = point;
    foot[normal_] = level_;
    const Clipper clipper(projector_, 2);
    const Vec3 view = projector_.toView(foot);
    for (auto& run : clipper.path(std::array{view, projector_.toView(point)}))
        picture.push_back({Stroke{std::move(run), 1.2 * style.scale, withAlpha(color, 0.6), 2 * style.scale}});
    const Circle footprint{view, projector_.directionToView(coordinateAxis(normal_)),
                           7 * style.scale * projector_.pixelAt(view)};
    if (projector_.shows(foot))
        picture.push_back({Fill{clipper.polygon(footprint.points(20)), withAlpha(color, 0.35)}});
}

Rect GroundGrid::axisTriadArea(const Rect& viewport, double scale) {
    return {{viewport.min.x, viewport.max.y - 104 * scale}, {viewport.min.x + 92 * scale, viewport.max.y}};
}

std::vector<Rect> GroundGrid::paintAxisTriad(const Convention& convention, const Style& style, Picture& picture) const {
    const double s = style.scale;
    const Vec2 origin{projector_.viewport.min.x + 50 * s, projector_.viewport.max.y - 62 * s};
    std::array order{0, 1, 2};
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return projector_.axes.forward[a] > projector_.axes.forward[b]; });
    std::vector<Vec2> taken;
    for (const int index : order) {
        const Vec3 view = projector_.directionToView(coordinateAxis(index));
        const Vec2 arm{view.x, -view.y};
        const Color color = style.theme(hueOfAxis(index));
        picture.push_back({Stroke{{origin, origin + 25 * s * arm}, 2 * s, color}});
        TextBlock name = typeset(
            words(axisNames.at(static_cast<std::size_t>(index)), hueOfAxis(index), TextStyle::Symbol), {13}, style);
        // The name of an axis that points at the eye goes below and to the left, where no other name is.
        Vec2 place = origin + 25 * s * arm + 9 * s * directionOf(glm::length(arm) > 0.2 ? arm : Vec2(0), {-0.8, 0.8});
        for (const Vec2& other : taken)
            if (glm::distance(place, other) < 14 * s)
                place.x = other.x + std::copysign(11 * s, place.x - other.x);
        taken.push_back(place);
        const Vec2 corner = glm::round(place - name.size / 2.0);
        picture.push_back({TextMark{std::move(name), corner}});
    }

    std::string legend(convention.title);
    legend.append(convention.world.leftHanded() ? ", left-handed" : ", right-handed")
        .append(" · grid ")
        .append(formatNumber(spacing_));
    if (level_ != 0)
        legend.append(" at ")
            .append(axisNames.at(static_cast<std::size_t>(normal_)))
            .append(" = ")
            .append(formatNumber(level_));
    const TextMark text{typeset(words(legend, Hue::Grey), {11.5}, style), glm::round(origin + Vec2(-34, 40) * s)};
    picture.push_back({Fill{roundedCorners(text.area().grown(s), 3 * s), withAlpha(style.theme.paper, 0.8)}});
    picture.push_back({text});
    return {axisTriadArea(projector_.viewport, s), text.area()};
}

} // namespace vl
