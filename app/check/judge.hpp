// The one judge of every scene's answers. docs/checking.md has its rules.
#pragma once

#include "app/check/gap.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

enum class Strictness {
    Player, ///< also forgives what no player would see
    Strict  ///< forgives only rounding
};

/// From the gravest down.
enum class Fault { NotFinite, BrokenInvariant, WrongVerdict, Imprecise };

struct FaultNames {
    std::string_view id; ///< in JSON
    std::string_view title;
};

const FaultNames& namesOf(Fault fault);

/// The statement of the invariant that every direction and rotation has.
constexpr std::string_view hasUnitLength = "has unit length";

struct Failure {
    Fault fault;
    std::size_t result;
    std::string_view detail = {}; ///< the invariant that is broken, or how a verdict is wrong, as in "is empty"
    Residual by = {};   ///< how far out it is; for a verdict, how far the inputs are from where it would be right
    double allowed = 0; ///< how far out it might have been
};

struct Verdict {
    std::optional<Failure> failure; ///< the gravest, and of those the first
    ResultSet wrong = {};
    ResultSet open = {}; ///< results that differ from the reference where there is a choice, or no answer
    double ulps = 0;     ///< the largest error of the others, in float32 ulps of its scale
};

enum class Freedom { None, Choice, NoAnswer };

/// How far a result may be from the reference.
struct Tolerance {
    Freedom freedom;
    double allowed; ///< with a choice, from the reference's own
};

enum class Detail {
    EveryResult, ///< says just which results are wrong
    FirstFailure ///< the same failure, sooner, though `wrong` may then hold results that rounding explains
};

/// It keeps its working memory between answers, so each thread needs its own.
class Judge {
public:
    Judge(const Scene& scene, Strictness strictness, Detail detail = Detail::EveryResult);

    /// `asked` is as `asAsked` gives it.
    Verdict operator()(const Values& asked, const ResultValues& answer);

    /// The right answer to what was last asked.
    [[nodiscard]] const ResultValues& reference() const { return reference_; }

    Tolerance toleranceFor(const Values& asked, std::size_t result);

private:
    /// Something that should be zero, and how much one-ulp nudges of the inputs move it.
    struct Measured {
        Residual residual;
        double spread = 0;
        double nearest = std::numeric_limits<double>::infinity(); ///< its least size at any neighbour
    };

    [[nodiscard]] double allowed(const Measured& measured) const;
    [[nodiscard]] bool isZero(const Measured& measured) const;
    void stateClauses(const Values& in, const ResultValues& answer, const Extent& extent,
                      std::vector<Clause>& clauses) const;
    void startClauses(const Values& asked, const ResultValues& answer, const Extent& extent);
    /// Widens the spreads number by number, for as long as `goOn` says.
    void measureSpreads(const Values& asked, const ResultValues& answer, const Extent& extent, const auto& goOn);
    void visitNeighbour(const ResultValues& answer, const Extent& extent);
    /// The results that a kind of clause frees, as far as the spreads show.
    [[nodiscard]] ResultSet freedBy(Clause::Kind kind) const;
    [[nodiscard]] Measured nearestBoundary(std::size_t result) const;
    [[nodiscard]] Verdict decide(const ResultValues& answer) const;

    const Scene& scene_; ///< `nudged_` keeps it alive
    Strictness strictness_;
    Detail detail_;
    std::optional<Failure> suspected_; ///< while it is set, only what could excuse this failure is measured
    std::vector<ResultPart> parts_;
    ResultValues reference_;
    std::vector<Measured> gaps_; ///< one for each part
    std::vector<Clause> clauses_;
    std::vector<Measured> residuals_; ///< one for each clause

    Values nudged_;
    ResultValues neighbour_;
    std::vector<Clause> neighbourClauses_;
    std::vector<double> moves_; ///< by one number's two nudges: the parts', then the clauses'
};

} // namespace vl
