// `vectorlab check`
#include "app/cli/check_report.hpp"
#include "app/cli/output.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/cli/subcommand.hpp"
#include "app/codegen/test_export.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

struct CheckOptions {
    std::size_t cases = 0; ///< 0 for the usual number
    std::optional<std::string> exportTo;
    bool force = false;
    bool isJson = false;
};

SearchPlan planFor(const Arguments& arguments, bool hasProgram, FileSystem& files) {
    SearchPlan plan{.start = arguments.slides(files).shown().values,
                    .strictness = arguments.strictness(),
                    .seed = arguments.seed.value_or(1)};
    const Scene& scene = plan.start.scene();
    for (const std::string_view assignment : arguments.assignments)
        plan.pinned.push_back(scene.findInput(assignment.substr(0, assignment.find('='))));
    if (hasProgram && !arguments.selection.method)
        plan.start.compareWith(nullptr);
    if (hasProgram == (plan.start.method() != nullptr))
        throw Error(fmt::format("check needs either --method NAME or -- COMMAND; the methods of {} are {}", scene.id(),
                                listed(scene.methodNames())));
    return plan;
}

CheckReport searchWithProgressBar(SearchPlan plan, const std::optional<Program>& program, Platform& platform) {
    const Implementation tested =
        program ? implementationOf(*program, *platform.processes()) : implementationOf(plan.start.method());
    plan.cases = plan.cases > 0 ? plan.cases : usualCaseCount(tested);
    Search task(tested, plan);
    ProgressBar bar;
    bar.show(0);
    task.finish(platform.threads(), [&] { bar.show(task.progress()); });
    return {plan, program, task.findings(), task.givenResults()};
}

int runCheck(const Arguments& arguments, const CheckOptions& options, Platform& platform) {
    const std::optional<Program> program = arguments.program();
    SearchPlan plan = planFor(arguments, program.has_value(), platform.files());
    plan.cases = options.cases;
    std::optional<TestExport> testFile;
    if (options.exportTo)
        testFile.emplace(platform.files(), *options.exportTo,
                         options.force ? Overwrite::Anything : Overwrite::UneditedExport);

    const CheckReport report = searchWithProgressBar(plan, program, platform);
    std::string text = options.isJson ? report.json() : report.text();
    if (testFile && !report.findings.empty()) {
        std::vector<Comparison> examples;
        for (const Finding& finding : report.findings)
            examples.push_back(finding.example);
        try {
            testFile->write(examples, plan.strictness);
        } catch (const Error&) {
            // The search may have taken long, so its report is printed even if the tests cannot be written.
            printText(text);
            throw;
        }
        if (!options.isJson)
            text += fmt::format("\nWrote {} to {}.\n", counted(examples.size(), "test"), *options.exportTo);
    }
    printText(text);
    return report.findings.empty() ? 0 : 1;
}

} // namespace

Subcommand addCheck(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("check", "Search for the failures of a method, or of your own program");
    const auto options = std::make_shared<CheckOptions>();
    addSceneArgument(command, arguments, "The scene; inputs given by --set are held still");
    addFigureOptions(command, arguments);
    addProgramOptions(command, arguments);
    command.add_option("--cases", options->cases, "How many to try (1000000 for a method, 20000 for a program)")
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 50U).description(""));
    command.add_option("--seed", arguments.seed, "Chooses the cases (1)")->type_name("N");
    CLI::Option* exportTo =
        command
            .add_option("--export", options->exportTo,
                        "Write the failures as tests: .cpp (GoogleTest), .cs (NUnit), .json or .jsonl")
            ->type_name("FILE");
    command.add_flag("--force", options->force, "Replace that file even if it was edited, or is not from --export")
        ->needs(exportTo);
    command.add_flag("--json", options->isJson, "Print the report as JSON");
    const auto run = [&arguments, options](Platform& platform) { return runCheck(arguments, *options, platform); };
    return {.parser = &command, .run = run, .takesProgram = true};
}

} // namespace vl
