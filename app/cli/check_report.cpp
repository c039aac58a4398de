#include "app/cli/check_report.hpp"

#include "app/check/answer_json.hpp"
#include "app/check/float32.hpp"
#include "app/request/json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// Writes a value so that `--set` reads it back in any convention.
std::string textOf(const Value& value, const InputSpec& spec) {
    const auto vector = [](const Vec3& v) { return fmt::format("({}, {}, {})", v.x, v.y, v.z); };
    return std::visit(
        Overloaded{[](double x) { return fmt::format("{}", x); }, vector,
                   [](const Quat& q) { return fmt::format("(x={}, y={}, z={}, w={})", q.x, q.y, q.z, q.w); },
                   [&](const Plane& plane) {
                       return fmt::format("point {}, normal {}", vector(plane.point), vector(plane.normal));
                   },
                   [&](Choice choice) { return std::string(spec.choices.at(choice.index)); },
                   [](bool on) { return std::string(on ? "true" : "false"); }},
        value);
}

/// Returns the inputs of the problem, and the display-only inputs that are not at their defaults.
std::vector<std::size_t> inputsToReport(const Values& values) {
    const Values usual = shortened(asFloat32Inputs(Values(values.scene(), values.convention())));
    std::vector<std::size_t> inputs;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (!values.spec(i).isDisplayOnly ||
            roundedToFloats(values.at(i), values.spec(i)) != roundedToFloats(usual.at(i), values.spec(i)))
            inputs.push_back(i);
    return inputs;
}

std::string commandFor(const Values& values, const CheckReport& check) {
    CommandLine words{"vectorlab", std::string(values.scene().id())};
    if (&values.convention() != &openGl())
        words.insert(words.end(), {"--convention", std::string(values.convention().name)});
    if (values.method() != nullptr)
        words.insert(words.end(), {"--method", std::string(values.method()->name)});
    if (check.plan.strictness == Strictness::Strict)
        words.emplace_back("--strict");
    for (const std::size_t i : inputsToReport(values))
        words.insert(words.end(),
                     {"--set", fmt::format("{}={}", values.spec(i).name, textOf(values.at(i), values.spec(i)))});
    if (check.program) {
        words.emplace_back("--");
        words.insert(words.end(), check.program->command.begin(), check.program->command.end());
    }
    return shellWords(words);
}

double rateOf(std::size_t count, const CheckReport& check) {
    return static_cast<double>(count) / static_cast<double>(check.plan.cases);
}

std::string findingText(std::size_t number, const Finding& finding, const CheckReport& check) {
    const Comparison& example = finding.example;
    const Scene& scene = example.asked.scene();
    const Values values = shortened(example.asked);
    std::string text =
        fmt::format("\n{}. {}: {}\n   {} ({:.3g}%), such as\n", number, namesOf(finding.kind.fault).title,
                    finding.kind.subject(scene), counted(finding.count, "case"), 100 * rateOf(finding.count, check));
    for (const std::size_t i : inputsToReport(values))
        text += fmt::format("     {} = {}\n", values.spec(i).name, textOf(values.at(i), values.spec(i)));
    const std::size_t result = finding.kind.result;
    const auto spelled = [](const Datum& datum) { return plain(formatValue({"", Hue::Ink, datum}, {7}), 7); };
    const bool hasOneAnswer =
        Judge(scene, check.plan.strictness).toleranceFor(example.asked, result).freedom == Freedom::None;
    text += fmt::format("   {}\n     it gives   {}\n     {}  {}\n", example.symptom(), spelled(example.answer[result]),
                        hasOneAnswer ? "should be" : "could be ", spelled(example.reference[result]));
    if (example.blame)
        text += "   " + example.cause() + "\n";
    return text + "   To see it: " + commandFor(values, check) + "\n";
}

Json reportJson(const CheckReport& check) {
    const Values& start = check.plan.start;
    Json report{{"scene", start.scene().id()}, {"convention", start.convention().name}};
    if (check.program)
        report["program"] = check.program->command;
    else
        report["method"] = start.method()->name;
    report.update({{"strict", check.plan.strictness == Strictness::Strict},
                   {"seed", check.plan.seed},
                   {"cases", check.plan.cases},
                   {"failed", check.failedCount()},
                   {"failures", Json::array()}});
    for (const Finding& finding : check.findings) {
        const Values values = shortened(finding.example.asked);
        Json inputs = Json::object();
        for (const std::size_t i : inputsToReport(values))
            inputs[std::string(values.spec(i).name)] = valueJson(finding.example.asked.at(i), values.spec(i));
        Json entry{{"kind", namesOf(finding.kind.fault).id},
                   {"subject", finding.kind.subject(start.scene())},
                   {"count", finding.count},
                   {"rate", rateOf(finding.count, check)},
                   {"inputs", inputs},
                   {"status", start.scene().statuses()[finding.example.reference.status].word}};
        entry.update(comparisonJson(finding.example));
        entry["command"] = commandFor(values, check);
        report["failures"].push_back(entry);
    }
    return report;
}

} // namespace

std::size_t CheckReport::failedCount() const {
    std::size_t count = 0;
    for (const Finding& finding : findings)
        count += finding.count;
    return count;
}

std::string CheckReport::text() const {
    const Scene& scene = plan.start.scene();
    const std::size_t failed = failedCount();
    std::string lines = fmt::format("{}, {}{}, seed {}: ", scene.id(),
                                    program ? shellWords(program->command) : plan.start.method()->name,
                                    plan.strictness == Strictness::Strict ? ", strict" : "", plan.seed);
    lines += failed == 0 ? fmt::format("no failure in {} cases.\n", plan.cases)
                         : fmt::format("{} of {} cases fail ({:.3g}%). The search favours edge cases.\n", failed,
                                       plan.cases, 100 * rateOf(failed, *this));

    // A result with a misspelt name is ignored, so the report says which results were judged.
    std::vector<std::string_view> given;
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (givenResults.contains(i))
            given.push_back(scene.results()[i].name);
    if (program && given.size() < scene.results().size())
        lines += fmt::format("It gave {}, out of {}.\n", listed(given), listed(namesOf(scene.results())));
    for (std::size_t i = 0; i < findings.size(); ++i)
        lines += findingText(i + 1, findings[i], *this);
    return lines;
}

std::string CheckReport::json() const {
    return oneLine(reportJson(*this)) + "\n";
}

} // namespace vl
