#include "app/check/simplify.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr int mostRounds = 30;

/// Estimates how many characters the case's numbers take to print. Numbers that are far from 1 cost a little more.
double lengthInPrint(const Values& values, const CaseGenerator& generator) {
    double length = degeneracyCost(values, generator);
    for (const std::size_t input : generator.varied()) {
        Value value = values.at(input);
        forEachNumber(value, [&](double number) {
            if (number != 0)
                length += static_cast<double>(fmt::formatted_size("{}", static_cast<float>(std::abs(number)))) +
                          (number < 0 ? 0.1 : 0) + 0.05 * std::abs(std::log2(std::abs(number)));
        });
    }
    return length;
}

/// Rounds all the numbers to the decimal place at which the largest has `digits` significant digits.
void roundTogether(double* first, int count, int digits) {
    double largest = 0;
    for (int i = 0; i < count; ++i)
        largest = std::max(largest, std::abs(first[i]));
    const double step = largest > 0 ? std::pow(10.0, std::floor(std::log10(largest)) + 1 - digits) : 1;
    for (int i = 0; i < count; ++i)
        first[i] = std::round(first[i] / step) * step + 0.0;
}

/// Adds to `found` the cases that are one change away from a given case, and are shorter to print.
class ShorterCases {
public:
    ShorterCases(const Values& from, const CaseGenerator& generator, std::vector<Values>& found)
        : from_(from), generator_(generator), length_(lengthInPrint(from, generator)), found_(found),
          first_(found.size()) {
        changeWholeFigure();
        for (const std::size_t input : generator.varied())
            changeInput(input);
    }

private:
    /// Applies `change` to each input that the search varies, and keeps the case if it is new and shorter.
    void tryChange(const std::function<void(std::size_t, Value&)>& change) {
        Values values = from_;
        for (const std::size_t input : generator_.varied()) {
            Value value = values.at(input);
            change(input, value);
            if (!generator_.isGameSized(input, value))
                return;
            values.set(input, roundedToFloats(value, values.spec(input)));
        }
        if (lengthInPrint(values, generator_) < length_ &&
            std::find(found_.begin() + static_cast<std::ptrdiff_t>(first_), found_.end(), values) == found_.end())
            found_.push_back(std::move(values));
    }

    void tryChange(std::size_t input, const Value& value) {
        tryChange([&](std::size_t each, Value& old) { old = each == input ? value : old; });
    }

    void movePlaces(const Vec3& origin, double factor) {
        tryChange([&](std::size_t input, Value& value) {
            const InputSpec& spec = from_.spec(input);
            if (auto* plane = std::get_if<Plane>(&value))
                plane->point = factor * (plane->point - origin);
            else if (spec.isPoint())
                value = factor * (std::get<Vec3>(value) - origin);
            else if (spec.kind == InputKind::Length)
                value = factor * std::get<double>(value);
            else if (spec.kind == InputKind::Size)
                value = factor * std::get<Vec3>(value);
        });
    }

    void changeWholeFigure() {
        for (const std::size_t input : generator_.varied())
            if (const Vec3* place = from_.placeOf(input))
                movePlaces(*place, 1);
        for (const double factor : {1e-3, 0.1, 0.5, 2.0, 8.0, 10.0, 512.0, 1e3})
            movePlaces(Vec3(0), factor);
        for (int digits = 1; digits <= 6; ++digits)
            tryChange([&](std::size_t, Value& value) {
                forEachGroup(value, [&](double* first, int count) { roundTogether(first, count, digits); });
            });
        // Inputs that are equal or opposite stay so when they all lose one component.
        for (int component = 0; component < 4; ++component)
            tryChange([&](std::size_t, Value& value) {
                forEachGroup(value, [&](double* first, int count) {
                    if (count > std::max(component, 1))
                        first[component] = 0;
                });
            });
    }

    void changeInput(std::size_t input) {
        Value value = from_.at(input);
        const auto tryEdit = [&](const auto& change) {
            change();
            tryChange(input, value);
            value = from_.at(input);
        };
        forEachGroup(value, [&](double* first, int count) {
            const double largest = std::abs(
                *std::max_element(first, first + count, [](double a, double b) { return std::abs(a) < std::abs(b); }));
            // Scaling does not change a direction, and one of these scales often makes its components whole numbers.
            for (int whole = 0; whole <= 5 && largest > 0; ++whole)
                tryEdit([&] {
                    std::for_each(first, first + count, [&](double& x) { x = std::round(x / largest * whole) + 0.0; });
                });
            for (int digits = 1; digits <= 6; ++digits)
                tryEdit([&] { roundTogether(first, count, digits); });
            for (double* number = first; number != first + count; ++number) {
                for (const double plain : {0.0, 1.0, -1.0, 0.1, Random::smallest, -*number})
                    tryEdit([&] { *number = plain; });
                for (int digits = 1; digits <= 7; ++digits)
                    tryEdit([&] { roundTogether(number, 1, digits); });
            }
        });
    }

    const Values& from_;
    const CaseGenerator& generator_;
    double length_;
    std::vector<Values>& found_;
    std::size_t first_;
};

} // namespace

double degeneracyCost(const Values& values, const CaseGenerator& generator) {
    int count = 0;
    for (const std::size_t input : generator.varied()) {
        const Value& value = values.at(input);
        const InputKind kind = values.spec(input).kind;
        const auto* plane = std::get_if<Plane>(&value);
        const bool isZero = plane != nullptr            ? math::isZero(plane->normal)
                            : kind == InputKind::Length ? value == Value(0.0)
                                                        : (kind == InputKind::Direction || kind == InputKind::Vector) &&
                                                              value == Value(Vec3(0));
        count += isZero ? 1 : 0;
        for (std::size_t other = 0; other < input && values.placeOf(input) != nullptr; ++other)
            count += values.placeOf(other) != nullptr && *values.placeOf(other) == *values.placeOf(input) ? 1 : 0;
    }
    return 25.0 * count;
}

double marginalFailureCost(const Failure& failure) {
    const double times = std::max(std::abs(failure.by.value) / failure.allowed, 1.0);
    return failure.fault == Fault::NotFinite || !(times < 30) ? 0 : 5 * std::log2(30 / times);
}

Simplifier::Simplifier(std::vector<Example> examples, Implementation tested, CaseGenerator generator,
                       Strictness strictness)
    : examples_(std::move(examples)), tested_(std::move(tested)), generator_(std::move(generator)),
      strictness_(strictness), costs_(examples_.size(), std::numeric_limits<double>::infinity()),
      improving_(examples_.size(), true) {}

bool Simplifier::step(const Budget& budget) {
    if (nextExample_ < examples_.size()) {
        addCandidatesFor(nextExample_++);
        return false;
    }
    if (candidates_.empty())
        return true;
    if (!trying_)
        startRound();
    // The first of two equally good candidates wins, so they are tried in order, on one thread.
    if (trying_->advance({.deadline = budget.deadline}))
        endRound();
    return round_ == mostRounds;
}

void Simplifier::addCandidatesFor(std::size_t example) {
    // The first round also tries the example itself, to get its answer and its cost.
    if (round_ == 0)
        candidates_.push_back(examples_[example].asked);
    if (improving_[example])
        static_cast<void>(ShorterCases(examples_[example].asked, generator_, candidates_));
    owners_.resize(candidates_.size(), example);
}

void Simplifier::startRound() {
    improving_.assign(examples_.size(), false);
    const auto make = [this](std::size_t number, Values& values) {
        values = candidates_[number];
        return true;
    };
    trying_.emplace(tested_, generator_.start(), strictness_, candidates_.size(), make,
                    [this](unsigned, const JudgedCase& judged) { keepIfBetter(judged); });
}

void Simplifier::keepIfBetter(const JudgedCase& judged) {
    const std::size_t owner = owners_[judged.number];
    Example& example = examples_[owner];
    if (!judged.verdict.failure || FailureKind(judged) != example.kind)
        return;
    const double cost = lengthInPrint(judged.asked, generator_) + marginalFailureCost(*judged.verdict.failure);
    if (cost < costs_[owner]) {
        costs_[owner] = cost;
        improving_[owner] = true;
        example.asked = judged.asked;
        example.answer = judged.answer;
    }
}

void Simplifier::endRound() {
    if (std::any_of(costs_.begin(), costs_.end(), [](double cost) { return std::isinf(cost); }))
        throw Error("the program failed on a request, and answered differently when it was asked again. Each answer "
                    "must depend on its own request alone, and come in the same order");
    trying_.reset();
    candidates_.clear();
    owners_.clear();
    nextExample_ = 0;
    ++round_;
}

} // namespace vl
