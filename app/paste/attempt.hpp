// Parses pasted text for one input, under one assumption about what commas mean. Rotations and planes have their own
// source files.
#pragma once

#include "app/paste/reader.hpp"
#include "app/paste/scan.hpp"

namespace vl::paste {

class Attempt {
public:
    Attempt(const InputSpec& input, std::string_view pasted, Comma comma, const ReadOptions& settings);

    ParsedValue read();

private:
    ParsedValue scalar();
    ParsedValue vector();
    /// Reads an orientation or a triple of Euler angles. Both accept every way of writing a rotation.
    ParsedValue rotation();
    ParsedValue plane();

    ParsedValue quaternion(const Tuple& tuple);
    ParsedValue euler(const Tuple& tuple);
    ParsedValue matrix(const Tuple& tuple);
    std::optional<ParsedValue> planeEquation();
    ParsedValue planeByConstant(const Vec3& normal, double constant);

    /// Chooses the tuple that the user most likely means, among those with one of these sizes. `expected` describes a
    /// valid value, for the error message.
    Tuple pick(std::initializer_list<std::size_t> sizes, std::string_view expected);
    [[nodiscard]] const Tuple* find(std::size_t size, std::initializer_list<std::string_view> labels) const;
    /// Throws unless the tuple holds plain, finite numbers, and records the numbers so that `read` can tell how they
    /// were rounded.
    const Tuple& use(const Tuple& tuple);
    [[noreturn]] void refuse(const std::string& cause) const;
    [[noreturn]] void refuseAsCutOff() const;

    const InputSpec& spec_;
    std::string_view text_;
    Scan scan_;
    const ReadOptions& options_;
    std::vector<Number> used_;
};

/// Converts an angle to degrees. `unit` applies if the number has no unit of its own.
inline double degreesOf(const Number& number, AngleUnit unit) {
    return number.unit.value_or(unit) == AngleUnit::Radians ? glm::degrees(number.value) : number.value;
}

} // namespace vl::paste
