#include "app/check/failure_map.hpp"

#include "app/check/float32.hpp"
#include "app/view/clip.hpp"

namespace vl {
namespace {

bool isChangedByFolding(const Values& values) {
    Values folded = values;
    values.scene().foldDisplayInputs(folded);
    return folded != values;
}

} // namespace

FailureMap::FailureMap(const SweptSurface& surface, int cell) : surface_(surface), cell_(cell) {
    const Rect& viewport = surface.projector().viewport;
    Rect area = viewport;
    if (const std::vector<Vec3> outline = surface.outline(); !outline.empty()) {
        const std::vector<Vec2> corners = Clipper(surface.projector(), 0).polygon(outline);
        area = corners.empty() ? Rect{viewport.min, viewport.min} : Rect::bounding(corners).grown(cell);
    }
    corner_ = glm::floor(viewport.nearest(area.min));
    size_ = glm::ceil((viewport.nearest(area.max) - corner_) / static_cast<double>(cell));
    cells_.resize(indexOf({0, size_.y}));
    shown_.resize(cells_.size(), {0, 0});
}

void FailureMap::enlargeSpecksInRow(int row) {
    constexpr int speckRadius = 5;
    const int reach = speckRadius / cell_;
    const auto around = [&](const glm::ivec2& place, int radius, const auto& visit) {
        for (int y = std::max(place.y - radius, 0); y <= std::min(place.y + radius, size_.y - 1); ++y)
            for (int x = std::max(place.x - radius, 0); x <= std::min(place.x + radius, size_.x - 1); ++x)
                visit(glm::ivec2(x, y));
    };
    for (glm::ivec2 place{0, row}; place.x < size_.x && reach > 0; ++place.x) {
        const std::optional<Fault> fault = at(place).fault;
        if (!fault)
            continue;
        // A speck is a failing cell with few others like it nearby. The small radius rules out most cells quickly, and
        // the large radius leaves scattered failures as they are.
        const auto isAlone = [&](int radius, int most) {
            around(place, radius, [&](const glm::ivec2& near) { most -= at(near).fault == fault ? 1 : 0; });
            return most >= 0;
        };
        if (!isAlone(1, 4) || !isAlone(3 * reach, 4))
            continue;
        around(place, reach, [&](const glm::ivec2& near) {
            const glm::ivec2 way = place - near;
            const MapCell& covered = at(shownAt(near));
            if (way.x * way.x + way.y * way.y <= reach * reach + 1 && (!covered.fault || *covered.fault > *fault))
                shown_[indexOf(near)] = way;
        });
    }
}

glm::ivec2 FailureMap::shownAt(const glm::ivec2& place) const {
    return place + glm::ivec2(shown_[indexOf(place)]);
}

std::optional<glm::ivec2> FailureMap::cellAt(const Vec2& pixel) const {
    if (cells_.empty() || !area().contains(pixel) || !surface_.pointAt(pixel))
        return std::nullopt;
    const glm::ivec2 place = shownAt(glm::min(glm::ivec2((pixel - corner_) / static_cast<double>(cell_)), size_ - 1));
    return at(place).isOnSurface ? std::optional(place) : std::nullopt;
}

Vec3 FailureMap::placeOf(const glm::ivec2& place, const Vec2& pixel) const {
    const bool isSpeck = at(place).fault && place.x + 1 < size_.x && shownAt(place + glm::ivec2(1, 0)) == place;
    return isSpeck ? surface_.pointOf(*valueOf(place)) : *surface_.pointAt(pixel);
}

std::optional<Value> FailureMap::valueOf(const glm::ivec2& place) const {
    return SweptSurface::Sampler(surface_, cell_)(centerOf(place));
}

MapBuilder::MapBuilder(const SweptSurface& surface, const Implementation& tested, Strictness strictness, int cell)
    : map_(surface, cell), sample_(map_.surface(), cell), foldsInputs_(isChangedByFolding(surface.values())),
      cases_(
          tested, asFloat32Inputs(surface.values()), strictness, map_.cells_.size(),
          [this](std::size_t number, Values& values) { return makeCase(number, values); },
          [this](unsigned, const JudgedCase& judged) {
              const Verdict& verdict = judged.verdict;
              map_.cells_[judged.number] = {true,
                                            verdict.failure ? std::optional(verdict.failure->fault) : std::nullopt,
                                            static_cast<float>(std::min(verdict.ulps, 1e30))};
          }) {}

bool MapBuilder::makeCase(std::size_t number, Values& values) const {
    const auto index = static_cast<int>(number);
    const auto value = sample_(map_.centerOf({index % map_.size_.x, index / map_.size_.x}));
    const std::size_t input = map_.surface().sweep().input;
    if (value && foldsInputs_) {
        values = map_.surface().values();
        values.set(input, *value);
        values = asFloat32Inputs(std::move(values));
    } else if (value) {
        values.set(input, roundedToFloats(*value, values.spec(input)));
    }
    return value.has_value();
}

bool MapBuilder::step(const Budget& budget) {
    if (!isJudged_)
        isJudged_ = cases_.advance(budget);
    else if (nextRow_ < map_.size_.y)
        map_.enlargeSpecksInRow(nextRow_++);
    return isJudged_ && nextRow_ >= map_.size_.y;
}

FailureMap failureMapOf(const SweptSurface& surface, const Implementation& tested, Strictness strictness, int cell,
                        Threads* threads) {
    MapBuilder builder(surface, tested, strictness, cell);
    builder.finish(threads);
    return builder.takeMap();
}

} // namespace vl
