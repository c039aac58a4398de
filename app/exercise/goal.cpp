#include "app/exercise/goal.hpp"

#include "app/check/cases.hpp"
#include "app/check/float32.hpp"
#include "app/check/simplify.hpp"
#include "scenes/kit/error.hpp"

#include <numeric>

namespace vl {
namespace {

using Numbers = std::vector<double>;

/// Returns the margins: quantities that are zero on some edge case. They are the scene's boundaries, its numeric
/// results, and its angles' distances from 0° and 180°.
Numbers marginsOf(const Values& values) {
    const Scene& scene = values.scene();
    ResultValues outcome(scene.results().size());
    std::vector<Clause> clauses;
    const Extent extent(values);
    Rules rules(outcome, extent, clauses);
    scene.constrain(values, rules);
    scene.solve(values, outcome);

    Numbers margins;
    for (std::size_t i = 0; i < outcome.size(); ++i) {
        const auto* angle = std::get_if<Angle>(&outcome[i]);
        const auto* number = std::get_if<double>(&outcome[i]);
        margins.push_back(angle != nullptr ? angle->radians : number != nullptr ? *number : 0);
        margins.push_back(angle != nullptr ? pi - angle->radians : 0);
    }
    for (const Clause& clause : clauses)
        margins.push_back(clause.residual.value);
    return margins;
}

/// Gives coordinates to the values near one input's value. A distance of 1 is the furthest that snapping may move it.
class Neighbourhood {
public:
    Neighbourhood(const Values& values, std::size_t input, const SnapLimits& pull)
        : values_(values), input_(input), pull_(pull) {}

    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        Value value = values_.at(input_);
        forEachNumber(value, [&](double) { ++count; });
        return count;
    }

    /// Returns the values at these coordinates. Throws an Error if the input would be out of range.
    [[nodiscard]] Values at(const Numbers& place) const {
        const InputSpec& spec = values_.spec(input_);
        Value value = values_.at(input_);
        const double* share = place.data();
        forEachGroup(value, [&](double* first, int count) {
            const bool isPlace = spec.isPoint() || (spec.kind == InputKind::Plane && share == place.data());
            const Vec3 move = !isPlace ? Vec3(0)
                                       : pull_.length * (share[0] * pull_.view.right + share[1] * pull_.view.up) +
                                             pull_.depth * share[2] * pull_.view.forward;
            double reach = pull_.radians * std::sqrt(std::inner_product(first, first + count, first, 0.0));
            if (spec.kind == InputKind::Length)
                reach = pull_.length;
            if (spec.kind == InputKind::Angle || spec.kind == InputKind::Euler)
                reach = glm::degrees(pull_.radians);
            for (int i = 0; i < count; ++i)
                first[i] += isPlace ? move[i] : reach * share[i];
            share += count;
        });
        Values moved = values_;
        moved.set(input_, value);
        return moved;
    }

private:
    const Values& values_;
    std::size_t input_;
    const SnapLimits& pull_;
};

double lengthOf(const Numbers& v) {
    return std::sqrt(std::inner_product(v.begin(), v.end(), v.begin(), 0.0));
}

/// Drives one margin to zero by Newton's method, taking the shortest step each time. A distance has a sharp tip at its
/// zero, so the finite differences must shrink as the steps do.
std::optional<Numbers> descend(const Exercise& goal, const Neighbourhood& near, std::size_t margin) {
    Numbers place(near.size());
    const auto marginAt = [&](const Numbers& where) {
        const Numbers all = marginsOf(near.at(where));
        return margin < all.size() ? all[margin] : 0;
    };
    for (double probe = 1e-5; probe > 1e-15;) {
        const double here = marginAt(place);
        Numbers slope(place.size());
        for (std::size_t i = 0; i < place.size(); ++i) {
            Numbers beside = place;
            beside[i] += probe;
            slope[i] = (marginAt(beside) - here) / probe;
        }
        const double step = here / lengthOf(slope);
        for (std::size_t i = 0; i < place.size(); ++i)
            place[i] -= step * slope[i] / lengthOf(slope);
        if (!(lengthOf(place) <= 1))
            return std::nullopt;
        if (isMet(goal, near.at(place)))
            return place;
        probe = std::min(0.5 * probe, std::max(1e-4 * std::abs(step), 0.05 * probe));
    }
    return std::nullopt;
}

/// Measures how far a figure has moved. A turn of one radian counts as much as a move by the figure's size.
double distanceBetween(const Values& from, const Values& to, double size) {
    double distance = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        Numbers before;
        Value value = from.at(i);
        forEachNumber(value, [&](double number) { before.push_back(number); });
        Numbers change = before;
        std::size_t k = 0;
        forEachNumber(value = to.at(i), [&](double number) { change[k++] -= number; });
        distance += lengthOf(change) / (from.placeOf(i) != nullptr ? size : std::max(lengthOf(before), 1e-3));
    }
    return distance;
}

} // namespace

std::optional<Value> snappedToGoal(const Exercise& goal, const Values& values, std::size_t input,
                                   const SnapLimits& pull) {
    const bool needsSnapping =
        goal.kind == Exercise::Kind::Break ||
        (goal.kind == Exercise::Kind::Reach && values.scene().statuses()[goal.index].kind == StatusKind::EdgeCase);
    if (!needsSnapping || values.spec(input).isDisplayOnly || values.spec(input).kind == InputKind::Integer ||
        isMet(goal, values))
        return std::nullopt;
    const Neighbourhood near(values, input, pull);
    std::optional<Numbers> best;
    const Numbers margins = marginsOf(values);
    for (std::size_t margin = 0; margin < margins.size(); ++margin) {
        try {
            const auto place = margins[margin] != 0 ? descend(goal, near, margin) : std::nullopt;
            best = place && (!best || lengthOf(*place) < lengthOf(*best)) ? place : best;
        } catch (const Error&) {
            // Following this margin leads out of the input's range, so the margin is skipped.
        }
    }
    return best ? std::optional(near.at(*best).at(input)) : std::nullopt;
}

std::optional<Values> solutionOf(const Exercise& goal, const Values& values) {
    const double size = std::max(Extent(values).size, 1e-3);
    const CaseGenerator all(values, {}, 1);
    std::optional<Values> best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Values& candidate) {
        const double cost = distanceBetween(values, candidate, size) + degeneracyCost(candidate, all) / 25;
        if (cost < least && isMet(goal, candidate)) {
            least = cost;
            best = candidate;
        }
    };
    const auto tryCases = [&](const CaseGenerator& generator, std::uint64_t count) {
        Values made = generator.start();
        Values candidate = values;
        for (std::uint64_t number = 0; number < count; ++number) {
            generator.make(number, made);
            for (const std::size_t input : generator.varied()) {
                // A plane keeps the size that it is drawn at.
                Value value = made.at(input);
                if (auto* plane = std::get_if<Plane>(&value))
                    plane->size = std::get<Plane>(values.at(input)).size;
                candidate.set(input, value);
            }
            consider(candidate);
        }
    };

    for (const std::size_t input : all.varied()) {
        if (const auto value = snappedToGoal(goal, values, input, {3 * size, 3 * size, 3})) {
            Values candidate = values;
            candidate.set(input, *value);
            consider(candidate);
        }
        std::vector<std::size_t> others = all.varied();
        std::erase(others, input);
        tryCases(CaseGenerator(values, others, 1), 400);
    }
    if (!best)
        tryCases(all, 2000);
    return best;
}

} // namespace vl
