// Whether a target lies in a cone of vision.
#pragma once

#include "angle.hpp"

#include <optional>

namespace vl::math {

enum class SightStatus { Visible, OutsideAngle, OutOfRange, AtEye, Degenerate };

template <class T>
struct Sight {
    SightStatus status;
    Vector<T> offset; ///< target − eye
    T distance;
    std::optional<AngleBetween<T>> angle; ///< none when AtEye or Degenerate

    [[nodiscard]] bool visible() const {
        return status == SightStatus::Visible || status == SightStatus::AtEye;
    }
};

template <class T>
class ViewCone {
public:
    /// `halfAngle` is in radians, 0 to π.
    ViewCone(const Vector<T>& eye, const Vector<T>& forward, T halfAngle, T range)
        : eye_(eye), forward_(forward), axis_(isZero(forward) ? forward : unit(forward)),
          halfAngle_(halfAngle), cosine_(std::cos(halfAngle)), range_(range),
          eyeSize_(norm(eye)) {}

    /// The status is the first of these that holds: Degenerate (forward is zero), AtEye,
    /// OutOfRange (which includes a target exactly at the range), OutsideAngle, Visible
    /// (which includes the rim).
    [[nodiscard]] Sight<T> look(const Vector<T>& target) const {
        const Vector<T> offset = target - eye_; // @offset
        // @distance
        Sight<T> out{SightStatus::Degenerate, offset, norm(offset), std::nullopt};
        if (isZero(forward_)) // @degenerate
            return out;
        const T negligible = negligibleLength(eye_, target);
        if (out.distance <= negligible) {
            out.status = SightStatus::AtEye;
            return out;
        }
        out.angle = angleBetween(forward_, offset); // @angle
        if (out.distance >= range_ - negligible)    // @range
            out.status = SightStatus::OutOfRange;
        else if (out.angle->radians > halfAngle_ + tolerance<T>) // @rim
            out.status = SightStatus::OutsideAngle;
        else
            out.status = SightStatus::Visible;
        return out;
    }

    /// Gives the same as look(target).visible(), but faster. One dot product decides every
    /// target that is not close to the boundary.
    [[nodiscard]] bool sees(const Vector<T>& target) const {
        const Vector<T> offset = target - eye_; // @offset
        const T squared = glm::dot(offset, offset);
        const T distance = std::sqrt(squared);
        const T insideRange = range_ - distance;
        const T insideRim = glm::dot(offset, axis_) - cosine_ * distance;
        const T margin = 8 * tolerance<T> * (eyeSize_ + distance);
        const bool clear =
            std::min(distance, std::min(std::abs(insideRange), std::abs(insideRim))) > margin;
        if (clear && std::isnormal(squared) && !isZero(axis_))
            return std::min(insideRange, insideRim) > 0;
        return look(target).visible();
    }

private:
    Vector<T> eye_;
    Vector<T> forward_;
    Vector<T> axis_;
    T halfAngle_;
    T cosine_;
    T range_;
    T eyeSize_;
};

} // namespace vl::math
