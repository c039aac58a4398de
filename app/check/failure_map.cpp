#include "app/check/failure_map.hpp"

#include "app/check/float32.hpp"
#include "app/view/clip.hpp"

namespace vl {

FailureMap::FailureMap(const SweptSurface& surface, int cell) : surface_(surface), cell_(cell) {
    const Rect& viewport = surface.projector().viewport;
    Rect area = viewport;
    if (const std::vector<Vec3> outline = surface.outline(); !outline.empty()) {
        const std::vector<Vec2> corners = Clipper(surface.projector(), 0).polygon(outline);
        area = corners.empty() ? Rect{viewport.min, viewport.min} : Rect::holding(corners).grown(cell);
    }
    corner_ = glm::floor(viewport.nearest(area.min));
    size_ = glm::ceil((viewport.nearest(area.max) - corner_) / static_cast<double>(cell));
    cells_.resize(indexOf({0, size_.y}));
    shown_.resize(cells_.size(), {0, 0});
}

std::optional<FailureMap> FailureMap::of(const SweptSurface& surface, const Subject& subject, Strictness strictness,
                                         int cell, unsigned threads, const std::stop_token& stop) {
    FailureMap map(surface, cell);
    const SweptSurface::Sampler sample(surface, cell);
    const std::size_t input = surface.sweep().input;
    const Values& given = surface.values();
    Values folded = given;
    given.scene().foldDisplayInputs(folded);
    const bool folds = folded != given;

    Trial trial{subject, asAsked(given), strictness, map.cells_.size(), threads};
    trial.make = [&](std::size_t number, Values& values) {
        const auto index = static_cast<int>(number);
        const auto value = sample(map.centerOf({index % map.size_.x, index / map.size_.x}));
        if (value && folds) {
            values = given;
            values.set(input, *value);
            values = asAsked(std::move(values));
        } else if (value) {
            values.set(input, roundedToFloats(*value, given.spec(input)));
        }
        return value.has_value();
    };
    trial.take = [&](unsigned, std::size_t number, const Values&, const Verdict& verdict, const ResultValues&,
                     const ResultValues&) {
        map.cells_[number] = {true, verdict.failure ? std::optional(verdict.failure->fault) : std::nullopt,
                              static_cast<float>(std::min(verdict.ulps, 1e30))};
    };
    if (!trial.run(stop))
        return std::nullopt;
    map.enlargeSpecks();
    return map;
}

void FailureMap::enlargeSpecks() {
    constexpr int speckRadius = 5;
    const int reach = speckRadius / cell_;
    const auto around = [&](const glm::ivec2& place, int radius, const auto& visit) {
        for (int y = std::max(place.y - radius, 0); y <= std::min(place.y + radius, size_.y - 1); ++y)
            for (int x = std::max(place.x - radius, 0); x <= std::min(place.x + radius, size_.x - 1); ++x)
                visit(glm::ivec2(x, y));
    };
    for (glm::ivec2 place{0}; place.y < size_.y && reach > 0; ++place.y) {
        for (place.x = 0; place.x < size_.x; ++place.x) {
            const std::optional<Fault> fault = at(place).fault;
            if (!fault)
                continue;
            // The small look settles nearly every cell. The large one leaves a sprinkling of failures as it is.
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

} // namespace vl
