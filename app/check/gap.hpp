// How far apart two values of one result are, and how far they may be.
#pragma once

#include "scenes/kit/rules.hpp"

namespace vl {

/// A result, or one of the two parts of a transform, which have different units.
struct ResultPart {
    std::size_t result;
    Measure measure;
    bool isTranslation = false;
};

std::vector<ResultPart> partsOf(const std::vector<ResultSpec>& results);

/// 0 if `right` is null, since nothing can then be wrong. Infinite if they are not comparable: yes against no, null
/// against a value, or lists of unlike lengths.
double gapBetween(const ResultPart& part, const Datum& right, const Datum& given);

/// The gap with the scale and unit of the right value.
Residual asResidual(const ResultPart& part, const Datum& right, double gap, const Extent& extent);

/// For the reader: an Angle, a number, or Nothing if the two are not comparable.
Datum errorBetween(const ResultSpec& spec, const Datum& right, const Datum& given);

/// The number of items in a list. None for anything else.
std::optional<std::size_t> countOf(const Datum& datum);

/// How far a direction, a list of them or a quaternion is from unit length, with its sign. 0 for anything else.
double excessLength(const Datum& datum);

} // namespace vl
