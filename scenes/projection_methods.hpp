// The inputs and results of the projection scene, and the float32 methods that compute one from the other.
#pragma once

#include "scenes/kit/scene.hpp"
#include "scenes/math/projection.hpp"

namespace vl::projection {

using math::DepthRange;
using math::LensKind;

class ProjectionMethods : public Scene {
protected:
    using Scene::Scene;

    void addMethods();

    Input<Vec3> point = pointInput({"point", "p", Hue::Orange, "A point, in the camera's own axes"}, {1.2, 0.9, -4.5});
    Input<LensKind> lens =
        choiceInput<LensKind>("lens", "Whether far things look smaller", {"perspective", "orthographic"});
    Input<double> fov = angleInput({"fov", "fov", Hue::Blue, "The whole vertical field of view"}, 45, {1, 179});
    Input<double> size = lengthInput({"size", "size", Hue::Blue, "The height of an orthographic view"}, 4);
    Input<double> nearPlane = lengthInput({"near_plane", "n", Hue::Blue, "The distance to the near plane"}, 2);
    Input<double> farPlane = lengthInput({"far_plane", "f", Hue::Blue, "The distance to the far plane"}, 7);
    Input<DepthRange> range = choiceInput<DepthRange>("depth_range", "What z becomes, from the near plane to the far",
                                                      {"minus-one-to-one", "zero-to-one", "reversed"});
    Input<int> width = integerInput({"width", "W", Hue::Ink, "Of the screen, in pixels"}, 1280, {1, 16384});
    Input<int> height = integerInput({"height", "H", Hue::Ink, "Of the screen, in pixels"}, 720, {1, 16384});
    Input<double> gap = lengthInput({"gap", "gap", Hue::Purple, "From the point to a second surface behind it"}, 0.01);
    Input<double> morph = numberInput({"morph", "", Hue::Ink, "0: the frustum. 1: the clip cube"}, 0, {0, 1});

    Output<bool> visibleOut = result({"visible", Hue::Green, Measure::Verdict, "in the frustum, its faces included"});
    Output<double> xOut = result({"pixel_x", Hue::Green, Measure::Amount, "from the left edge"});
    Output<double> yOut = result({"pixel_y", Hue::Green, Measure::Amount, "from the top edge"});
    Output<double> depthOut = result({"depth", Hue::Purple, Measure::Fraction, "as the buffer holds it, from 0 to 1"});
    Output<Vec3> clipOut = result({"clip", Hue::Orange, Measure::Amount, "x, y and z of P p"});
    Output<double> wOut = result({"w", Hue::Orange, Measure::Amount, "of P p"});
    Output<Vec3> ndcOut = result({"ndc", Hue::Orange, Measure::Fraction, "clip / w, if w is positive"});
    Output<Vec3> originOut =
        result({"ray_origin", Hue::Green, Measure::Amount, "where the pixel's ray leaves the near plane"});
    Output<Vec3> directionOut = result({"ray_direction", Hue::Green, Measure::Direction, "unit"});
    Output<double> stepOut =
        result({"depth_step", Hue::Purple, Measure::Amount,
                "of a visible point: 2^-24 (reversed, 2^-23 of the depth) over the slope of the depth there"});
    Output<Mat4> matrixOut = result({"matrix", Hue::Blue, Measure::Matrix, "P, from the camera's axes to clip space"});

private:
    /// Returns GLM's own projection matrix, turned to the convention's axes.
    template <class T>
    math::Matrix4<T> usualMatrix(Calculation<T>& c) const;

    /// Gives the results from the clip coordinates to the pixel, and returns the normalised device coordinates.
    template <class T>
    math::Vector<T> toPixel(Calculation<T>& c, const math::Matrix4<T>& matrix) const;
};

} // namespace vl::projection
