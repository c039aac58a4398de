// Sweeping one input over a surface of the figure: which value each pixel stands for.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/figure.hpp"

namespace vl {

struct Sweep {
    /// A plane through the input, by the coordinate axis that is its normal, or a sphere.
    enum class Over { PlaneYz, PlaneXz, PlaneXy, Directions };

    std::size_t input;
    Over over;

    bool operator==(const Sweep&) const = default;
};

/// Every sweep that the scene's inputs allow.
std::vector<Sweep> sweepsOf(const Values& values);

/// "target over xz", "target round eye", "up", "plane's normal"
std::string nameOf(const Sweep& sweep, const Values& values);

/// As `findSweep` reads it.
std::string wordOf(const Sweep& sweep, const Values& values);

/// The one that looks the same in another convention.
Sweep converted(Sweep sweep, const Convention& from, const Convention& to);

/// From "target" or "target:xz", where the surface is xy, xz, yz or sphere. Throws an Error that lists the choices.
Sweep findSweep(const Values& values, std::string_view text);

/// None for a plane.
std::optional<Sphere> sphereOf(const Sweep& sweep, const Values& values, const Figure& figure);

/// The camera, turned just far enough to see the surface round the input well.
Camera facing(const Sweep& sweep, const Values& values, Camera camera);

/// A sweep as one view shows it. A plane is a square in the middle of the view, so that it follows a zoom.
class SweptSurface {
public:
    SweptSurface(const Sweep& sweep, const Values& values, const Figure& figure, const Projector& projector);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Values& values() const { return values_; }
    [[nodiscard]] const Projector& projector() const { return projector_; }
    [[nodiscard]] bool isSphere() const { return sweep_.over == Sweep::Over::Directions; }

    /// Its edge in view space. Empty if it is too large for its edge to matter, or is not seen.
    [[nodiscard]] std::vector<Vec3> outline() const;

    /// The point of the world under a pixel that is on the surface, or within `slack` pixels of it.
    [[nodiscard]] std::optional<Vec3> pointAt(const Vec2& pixel, double slack = 0) const;

    /// The point of the surface that stands for a value of the input.
    [[nodiscard]] Vec3 pointOf(const Value& value) const;

    /// Rounds the points of cells `cell` pixels wide to short numbers. Most failures are smaller than a pixel, and lie
    /// on round numbers or level with another input, so a cell that holds such a place is sampled there.
    class Sampler {
    public:
        Sampler(const SweptSurface& surface, double cell);
        [[nodiscard]] std::optional<Value> operator()(const Vec2& pixel) const;
        /// The width of a cell in the input's own numbers.
        [[nodiscard]] double width() const { return width_; }

    private:
        const SweptSurface& surface_;
        double cell_;
        double width_;
        double reach_;
        double fine_;
        double coarse_;
    };

    /// The widest step between float32 values of the input's numbers, in the middle of the view.
    [[nodiscard]] double floatSpacing() const;

    /// Whether a map of the other would look the same, as when only the swept input has moved, within the surface.
    [[nodiscard]] bool looksLike(const SweptSurface& other) const;

private:
    [[nodiscard]] double pixelSize() const { return projector_.distance / projector_.focalLength; }

    Sweep sweep_;
    Values values_;
    Projector projector_;
    Vec3 center_{0};
    double radius_ = 1; ///< or half the square's side
    /// The input's numbers at a point are `origin_ + scale_ * (point − center_)`.
    Vec3 origin_{0};
    double scale_ = 1;
    std::vector<Vec3> landmarks_;
    Vec3 viewCenter_{0};
};

} // namespace vl
