// Turning one orientation toward another, by their up vectors or as a whole.
#pragma once

#include "axes.hpp"
#include "rotation.hpp"

namespace vl::math {

template <class T>
struct QuaternionSteps {
    Quaternion<T> start; ///< unit(from)
    Vector<T> upFrom;
    Vector<T> upTo;
    AngleBetween<T> ups;
    AxisAngle<T> swing;    ///< the shortest turn that makes the ups agree
    Quaternion<T> oneCall; ///< the swing, straight from the two ups
    AxisAngle<T> twist;    ///< the roll about up that the swing leaves
    AxisAngle<T> full;     ///< the whole rotation

    /// Returns the orientation after this fraction of the swing.
    // @swung
    [[nodiscard]] Quaternion<T> swung(T fraction) const {
        return swing.part(fraction) * start;
    }

    /// Returns the orientation after this fraction of the whole rotation, as slerp does.
    // @slerped
    [[nodiscard]] Quaternion<T> slerped(T fraction) const {
        return full.part(fraction) * start;
    }
};

/// to = twist · swing · from. Parallel ups need no swing. Opposite ups swing about `from`'s
/// right axis, which is one of the many right answers.
template <class T>
QuaternionSteps<T> quaternionSteps(const Quaternion<T>& from, const Quaternion<T>& to,
                                   const Axes<T>& local = {}) {
    const Axes<T> start = local.turned(rotationMatrix(from));
    QuaternionSteps<T> out{};
    out.start = unit(from);
    out.upFrom = start.up;                                     // @upFrom
    out.upTo = rotationMatrix(to) * local.up;                  // @upTo
    out.ups = angleBetween(out.upFrom, out.upTo);              // @ups
    out.swing = shortestTurn(out.ups, start.right);            // @swing
    out.oneCall = shortestRotation(out.ups, start.right);      // @oneCall
    out.twist = turnBetween(out.oneCall * rescaled(from), to); // @twist
    out.full = turnBetween(from, to);                          // @full
    return out;
}

} // namespace vl::math
