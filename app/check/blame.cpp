#include "app/check/blame.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

double sizeOf(const Datum& datum) {
    return std::visit(Overloaded{[](double number) { return std::abs(number); },
                                 [](const Vec3& v) { return math::norm(v); },
                                 [](const Quat& q) { return glm::length(q); }, [](const auto&) { return 1.0; }},
                      datum);
}

std::string whyNotFinite(const Operation& step) {
    const double operand = sizeOf(step.operand);
    if (step.hazard == Hazard::Normalising && operand == 0)
        return fmt::format("{} is zero, so normalising divides by zero.", step.about);
    if (step.hazard == Hazard::Normalising && operand < 1)
        return fmt::format("{} is so short that its square underflows, so normalising divides by zero.", step.about);
    if (step.hazard == Hazard::Dividing && operand == 0)
        return fmt::format("{} is zero, so this divides by zero.", step.about);
    if (step.givesAngle() && std::isfinite(operand))
        return fmt::format("Rounding has taken {} to {}, and {} is NaN outside −1 to 1.", step.about,
                           formatNumber(std::get<double>(step.operand), 8), step.function());
    return "Its numbers are too large for float32.";
}

std::string whyImprecise(const Operation& step, const Operation& exact) {
    std::string why = step.about.empty() ? "Its terms nearly cancel." : std::string(step.about);
    if (step.hazard == Hazard::Normalising)
        why = sizeOf(step.operand) > 1 ? fmt::format("The square of {} overflows.", step.about)
                                       : fmt::format("{} is so short that rounding steers it.", step.about);
    if (step.hazard == Hazard::Dividing)
        why = fmt::format("{} is nearly zero, so dividing by it magnifies the rounding.", step.about);
    if (step.givesAngle())
        why = fmt::format("{} is so near ±1 that it has few digits left for the angle.", step.about);
    if (!isFinite(exact.value))
        return why;
    const auto spelled = [](const Datum& value) { return plain(formatValue({"", Hue::Ink, value}, {6})); };
    return fmt::format("{} In float32 it is {}, and in double {}.", why, spelled(shownValue(step)),
                       spelled(shownValue(exact)));
}

std::optional<Blame> firstNotFinite(const Trace& trace) {
    for (std::size_t i = 0; i < trace.size(); ++i)
        if (!isFinite(trace[i].value))
            return Blame{i, whyNotFinite(trace[i])};
    return std::nullopt;
}

std::optional<Blame> firstMistake(const Trace& trace) {
    for (std::size_t i = 0; i < trace.size(); ++i)
        if (trace[i].hazard == Hazard::Mistake)
            return Blame{i, std::string(trace[i].about)};
    return std::nullopt;
}

/// Finds the step that multiplies the relative error by the largest factor.
std::optional<Blame> greatestLoss(const Trace& inFloat, const Trace& inDouble) {
    double before = std::numeric_limits<float>::epsilon();
    double greatest = 8;
    std::optional<std::size_t> worst;
    for (std::size_t i = 0; i < std::min(inFloat.size(), inDouble.size()) && inFloat[i].symbol == inDouble[i].symbol;
         ++i) {
        const Datum& exact = inDouble[i].value;
        const double gap = isFinite(exact) ? gapBetween({0, Measure::Amount}, exact, inFloat[i].value) : 1;
        const double error = gap == 0 ? 0 : std::min(1.0, gap / sizeOf(exact));
        if (error > greatest * before) {
            greatest = error / before;
            worst = i;
        }
        before = std::max(before, error);
    }
    return worst ? std::optional(Blame{*worst, whyImprecise(inFloat[*worst], inDouble[*worst])}) : std::nullopt;
}

} // namespace

std::optional<Blame> blameFor(const Failure& failure, const Trace& inFloat, const Trace& inDouble) {
    auto notFinite = firstNotFinite(inFloat);
    auto mistake = firstMistake(inFloat);
    if (notFinite && (failure.fault == Fault::NotFinite || !mistake))
        return notFinite;
    return mistake ? mistake : greatestLoss(inFloat, inDouble);
}

} // namespace vl
