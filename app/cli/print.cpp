#include "app/cli/commands.hpp"

#include "app/check/answer_json.hpp"
#include "app/check/comparison_figure.hpp"
#include "app/check/line_splitter.hpp"
#include "app/document/lessons.hpp"
#include "app/request/request.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/kit/notation.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

#include <cstring>
#include <iostream>

namespace vl {
namespace {

/// std::vector<Term> are read and copied from a terminal, so they get more digits than the steps.
constexpr Notation precise{9};

std::string inputText(const Values& values, std::size_t input) {
    const auto full = [&](const Datum& datum) {
        return plain(spellValue({"", Hue::Ink, datum, values.spec(input).unit}, precise));
    };
    return std::visit(Match{[&](const Plane& plane) {
                                return fmt::format("point {}, normal {}", full(plane.point), full(plane.normal));
                            },
                            [&](Choice choice) { return std::string(values.spec(input).choices.at(choice.index)); },
                            [](bool on) { return std::string(on ? "true" : "false"); },
                            [&](const auto&) { return full(values.term(input).value); }},
                      values.at(input));
}

void printResults(const std::vector<Term>& results) {
    for (const Term& result : results)
        std::cout << fmt::format("  {:<20}{}\n", result.symbol, plain(spellValue(result, precise), 4));
}

void printSteps(const Figure& figure) {
    int number = 0;
    for (const Step& step : figure.steps()) {
        const SpelledStep text = spell(step);
        std::cout << fmt::format("{:>3}. {}{}\n", ++number,
                                 step.label().empty() ? "" : std::string(step.label()) + ": ", plain(text.formula, 7));
        for (const std::string& line : {plain(text.numbers, 7), plain(text.outcome, 7), step.sentence, step.footnote})
            if (!line.empty())
                std::cout << "     " << line << '\n';
    }
}

/// Whatever standard input has, after waiting for at least one byte. Empty at its end.
std::string_view readSome(std::string& buffer) {
    std::streambuf& source = *std::cin.rdbuf();
    if (source.sgetc() == std::streambuf::traits_type::eof())
        return {};
    const auto wanted = std::clamp<std::streamsize>(source.in_avail(), 1, std::ssize(buffer));
    return {buffer.data(), static_cast<std::size_t>(source.sgetn(buffer.data(), wanted))};
}

} // namespace

void finishOutput() {
    if (!std::cout.flush())
        throw Error(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
}

int listScenes(Format format) {
    if (format == Format::Json) {
        std::cout << sceneListJson() << '\n';
        return 0;
    }
    for (const SceneRef& scene : allScenes()) {
        std::cout << fmt::format("{:<18}{}\n  inputs:  {}\n  presets: {}\n", scene->id(), scene->about().question,
                                 listed(namesOf(scene->inputs())), listed(namesOf(scene->presets())));
        std::cout << "  methods: " << listed(scene->methodNames()) << '\n';
    }
    std::cout << '\n';
    for (const Lesson& lesson : lessons())
        std::cout << fmt::format("{:<18}{}\n", fmt::format("{}{}", lessonPrefix, lesson.name), lesson.title);
    return 0;
}

void evaluate(const Values& values, Strictness strictness, Format format) {
    if (format == Format::Json) {
        std::cout << answerJson(values, strictness) << '\n';
        return;
    }
    const Scene& scene = values.scene();
    std::cout << fmt::format("{}: {}\n\nInputs ({})\n", scene.about().title, scene.about().question,
                             values.convention().name);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        const bool aliased = !spec.symbol.empty() && spec.symbol != spec.name;
        if (values.matters(i))
            std::cout << fmt::format("  {:<20}{}\n",
                                     aliased ? fmt::format("{} ({})", spec.name, spec.symbol) : std::string(spec.name),
                                     inputText(values, i));
    }

    std::cout << "\nSteps\n";
    const auto [comparison, figure] = ComparedFigure(values, strictness);
    printSteps(figure);

    const Answer answer = scene.answer(values);
    std::cout << fmt::format("\nStatus: {}. {}\n\nResults\n", answer.status->word, answer.status->meaning);
    printResults(answer.results);
    if (!comparison)
        return;
    std::cout << fmt::format("\nMethod {}, in float32: {}\n", comparison->name, comparison->headline());
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (const Datum& given = comparison->answer[i]; comparison->answer.gives(i))
            std::cout << fmt::format("  {:<20}{}  [{}]\n", scene.results()[i].name,
                                     plain(spellValue({"", Hue::Ink, given}, precise), 4),
                                     comparison->remarkOn(i).text);
    std::cout << "  " << comparison->explanation() << '\n';
}

int evaluateStream(Strictness strictness) {
    int status = 0;
    const std::function<bool(std::string_view)> answer = [&](std::string_view line) {
        try {
            if (line.size() > LineSplitter::longestLine)
                throw Error(fmt::format("the line is longer than {} MiB", LineSplitter::longestLine >> 20U));
            const auto start = line.find_first_not_of(" \t\r");
            if (start != std::string_view::npos && line.compare(start, 2, "//") != 0)
                std::cout << answerJson(readRequest(line), strictness) << '\n';
        } catch (const Error& error) {
            std::cout << errorJson(error.what()) << '\n';
            status = 1;
        }
        return true;
    };
    LineSplitter lines;
    std::string buffer(65536, '\0');
    // Answers are sent before each wait, so they are batched when requests come in bulk, and prompt when they do not.
    for (std::string_view bytes; !(bytes = readSome(buffer)).empty(); finishOutput())
        lines.feed(bytes, answer);
    lines.finish(answer);
    return status;
}

} // namespace vl
