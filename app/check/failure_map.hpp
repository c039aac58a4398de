// A grid over a swept surface, with the verdict on an implementation's answer in each cell.
#pragma once

#include "app/check/case_loop.hpp"
#include "app/check/sweep.hpp"

namespace vl {

struct MapCell {
    bool isOnSurface = false;
    std::optional<Fault> fault = std::nullopt;
    float ulps = 0;
};

class FailureMap {
public:
    [[nodiscard]] const SweptSurface& surface() const { return surface_; }
    [[nodiscard]] int cell() const { return cell_; }
    [[nodiscard]] const glm::ivec2& size() const { return size_; }
    /// Returns the pixels that the cells cover.
    [[nodiscard]] Rect area() const { return {corner_, corner_ + Vec2(size_ * cell_)}; }
    [[nodiscard]] const MapCell& at(const glm::ivec2& place) const { return cells_[indexOf(place)]; }
    [[nodiscard]] const std::vector<MapCell>& cells() const { return cells_; }

    /// Returns the cell to draw at `place`. A speck, which is a failure too small to notice, also covers its
    /// neighbours.
    [[nodiscard]] glm::ivec2 shownAt(const glm::ivec2& place) const;
    /// Returns the cell that is drawn at a pixel, or nothing if the pixel is off the surface.
    [[nodiscard]] std::optional<glm::ivec2> cellAt(const Vec2& pixel) const;
    /// Returns the point of the surface at a pixel. If a speck is drawn there, returns the speck's exact position.
    [[nodiscard]] Vec3 placeOf(const glm::ivec2& place, const Vec2& pixel) const;
    /// Returns the value that the swept input had when this cell was judged.
    [[nodiscard]] std::optional<Value> valueOf(const glm::ivec2& place) const;

private:
    friend class MapBuilder;

    FailureMap(const SweptSurface& surface, int cell);

    [[nodiscard]] std::size_t indexOf(const glm::ivec2& place) const {
        return static_cast<std::size_t>(place.y) * static_cast<std::size_t>(size_.x) +
               static_cast<std::size_t>(place.x);
    }
    [[nodiscard]] Vec2 centerOf(const glm::ivec2& place) const { return corner_ + (Vec2(place) + 0.5) * double(cell_); }
    void enlargeSpecksInRow(int row);

    SweptSurface surface_;
    int cell_;
    Vec2 corner_{0};
    glm::ivec2 size_{0};
    std::vector<MapCell> cells_;
    std::vector<glm::vec<2, std::int8_t>> shown_; ///< for each cell, the offset to the cell that is drawn there
};

/// Judges every cell of a map. `advance` throws an Error if a program fails to answer.
class MapBuilder final : public Task {
public:
    /// `cell` is the width of a cell, in pixels.
    MapBuilder(const SweptSurface& surface, const Implementation& tested, Strictness strictness, int cell);

    /// Call this once, after the task has finished.
    FailureMap takeMap() { return std::move(map_); }

private:
    bool step(const Budget& budget) override;
    bool makeCase(std::size_t number, Values& values) const;

    FailureMap map_;
    SweptSurface::Sampler sample_;
    bool foldsInputs_; ///< whether display-only inputs change the case, so that each case must be converted whole
    CaseLoop cases_;
    bool isJudged_ = false;
    int nextRow_ = 0; ///< the first row whose specks have not been enlarged
};

/// Builds a whole map.
FailureMap failureMapOf(const SweptSurface& surface, const Implementation& tested, Strictness strictness, int cell,
                        Threads* threads = nullptr);

} // namespace vl
