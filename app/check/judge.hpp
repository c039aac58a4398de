// Decides whether an answer is right, by the same rules for every scene. docs/checking.md states the rules.
#pragma once

#include "app/check/gap.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

enum class Strictness {
    Player, ///< also forgives what no player would see
    Strict  ///< forgives only rounding
};

/// The kinds of failure, with the most serious first.
enum class Fault { NotFinite, BrokenInvariant, WrongVerdict, Imprecise };

struct FaultNames {
    std::string_view id; ///< the name in JSON
    std::string_view title;
};

const FaultNames& namesOf(Fault fault);

/// The statement of the invariant that every direction and rotation has.
constexpr std::string_view hasUnitLength = "has unit length";

struct Failure {
    Fault fault;
    std::size_t result;
    std::string_view detail = {}; ///< the broken invariant, or how a verdict is wrong, as in "is empty"
    Residual by = {};             ///< the error; for a wrong verdict, the inputs' distance from where it would be right
    double allowed = 0;           ///< the largest error that would have passed
};

struct Verdict {
    std::optional<Failure> failure; ///< the most serious failure, or the first of several
    ResultSet wrong = {};
    ResultSet open = {}; ///< results that differ from the reference, where many answers are right or none
    double ulps = 0;     ///< the largest error among the other results, in float32 ulps
};

enum class Freedom { None, Choice, NoAnswer };

/// Says how far a result may be from the reference.
struct Tolerance {
    Freedom freedom;
    double allowed; ///< where there is a choice, this is measured from the reference's choice
};

enum class Detail {
    EveryResult, ///< finds exactly which results are wrong
    FirstFailure ///< finds the same failure sooner, but `wrong` may hold results that rounding explains
};

/// A judge reuses its working memory from one answer to the next, so each thread needs its own.
class Judge {
public:
    Judge(const Scene& scene, Strictness strictness, Detail detail = Detail::EveryResult);

    /// Judges an answer. `asked` must have come from `asFloat32Inputs`.
    Verdict operator()(const Values& asked, const ResultValues& answer);

    /// Returns the right answer to the case that was judged last.
    [[nodiscard]] const ResultValues& reference() const { return reference_; }

    /// Returns the first invariant that the answer breaks. The usual verdict looks at the invariants only when the
    /// answer differs from the reference, so this is the way to test the reference itself.
    std::optional<Failure> brokenInvariant(const Values& asked, const ResultValues& answer);

    /// Returns how far an answer to `asked` may be from the reference, in one result.
    Tolerance toleranceFor(const Values& asked, std::size_t result);

private:
    /// A quantity that should be zero. Its spread is how far it moves when each input is nudged by one ulp.
    struct Measured {
        Residual residual;
        double spread = 0;
        double nearest = std::numeric_limits<double>::infinity(); ///< its smallest size for any nudged inputs
        bool isZero = false; ///< whether it is within what is allowed, given the spread so far
    };

    [[nodiscard]] double allowed(const Measured& measured) const;
    [[nodiscard]] bool isAllowed(const Measured& measured) const;
    /// Starts to measure a residual, with no spread.
    [[nodiscard]] Measured measure(const Residual& residual) const;
    void stateClauses(const Values& in, const ResultValues& answer, const Extent& extent,
                      std::vector<Clause>& clauses) const;
    /// Works out the reference, and sets the gap of every result to zero.
    void solveWithNoGaps(const Values& asked, const Extent& extent);
    /// Sets the gaps that are lengths against a new extent. Returns true if every gap then counts as zero.
    bool remeasureGaps(const ResultValues& answer, const Extent& extent);
    void startClauses(const Values& asked, const ResultValues& answer, const Extent& extent);
    /// Nudges each number of the inputs in turn and adds to the spreads, until `goOn` returns false.
    /// `goOn` is called whenever a quantity has come to count as zero, and once more at the end.
    void measureSpreads(const Values& asked, const ResultValues& answer, const Extent& extent, const auto& goOn);
    /// Adds `moves_` to the spreads. Returns true if that makes some quantity count as zero.
    bool addMoves();
    void visitNeighbour(const ResultValues& answer, const Extent& extent);
    /// Returns the results for which a clause of this kind applies, given the spreads measured so far.
    [[nodiscard]] ResultSet freedBy(Clause::Kind kind) const;
    [[nodiscard]] Measured nearestBoundary(std::size_t result) const;
    [[nodiscard]] Verdict decide(const ResultValues& answer) const;

    const Scene& scene_; ///< `nudged_` keeps it alive
    Strictness strictness_;
    Detail detail_;
    std::optional<Failure> suspected_; ///< while this is set, only what could excuse this failure is measured
    std::vector<ResultPart> parts_;
    bool hasLengths_; ///< whether any part's tolerance depends on the figure's extent
    ResultValues reference_;
    std::vector<Measured> gaps_; ///< one for each part
    std::vector<Clause> clauses_;
    std::vector<Measured> residuals_; ///< one for each clause

    Values nudged_;
    ResultValues neighbour_;
    std::vector<Clause> neighbourClauses_;
    std::vector<double> moves_; ///< how far nudging one number moves each part, and then each clause
};

} // namespace vl
