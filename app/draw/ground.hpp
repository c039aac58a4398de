// Paints the cues for depth and direction: the ground grid, the axis triad in the corner, and a point's drop line.
#pragma once

#include "app/draw/picture.hpp"
#include "app/view/projector.hpp"
#include "scenes/kit/convention.hpp"

namespace vl {

/// A patch of grid around the camera's focus, with a spacing that suits the zoom.
class GroundGrid {
public:
    GroundGrid(const Projector& projector, const Axes& world);

    void paintGrid(const Style& style, Picture& picture) const;

    /// Paints a dashed line from a point straight to the grid.
    void paintDropLine(const Vec3& point, const Color& color, const Style& style, Picture& picture) const;

    /// Paints the axis triad in the bottom left corner, with the convention's name and the grid's spacing under it.
    /// Returns the areas that the triad and the text take.
    std::vector<Rect> paintAxisTriad(const Convention& convention, const Style& style, Picture& picture) const;

    /// Returns the area that the axis triad takes.
    static Rect axisTriadArea(const Rect& viewport, double scale);

private:
    Projector projector_;
    int normal_ = 0; ///< the coordinate axis that the grid is perpendicular to
    double radius_;
    double spacing_;
    double level_ = 0; ///< the grid's coordinate along that axis
};

} // namespace vl
