// Translate, rotate and scale, in any order: from a parent's frame to the world and back.
#pragma once

#include "affine.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace vl::math {

/// The product from left to right, so the last letter acts first.
enum class TransformOrder { Trs, Tsr, Rts, Rst, Str, Srt };

constexpr std::string_view lettersOf(TransformOrder order) {
    constexpr std::array<std::string_view, 6> all{"TRS", "TSR", "RTS", "RST", "STR", "SRT"};
    return all[static_cast<std::size_t>(order)];
}

template <class T>
struct Transform {
    Vector<T> translation;
    Matrix3<T> rotation;
    Vector<T> scale;
    TransformOrder order;

    [[nodiscard]] bool flattens() const {
        return scale.x == 0 || scale.y == 0 || scale.z == 0;
    }

    /// `w` is 1 for a point, and 0 for a vector, which no translation moves.
    [[nodiscard]] Vector<T> toWorld(Vector<T> v, T w) const {
        const std::string_view letters = lettersOf(order);
        for (const char letter : {letters[2], letters[1], letters[0]}) // @order
            v = letter == 'T'   ? v + w * translation
                : letter == 'R' ? rotation * v
                                : scale * v;
        return v;
    }

    /// Undoes each factor in turn, which loses less than inverting their product.
    [[nodiscard]] Vector<T> toLocal(Vector<T> v) const {
        for (const char letter : lettersOf(order))
            // @undo
            v = letter == 'T' ? v - translation : letter == 'R' ? v * rotation : v / scale;
        return v;
    }

    /// Transforms a normal by the inverse transpose, which has the same rotation and the
    /// reciprocal of the scale.
    [[nodiscard]] Vector<T> normalToWorld(const Vector<T>& normal) const {
        const Vector<T> sizes = glm::abs(scale);
        // @reciprocal
        const Vector<T> reciprocal = std::min({sizes.x, sizes.y, sizes.z}) / scale;
        const bool scalesFirst = lettersOf(order).find('R') < lettersOf(order).find('S');
        return scalesFirst ? rotation * (reciprocal * normal)
                           : reciprocal * (rotation * normal);
    }

    /// Returns the matrix that rotates by `axes`, moves to `origin`, and then applies this
    /// transform.
    [[nodiscard]] Matrix4<T> times(const Matrix3<T>& axes, const Vector<T>& origin) const {
        // @origin
        return affine(
            Matrix3<T>(toWorld(axes[0], 0), toWorld(axes[1], 0), toWorld(axes[2], 0)),
            toWorld(origin, 1));
    }
};

/// Returns the most that two of the columns miss a right angle by, or nothing if a column is
/// zero.
template <class T>
std::optional<T> shearOf(const Matrix3<T>& axes) {
    if (isZero(axes[0]) || isZero(axes[1]) || isZero(axes[2]))
        return std::nullopt;
    T most = 0;
    for (int i = 0; i < 3; ++i) {
        const AngleBetween<T> between = angleBetween(axes[i], axes[(i + 1) % 3]);
        most = std::max(most, std::atan2(std::abs(between.cosine), between.sine));
    }
    return most;
}

enum class TransformStatus { Ok, Sheared, Mirrored, Flattened };

template <class T>
struct Hierarchy {
    TransformStatus status;
    Matrix4<T> parent;
    Matrix4<T> child; ///< to the world
    std::optional<T> shear;
    std::optional<Vector<T>> local;
    std::optional<Vector<T>> normal; ///< unit
};

/// A zero scale has no inverse, so there is then no local point, normal or shear.
template <class T>
Hierarchy<T> hierarchy(const Vector<T>& translation, const Quaternion<T>& rotation,
                       const Vector<T>& scale, TransformOrder order,
                       const Vector<T>& childPosition, const Quaternion<T>& childRotation,
                       const Vector<T>& normal, const Vector<T>& worldPoint) {
    const Transform<T> parent{translation, rotationMatrix(rotation), scale, order};
    Hierarchy<T> out{};
    out.parent = parent.times(Matrix3<T>(1), Vector<T>(0));                 // @parent
    out.child = parent.times(rotationMatrix(childRotation), childPosition); // @child
    out.status = TransformStatus::Flattened;
    if (parent.flattens()) // @flattened
        return out;

    out.shear = shearOf(Matrix3<T>(out.child)); // @shear
    out.local = parent.toLocal(worldPoint);     // @local
    // @normal
    if (const Vector<T> turned = parent.normalToWorld(rescaled(normal)); !isZero(turned))
        out.normal = unit(turned);
    const bool mirrors = ((scale.x < 0) != (scale.y < 0)) != (scale.z < 0);
    out.status = mirrors                    ? TransformStatus::Mirrored
                 : out.shear > tolerance<T> ? TransformStatus::Sheared
                                            : TransformStatus::Ok;
    return out;
}

} // namespace vl::math
