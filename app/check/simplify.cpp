#include "app/check/simplify.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr int mostRounds = 30;

/// About the characters that the numbers take, with a little more for those that are far from 1.
double lengthInPrint(const Values& values, const CaseMaker& maker) {
    double length = degeneracyOf(values, maker);
    for (const std::size_t input : maker.varied()) {
        Value value = values.at(input);
        forEachNumber(value, [&](double number) {
            if (number != 0)
                length += static_cast<double>(fmt::formatted_size("{}", static_cast<float>(std::abs(number)))) +
                          (number < 0 ? 0.1 : 0) + 0.05 * std::abs(std::log2(std::abs(number)));
        });
    }
    return length;
}

/// To so many significant digits of the largest of them.
void roundTogether(double* first, int count, int digits) {
    double largest = 0;
    for (int i = 0; i < count; ++i)
        largest = std::max(largest, std::abs(first[i]));
    const double step = largest > 0 ? std::pow(10.0, std::floor(std::log10(largest)) + 1 - digits) : 1;
    for (int i = 0; i < count; ++i)
        first[i] = std::round(first[i] / step) * step + 0.0;
}

/// The cases that are one change away from a case, and shorter than it.
class Shorter {
public:
    Shorter(const Values& from, const CaseMaker& maker, std::vector<Values>& found)
        : from_(from), maker_(maker), length_(lengthInPrint(from, maker)), found_(found), first_(found.size()) {
        changeWholeFigure();
        for (const std::size_t input : maker.varied())
            changeInput(input);
    }

private:
    /// `change` gets each input that a search varies.
    void offer(const std::function<void(std::size_t, Value&)>& change) {
        Values values = from_;
        for (const std::size_t input : maker_.varied()) {
            Value value = values.at(input);
            change(input, value);
            if (!maker_.isGameSized(input, value))
                return;
            values.set(input, roundedToFloats(value, values.spec(input)));
        }
        if (lengthInPrint(values, maker_) < length_ &&
            std::find(found_.begin() + static_cast<std::ptrdiff_t>(first_), found_.end(), values) == found_.end())
            found_.push_back(std::move(values));
    }

    void offer(std::size_t input, const Value& value) {
        offer([&](std::size_t each, Value& old) { old = each == input ? value : old; });
    }

    void movePlaces(const Vec3& origin, double factor) {
        offer([&](std::size_t input, Value& value) {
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
        for (const std::size_t input : maker_.varied())
            if (const Vec3* place = from_.placeOf(input))
                movePlaces(*place, 1);
        for (const double factor : {1e-3, 0.1, 0.5, 2.0, 8.0, 10.0, 512.0, 1e3})
            movePlaces(Vec3(0), factor);
        for (int digits = 1; digits <= 6; ++digits)
            offer([&](std::size_t, Value& value) {
                forEachGroup(value, [&](double* first, int count) { roundTogether(first, count, digits); });
            });
        // Inputs that are equal or opposite stay so when they all lose one component.
        for (int component = 0; component < 4; ++component)
            offer([&](std::size_t, Value& value) {
                forEachGroup(value, [&](double* first, int count) {
                    if (count > std::max(component, 1))
                        first[component] = 0;
                });
            });
    }

    void changeInput(std::size_t input) {
        Value value = from_.at(input);
        const auto trial = [&](const auto& change) {
            change();
            offer(input, value);
            value = from_.at(input);
        };
        forEachGroup(value, [&](double* first, int count) {
            const double largest = std::abs(
                *std::max_element(first, first + count, [](double a, double b) { return std::abs(a) < std::abs(b); }));
            // A direction is the same at any length, and is often whole at one of these.
            for (int whole = 0; whole <= 5 && largest > 0; ++whole)
                trial([&] {
                    std::for_each(first, first + count, [&](double& x) { x = std::round(x / largest * whole) + 0.0; });
                });
            for (int digits = 1; digits <= 6; ++digits)
                trial([&] { roundTogether(first, count, digits); });
            for (double* number = first; number != first + count; ++number) {
                for (const double plain : {0.0, 1.0, -1.0, 0.1, Random::smallest, -*number})
                    trial([&] { *number = plain; });
                for (int digits = 1; digits <= 7; ++digits)
                    trial([&] { roundTogether(number, 1, digits); });
            }
        });
    }

    const Values& from_;
    const CaseMaker& maker_;
    double length_;
    std::vector<Values>& found_;
    std::size_t first_;
};

} // namespace

double degeneracyOf(const Values& values, const CaseMaker& maker) {
    int count = 0;
    for (const std::size_t input : maker.varied()) {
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

double faintnessOf(const Failure& failure) {
    const double times = std::max(std::abs(failure.by.value) / failure.allowed, 1.0);
    return failure.fault == Fault::NotFinite || !(times < 30) ? 0 : 5 * std::log2(30 / times);
}

void simplify(std::vector<Example>& examples, const Subject& subject, const CaseMaker& maker, Strictness strictness,
              const std::stop_token& stop) {
    const Scene& scene = maker.start().scene();
    Judge judge(scene, strictness, Detail::FirstFailure);
    std::vector<double> costs(examples.size(), std::numeric_limits<double>::infinity());
    std::vector<bool> improving(examples.size(), true);
    for (int round = 0; round < mostRounds && !stop.stop_requested(); ++round) {
        std::vector<Values> asked;
        std::vector<std::size_t> owners;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            if (round == 0)
                asked.push_back(examples[i].asked);
            if (improving[i])
                static_cast<void>(Shorter(examples[i].asked, maker, asked));
            owners.resize(asked.size(), i);
        }
        if (asked.empty())
            return;
        std::vector<ResultValues> answers(asked.size(), ResultValues(scene.results().size()));
        subject.answer(asked, answers, stop);

        improving.assign(examples.size(), false);
        for (std::size_t k = 0; k < asked.size() && !stop.stop_requested(); ++k) {
            Example& example = examples[owners[k]];
            const auto failure = judge(asked[k], answers[k]).failure;
            if (!failure || FailureKind(scene, *failure, answers[k], judge.reference()) != example.kind)
                continue;
            if (const double cost = lengthInPrint(asked[k], maker) + faintnessOf(*failure); cost < costs[owners[k]]) {
                costs[owners[k]] = cost;
                improving[owners[k]] = true;
                example.asked = asked[k];
                example.answer = answers[k];
            }
        }
        if (!stop.stop_requested() &&
            std::any_of(costs.begin(), costs.end(), [](double cost) { return std::isinf(cost); }))
            throw Error(
                "the program failed on a request, and answered differently when it was asked again. Each answer "
                "must depend on its own request alone, and come in the same order");
    }
}

} // namespace vl
