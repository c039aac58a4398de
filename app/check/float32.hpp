// Visits the numbers inside input values, and rounds them to float32.
#pragma once

#include "scenes/kit/values.hpp"

#include <array>

namespace vl {

/// Calls `visit(first, count)` for each group of numbers that share a scale: a vector, a quaternion or a single number.
/// A plane has two groups, its point and its normal. Its size and tangent affect no result, so they are skipped.
void forEachGroup(Value& value, const auto& visit) {
    if (auto* v = std::get_if<Vec3>(&value)) {
        visit(&(*v)[0], 3);
    } else if (auto* number = std::get_if<double>(&value)) {
        visit(number, 1);
    } else if (auto* q = std::get_if<Quat>(&value)) {
        visit(&(*q)[0], 4);
    } else if (auto* plane = std::get_if<Plane>(&value)) {
        visit(&plane->point[0], 3);
        visit(&plane->normal[0], 3);
    }
}

void forEachNumber(Value& value, const auto& visit) {
    forEachGroup(value, [&](double* first, int count) { std::for_each(first, first + count, visit); });
}

/// Returns the nearest value that is made of float32 numbers and is valid for the input.
Value roundedToFloats(const Value& given, const InputSpec& spec);

/// Returns the values as a method or a program receives them: display-only inputs are folded into the others, and every
/// number is rounded to float32. Answers are judged against these values.
Values asFloat32Inputs(Values values);

/// Returns the double with the fewest decimal digits that rounds to the same float32 as `number`.
double shortestDecimal(double number);

/// Applies `shortestDecimal` to every number. Returns `asked` unchanged if that would change the status.
Values shortened(const Values& asked);

/// Rounds `number` to float32, and returns the next float32 above or below that.
double nextFloat(double number, int direction);

} // namespace vl
