#include "app/cli/commands.hpp"

#include "app/check/answer_json.hpp"
#include "app/check/float32.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/codegen/regression.hpp"
#include "app/platform/desktop/desktop_platform.hpp"
#include "app/request/json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <iostream>

namespace vl {
namespace {

/// As `--set` reads it in any convention.
std::string textOf(const Value& value, const InputSpec& spec) {
    const auto vector = [](const Vec3& v) { return fmt::format("({}, {}, {})", v.x, v.y, v.z); };
    return std::visit(Match{[](double x) { return fmt::format("{}", x); }, vector,
                            [](const Quat& q) { return fmt::format("(x={}, y={}, z={}, w={})", q.x, q.y, q.z, q.w); },
                            [&](const Plane& plane) {
                                return fmt::format("point {}, normal {}", vector(plane.point), vector(plane.normal));
                            },
                            [&](Choice choice) { return std::string(spec.choices.at(choice.index)); },
                            [](bool on) { return std::string(on ? "true" : "false"); }},
                      value);
}

/// The inputs of the problem, and the asides that are not at their defaults.
std::vector<std::size_t> tellingInputs(const Values& values) {
    const Values usual = shortened(asAsked(Values(values.scene(), values.convention())));
    std::vector<std::size_t> inputs;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (!values.spec(i).isDisplayOnly ||
            roundedToFloats(values.at(i), values.spec(i)) != roundedToFloats(usual.at(i), values.spec(i)))
            inputs.push_back(i);
    return inputs;
}

std::string commandFor(const Values& values, const Check& check) {
    CommandLine words{"vectorlab", std::string(values.scene().id())};
    if (&values.convention() != &openGl())
        words.insert(words.end(), {"--convention", std::string(values.convention().name)});
    if (values.method() != nullptr)
        words.insert(words.end(), {"--method", std::string(values.method()->name)});
    if (check.plan.strictness == Strictness::Strict)
        words.emplace_back("--strict");
    for (const std::size_t i : tellingInputs(values))
        words.insert(words.end(),
                     {"--set", fmt::format("{}={}", values.spec(i).name, textOf(values.at(i), values.spec(i)))});
    if (check.program) {
        words.emplace_back("--");
        words.insert(words.end(), check.program->command.begin(), check.program->command.end());
    }
    return shellWords(words);
}

double rateOf(std::size_t count, const Check& check) {
    return static_cast<double>(count) / static_cast<double>(check.plan.cases);
}

void printFinding(std::size_t number, const Finding& finding, const Check& check) {
    const Comparison& example = finding.example;
    const Scene& scene = example.asked.scene();
    const Values values = shortened(example.asked);
    std::cout << fmt::format("\n{}. {}: {}\n   {} ({:.3g}%), such as\n", number, namesOf(finding.kind.fault).title,
                             finding.kind.subject(scene), counted(finding.count, "case"),
                             100 * rateOf(finding.count, check));
    for (const std::size_t i : tellingInputs(values))
        std::cout << fmt::format("     {} = {}\n", values.spec(i).name, textOf(values.at(i), values.spec(i)));
    const std::size_t result = finding.kind.result;
    const auto spelled = [](const Datum& datum) { return plain(spellValue({"", Hue::Ink, datum}, {7}), 7); };
    const bool hasOneAnswer =
        Judge(scene, check.plan.strictness).toleranceFor(example.asked, result).freedom == Freedom::None;
    std::cout << fmt::format("   {}\n     it gives   {}\n     {}  {}\n", example.symptom(),
                             spelled(example.answer[result]), hasOneAnswer ? "should be" : "could be ",
                             spelled(example.reference[result]));
    if (example.blame)
        std::cout << "   " << example.cause() << '\n';
    std::cout << "   To see it: " << commandFor(values, check) << '\n';
}

Json reportJson(const std::vector<Finding>& findings, std::size_t failed, const Check& check) {
    const Values& start = check.plan.start;
    Json report{{"scene", start.scene().id()}, {"convention", start.convention().name}};
    if (check.program)
        report["program"] = check.program->command;
    else
        report["method"] = start.method()->name;
    report.update({{"strict", check.plan.strictness == Strictness::Strict},
                   {"seed", check.plan.seed},
                   {"cases", check.plan.cases},
                   {"failed", failed},
                   {"failures", Json::array()}});
    for (const Finding& finding : findings) {
        const Values values = shortened(finding.example.asked);
        Json inputs = Json::object();
        for (const std::size_t i : tellingInputs(values))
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

int runCheck(Check check, Format format) {
    const Values& start = check.plan.start;
    const Scene& scene = start.scene();
    if (check.program.has_value() == (start.method() != nullptr))
        throw Error(fmt::format("check needs either --method NAME or -- COMMAND; the methods of {} are {}", scene.id(),
                                listed(scene.methodNames())));
    const auto exportFormat = check.exportTo ? std::optional(testFormatOf(*check.exportTo)) : std::nullopt;
    DesktopPlatform platform;
    if (check.exportTo)
        platform.files().checkWritable(*check.exportTo);
    const Implementation subject =
        check.program ? implementationOf(*check.program, *platform.processes()) : implementationOf(start.method());
    check.plan.cases = check.plan.cases > 0 ? check.plan.cases : usualCaseCount(subject);

    Search task(subject, check.plan);
    {
        ProgressBar bar;
        bar.show(0);
        task.finish(platform.threads(), [&] { bar.show(task.progress()); });
    }
    const std::vector<Finding>& findings = task.findings();
    // A misspelt result is passed over, so the report says which were judged.
    std::vector<std::string_view> judged;
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (task.givenResults().contains(i))
            judged.push_back(scene.results()[i].name);
    std::size_t failed = 0;
    std::vector<Comparison> examples;
    for (const Finding& finding : findings) {
        failed += finding.count;
        examples.push_back(finding.example);
    }

    if (format == Format::Json) {
        std::cout << oneLine(reportJson(findings, failed, check)) << '\n';
    } else {
        std::cout << fmt::format("{}, {}{}, seed {}: ", scene.id(),
                                 check.program ? shellWords(check.program->command) : subject.name,
                                 check.plan.strictness == Strictness::Strict ? ", strict" : "", check.plan.seed)
                  << (failed == 0 ? fmt::format("no failure in {} cases.\n", check.plan.cases)
                                  : fmt::format("{} of {} cases fail ({:.3g}%). The search favours edge cases.\n",
                                                failed, check.plan.cases, 100 * rateOf(failed, check)));
        if (check.program && judged.size() < scene.results().size())
            std::cout << fmt::format("It gave {}, out of {}.\n", listed(judged), listed(namesOf(scene.results())));
        for (std::size_t i = 0; i < findings.size(); ++i)
            printFinding(i + 1, findings[i], check);
    }
    if (exportFormat && failed > 0) {
        platform.files().write(*check.exportTo, regressionTests(examples, *exportFormat, check.plan.strictness),
                               Durability::PowerCut);
        if (format == Format::Text)
            std::cout << fmt::format("\nWrote {} to {}.\n", counted(examples.size(), "test"), check.exportTo->string());
    }
    return failed > 0 ? 1 : 0;
}

} // namespace vl
