// What a solver or a method works with: the inputs at its own precision, its results, and a record of its steps.
#pragma once

#include "scenes/kit/results.hpp"
#include "scenes/kit/values.hpp"

namespace vl {

/// How an operation can go wrong.
enum class Hazard { Rounding, Normalising, Dividing, ArcCosine, ArcSine, Mistake };

/// One line of a method's working.
struct Operation {
    std::string_view symbol;
    std::string_view formula;
    Datum value;
    Hazard hazard;
    std::string_view about = {}; ///< the name of the operand that is at risk, or a sentence on what goes wrong
    Datum operand = {};

    [[nodiscard]] bool givesAngle() const { return hazard == Hazard::ArcCosine || hazard == Hazard::ArcSine; }
    /// Returns the name of the function that the operation applies. Only for one that normalises or gives an angle.
    [[nodiscard]] std::string_view function() const {
        return hazard == Hazard::Normalising ? "unit" : hazard == Hazard::ArcSine ? "asin" : "acos";
    }
};

using Trace = std::vector<Operation>;

template <class T>
class Calculation {
public:
    using Vector = math::Vector<T>;
    using Quaternion = glm::qua<T>;

    struct PointAndNormal {
        Vector point;
        Vector normal;
    };

    /// If `trace` is null, the steps compute their values and record nothing.
    Calculation(const Values& in, ResultValues& out, Trace* trace = nullptr) : in_(in), out_(out), trace_(trace) {
        out.clear();
    }

    template <class Type>
    auto operator[](Input<Type> input) const {
        if constexpr (std::is_same_v<Type, double>)
            return static_cast<T>(in_[input]);
        else if constexpr (std::is_same_v<Type, Vec3>)
            return Vector(in_[input]);
        else if constexpr (std::is_same_v<Type, Quat>)
            return Quaternion(in_[input]);
        else if constexpr (std::is_same_v<Type, Plane>)
            return PointAndNormal{Vector(in_[input].point), Vector(in_[input].normal)};
        else
            return in_[input];
    }

    [[nodiscard]] const Values& values() const { return in_; }
    [[nodiscard]] const Convention& convention() const { return in_.convention(); }
    [[nodiscard]] math::Axes<T> local() const { return narrowed(convention().local); }
    [[nodiscard]] math::Axes<T> world() const { return narrowed(convention().world); }

    /// Gives the query's status, and each result from the field that it is bound to.
    template <class Enum, class... Bindings>
    void answer(Enum status, const Bindings&... results) {
        out_.status = static_cast<std::size_t>(status);
        (set(results.output, results.field), ...);
    }

    /// Gives several results at once, each from the field that it is bound to.
    template <class... Types, class... Fields>
    void set(const ResultBinding<Types, Fields>&... results) {
        (set(results.output, results.field), ...);
    }

    /// Gives one result. An angle is a number of radians, or any struct with a field `radians`.
    template <class Type, class From>
    void set(Output<Type> output, const From& value) {
        if constexpr (requires { value.radians; })
            out_.give(output.index) = Angle{value.radians};
        else if constexpr (std::is_same_v<Type, Angle>)
            out_.give(output.index) = Angle{value};
        else
            out_.give(output.index) = Type(value);
    }

    template <class Type, class From>
    void set(Output<Type> output, const std::optional<From>& value) {
        if (value)
            set(output, *value);
        else
            setNothing(output);
    }

    template <class... Types>
    void setNothing(Output<Types>... outputs) {
        ((out_.give(outputs.index) = Nothing{}), ...);
    }

    /// Gives the result as an empty list, for the caller to fill.
    template <class Item>
    std::vector<Item>& list(Output<std::vector<Item>> output) {
        Datum& place = out_.give(output.index);
        auto* items = std::get_if<std::vector<Item>>(&place);
        if (items == nullptr)
            return place.emplace<std::vector<Item>>();
        items->clear();
        return *items;
    }

    // Each of these records one step of a method, so that a failure can be blamed on it, and returns the step's value.

    /// Records an ordinary step. `risk` is a sentence on how it can lose digits; without one, cancellation is assumed.
    template <class Type>
    Type step(std::string_view symbol, std::string_view formula, const Type& value, std::string_view risk = {}) {
        return record(symbol, formula, value, Hazard::Rounding, risk, false);
    }

    /// Records a step that is wrong at any precision. `why` is a sentence that explains the mistake.
    template <class Type>
    Type mistake(std::string_view symbol, std::string_view formula, const Type& value, std::string_view why) {
        out_.mistake = out_.mistake.empty() ? why : out_.mistake;
        return record(symbol, formula, value, Hazard::Mistake, why, false);
    }

    /// Normalises `operand`, with no guard. `of` is its name in messages.
    template <class Type>
    Type unit(std::string_view symbol, std::string_view of, const Type& operand) {
        return record(symbol, {}, operand / glm::length(operand), Hazard::Normalising, of, operand);
    }

    /// Divides `top` by `divisor`, with no guard. `by` is the divisor's name in messages.
    template <class Type>
    Type divide(std::string_view symbol, std::string_view formula, const Type& top, std::string_view by, T divisor) {
        return record(symbol, formula, top / divisor, Hazard::Dividing, by, divisor);
    }

    /// Takes the arc cosine, with no clamp. `of` is the cosine's name in messages.
    T acos(std::string_view symbol, std::string_view of, T cosine) {
        return record(symbol, {}, std::acos(cosine), Hazard::ArcCosine, of, cosine);
    }

    T asin(std::string_view symbol, std::string_view of, T sine) {
        return record(symbol, {}, std::asin(sine), Hazard::ArcSine, of, sine);
    }

private:
    static math::Axes<T> narrowed(const Axes& axes) { return {axes.right, axes.up, axes.forward}; }

    static Datum widened(bool yes) { return yes; }
    static Datum widened(T number) { return double{number}; }
    static Datum widened(const Vector& v) { return Vec3(v); }
    static Datum widened(const Quaternion& q) { return Quat(q); }
    static Datum widened(const glm::mat<3, 3, T>& matrix) { return Mat3(matrix); }
    static Datum widened(const glm::mat<4, 4, T>& matrix) { return Mat4(matrix); }

    template <class Type, class Operand>
    Type record(std::string_view symbol, std::string_view formula, const Type& value, Hazard hazard,
                std::string_view about, const Operand& operand) {
        if (trace_ != nullptr) [[unlikely]]
            trace_->push_back({symbol, formula, widened(value), hazard, about, widened(operand)});
        return value;
    }

    const Values& in_;
    ResultValues& out_;
    Trace* trace_;
};

} // namespace vl
