// Shortens the numbers of failing cases, for as long as each goes on failing in the same way.
#pragma once

#include "app/check/search.hpp"

namespace vl {

struct Example {
    FailureKind kind;
    Values asked;
    ResultValues answer = ResultValues();
};

/// A cost, in characters, for a failure that is only just one. It would convince no one, and make a brittle test.
double faintnessOf(const Failure& failure);

/// A cost for each zero direction or length, and each pair of points that coincide. They are short to write, but an
/// example should have only those that its failure needs.
double degeneracyOf(const Values& values, const CaseMaker& maker);

/// Fills in the answers too. Every round asks the subject once, for all the examples together.
void simplify(std::vector<Example>& examples, const Subject& subject, const CaseMaker& maker, Strictness strictness,
              const std::stop_token& stop);

} // namespace vl
