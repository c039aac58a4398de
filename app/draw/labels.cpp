#include "app/draw/labels.hpp"

namespace vl {
namespace {

constexpr double longestGapWithoutLeader = 10;

/// A coarse grid over the picture. Each cell holds the cost of covering that cell with a label.
class OccupancyGrid {
public:
    OccupancyGrid(const Rect& bounds, double cell)
        : bounds_(bounds), cell_(cell), size_(glm::max(bounds.size(), Vec2(0)) / cell + 1.0),
          cells_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y)) {}

    void add(const Mark& mark) {
        std::visit(
            Overloaded{[&](const Stroke& stroke) { addPath(stroke.points, stroke.color.a < 0.7F ? 1 : 3); },
                       [&](const Fill& fill) {
                           visit(Rect::bounding(fill.corners), [&](std::uint8_t& overlap, const Vec2& at) {
                               if (overlap < 4 && distanceToArea(at, fill.corners) < cell_ / 2)
                                   overlap = 4;
                           });
                       },
                       [&](const Disc& disc) {
                           visit(Rect::around(disc.center, Vec2(2 * disc.radius)),
                                 [&](std::uint8_t& overlap, const Vec2&) {
                                     overlap = std::max<std::uint8_t>(overlap, mark.shape ? 12 : 1);
                                 });
                       },
                       [&](const PointCloud& specks) { hasPointCloud_ = hasPointCloud_ || !specks.points.empty(); },
                       [](const auto&) {}},
            mark.form);
    }

    int costIn(const Rect& area) {
        int total = hasPointCloud_ ? 1 : 0;
        visit(area, [&](std::uint8_t overlap, const Vec2&) { total += overlap; });
        return total;
    }

    void addPath(const std::vector<Vec2>& points, std::uint8_t weight) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2& from = points[i > 0 ? i - 1 : 0];
            const int samples = static_cast<int>(glm::distance(from, points[i]) / cell_ * 1.5) + 1;
            for (int k = 0; k <= samples; ++k) {
                const Vec2 at = glm::mix(from, points[i], static_cast<double>(k) / samples);
                visit({at, at}, [&](std::uint8_t& overlap, const Vec2&) { overlap = std::max(overlap, weight); });
            }
        }
    }

private:
    void visit(const Rect& area, const auto& action) {
        // This test also rejects areas so far away that their cell indices would overflow.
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
    bool hasPointCloud_ = false; ///< a dense point cloud counts as covering every cell
};

struct Placement {
    Rect area;
    Vec2 from;
    double reach; ///< the extra distance beyond the candidate's own gap
    int overlap;
    double cost;
};

/// Returns the label's box at a candidate position. The box touches that position with its nearest corner or side.
Rect boxAt(const LabelCandidate& candidate, double reach, const Vec2& size) {
    const Vec2 lean = glm::clamp(2.0 * candidate.direction, -1.0, 1.0);
    return Rect::around(candidate.at + (candidate.gap + reach) * candidate.direction + lean * size / 2.0, size);
}

/// Slides a box sideways into `bounds`, if the box is above or below its anchor and so still lines up with it.
Rect slideInside(const Rect& bounds, const Rect& box, const LabelCandidate& candidate) {
    if (std::abs(candidate.direction.y) < 0.9)
        return box;
    const Vec2 by{std::max(bounds.min.x + 4 - box.min.x, 0.0) + std::min(bounds.max.x - 4 - box.max.x, 0.0), 0};
    return {box.min + by, box.max + by};
}

/// Tests a leader line against the areas, at evenly spaced points between its ends.
bool crossesAny(const Vec2& from, const Vec2& to, const std::vector<Rect>& areas) {
    const Rect bounds = Rect::bounding(std::array{from, to}).grown(1);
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

std::vector<LabelCandidate> candidatesAround(const Vec2& at, double gap, const Vec2& preferred) {
    std::vector<LabelCandidate> candidates;
    for (int i = 0; i < 8; ++i) {
        const Vec2 direction{std::cos(pi / 4 * i), std::sin(pi / 4 * i)};
        candidates.push_back({at, direction, gap, 0.25 * (1 - glm::dot(direction, preferred))});
    }
    return candidates;
}

void placeLabels(std::vector<LabelRequest> requests, const Rect& bounds, const LabelObstacles& obstacles,
                 const Style& style, Picture& picture) {
    OccupancyGrid occupancy(bounds, 4 * style.scale);
    for (const Mark& mark : picture)
        if (mark.shape || std::holds_alternative<Disc>(mark.form) || std::holds_alternative<PointCloud>(mark.form))
            occupancy.add(mark);
    for (const auto& line : obstacles.lines) {
        // A path of one point is the centre of a knob handle.
        if (line.size() == 1)
            occupancy.add({Disc{line.front(), 5 * style.scale, Color(1)}, 0});
        else
            occupancy.addPath(line, 2);
    }
    std::vector<Rect> reserved = obstacles.areas;
    std::stable_sort(requests.begin(), requests.end(),
                     [](const auto& a, const auto& b) { return a.priority < b.priority; });

    Picture writing;
    for (LabelRequest& request : requests) {
        // A line of text has blank space above and below its letters.
        const Vec2 size = request.text.size * Vec2(1, 0.8);
        std::optional<Placement> best;
        for (const auto& [reach, penalty] : {std::pair{0.0, 0.0}, {6.0, 0.4}, {22.0, 1.1}, {42.0, 1.8}, {70.0, 3.0}}) {
            for (const LabelCandidate& candidate : request.candidates) {
                if (best && best->cost <= candidate.cost + penalty)
                    continue;
                const Rect area = slideInside(bounds, boxAt(candidate, reach * style.scale, size), candidate);
                const auto collides = [&](const Rect& other) { return other.overlaps(area); };
                const auto crosses = [&](const Disc& ring) {
                    return outlineCrosses(ring, area.grown(2 * style.scale));
                };
                if (!bounds.contains(area.min) || !bounds.contains(area.max) ||
                    std::ranges::any_of(obstacles.rings, crosses) ||
                    std::any_of(reserved.begin(), reserved.end(), collides))
                    continue;
                const int overlap = occupancy.costIn(area);
                const Vec2 from = candidate.at + 0.7 * candidate.gap * candidate.direction;
                const bool leaderCrossesLabel =
                    reach > longestGapWithoutLeader && crossesAny(from, area.nearest(from), reserved);
                const double cost = candidate.cost + penalty + overlap / 8.0 + (leaderCrossesLabel ? 6 : 0);
                if (!best || cost < best->cost)
                    best = {area, from, reach, overlap, cost};
            }
        }
        if (!best)
            continue;

        const Rect padded = best->area.grown(2 * style.scale);
        reserved.push_back(Rect{padded.min - Vec2(4, 1) * style.scale, padded.max + Vec2(4, 1) * style.scale});
        if (best->reach > longestGapWithoutLeader) {
            picture.push_back(
                {Stroke{{best->from, padded.nearest(best->from)}, style.scale, withAlpha(request.color, 0.6)}});
            occupancy.addPath({best->from, padded.nearest(best->from)}, 8);
        }
        if (best->overlap > 0)
            picture.push_back({Fill{roundedCorners(padded, 4 * style.scale), withAlpha(style.theme.paper, 0.8)}});
        const Vec2 corner = glm::round(best->area.center() - request.text.size / 2.0);
        writing.push_back({TextMark{std::move(request.text), corner}, request.shape});
    }
    std::move(writing.begin(), writing.end(), std::back_inserter(picture));
}

} // namespace vl
