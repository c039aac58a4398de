// The rules that any right answer must satisfy, and the boundaries at which there are several right answers or none. A
// scene reports how far an answer is from satisfying each rule. The judge decides how far is too far.
#pragma once

#include "scenes/kit/results.hpp"

namespace vl {

class Values;

/// The errors that are too small for a player to see: this fraction of a figure's size, and this angle (0.01°).
constexpr double invisibleFraction = 1e-4;
constexpr double invisibleRadians = 0.01 * pi / 180;

/// How large a figure is, measured on the inputs that the results depend on.
struct Extent {
    double reach = 0; ///< the greatest distance from the origin, which sets how coarse floats are here
    double size = 0;  ///< the greatest distance within the figure

    /// Measuring the size compares every pair of points. With `Measures::ReachOnly`, `size` may come out too small.
    enum class Measures { Both, ReachOnly };
    Extent() = default;
    explicit Extent(const Values& values, Measures measures = Measures::Both);
};

enum class Unit { Length, Radians, None };

/// A quantity that is zero when a rule holds exactly.
struct Residual {
    double value;
    double scale;     ///< the size of the numbers that the value comes from, which sets its rounding error
    double invisible; ///< the largest value that no player would see
    Unit unit;
};

struct Clause {
    enum class Kind {
        NoAnswer,  ///< where the residual is zero, anything finite or null is right
        AnyChoice, ///< where the residual is zero, anything that keeps the invariants is right
        Invariant  ///< the residual must be zero
    };

    Kind kind;
    ResultSet results;
    Residual residual;
    std::string_view statement = {}; ///< what an invariant says, as in "hit lies on the sphere"
};

class Rules {
public:
    /// Collects the rules in `clauses`. If `only` is given, the invariant with that statement is the only one
    /// evaluated.
    Rules(const ResultValues& answer, const Extent& extent, std::vector<Clause>& clauses,
          std::optional<std::string_view> only = std::nullopt)
        : answer_(answer), extent_(extent), clauses_(clauses), only_(only) {}

    /// Makes the residual of a length. `far` is the distance from the origin of a result that is involved, which may be
    /// greater than that of any input.
    [[nodiscard]] Residual length(double value, double far = 0) const {
        return {value, std::max(extent_.reach, far), invisibleFraction * extent_.size, Unit::Length};
    }
    /// Makes the residual of a length that a player would compare with `size`, and not with the whole figure.
    [[nodiscard]] Residual lengthRelativeTo(double value, double size) const {
        return {value, extent_.reach, invisibleFraction * size, Unit::Length};
    }
    static Residual angle(double radians) { return {radians, 1, invisibleRadians, Unit::Radians}; }
    static Residual ratio(double value, double scale = 1) {
        return {value, std::max(scale, 1.0), invisibleFraction, Unit::None};
    }
    /// Makes a residual that is zero where two points coincide. No tolerance for players applies, since two points have
    /// a visible direction however close they are.
    static Residual separation(const Vec3& a, const Vec3& b);

    // Each of these returns the angle by which two directions miss being the same, collinear or perpendicular. The
    // directions may have any length, and the angle is 0 if one of them is zero.
    static Residual angleFromSame(const Vec3& a, const Vec3& b);
    static Residual angleFromCollinear(const Vec3& a, const Vec3& b);
    static Residual angleFromPerpendicular(const Vec3& a, const Vec3& b);

    /// Combines two margins into one that is zero on the boundary of the region in which both are negative.
    static Residual edgeOfBoth(const Residual& a, const Residual& b) {
        return a.value * b.scale > b.value * a.scale ? a : b;
    }

    void noAnswerAt(const Residual& margin, ResultSet results) {
        clauses_.push_back({Clause::Kind::NoAnswer, std::move(results), margin});
    }
    template <class... Types>
    void noAnswerAt(const Residual& margin, Output<Types>... outputs) {
        noAnswerAt(margin, (outputs.bit() | ...));
    }

    void anyChoiceAt(const Residual& margin, ResultSet results) {
        clauses_.push_back({Clause::Kind::AnyChoice, std::move(results), margin});
    }
    template <class... Types>
    void anyChoiceAt(const Residual& margin, Output<Types>... outputs) {
        anyChoiceAt(margin, (outputs.bit() | ...));
    }

    /// States an invariant of one result. `residualOf` takes the answer's value of that result, and returns how far it
    /// is from satisfying the statement. An answer that lacks the result is not checked.
    template <class A, class Function>
    void require(std::string_view statement, Output<A> a, const Function& residualOf) {
        if (isWanted(statement) && answer_.find(a) != nullptr)
            clauses_.push_back({Clause::Kind::Invariant, a.bit(), residualOf(*answer_.find(a)), statement});
    }

    /// States an invariant that ties two results together.
    template <class A, class B, class Function>
    void require(std::string_view statement, Output<A> a, Output<B> b, const Function& residualOf) {
        if (isWanted(statement) && answer_.find(a) != nullptr && answer_.find(b) != nullptr)
            clauses_.push_back({Clause::Kind::Invariant, a.bit() | b.bit(),
                                residualOf(*answer_.find(a), *answer_.find(b)), statement});
    }

    /// States an invariant of every item in a list. The item that is furthest from satisfying it counts.
    template <class Function, class Item>
    void requireOfEach(std::string_view statement, Output<std::vector<Item>> output, const Function& residualOf) {
        const auto worst = [&](const std::vector<Item>& items) {
            Residual most = ratio(0);
            for (const Item& item : items)
                if (const Residual next = residualOf(item); std::abs(next.value) > std::abs(most.value))
                    most = next;
            return most;
        };
        require(statement, output, worst);
    }

private:
    [[nodiscard]] bool isWanted(std::string_view statement) const {
        return only_.value_or(statement).data() == statement.data();
    }

    const ResultValues& answer_;
    const Extent& extent_;
    std::vector<Clause>& clauses_;
    std::optional<std::string_view> only_;
};

} // namespace vl
