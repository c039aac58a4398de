// A sweep moves one input over a plane or a sphere. This file works out the input's value at each pixel.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

struct Sweep {
    /// The surface: a plane through the input that is parallel to two axes, or a sphere.
    enum class Over { PlaneYz, PlaneXz, PlaneXy, Directions };

    std::size_t input;
    Over over;

    bool operator==(const Sweep&) const = default;
};

/// Returns every sweep that the scene's inputs allow.
std::vector<Sweep> sweepsOf(const Values& values);

/// Returns the sweep's name for a menu, such as "target over xz" or "plane's normal".
std::string nameOf(const Sweep& sweep, const Values& values);

/// Returns the text that `findSweep` reads.
std::string wordOf(const Sweep& sweep, const Values& values);

/// Returns the sweep that looks the same in another convention.
Sweep converted(Sweep sweep, const Convention& from, const Convention& to);

/// Reads "target" or "target:xz", where the surface is xy, xz, yz or sphere. Throws an Error that lists the choices.
Sweep findSweep(const Values& values, std::string_view text);

/// Returns the sphere that is swept, or nothing if the sweep is over a plane.
std::optional<Sphere> sphereOf(const Sweep& sweep, const Values& values, const Figure& figure);

/// Returns the camera, turned just far enough to give a good view of the surface around the input.
Camera facing(const Sweep& sweep, const Values& values, Camera camera);

/// A sweep's surface as one camera sees it. A plane is cut to a square in the middle of the view, so it follows a zoom.
class SweptSurface {
public:
    SweptSurface(const Sweep& sweep, const Values& values, const Figure& figure, const Projector& projector);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Values& values() const { return values_; }
    [[nodiscard]] const Projector& projector() const { return projector_; }
    [[nodiscard]] bool isSphere() const { return sweep_.over == Sweep::Over::Directions; }

    /// Returns the surface's edge in view space. Empty if the surface is out of view, or so large that its edge is.
    [[nodiscard]] std::vector<Vec3> outline() const;

    /// Returns the surface's point under a pixel, in world space. The pixel may miss the surface by `slack` pixels.
    [[nodiscard]] std::optional<Vec3> pointAt(const Vec2& pixel, double slack = 0) const;

    /// Returns the point of the surface that stands for a value of the input.
    [[nodiscard]] Vec3 pointOf(const Value& value) const;

    /// Chooses the input's value for a cell that is `cell` pixels wide. Most failures are smaller than a pixel, and lie
    /// on round numbers or level with another input. So a cell that contains such a place is sampled exactly there.
    class Sampler {
    public:
        Sampler(const SweptSurface& surface, double cell);
        [[nodiscard]] std::optional<Value> operator()(const Vec2& pixel) const;
        /// Returns the width of a cell in the input's units.
        [[nodiscard]] double width() const { return width_; }

    private:
        const SweptSurface& surface_;
        double cell_;
        double width_;
        double reach_;
        double fine_;
        double coarse_;
    };

    /// Returns the widest gap between neighbouring float32 values of the input, in the middle of the view.
    [[nodiscard]] double floatSpacing() const;

    /// Returns true if both surfaces would give the same map, as when only the swept input has moved along the surface.
    [[nodiscard]] bool looksLike(const SweptSurface& other) const;

private:
    [[nodiscard]] double pixelSize() const { return projector_.distance / projector_.focalLength; }

    Sweep sweep_;
    Values values_;
    Projector projector_;
    Vec3 center_{0};
    double radius_ = 1; ///< for a plane, half the side of its square
    /// The input's numbers at a point are `origin_ + scale_ * (point − center_)`.
    Vec3 origin_{0};
    double scale_ = 1;
    std::vector<Vec3> landmarks_;
    Vec3 viewCenter_{0};
};

} // namespace vl
