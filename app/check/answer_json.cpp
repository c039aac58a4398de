#include "app/check/answer_json.hpp"

#include "app/request/json.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

namespace vl {
namespace {

Json toJson(double number) {
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    // Adding zero turns −0 into 0.
    return number + 0.0;
}

Json listOf(int count, const auto& item) {
    Json::array_t list;
    list.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        list.push_back(item(i));
    return list;
}

Json toJson(const Vec3& v) {
    return listOf(3, [&](int i) { return toJson(v[i]); });
}

Json toJson(const Quat& q) {
    return listOf(4, [&](int i) { return toJson(i < 3 ? math::vectorPart(q)[i] : q.w); });
}

template <int Size>
Json toJson(const glm::mat<Size, Size, double>& matrix) {
    return listOf(Size, [&](int row) { return listOf(Size, [&](int column) { return toJson(matrix[column][row]); }); });
}

template <class Item>
Json toJson(const std::vector<Item>& items) {
    return listOf(static_cast<int>(items.size()), [&](int i) { return toJson(items[static_cast<std::size_t>(i)]); });
}

Json resultsJson(const std::vector<Term>& results) {
    Json object = Json::object();
    auto& fields = object.get_ref<Json::object_t&>();
    fields.reserve(results.size());
    for (const Term& result : results)
        fields.emplace_back(result.symbol, datumJson(result.value));
    return object;
}

Json inputJson(const InputSpec& spec) {
    Json input{{"name", spec.name}, {"type", kindName(spec.kind)}, {"help", spec.help}};
    input["default"] = valueJson(spec.initial, spec);
    if (spec.isDisplayOnly)
        input["aside"] = true;
    if (spec.kind == InputKind::Choice)
        input["choices"] = spec.choices;
    if (spec.range.min > -largestInput)
        input[spec.range.excludesMin ? "above" : "min"] = spec.range.min;
    if (spec.range.max < largestInput)
        input["max"] = spec.range.max;
    return input;
}

/// Returns the help text of each of the scene's results, statuses, presets and methods.
Json meaningsJson(const Scene& scene) {
    Json meanings;
    for (const ResultSpec& spec : scene.results())
        meanings["results"][std::string(spec.name)] = spec.help;
    for (const Status& status : scene.statuses())
        meanings["statuses"][std::string(status.word)] = status.meaning;
    for (const Preset& preset : scene.presets())
        meanings["presets"][std::string(preset.name)] = preset.caption;
    for (const MethodRef& method : scene.methods())
        meanings["methods"][method->name] = method->description;
    return meanings;
}

} // namespace

Json datumJson(const Datum& datum) {
    return std::visit(Overloaded{[](Nothing) { return Json(); }, [](bool yes) { return Json(yes); },
                                 [](Angle angle) { return toJson(glm::degrees(angle.radians)); },
                                 [](const auto& numbers) { return toJson(numbers); }},
                      datum);
}

Json comparisonJson(const Comparison& comparison) {
    const Scene& scene = comparison.asked.scene();
    std::vector<Term> errors;
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (const ResultSpec& spec = scene.results()[i]; comparison.answer.gives(i))
            errors.push_back({spec.name, spec.hue, errorBetween(spec, comparison.reference[i], comparison.answer[i])});
    const auto& failure = comparison.verdict.failure;
    Json json{{"results", resultsJson(scene.termsOf(comparison.answer))},
              {"reference", resultsJson(scene.termsOf(comparison.reference))},
              {"errors", resultsJson(errors)},
              {"verdict", failure ? namesOf(failure->fault).id : "right"},
              {"explanation", comparison.explanation()}};
    if (comparison.blame)
        json["step"] = comparison.trace[comparison.blame->step].symbol;
    return json;
}

std::string answerJson(const Values& values, Strictness strictness) {
    const Answer answer = values.scene().answer(values);
    Json line = Json::object();
    auto& fields = line.get_ref<Json::object_t&>();
    fields.reserve(4);
    fields.emplace_back("scene", values.scene().id());
    fields.emplace_back("status", answer.status->word);
    fields.emplace_back("results", resultsJson(answer.results));
    if (const MethodRef& method = values.method()) {
        line["method"] = {{"name", method->name}};
        line["method"].update(comparisonJson({values, *method, strictness}));
    }
    return line.dump();
}

std::string errorJson(std::string_view message) {
    return oneLine({{"error", message}});
}

std::string sceneListJson() {
    Json list = Json::array();
    for (const SceneRef& scene : allScenes()) {
        Json inputs = Json::array();
        for (const InputSpec& spec : scene->inputs())
            inputs.push_back(inputJson(spec));
        const About& about = scene->about();
        list.push_back({{"id", about.id},
                        {"title", about.title},
                        {"topic", about.topic},
                        {"question", about.question},
                        {"notes", about.notes},
                        {"inputs", inputs},
                        {"results", namesOf(scene->results())},
                        {"presets", namesOf(scene->presets())},
                        {"methods", scene->methodNames()},
                        {"meanings", meaningsJson(*scene)}});
    }
    return list.dump();
}

} // namespace vl
