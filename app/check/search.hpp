// The search for failures, behind both `check` and "Find a failure".
#pragma once

#include "app/check/simplify.hpp"

#include <map>

namespace vl {

struct Finding {
    FailureKind kind;
    std::size_t count;
    Comparison example; ///< simplified to short numbers
};

struct SearchPlan {
    Values start;
    std::vector<std::size_t> pinned = {}; ///< the inputs that keep their values from `start`
    Strictness strictness = Strictness::Player;
    std::uint64_t seed = 1;
    std::size_t cases = 0;
};

/// Returns the number of cases to try when the user names none. It is lower for a program, which is far slower.
std::size_t usualCaseCount(const Implementation& tested);

/// Tries the plan's cases, and then simplifies one example of each kind of failure. The same plan gives the same
/// findings with any budgets and any number of threads. `advance` throws an Error if a program fails to answer.
class Search final : public Task {
public:
    Search(Implementation tested, const SearchPlan& plan);

    /// The share of the cases that have been tried, from 0 to 1.
    [[nodiscard]] double progress() const;
    /// Empty until the search has finished. The most serious kinds come first, and among those the most common.
    [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }
    /// The results that a program has given in at least one answer. Empty for a method.
    [[nodiscard]] const IndexSet& givenResults() const { return givenResults_; }

private:
    /// Counts the failures of one kind, and remembers the case that is likely to simplify best.
    struct Tally {
        std::size_t count = 0;
        std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), 0}; ///< its cost and its number

        void add(const Tally& more) {
            count += more.count;
            best = std::min(best, more.best);
        }
    };
    using Tallies = std::map<FailureKind, Tally>;

    bool step(const Budget& budget) override;
    void noteGivenResults(const ResultValues& answer);
    void countFailure(unsigned thread, const JudgedCase& judged);
    void startSimplifying();
    void collectFindings();

    Implementation tested_;
    Strictness strictness_;
    std::size_t caseCount_;
    CaseGenerator generator_;
    std::vector<Tallies> talliesByThread_;
    Tallies tallies_;
    IndexSet givenResults_;
    CaseLoop cases_;
    std::optional<Simplifier> simplifier_;
    std::vector<Finding> findings_;
};

/// Runs a whole search, and returns its findings.
std::vector<Finding> search(const Implementation& tested, const SearchPlan& plan, Threads* threads = nullptr);

} // namespace vl
