#include "app/codegen/starter.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

namespace embedded {
std::string_view pythonStarter();
std::string_view jsStarter();
std::string_view cppStarter();
std::string_view csharpStarter();
} // namespace embedded

namespace {

/// In the pattern for an input, {0} is its variable, {1} its name, {2} its type and {3} the index of its first number.
/// In the pattern for a result, {0} is its name and {1} a value.
struct Language {
    std::string_view name;
    std::string_view (*text)();
    std::string_view comment;
    std::string_view input;
    std::string_view result;
    /// One placeholder value for each type of Datum, in the variant's order.
    std::array<std::string_view, std::variant_size_v<Datum>> zeros;
};

constexpr std::string_view zeroRows = "[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]";
constexpr std::string_view smallZeroRows = "[[0, 0, 0], [0, 0, 0], [0, 0, 0]]";

constexpr std::array<Language, 4> languages{{
    {"python",
     embedded::pythonStarter,
     "  #",
     "    {0} = inputs[\"{1}\"]",
     "        \"{0}\": {1},",
     {"None", "False", "0.0", "0.0", "[0.0, 0.0, 0.0]", "[0.0, 0.0, 0.0, 1.0]", smallZeroRows, zeroRows, "[]", "[]"}},
    {"js",
     embedded::jsStarter,
     " //",
     "  const {0} = inputs.{1};",
     "    {0}: {1},",
     {"null", "false", "0", "0", "[0, 0, 0]", "[0, 0, 0, 1]", smallZeroRows, zeroRows, "[]", "[]"}},
    {"cpp",
     embedded::cppStarter,
     " //",
     "    [[maybe_unused]] const auto {0} = in.as{2}({3});",
     "    out.put(\"{0}\", {1});",
     {"nullptr", "false", "0.0F", "0.0F", "Vec3{0, 0, 0}", "Quat{0, 0, 0, 1}", "Rows<3>{}", "Rows<4>{}",
      "std::vector<float>{}", "std::vector<Vec3>{}"}},
    {"csharp",
     embedded::csharpStarter,
     " //",
     "        var {0} = input.As{2}({3});",
     "        results[\"{0}\"] = {1};",
     {"null", "false", "0f", "0f", "new Vec3(0, 0, 0)", "new Quat(0, 0, 0, 1)",
      "new[] { new float[3], new float[3], new float[3] }",
      "new[] { new float[4], new float[4], new float[4], new float[4] }", "new List<float>()", "new List<Vec3>()"}},
}};

std::string_view typeOf(const InputSpec& spec) {
    constexpr std::array types{"Number", "Vec3", "Quat", "Plane"};
    return spec.kind == InputKind::Integer ? "Integer" : types.at(spec.initial.index());
}

std::string_view formOf(const ResultSpec& spec) {
    constexpr std::array<std::string_view, std::variant_size_v<Datum>> forms{"",
                                                                             "true or false",
                                                                             "number",
                                                                             "degrees",
                                                                             "[x, y, z]",
                                                                             "[x, y, z, w]",
                                                                             "3 rows of 3",
                                                                             "4 rows of 4",
                                                                             "list of numbers",
                                                                             "list of [x, y, z]"};
    return forms.at(spec.form.index());
}

} // namespace

int numberCount(const InputSpec& spec) {
    return std::array{1, 3, 4, 6, 0, 0}.at(spec.initial.index());
}

std::string_view formOf(const InputSpec& spec) {
    switch (spec.kind) {
    case InputKind::Point:
    case InputKind::Vector:
    case InputKind::Scale:
    case InputKind::Size:
        return "[x, y, z]";
    case InputKind::Direction:
        return "[x, y, z], of any length";
    case InputKind::Euler:
        return "[x, y, z], in degrees";
    case InputKind::Orientation:
        return "[x, y, z, w], of any length but zero";
    case InputKind::Plane:
        return "point and normal";
    case InputKind::Angle:
        return "degrees";
    default:
        return "number";
    }
}

std::vector<std::string_view> starterLanguages() {
    return namesOf(languages);
}

std::string starterFor(const Scene& scene, std::string_view language) {
    const Language& syntax = languages.at(indexOfName(starterLanguages(), language, "language"));
    std::string inputs;
    int place = 0;
    for (const InputSpec& spec : scene.inputs()) {
        const std::string variable =
            std::string(spec.name) + (language == "python" && (spec.name == "from" || spec.name == "range") ? "_" : "");
        if (!spec.isDisplayOnly)
            inputs += fmt::format(fmt::runtime(syntax.input), variable, spec.name, typeOf(spec), place) +
                      fmt::format("{} {}: {}\n", syntax.comment, formOf(spec), spec.help);
        // A choice is the same in every request of a run, so the program need not read it.
        else if (spec.kind == InputKind::Choice)
            inputs += fmt::format("{}{} {} is {}, unless you --set it: {}\n",
                                  syntax.input.substr(0, syntax.input.find_first_not_of(' ')), trimmed(syntax.comment),
                                  spec.name, spec.choices.front(), spec.help);
        place += numberCount(spec);
    }
    std::string results;
    for (const ResultSpec& spec : scene.results())
        results += fmt::format(fmt::runtime(syntax.result), spec.name, syntax.zeros.at(spec.form.index())) +
                   fmt::format("{} {}: {}\n", syntax.comment, formOf(spec), spec.help);

    return filled(syntax.text(), {{"@SCENE@", scene.id()},
                                  {"@QUESTION@", scene.about().question},
                                  {"@INPUTS@\n", inputs},
                                  {"@RESULTS@\n", results}});
}

} // namespace vl
