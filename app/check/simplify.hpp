// Shortens the numbers of failing cases, for as long as each case goes on failing in the same way.
#pragma once

#include "app/check/cases.hpp"
#include "app/check/failure_kind.hpp"

namespace vl {

struct Example {
    FailureKind kind;
    Values asked;
    ResultValues answer = ResultValues();
};

/// Returns a cost, in printed characters, for a failure that is barely over its tolerance. Such an example would
/// convince no one, and would make a brittle test.
double marginalFailureCost(const Failure& failure);

/// Returns a cost, in printed characters, for each zero direction or length and each pair of points that coincide.
/// These are short to write, but an example should have only those that its failure needs.
double degeneracyCost(const Values& values, const CaseGenerator& generator);

/// Works in rounds. Each round tries every small change that would shorten an example, and keeps the best change that
/// still fails. A program is asked about all the examples of a round together.
class Simplifier final : public Task {
public:
    Simplifier(std::vector<Example> examples, Implementation tested, CaseGenerator generator, Strictness strictness);

    /// Once the task has finished, each example is simplified and has its answer.
    [[nodiscard]] const std::vector<Example>& examples() const { return examples_; }

private:
    bool step(const Budget& budget) override;
    void addCandidatesFor(std::size_t example);
    void startRound();
    void keepIfBetter(const JudgedCase& judged);
    void endRound();

    std::vector<Example> examples_;
    Implementation tested_;
    CaseGenerator generator_;
    Strictness strictness_;
    std::vector<double> costs_;   ///< of each example as it stands
    std::vector<bool> improving_; ///< whether each example changed in the last round
    int round_ = 0;

    std::size_t nextExample_ = 0; ///< the first example whose candidates are not listed yet
    std::vector<Values> candidates_;
    std::vector<std::size_t> owners_; ///< the example that each candidate came from
    std::optional<CaseLoop> trying_;
};

} // namespace vl
