// The cues for depth and direction: the grid, the axes in the corner, and a point's drop line.
#pragma once

#include "app/draw/picture.hpp"
#include "app/view/projector.hpp"
#include "scenes/kit/convention.hpp"

namespace vl {

/// A patch of grid round the focus, with a spacing that suits the zoom.
class Ground {
public:
    Ground(const Projector& projector, const Axes& world);

    void paintGrid(const Style& style, Picture& picture) const;

    /// From a point straight to the grid.
    void paintDropLine(const Vec3& point, const Color& color, const Style& style, Picture& picture) const;

    /// The axes, the convention and the grid's spacing, in the bottom left corner. Returns the areas that they take.
    std::vector<Rect> paintKey(const Convention& convention, const Style& style, Picture& picture) const;

    /// What the axes take.
    static Rect keyArea(const Rect& viewport, double scale);

private:
    Projector projector_;
    int normal_ = 0; ///< the coordinate axis that the grid is perpendicular to
    double radius_;
    double spacing_;
    double level_ = 0; ///< the grid's coordinate along that axis
};

} // namespace vl
