#include "app/check/comparison.hpp"

#include "app/check/blame.hpp"
#include "app/check/float32.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

std::string spelled(const Datum& value, const Notation& notation = {}) {
    return plain(formatValue({"", Hue::Ink, value}, notation));
}

std::string spelled(double amount, Unit unit) {
    return spelled(unit == Unit::Radians ? Datum(Angle{std::abs(amount)}) : std::abs(amount));
}

std::string described(const Datum& value) {
    if (const auto count = countOf(value))
        return *count == 0 ? "empty" : fmt::format("a list of {}", *count);
    if (const auto* yes = std::get_if<bool>(&value))
        return *yes ? "true" : "false";
    if (std::holds_alternative<Mat3>(value) || std::holds_alternative<Mat4>(value))
        return "a matrix";
    return std::holds_alternative<Nothing>(value) ? "null" : spelled(value);
}

bool holdsNaN(const Datum& value) {
    return spelled(value).find("NaN") != std::string::npos;
}

} // namespace

Datum shownValue(const Operation& operation) {
    return operation.givesAngle() ? Angle{std::get<double>(operation.value)} : operation.value;
}

std::string formulaOf(const Operation& operation) {
    if (operation.hazard == Hazard::Normalising || operation.givesAngle())
        return fmt::format("{}({})", operation.function(), operation.about);
    return std::string(operation.formula);
}

Comparison::Comparison(Values askedValues, std::string giver, ResultValues given, Strictness strictness)
    : name(std::move(giver)), asked(std::move(askedValues)), answer(std::move(given)) {
    Judge judge(asked.scene(), strictness);
    verdict = judge(asked, answer);
    reference = judge.reference();
}

Comparison::Comparison(const Values& values, const Method& method, Strictness strictness)
    : name(method.name), asked(asFloat32Inputs(values)), answer(values.scene().results().size()) {
    Calculation<float> single(asked, answer, &trace);
    method.run(single);
    Judge judge(asked.scene(), strictness);
    verdict = judge(asked, answer);
    reference = judge.reference();
    if (!verdict.failure || !method.runInDouble)
        return;
    Trace exact;
    ResultValues unused(answer.size());
    Calculation<double> wide(asked, unused, &exact);
    method.runInDouble(wide);
    blame = blameFor(*verdict.failure, trace, exact);
}

std::string_view Comparison::headline() const {
    if (verdict.failure && verdict.failure->fault == Fault::Imprecise && !answer.mistake.empty())
        return "wrong value";
    return verdict.failure ? namesOf(verdict.failure->fault).title : "right";
}

std::string Comparison::symptom() const {
    if (!verdict.failure && !verdict.open.empty())
        return "There is more than one right answer here, or none, and this one is allowed.";
    if (!verdict.failure)
        return verdict.ulps <= 16 ? "It agrees with the right answer, to within rounding."
                                  : "Its error is no more than rounding the inputs would cause, or than a player sees.";
    const Failure& failure = *verdict.failure;
    const std::string_view result = asked.scene().results()[failure.result].name;
    const Datum& given = answer[failure.result];
    if (failure.fault == Fault::NotFinite)
        return fmt::format("{} {}.", result, remarkOn(failure.result).text);
    if (failure.fault == Fault::WrongVerdict)
        return fmt::format("{} is {}, and should be {}.", result, described(given),
                           described(reference[failure.result]));
    if (failure.detail == hasUnitLength)
        return fmt::format("{} should have unit length, and has length {}.", result,
                           formatNumber(1 + failure.by.value));
    // The judge measures the chord between two directions, but a reader expects the angle.
    const Datum distance = errorBetween(asked.scene().results()[failure.result], reference[failure.result], given);
    const auto* error = std::get_if<Angle>(&distance);
    const std::string by = spelled(failure.by.value, failure.by.unit);
    if (failure.fault == Fault::BrokenInvariant)
        return fmt::format("“{}” fails by {}.", failure.detail, by);
    return fmt::format("{} is off by {}, where {} is allowed.", result,
                       failure.by.unit == Unit::Radians && error != nullptr && error->radians > failure.by.value
                           ? spelled(*error)
                           : by,
                       spelled(failure.allowed, failure.by.unit));
}

std::string Comparison::cause() const {
    if (!blame)
        return "";
    const Operation& step = trace[blame->step];
    return fmt::format("The first bad step is {} = {}. {}", step.symbol, formulaOf(step), blame->why);
}

std::string Comparison::explanation() const {
    return blame ? symptom() + " " + cause() : symptom();
}

Remark Comparison::remarkOn(std::size_t result, const Notation& notation) const {
    using Kind = Remark::Kind;
    const ResultSpec& spec = asked.scene().results()[result];
    const Datum& given = answer[result];
    if (!isFinite(given) && countOf(given))
        return {Kind::Value, holdsNaN(given) ? "holds NaN" : "holds infinity"};
    if (!isFinite(given))
        return {Kind::Value, holdsNaN(given) ? "is NaN" : "is infinite"};
    if (!isWrong(result) && (verdict.open.contains(result) || std::holds_alternative<Nothing>(reference[result])))
        return {Kind::Allowed, "is allowed here"};
    const Datum error = errorBetween(spec, reference[result], given);
    if (std::holds_alternative<Nothing>(error))
        return isWrong(result) ? Remark{Kind::Value, "is " + described(given)} : Remark{Kind::Agrees, "agrees"};

    const bool isUnit = spec.measure == Measure::Direction || spec.measure == Measure::Rotation;
    const double excess = isUnit ? excessLength(given) : 0;
    const auto* turn = std::get_if<Angle>(&error);
    if (isWrong(result) && turn != nullptr && std::abs(excess) > std::max(turn->radians, invisibleFraction))
        return {Kind::Error, "has length " + formatNumber(1 + excess, notation.decimals)};
    return (turn != nullptr ? turn->radians < 1e-14 : std::get<double>(error) == 0)
               ? Remark{Kind::Agrees, "agrees"}
               : Remark{Kind::Error, "off by " + spelled(error, notation)};
}

} // namespace vl
