// A scene's declared results, and one set of their values: the right ones, or a method's.
#pragma once

#include "scenes/kit/index_set.hpp"
#include "scenes/kit/term.hpp"

#include <cstdint>

namespace vl {

/// What a result is, which decides how two values of it are compared.
enum class Measure {
    Position,  ///< a point of the figure
    Length,    ///< a distance in the figure
    Direction, ///< a unit vector
    Rotation,  ///< a unit quaternion, of either sign
    Angle,
    Fraction,  ///< of a segment, such as t
    Amount,    ///< a number or vector with a scale of its own, such as a speed or an area
    Transform, ///< a rotation and a translation
    Matrix,    ///< any other 4×4 matrix; its last column has a scale of its own
    Verdict    ///< yes or no
};

struct ResultSpec {
    std::string name;
    Hue hue;
    Measure measure;
    std::string help;
    bool isInOtherAxes = false; ///< the point is in other axes, so it is not a place in the figure
    Datum form = {};            ///< a placeholder value that has the result's type
};

/// Some of a scene's results, by index.
using ResultSet = IndexSet;

template <class T, class Field>
struct ResultBinding;

/// A scene's typed key to one of its results. T is a Datum type.
template <class T>
struct Output {
    std::size_t index;

    [[nodiscard]] ResultSet bit() const { return ResultSet::only(index); }

    /// Binds the result to a field of the query's answer, for `Calculation::answer`: `distanceOut(found.distance)`.
    template <class Field>
    ResultBinding<T, Field> operator()(const Field& field) const {
        return {*this, field};
    }
};

template <class T, class Field>
struct ResultBinding {
    Output<T> output;
    const Field& field;
};

/// Holds one value for each result. A result is absent (the method does not give it), Nothing, or a value, which may be
/// NaN. Filling the set again allocates nothing, so a search reuses one for all its cases.
class ResultValues {
public:
    explicit ResultValues(std::size_t resultCount = 0) : values_(resultCount) {}

    void clear() {
        given_.clear();
        mistake = {};
    }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool empty() const { return given_.empty(); }
    [[nodiscard]] bool gives(std::size_t result) const { return given_.contains(result); }
    [[nodiscard]] const Datum& operator[](std::size_t result) const { return values_[result]; }

    /// Marks the result as given, and returns its place, which may hold an earlier value.
    Datum& give(std::size_t result) {
        given_.insert(result);
        return values_[result];
    }

    /// Returns null if the result is absent or Nothing.
    template <class T>
    [[nodiscard]] const T* find(Output<T> output) const {
        return gives(output.index) ? std::get_if<T>(&values_[output.index]) : nullptr;
    }

    bool operator==(const ResultValues&) const = default;

    std::size_t status = 0;   ///< an index into the scene's statuses; only the right answer has one
    std::string_view mistake; ///< explains the method's first known mistake, by which a search groups failures

private:
    std::vector<Datum> values_;
    ResultSet given_;
};

} // namespace vl
