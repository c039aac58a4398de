// From a camera's own axes to a pixel, and the ray back through that pixel.
#pragma once

#include "affine.hpp"
#include "axes.hpp"

#include <optional>

namespace vl::math {

enum class LensKind { Perspective, Orthographic };

/// What z becomes at the near plane and at the far one.
enum class DepthRange { MinusOneToOne, ZeroToOne, Reversed };

template <class T>
struct Frustum {
    bool perspective;
    DepthRange range;
    glm::vec<2, T> half; ///< half the picture's size; in perspective, at distance 1
    T nearPlane;
    T farPlane;
    Axes<T> axes;

    /// Returns clip-space z. It is written so that neither end of the range is the difference
    /// of two large numbers.
    [[nodiscard]] T clipZ(T ahead, DepthRange wanted) const {
        const T length = farPlane - nearPlane;
        const T rising = (ahead - nearPlane) / length * (perspective ? farPlane : 1);
        const T falling = (farPlane - ahead) / length * (perspective ? nearPlane : 1);
        if (wanted == DepthRange::MinusOneToOne)
            return rising - falling;
        return wanted == DepthRange::ZeroToOne ? rising : falling;
    }

    [[nodiscard]] glm::vec<4, T> toClip(const Vector<T>& point) const {
        const T ahead = glm::dot(point, axes.forward);
        // @w
        return {glm::dot(point, axes.right) / half.x, glm::dot(point, axes.up) / half.y,
                clipZ(ahead, range), perspective ? ahead : 1};
    }

    /// What the depth buffer holds, from 0 to 1.
    [[nodiscard]] T depthAt(T ahead) const {
        const bool reversed = range == DepthRange::Reversed;
        return clipZ(ahead, reversed ? range : DepthRange::ZeroToOne) /
               (perspective ? ahead : 1);
    }

    /// Returns the point at this distance ahead that is seen at (x, y) of the clip cube.
    [[nodiscard]] Vector<T> pointAt(T x, T y, T ahead) const {
        const Vector<T> across = x * half.x * axes.right + y * half.y * axes.up;
        return (perspective ? ahead : 1) * across + ahead * axes.forward;
    }

    [[nodiscard]] Matrix4<T> matrix() const {
        const T length = farPlane - nearPlane;
        const T rising = (perspective ? farPlane : 1) / length;
        const T falling = (perspective ? nearPlane : 1) / length;
        // @slope
        const T slope = (range == DepthRange::Reversed ? 0 : rising) +
                        (range == DepthRange::ZeroToOne  ? 0
                         : range == DepthRange::Reversed ? -falling
                                                         : falling);
        // In a very thin frustum the slope overflows, and infinity times zero would be NaN.
        const Vector<T> depthRow = glm::mix(slope * axes.forward, Vector<T>(0),
                                            glm::equal(axes.forward, Vector<T>(0)));
        return glm::transpose(Matrix4<T>(
            {axes.right / half.x, 0}, {axes.up / half.y, 0}, {depthRow, clipZ(0, range)},
            {T(perspective ? 1 : 0) * axes.forward, perspective ? 0 : 1}));
    }
};

/// `fov` is the whole vertical angle in degrees, and `size` an orthographic view's height.
/// None if the frustum holds nothing, or a perspective's near plane is at the eye.
template <class T>
std::optional<Frustum<T>> frustum(LensKind lens, DepthRange range, T fov, T size, T aspect,
                                  T nearPlane, T farPlane, const Axes<T>& local) {
    const bool perspective = lens == LensKind::Perspective;
    const T half = perspective ? std::tan(glm::radians(fov) / 2) : size / 2; // @half
    // @degenerate
    if (farPlane - nearPlane <= tolerance<T> * farPlane || half == 0 ||
        (perspective && nearPlane == 0))
        return std::nullopt;
    return Frustum<T>{perspective, range, {aspect * half, half}, nearPlane, farPlane, local};
}

enum class ProjectionStatus { Visible, Outside, Behind, EyePlane, ZFighting, Degenerate };

template <class T>
struct Projected {
    Vector<T> ndc;
    glm::vec<2, T> pixel; ///< from the top left corner
    T depth;
    Vector<T> rayOrigin; ///< on the near plane
    Vector<T> rayDirection;
};

template <class T>
struct Projection {
    ProjectionStatus status = ProjectionStatus::Degenerate;
    glm::vec<4, T> clip{0};
    T excess =
        1; ///< how far the point is outside its worst plane, relatively; negative inside
    std::optional<Projected<T>> seen; ///< none unless w is positive
    /// The distance that one step of the depth buffer covers, if the point is visible. The
    /// buffer has 24 bits, or is float32 if the range is reversed.
    std::optional<T> depthStep;
};

/// Projects a point. The status is ZFighting if a surface `gap` behind a visible point may
/// get the same depth.
template <class T>
Projection<T> project(const std::optional<Frustum<T>>& lens, const Vector<T>& point, T width,
                      T height, T gap) {
    Projection<T> out;
    if (!lens)
        return out;
    const T ahead = glm::dot(point, lens->axes.forward);
    out.clip = lens->toClip(point); // @clip
    const T w = out.clip.w;
    const auto beyond = [](T a, T b) {
        return a == b ? 0 : (a - b) / std::max(std::abs(a), std::abs(b));
    };
    // @excess
    out.excess = std::max({beyond(std::abs(out.clip.x), w), beyond(std::abs(out.clip.y), w),
                           beyond(lens->nearPlane, ahead), beyond(ahead, lens->farPlane)});
    // Dividing by a negative w would mirror the point onto the screen.
    if (lens->perspective && w <= negligibleLength(point)) { // @behind
        const bool level = w >= -negligibleLength(point);
        out.status = level ? ProjectionStatus::EyePlane : ProjectionStatus::Behind;
        return out;
    }

    Projected<T>& seen = out.seen.emplace();
    seen.ndc = Vector<T>(out.clip) / w;                                         // @ndc
    seen.pixel = {(1 + seen.ndc.x) / 2 * width, (1 - seen.ndc.y) / 2 * height}; // @pixel
    seen.depth = lens->depthAt(ahead);                                          // @depth
    seen.rayOrigin = lens->pointAt(seen.ndc.x, seen.ndc.y, lens->nearPlane);    // @rayOrigin
    // In a very narrow orthographic view, ndc overflows while the ray is an ordinary one.
    if (!lens->perspective && !isFinite(seen.rayOrigin))
        seen.rayOrigin = point + (lens->nearPlane - ahead) * lens->axes.forward;
    // @rayDirection
    seen.rayDirection = lens->perspective ? unit(lens->pointAt(seen.ndc.x, seen.ndc.y, 1))
                                          : lens->axes.forward;
    out.status = ProjectionStatus::Outside;
    if (!(out.excess <= tolerance<T>))
        return out;

    const T step =
        lens->range == DepthRange::Reversed ? T(0x1p-23) * std::abs(seen.depth) : T(0x1p-24);
    const T stretch = lens->perspective ? w / lens->nearPlane * (w / lens->farPlane) : 1;
    out.depthStep = step * stretch * (lens->farPlane - lens->nearPlane); // @depthStep
    // With a very near plane the stretch overflows, though the step may not.
    if (std::isinf(stretch))
        out.depthStep = step * (w / lens->farPlane) * (lens->farPlane - lens->nearPlane) * w /
                        lens->nearPlane;
    out.status =
        out.depthStep > gap ? ProjectionStatus::ZFighting : ProjectionStatus::Visible;
    return out;
}

} // namespace vl::math
