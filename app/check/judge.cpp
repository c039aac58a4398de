#include "app/check/judge.hpp"

#include "app/check/float32.hpp"

#include <numeric>
#include <utility>

namespace vl {
namespace {

/// One float32 ulp of a number of size 1.
constexpr double ulp = std::numeric_limits<float>::epsilon();
constexpr double ulpsAllowed = 16;
constexpr double spreadsAllowed = 4;

bool isSameClause(const Clause& a, const Clause& b) {
    return a.kind == b.kind && a.results == b.results && a.statement.data() == b.statement.data();
}

std::string_view describeMismatch(const Datum& right, const Datum& given) {
    if (const auto* yes = std::get_if<bool>(&given))
        return *yes ? "is true" : "is false";
    if (countOf(given).value_or(0) == 0)
        return countOf(right) ? "is empty" : "is null";
    return countOf(given) < countOf(right) ? "has too few" : "has too many";
}

} // namespace

const FaultNames& namesOf(Fault fault) {
    static constexpr std::array<FaultNames, 4> names{{{"nan-or-infinity", "NaN or infinity"},
                                                      {"broken-invariant", "broken invariant"},
                                                      {"wrong-verdict", "wrong verdict"},
                                                      {"imprecise", "imprecise"}}};
    return names.at(static_cast<std::size_t>(fault));
}

Judge::Judge(const Scene& scene, Strictness strictness, Detail detail)
    : scene_(scene), strictness_(strictness), detail_(detail), parts_(partsOf(scene.results())),
      hasLengths_(std::ranges::any_of(
          parts_,
          [](const ResultPart& part) { return part.measure == Measure::Position || part.measure == Measure::Length; })),
      reference_(scene.results().size()), gaps_(parts_.size()), nudged_(scene), neighbour_(scene.results().size()) {}

double Judge::allowed(const Measured& measured) const {
    const double rounding = ulpsAllowed * ulp * measured.residual.scale + spreadsAllowed * measured.spread +
                            std::numeric_limits<float>::min();
    return strictness_ == Strictness::Strict ? rounding : std::max(rounding, measured.residual.invisible);
}

inline bool Judge::isAllowed(const Measured& measured) const {
    return std::min(std::abs(measured.residual.value), measured.nearest) <= allowed(measured);
}

inline Judge::Measured Judge::measure(const Residual& residual) const {
    Measured measured{residual};
    measured.isZero = isAllowed(measured);
    return measured;
}

void Judge::stateClauses(const Values& in, const ResultValues& answer, const Extent& extent,
                         std::vector<Clause>& clauses) const {
    const auto requireUnit = [&](Measure measure) {
        // A quaternion is applied twice, in q v q⁻¹, so an error in its length counts double.
        const double invisible = measure == Measure::Rotation ? invisibleRadians / 2 : invisibleRadians;
        for (const ResultPart& part : parts_)
            if (part.measure == measure && answer.gives(part.result))
                clauses.push_back({Clause::Kind::Invariant,
                                   ResultSet::only(part.result),
                                   {excessLength(answer[part.result]), 1, invisible, Unit::None},
                                   hasUnitLength});
    };
    clauses.clear();
    if (suspected_) {
        Rules rules(answer, extent, clauses, suspected_->detail);
        scene_.constrain(in, rules);
        return;
    }
    requireUnit(Measure::Direction);
    Rules rules(answer, extent, clauses);
    scene_.constrain(in, rules);
    // This check comes last, because a wrong direction is a more useful report than a wrong length.
    requireUnit(Measure::Rotation);
}

void Judge::startClauses(const Values& asked, const ResultValues& answer, const Extent& extent) {
    stateClauses(asked, answer, extent, clauses_);
    residuals_.clear();
    for (const Clause& clause : clauses_)
        residuals_.push_back(measure(clause.residual));
}

void Judge::visitNeighbour(const ResultValues& answer, const Extent& extent) {
    const bool compares = !suspected_ || suspected_->fault != Fault::BrokenInvariant;
    if (compares)
        scene_.solve(nudged_, neighbour_);
    for (std::size_t i = 0; i < parts_.size() && compares; ++i) {
        const std::size_t result = parts_[i].result;
        if (!answer.gives(result) || (suspected_ && suspected_->result != result))
            continue;
        gaps_[i].nearest = std::min(gaps_[i].nearest, gapBetween(parts_[i], neighbour_[result], answer[result]));
        if (const double move = gapBetween(parts_[i], reference_[result], neighbour_[result]); std::isfinite(move))
            moves_[i] = std::max(moves_[i], move);
    }
    stateClauses(nudged_, answer, extent, neighbourClauses_);
    // The neighbour's clauses come in the same order, though some may be missing.
    for (std::size_t i = 0, k = 0; i < clauses_.size() && k < neighbourClauses_.size(); ++i) {
        if (!isSameClause(clauses_[i], neighbourClauses_[k]))
            continue;
        if (const double move = std::abs(neighbourClauses_[k++].residual.value - clauses_[i].residual.value);
            std::isfinite(move))
            moves_[parts_.size() + i] = std::max(moves_[parts_.size() + i], move);
    }
}

bool Judge::addMoves() {
    bool hasChanged = false;
    double* move = moves_.data();
    for (std::vector<Measured>* all : {&gaps_, &residuals_}) {
        for (Measured& measured : *all) {
            measured.spread += std::exchange(*move++, 0);
            if (!measured.isZero && isAllowed(measured))
                measured.isZero = hasChanged = true;
        }
    }
    return hasChanged;
}

void Judge::measureSpreads(const Values& asked, const ResultValues& answer, const Extent& extent, const auto& goOn) {
    nudged_ = asked;
    moves_.assign(gaps_.size() + residuals_.size(), 0);
    bool going = true;
    for (std::size_t input = 0; input < asked.size() && going; ++input) {
        const InputSpec& spec = asked.spec(input);
        if (spec.isDisplayOnly || spec.kind == InputKind::Integer)
            continue;
        Value value = asked.at(input);
        forEachGroup(value, [&](double* first, int count) {
            // Arithmetic mixes a vector's components, so each component is accurate only to an ulp of the vector's
            // length. A length input is compared with distances between points, so it is accurate only to an ulp of the
            // points' distance from the origin.
            const double length = std::sqrt(std::inner_product(first, first + count, first, 0.0));
            const bool isLength = spec.kind == InputKind::Length || spec.kind == InputKind::Size;
            const double step = ulp * (isLength && !spec.hasFullPrecision ? extent.reach : length);
            for (double* number = first; number != first + count && going && step > 0; ++number) {
                const double given = *number;
                for (const double sign : {-1.0, 1.0}) {
                    *number = std::clamp(given + sign * step, spec.range.min, spec.range.max);
                    nudged_.set(input, value);
                    visitNeighbour(answer, extent);
                }
                *number = given;
                going = !addMoves() || goOn();
            }
        });
        nudged_.set(input, value);
    }
    if (going)
        goOn();
}

ResultSet Judge::freedBy(Clause::Kind kind) const {
    ResultSet freed;
    for (std::size_t i = 0; i < reference_.size() && kind == Clause::Kind::NoAnswer; ++i)
        if (std::holds_alternative<Nothing>(reference_[i]))
            freed.insert(i);
    for (std::size_t i = 0; i < clauses_.size(); ++i)
        if (clauses_[i].kind == kind && residuals_[i].isZero)
            freed |= clauses_[i].results;
    return freed;
}

Judge::Measured Judge::nearestBoundary(std::size_t result) const {
    Measured nearest{Rules::ratio(std::numeric_limits<double>::infinity())};
    const auto distance = [&](const Measured& margin) { return std::abs(margin.residual.value) / allowed(margin); };
    for (std::size_t i = 0; i < clauses_.size(); ++i)
        if (clauses_[i].kind != Clause::Kind::Invariant && clauses_[i].results.contains(result) &&
            distance(residuals_[i]) < distance(nearest))
            nearest = residuals_[i];
    return nearest;
}

Verdict Judge::decide(const ResultValues& answer) const {
    const ResultSet unanswerable = freedBy(Clause::Kind::NoAnswer);
    const ResultSet chosen = freedBy(Clause::Kind::AnyChoice);
    Verdict verdict;
    const auto report = [&](Fault fault, const ResultSet& results, const Measured& measured,
                            std::string_view invariant) {
        verdict.wrong |= results;
        if (!verdict.failure || fault < verdict.failure->fault)
            verdict.failure = {fault, results.first(), invariant, measured.residual, allowed(measured)};
    };
    for (std::size_t i = 0; i < clauses_.size(); ++i) {
        const Clause& clause = clauses_[i];
        // A residual is NaN if it normalises a zero vector. The unit-length invariant reports that case.
        if (clause.kind == Clause::Kind::Invariant && !clause.results.intersects(unanswerable) &&
            !std::isnan(clause.residual.value) && !residuals_[i].isZero)
            report(Fault::BrokenInvariant, clause.results, residuals_[i], clause.statement);
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const std::size_t result = parts_[i].result;
        if (!answer.gives(result))
            continue;
        const Residual& gap = gaps_[i].residual;
        // Where many answers are right, null is still not one of them.
        const bool declines = std::holds_alternative<Nothing>(answer[result]) && !countOf(reference_[result]);
        if (unanswerable.contains(result) || (chosen.contains(result) && !declines)) {
            if (!measure(gap).isZero)
                verdict.open.insert(result);
            continue;
        }
        const bool unlike = std::isinf(gap.value);
        if (!gaps_[i].isZero && unlike)
            report(Fault::WrongVerdict, ResultSet::only(result), nearestBoundary(result),
                   describeMismatch(reference_[result], answer[result]));
        else if (!gaps_[i].isZero)
            report(Fault::Imprecise, ResultSet::only(result), gaps_[i], {});
        if (gap.value > 0 && std::isfinite(gap.value))
            verdict.ulps = std::max(verdict.ulps, gap.value / (ulp * gap.scale));
    }
    return verdict;
}

bool Judge::remeasureGaps(const ResultValues& answer, const Extent& extent) {
    bool allNear = true;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (const std::size_t result = parts_[i].result; answer.gives(result)) {
            if (gaps_[i].residual.unit == Unit::Length)
                gaps_[i] = measure(asResidual(parts_[i], reference_[result], gaps_[i].residual.value, extent));
            allNear = allNear && gaps_[i].isZero;
        }
    }
    return allNear;
}

Verdict Judge::operator()(const Values& asked, const ResultValues& answer) {
    scene_.solve(asked, reference_);
    // Most answers are within rounding of the reference, and the figure's size is not needed to show that.
    Extent extent = hasLengths_ ? Extent(asked, Extent::Measures::ReachOnly) : Extent();
    Verdict verdict;
    bool allNear = true;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const std::size_t result = parts_[i].result;
        if (!answer.gives(result))
            continue;
        if (!isFinite(answer[result])) {
            verdict.failure = verdict.failure.value_or(Failure{Fault::NotFinite, result});
            verdict.wrong.insert(result);
            continue;
        }
        const double gap = gapBetween(parts_[i], reference_[result], answer[result]);
        gaps_[i] = measure(asResidual(parts_[i], reference_[result], gap, extent));
        allNear = allNear && gaps_[i].isZero;
        if (gap > 0)
            verdict.ulps = std::max(verdict.ulps, gap / (ulp * gaps_[i].residual.scale));
    }
    if (verdict.failure || allNear)
        return verdict;
    extent = Extent(asked);
    if (remeasureGaps(answer, extent))
        return verdict;

    startClauses(asked, answer, extent);
    // A spread only grows, so the nudging can stop as soon as the answer passes.
    const auto stillFails = [&] { return (verdict = decide(answer)).failure.has_value(); };
    if (!stillFails())
        return verdict;
    if (detail_ == Detail::FirstFailure) {
        // Nudging can only excuse failures. If the first failure is still there afterwards, the others need not be
        // measured.
        const Failure first = suspected_.emplace(*verdict.failure);
        bool stands = true;
        const auto stillStands = [&] {
            return stands = stillFails() && verdict.failure->fault == first.fault &&
                            verdict.failure->result == first.result &&
                            verdict.failure->detail.data() == first.detail.data();
        };
        measureSpreads(asked, answer, extent, stillStands);
        suspected_.reset();
        if (stands || !verdict.failure)
            return verdict;
        for (std::vector<Measured>* all : {&gaps_, &residuals_})
            for (Measured& measured : *all)
                measured = measure(measured.residual);
    }
    measureSpreads(asked, answer, extent, stillFails);
    return verdict;
}

void Judge::solveWithNoGaps(const Values& asked, const Extent& extent) {
    scene_.solve(asked, reference_);
    for (std::size_t i = 0; i < parts_.size(); ++i)
        gaps_[i] = measure(asResidual(parts_[i], reference_[parts_[i].result], 0, extent));
}

std::optional<Failure> Judge::brokenInvariant(const Values& asked, const ResultValues& answer) {
    const Extent extent(asked);
    solveWithNoGaps(asked, extent);
    startClauses(asked, answer, extent);
    std::optional<Failure> broken;
    const auto stillBroken = [&] {
        broken = decide(answer).failure;
        if (broken && broken->fault != Fault::BrokenInvariant)
            broken.reset();
        return broken.has_value();
    };
    if (stillBroken())
        measureSpreads(asked, answer, extent, stillBroken);
    return broken;
}

Tolerance Judge::toleranceFor(const Values& asked, std::size_t result) {
    const Extent extent(asked);
    solveWithNoGaps(asked, extent);
    startClauses(asked, reference_, extent);
    measureSpreads(asked, reference_, extent, [] { return true; });

    const auto isFreedBy = [&](Clause::Kind kind) { return freedBy(kind).contains(result); };
    Tolerance found{isFreedBy(Clause::Kind::NoAnswer)    ? Freedom::NoAnswer
                    : isFreedBy(Clause::Kind::AnyChoice) ? Freedom::Choice
                                                         : Freedom::None,
                    0};
    for (std::size_t i = 0; i < parts_.size(); ++i)
        if (parts_[i].result == result)
            found.allowed = std::max(found.allowed,
                                     allowed(found.freedom == Freedom::None ? gaps_[i] : Measured{gaps_[i].residual}));
    return found;
}

} // namespace vl
