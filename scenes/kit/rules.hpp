// What a scene states of any right answer: its invariants, and the places where there is a choice or no answer.
// A scene only says how far from holding each is. The judge decides how near is near enough.
#pragma once

#include "scenes/kit/results.hpp"

namespace vl {

class Values;

/// No player would see this share of a figure's size, or this angle (0.01°).
constexpr double unseenShare = 1e-4;
constexpr double unseenRadians = 0.01 * pi / 180;

/// Of the inputs that the results depend on.
struct Extent {
    double reach; ///< the greatest distance from the origin, which sets how coarse floats are here
    double size;  ///< the greatest distance within the figure

    explicit Extent(const Values& values);
};

enum class Unit { Length, Radians, None };

/// Something that should be zero.
struct Residual {
    double value;
    double scale;  ///< of the numbers that it comes from, and so of their rounding
    double unseen; ///< the most of it that no player would see
    Unit unit;
};

struct Clause {
    enum class Kind {
        NoAnswer,  ///< where the residual is zero, anything finite or null is right
        AnyChoice, ///< where it is zero, anything that keeps the invariants is right
        Invariant  ///< it must be zero
    };

    Kind kind;
    ResultSet results;
    Residual residual;
    std::string_view statement = {}; ///< of an invariant, as in "hit lies on the sphere"
};

class Rules {
public:
    /// With `only`, no invariant but the one with that very statement is worked out.
    Rules(const ResultValues& answer, const Extent& extent, std::vector<Clause>& clauses,
          std::optional<std::string_view> only = std::nullopt)
        : answer_(answer), extent_(extent), clauses_(clauses), only_(only) {}

    /// `far` is the distance from the origin of a result that it involves, which may be beyond the inputs.
    [[nodiscard]] Residual length(double value, double far = 0) const {
        return {value, std::max(extent_.reach, far), unseenShare * extent_.size, Unit::Length};
    }
    /// A length that a player would set against `size`, not against the whole figure.
    [[nodiscard]] Residual lengthBeside(double value, double size) const {
        return {value, extent_.reach, unseenShare * size, Unit::Length};
    }
    static Residual angle(double radians) { return {radians, 1, unseenRadians, Unit::Radians}; }
    static Residual ratio(double value, double scale = 1) {
        return {value, std::max(scale, 1.0), unseenShare, Unit::None};
    }
    /// Zero where two points are one. However near they are, they have a direction that a player can see.
    static Residual apart(const Vec3& a, const Vec3& b);

    // Angles by which directions of any length miss being so. Each is 0 if one of them is zero.
    static Residual offSameWay(const Vec3& a, const Vec3& b);
    static Residual offSameLine(const Vec3& a, const Vec3& b);
    static Residual offPerpendicular(const Vec3& a, const Vec3& b);

    /// Zero on the edge of the region in which two margins are both negative.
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

    /// For each item of a list. The one that is furthest out counts.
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
