#include "app/codegen/regression.hpp"

#include "app/check/answer_json.hpp"
#include "app/check/protocol.hpp"
#include "app/codegen/starter.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace vl {

namespace embedded {
std::string_view googleTestFile();
std::string_view nUnitFile();
} // namespace embedded

namespace {

using Numbers = std::vector<double>;

/// Appends all the numbers in the JSON, in order. True counts as 1.
void flatten(const Json& json, Numbers& numbers) {
    if (json.is_structured())
        for (const Json& part : json)
            flatten(part, numbers);
    else if (!json.is_null())
        numbers.push_back(json.is_boolean() ? json.get<bool>() : json.is_number() ? json.get<double>() : std::nan(""));
}

Numbers flattened(const Json& json) {
    Numbers numbers;
    flatten(json, numbers);
    return numbers;
}

struct Expectation {
    const ResultSpec& spec;
    Json right;
    Numbers wrong; ///< the given answer, if that was wrong and finite
    Freedom freedom;
    double tolerance; ///< applies to each number on its own
};

std::vector<Expectation> expectationsOf(const Comparison& comparison, Strictness strictness) {
    const Scene& scene = comparison.asked.scene();
    Judge judge(scene, strictness);
    std::vector<Expectation> all;
    for (std::size_t i = 0; i < scene.results().size(); ++i) {
        if (comparison.verdict.failure ? !comparison.isWrong(i) : !comparison.answer.gives(i))
            continue;
        const ResultSpec& spec = scene.results()[i];
        const auto [freedom, allowed] = judge.toleranceFor(comparison.asked, i);
        double tolerance = spec.measure == Measure::Angle      ? glm::degrees(allowed)
                           : spec.measure == Measure::Rotation ? allowed / 2
                                                               : allowed;

        // The judge measures whole vectors, but the test compares one number at a time. So the tolerance may need
        // tightening, for the test to fail on this answer.
        const Numbers right = flattened(datumJson(comparison.reference[i]));
        const Numbers given = flattened(datumJson(comparison.answer[i]));
        const double sign = spec.measure == Measure::Rotation && right.size() == given.size() &&
                                    std::inner_product(right.begin(), right.end(), given.begin(), 0.0) < 0
                                ? -1
                                : 1;
        double worst = 0;
        for (std::size_t k = 0; k < right.size() && right.size() == given.size(); ++k)
            worst = std::max(worst, std::abs(right[k] - sign * given[k]));
        if (comparison.isWrong(i) && worst > tolerance / 4)
            tolerance = std::min(tolerance, 0.9 * worst);
        all.push_back({spec, datumJson(comparison.reference[i]),
                       comparison.isWrong(i) && isFinite(comparison.answer[i]) ? given : Numbers(), freedom,
                       std::stod(fmt::format("{:.2g}", tolerance))});
    }
    return all;
}

Json requestOf(const Comparison& comparison) {
    std::string line;
    writeRequest(comparison.asked, line);
    Json request = parseJson(line);
    for (const InputSpec& spec : comparison.asked.scene().inputs())
        if (spec.isDisplayOnly && spec.initial == comparison.asked.at(comparison.asked.scene().findInput(spec.name)))
            request["inputs"].erase(std::string(spec.name));
    return request;
}

Json caseJson(const Comparison& comparison, Strictness strictness) {
    Json test{{"name", comparison.explanation()}};
    test.update(requestOf(comparison));
    test["expect"] = {{"status", comparison.asked.scene().statuses()[comparison.reference.status].word},
                      {"results", Json::object()}};
    test["tolerance"] = Json::object();
    for (const Expectation& expected : expectationsOf(comparison, strictness)) {
        const std::string name(expected.spec.name);
        test["expect"]["results"][name] = expected.right;
        test["tolerance"][name] = expected.tolerance;
        if (expected.freedom != Freedom::None)
            test["expect"][expected.freedom == Freedom::NoAnswer ? "no_answer" : "one_of_many"].push_back(name);
    }
    return test;
}

std::string pascalCase(std::string_view name) {
    std::string text;
    for (std::size_t i = 0; i < name.size(); ++i)
        if (name[i] != '-' && name[i] != '_')
            text +=
                i == 0 || name[i - 1] == '-' || name[i - 1] == '_' ? static_cast<char>(std::toupper(name[i])) : name[i];
    return text;
}

/// The parts of a test file that differ between the two languages.
struct TestSyntax {
    std::string_view (*file)();
    std::string_view parameter; ///< {0} is its name
    std::string_view function;  ///< {0} is its name, {1} its parameters and {2} what it returns
    std::string_view test;      ///< {0} is the scene, {1} the test's name, {2} a comment and {3} the body
    std::string_view indent;
    std::string_view input; ///< {0} is its name and {1} its numbers
    std::string_view list;
};

constexpr TestSyntax googleTest{
    embedded::googleTestFile,
    "[[maybe_unused]] const Floats& {0}",
    "// Returns {2}.\nFloats {0}({1}) {{\n    throw std::logic_error(\"call your code in {0}\");\n}}\n\n",
    "\n// {2}\nTEST({0}, {1}) {{\n{3}}}\n",
    "    ",
    "const Floats {0}{{{1}}};",
    "{{{}}}"};
constexpr TestSyntax nUnit{embedded::nUnitFile,
                           "float[] {0}",
                           "    // Returns {2}.\n    static float[] {0}({1})\n    {{\n        throw new "
                           "NotImplementedException(\"call your code in {0}\");\n    }}\n\n",
                           "\n    // {2}\n    [Test]\n    public void {1}()\n    {{\n{3}    }}\n",
                           "        ",
                           "float[] {0} = {{ {1} }};",
                           "new double[] {{ {} }}"};

std::string floatLiterals(const Numbers& numbers) {
    std::vector<std::string> literals;
    for (const double number : numbers) {
        const std::string digits = fmt::format("{}", static_cast<float>(number));
        literals.push_back(digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f"));
    }
    return fmt::format("{}", fmt::join(literals, ", "));
}

std::string sourceFile(std::span<const Comparison> comparisons, const TestSyntax& syntax, Strictness strictness) {
    const Scene& scene = comparisons.front().asked.scene();
    const std::string suite = pascalCase(scene.id());
    std::vector<std::string> names;
    std::vector<std::string> parameters;
    std::string forms;
    for (const InputSpec& spec : scene.inputs()) {
        if (const auto* choice = std::get_if<Choice>(&comparisons.front().asked.at(scene.findInput(spec.name)));
            choice != nullptr)
            forms +=
                fmt::format("//     {} is {} throughout: {}\n", spec.name, spec.choices.at(choice->index), spec.help);
        if (spec.isDisplayOnly)
            continue;
        names.emplace_back(spec.name);
        parameters.push_back(fmt::format(fmt::runtime(syntax.parameter), spec.name));
        forms += fmt::format("//     {}: {}\n", spec.name, formOf(spec));
    }

    std::map<std::string, std::string> functions;
    std::string tests;
    for (const Comparison& comparison : comparisons) {
        const Json inputs = requestOf(comparison)["inputs"];
        std::string body;
        const auto line = [&](const std::string& text) { body.append(syntax.indent).append(text).append("\n"); };
        for (const std::string& name : names)
            line(fmt::format(fmt::runtime(syntax.input), name, floatLiterals(flattened(inputs[name]))));
        for (const auto& [spec, right, wrong, freedom, tolerance] : expectationsOf(comparison, strictness)) {
            const std::string function = "Your" + pascalCase(spec.name);
            functions[function] = fmt::format(fmt::runtime(syntax.function), function, fmt::join(parameters, ", "),
                                              fmt::format("{} ({})", spec.name, spec.help));
            const std::string call = fmt::format("{}({})", function, fmt::join(names, ", "));
            if (freedom == Freedom::NoAnswer) {
                line(fmt::format("ExpectFinite({}); // no answer, or on the edge of one", call));
                continue;
            }
            const auto list = [&](const Numbers& numbers) {
                return fmt::format(fmt::runtime(syntax.list), fmt::join(numbers, ", "));
            };
            if (freedom == Freedom::None) {
                line(fmt::format("Expect{}({}, {}, {});", spec.measure == Measure::Rotation ? "Rotation" : "Near", call,
                                 list(flattened(right)), tolerance));
                continue;
            }
            // A test that demanded one choice would fail right code that makes another.
            line(fmt::format("// Many answers are right here. One is {}.", right.dump()));
            const bool isUnit =
                (spec.measure == Measure::Direction || spec.measure == Measure::Rotation) && !countOf(spec.form);
            line(fmt::format("Expect{}({});", isUnit ? "Unit" : "Finite", call));
            if (!wrong.empty())
                line(fmt::format("ExpectOtherThan({}, {});", call, list(wrong)));
        }
        tests +=
            fmt::format(fmt::runtime(syntax.test), suite, fmt::format("Case{}", &comparison - comparisons.data() + 1),
                        "As it was found: " + comparison.symptom(), body);
    }

    std::string yours;
    for (const auto& [name, text] : functions)
        yours += text;
    return filled(syntax.file(), {{"@SUITE@", suite},
                                  {"@CONVENTION@", comparisons.front().asked.convention().title},
                                  {"@FORMS@\n", forms},
                                  {"@YOURS@\n", yours},
                                  {"@TESTS@\n", tests}});
}

} // namespace

TestFormat testFormatOf(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    if (extension == ".cpp" || extension == ".cc" || extension == ".cxx")
        return TestFormat::GoogleTest;
    if (extension == ".cs")
        return TestFormat::NUnit;
    if (extension == ".json" || extension == ".jsonl")
        return extension == ".json" ? TestFormat::Json : TestFormat::JsonLines;
    throw Error(
        fmt::format("{} must end in .cpp (GoogleTest), .cs (NUnit), .json or .jsonl", quote(path.filename().string())));
}

std::string regressionTests(std::span<const Comparison> comparisons, TestFormat format, Strictness strictness,
                            std::string_view checksum) {
    if (format == TestFormat::GoogleTest || format == TestFormat::NUnit) {
        std::string text = sourceFile(comparisons, format == TestFormat::NUnit ? nUnit : googleTest, strictness);
        if (!checksum.empty())
            text += fmt::format("\n// Once this file is edited, `check --export` will not replace it. {}\n", checksum);
        return text;
    }
    Json list = Json::array();
    std::string lines;
    for (const Comparison& comparison : comparisons) {
        list.push_back(list.empty() && !checksum.empty() ? Json{{"checksum", checksum}} : Json::object());
        list.back().update(caseJson(comparison, strictness));
        lines += oneLine(list.back()) + "\n";
    }
    return format == TestFormat::Json ? readable(list) : lines;
}

} // namespace vl
