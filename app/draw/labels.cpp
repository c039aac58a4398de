#include "app/draw/labels.hpp"

namespace vl {
namespace {

constexpr double longestWithNoLeader = 10;

/// A coarse map of where the ink is.
class InkMap {
public:
    InkMap(const Rect& bounds, double cell)
        : bounds_(bounds), cell_(cell), size_(glm::max(bounds.size(), Vec2(0)) / cell + 1.0),
          cells_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y)) {}

    void add(const Mark& mark) {
        std::visit(
            Match{[&](const Stroke& stroke) { addPath(stroke.points, stroke.color.a < 0.7F ? 1 : 3); },
                  [&](const Fill& fill) {
                      visit(Rect::holding(fill.corners), [&](std::uint8_t& ink, const Vec2& at) {
                          if (ink < 4 && distanceToArea(at, fill.corners) < cell_ / 2)
                              ink = 4;
                      });
                  },
                  [&](const Disc& disc) {
                      visit(Rect::around(disc.center, Vec2(2 * disc.radius)), [&](std::uint8_t& ink, const Vec2&) {
                          ink = std::max<std::uint8_t>(ink, mark.shape ? 12 : 1);
                      });
                  },
                  [&](const Specks& specks) { speckled_ = speckled_ || !specks.points.empty(); }, [](const auto&) {}},
            mark.form);
    }

    int inkIn(const Rect& area) {
        int total = speckled_ ? 1 : 0;
        visit(area, [&](std::uint8_t ink, const Vec2&) { total += ink; });
        return total;
    }

    void addPath(const std::vector<Vec2>& points, std::uint8_t weight) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2& from = points[i > 0 ? i - 1 : 0];
            const int samples = static_cast<int>(glm::distance(from, points[i]) / cell_ * 1.5) + 1;
            for (int k = 0; k <= samples; ++k) {
                const Vec2 at = glm::mix(from, points[i], static_cast<double>(k) / samples);
                visit({at, at}, [&](std::uint8_t& ink, const Vec2&) { ink = std::max(ink, weight); });
            }
        }
    }

private:
    void visit(const Rect& area, const auto& action) {
        // This also turns away what is too far off to be counted in cells.
        if (!bounds_.overlaps(area))
            return;
        const glm::ivec2 low = glm::max(glm::floor((area.min - bounds_.min) / cell_), Vec2(0));
        const glm::ivec2 high = glm::min(glm::floor((area.max - bounds_.min) / cell_), Vec2(size_ - 1));
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x)
                action(cells_[static_cast<std::size_t>(y) * size_.x + x], bounds_.min + (Vec2(x, y) + 0.5) * cell_);
    }

    Rect bounds_;
    double cell_;
    glm::ivec2 size_;
    std::vector<std::uint8_t> cells_;
    bool speckled_ = false; ///< a large crowd is taken to be everywhere
};

struct Placement {
    Rect area;
    Vec2 from;
    double reach; ///< beyond the spot's own gap
    int ink;
    double cost;
};

/// The box touches the spot with its nearest corner or side.
Rect boxAt(const Spot& spot, double reach, const Vec2& size) {
    const Vec2 lean = glm::clamp(2.0 * spot.direction, -1.0, 1.0);
    return Rect::around(spot.at + (spot.gap + reach) * spot.direction + lean * size / 2.0, size);
}

/// A label above or below a spot near the side still stands over it when it is slid along.
Rect slidInto(const Rect& bounds, const Rect& box, const Spot& spot) {
    if (std::abs(spot.direction.y) < 0.9)
        return box;
    const Vec2 by{std::max(bounds.min.x + 4 - box.min.x, 0.0) + std::min(bounds.max.x - 4 - box.max.x, 0.0), 0};
    return {box.min + by, box.max + by};
}

/// Tests a leader line against the areas, at evenly spaced points between its ends.
bool crossesAny(const Vec2& from, const Vec2& to, const std::vector<Rect>& areas) {
    const Rect bounds = Rect::holding(std::array{from, to}).grown(1);
    return std::ranges::any_of(areas, [&](const Rect& area) {
        if (!area.overlaps(bounds))
            return false;
        for (int i = 1; i < 12; ++i)
            if (area.contains(glm::mix(from, to, i / 12.0)))
                return true;
        return false;
    });
}

/// A circle's outline crosses a box if the box has points both inside and outside the circle.
bool outlineCrosses(const Disc& circle, const Rect& box) {
    const Vec2 toFarthestCorner = glm::abs(circle.center - box.center()) + box.size() / 2.0;
    return glm::distance(circle.center, box.nearest(circle.center)) < circle.radius &&
           glm::length(toFarthestCorner) > circle.radius;
}

} // namespace

std::vector<Spot> spotsAround(const Vec2& at, double gap, const Vec2& preferred) {
    std::vector<Spot> spots;
    for (int i = 0; i < 8; ++i) {
        const Vec2 direction{std::cos(pi / 4 * i), std::sin(pi / 4 * i)};
        spots.push_back({at, direction, gap, 0.25 * (1 - glm::dot(direction, preferred))});
    }
    return spots;
}

void placeLabels(std::vector<LabelRequest> requests, const Rect& bounds, const Obstacles& obstacles, const Style& style,
                 Picture& picture) {
    InkMap inkMap(bounds, 4 * style.scale);
    for (const Mark& mark : picture)
        if (mark.shape || std::holds_alternative<Disc>(mark.form) || std::holds_alternative<Specks>(mark.form))
            inkMap.add(mark);
    for (const auto& line : obstacles.lines) {
        // A lone point is the middle of a knob.
        if (line.size() == 1)
            inkMap.add({Disc{line.front(), 5 * style.scale, Color(1)}, 0});
        else
            inkMap.addPath(line, 2);
    }
    std::vector<Rect> reserved = obstacles.areas;
    std::stable_sort(requests.begin(), requests.end(), [](const auto& a, const auto& b) { return a.rank < b.rank; });

    Picture writing;
    for (LabelRequest& request : requests) {
        // A line of text has blank space above and below its letters.
        const Vec2 size = request.text.size * Vec2(1, 0.8);
        std::optional<Placement> best;
        for (const auto& [reach, penalty] : {std::pair{0.0, 0.0}, {6.0, 0.4}, {22.0, 1.1}, {42.0, 1.8}, {70.0, 3.0}}) {
            for (const Spot& spot : request.spots) {
                if (best && best->cost <= spot.cost + penalty)
                    continue;
                const Rect area = slidInto(bounds, boxAt(spot, reach * style.scale, size), spot);
                const auto collides = [&](const Rect& other) { return other.overlaps(area); };
                const auto crosses = [&](const Disc& ring) {
                    return outlineCrosses(ring, area.grown(2 * style.scale));
                };
                if (!bounds.contains(area.min) || !bounds.contains(area.max) ||
                    std::ranges::any_of(obstacles.rings, crosses) ||
                    std::any_of(reserved.begin(), reserved.end(), collides))
                    continue;
                const int ink = inkMap.inkIn(area);
                const Vec2 from = spot.at + 0.7 * spot.gap * spot.direction;
                const bool strikesLabel = reach > longestWithNoLeader && crossesAny(from, area.nearest(from), reserved);
                const double cost = spot.cost + penalty + ink / 8.0 + (strikesLabel ? 6 : 0);
                if (!best || cost < best->cost)
                    best = {area, from, reach, ink, cost};
            }
        }
        if (!best)
            continue;

        const Rect padded = best->area.grown(2 * style.scale);
        reserved.push_back(Rect{padded.min - Vec2(4, 1) * style.scale, padded.max + Vec2(4, 1) * style.scale});
        if (best->reach > longestWithNoLeader) {
            picture.push_back(
                {Stroke{{best->from, padded.nearest(best->from)}, style.scale, withAlpha(request.color, 0.6)}});
            inkMap.addPath({best->from, padded.nearest(best->from)}, 8);
        }
        if (best->ink > 0)
            picture.push_back({Fill{roundedCorners(padded, 4 * style.scale), withAlpha(style.theme.paper, 0.8)}});
        const Vec2 corner = glm::round(best->area.center() - request.text.size / 2.0);
        writing.push_back({Writing{std::move(request.text), corner}, request.shape});
    }
    std::move(writing.begin(), writing.end(), std::back_inserter(picture));
}

} // namespace vl
