// `vectorlab eval`
#include "app/check/answer_json.hpp"
#include "app/check/comparison_figure.hpp"
#include "app/check/line_splitter.hpp"
#include "app/cli/output.hpp"
#include "app/cli/subcommand.hpp"
#include "scenes/kit/notation.hpp"

#include <fmt/format.h>

#include <iostream>

namespace vl {
namespace {

/// People copy results from a terminal, so results get more digits than the steps do.
constexpr Notation precise{9};

std::string inputText(const Values& values, std::size_t input) {
    const auto full = [&](const Datum& datum) {
        return plain(formatValue({"", Hue::Ink, datum, values.spec(input).unit}, precise));
    };
    return std::visit(
        Overloaded{[&](const Plane& plane) {
                       return fmt::format("point {}, normal {}", full(plane.point), full(plane.normal));
                   },
                   [&](Choice choice) { return std::string(values.spec(input).choices.at(choice.index)); },
                   [](bool on) { return std::string(on ? "true" : "false"); },
                   [&](const auto&) { return full(values.term(input).value); }},
        values.at(input));
}

void printResults(const std::vector<Term>& results) {
    for (const Term& result : results)
        printText(fmt::format("  {:<20}{}\n", result.symbol, plain(formatValue(result, precise), 4)));
}

void printSteps(const Figure& figure) {
    int number = 0;
    for (const Step& step : figure.steps()) {
        const FormattedStep text = formatStep(step);
        printText(fmt::format("{:>3}. {}{}\n", ++number, step.label().empty() ? "" : std::string(step.label()) + ": ",
                              plain(text.formula, 7)));
        for (const std::string& line : {plain(text.numbers, 7), plain(text.outcome, 7), step.sentence, step.footnote})
            if (!line.empty())
                printLine("     " + line);
    }
}

/// Waits for at least one byte of standard input, and returns all that is there. Returns nothing at its end.
std::string_view readSome(std::string& buffer) {
    std::streambuf& source = *std::cin.rdbuf();
    if (source.sgetc() == std::streambuf::traits_type::eof())
        return {};
    const auto wanted = std::clamp<std::streamsize>(source.in_avail(), 1, std::ssize(buffer));
    return {buffer.data(), static_cast<std::size_t>(source.sgetn(buffer.data(), wanted))};
}

void printDerivation(const Values& values, Strictness strictness) {
    const Scene& scene = values.scene();
    printText(
        fmt::format("{}: {}\n\nInputs ({})\n", scene.about().title, scene.about().question, values.convention().name));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        const bool aliased = !spec.symbol.empty() && spec.symbol != spec.name;
        if (values.isRelevant(i))
            printText(fmt::format("  {:<20}{}\n",
                                  aliased ? fmt::format("{} ({})", spec.name, spec.symbol) : std::string(spec.name),
                                  inputText(values, i)));
    }

    printLine("\nSteps");
    const auto [comparison, figure] = ComparedFigure(values, strictness);
    printSteps(figure);

    const Answer answer = scene.answer(values);
    printText(fmt::format("\nStatus: {}. {}\n\nResults\n", answer.status->word, answer.status->meaning));
    printResults(answer.results);
    if (!comparison)
        return;
    printText(fmt::format("\nMethod {}, in float32: {}\n", comparison->name, comparison->headline()));
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (const Datum& given = comparison->answer[i]; comparison->answer.gives(i))
            printText(fmt::format("  {:<20}{}  [{}]\n", scene.results()[i].name,
                                  plain(formatValue({"", Hue::Ink, given}, precise), 4), comparison->remarkOn(i).text));
    printLine("  " + comparison->explanation());
}

/// Returns the answer to one line of `eval -`, or an empty string for a blank line or a comment.
std::string answerToLine(std::string_view line, Strictness strictness) {
    if (line.size() > LineSplitter::longestLine)
        throw Error(fmt::format("the line is longer than {} MiB", LineSplitter::longestLine >> 20U));
    const auto start = line.find_first_not_of(" \t\r");
    const bool isRequest = start != std::string_view::npos && line.compare(start, 2, "//") != 0;
    return isRequest ? answerJson(readRequest(line), strictness) : "";
}

/// Answers each line of standard input as it arrives. Returns 1 if any line could not be answered.
int evaluateStream(Strictness strictness) {
    int status = 0;
    const std::function<bool(std::string_view)> answer = [&](std::string_view line) {
        std::string reply;
        try {
            reply = answerToLine(line, strictness);
        } catch (const Error& error) {
            reply = errorJson(error.what());
            status = 1;
        }
        if (!reply.empty())
            printLine(reply);
        return true;
    };
    LineSplitter lines;
    std::string buffer(65536, '\0');
    // Answers are sent before each wait, so they are batched when requests come in bulk, and prompt when they do not.
    for (std::string_view bytes; !(bytes = readSome(buffer)).empty(); flushOutput())
        lines.feed(bytes, answer);
    lines.finish(answer);
    return status;
}

int runEval(const Arguments& arguments, bool isJson, Platform& platform) {
    if (arguments.selection.scene == "-") {
        if (arguments.setsValues() || arguments.selection.convention)
            throw Error(
                "'eval -' takes its presets, inputs, methods and conventions from each request, not from options");
        return evaluateStream(arguments.strictness());
    }
    const ChosenSlides chosen = arguments.slides(platform.files());
    // With no slide named and nothing to change, every slide is answered.
    const bool everySlide = !arguments.slide && !arguments.setsValues();
    for (std::size_t i = 0; i < chosen.slides.size(); ++i) {
        if (!everySlide && i != chosen.current)
            continue;
        if (isJson) {
            printLine(answerJson(chosen.slides[i].values, arguments.strictness()));
            continue;
        }
        if (everySlide && chosen.slides.size() > 1)
            printText(fmt::format("{}Slide {}. ", i > 0 ? "\n" : "", i + 1));
        printDerivation(chosen.slides[i].values, arguments.strictness());
    }
    return 0;
}

} // namespace

Subcommand addEval(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("eval", "Print a scene's steps and results; needs no display");
    const auto json = std::make_shared<bool>();
    addSceneArgument(command, arguments, "A scene, a file, or - to answer JSON Lines from standard input");
    addFigureOptions(command, arguments);
    command.add_flag("--json", *json, "Print the answer as JSON");
    return {&command, [&arguments, json](Platform& platform) { return runEval(arguments, *json, platform); }};
}

} // namespace vl
