// The numbers inside inputs, and their float32 forms.
#pragma once

#include "scenes/kit/values.hpp"

#include <array>

namespace vl {

/// Calls `visit(first, count)` for each run of numbers that share a scale: a vector, a quaternion or one number.
/// A plane has two. Its size and tangent affect no result, and are left out.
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

/// The nearest value that is made of float32 numbers and that the input can take.
Value roundedToFloats(const Value& given, const InputSpec& spec);

/// The problem that a method is set, and that its answer is judged on: asides folded in, and every number rounded once.
Values asAsked(Values values);

/// Of a float32 value: the double with the fewest decimal digits that rounds to it.
double shortestDecimal(double number);

/// Float32 values in their shortest decimals, unless those would have another status in double.
Values shortened(const Values& asked);

/// The next float32 above or below the one nearest to `number`.
double nextFloat(double number, int direction);

} // namespace vl
