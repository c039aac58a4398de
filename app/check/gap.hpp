// Measures the gap, or distance, between two values of one result.
#pragma once

#include "scenes/kit/rules.hpp"

namespace vl {

/// A part of a result that is judged on its own. A matrix has two, since its translation has a different unit from the
/// rest. Any other result has one.
struct ResultPart {
    std::size_t result;
    Measure measure;
    bool isTranslation = false;
};

std::vector<ResultPart> partsOf(const std::vector<ResultSpec>& results);

/// Returns 0 if `right` is null, since any answer is then allowed. Returns infinity if the values cannot be compared:
/// true against false, null against a value, or lists of different lengths.
double gapBetween(const ResultPart& part, const Datum& right, const Datum& given);

/// Pairs the gap with the scale and the unit of the right value, which decide how large a gap is allowed.
Residual asResidual(const ResultPart& part, const Datum& right, double gap, const Extent& extent);

/// Returns the error to show to a reader: an Angle, a number, or Nothing if the values cannot be compared.
Datum errorBetween(const ResultSpec& spec, const Datum& right, const Datum& given);

/// Returns the number of items in a list, or nothing if the datum is not a list.
std::optional<std::size_t> countOf(const Datum& datum);

/// Returns the length minus 1 of a direction or a quaternion, or of the worst direction in a list. Returns 0 for
/// anything else.
double excessLength(const Datum& datum);

} // namespace vl
