#include "app/document/request.hpp"

#include "app/document/value_text.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace vl {
namespace {

using Json = nlohmann::json;

/// Containers are described, not printed: they may be huge or deep.
std::string describe(const Json& json) {
    if (json.is_array())
        return fmt::format("a list of {}", json.size());
    return json.is_object() ? "an object" : quote(json.is_string() ? json.get<std::string>() : json.dump());
}

[[noreturn]] void wrongType(std::string_view name, std::string_view expected, const Json& json) {
    throw Error(fmt::format("{}: expected {}, not {}", name, expected, describe(json)));
}

double numberFrom(const Json& json, std::string_view name) {
    if (!json.is_number())
        wrongType(name, "a number", json);
    return json.get<double>();
}

Vec3 vectorFrom(const Json& json, std::string_view name) {
    if (json.is_string())
        return readVector(json.get<std::string>(), name);
    if (!json.is_array() || json.size() != 3)
        wrongType(name, "[x, y, z]", json);
    return {numberFrom(json[0], name), numberFrom(json[1], name), numberFrom(json[2], name)};
}

Quat quaternionFrom(const Json& json, std::string_view name) {
    if (!json.is_array() || json.size() != 4)
        wrongType(name, "a quaternion [x, y, z, w]", json);
    return xyzw(numberFrom(json[0], name), numberFrom(json[1], name), numberFrom(json[2], name),
                numberFrom(json[3], name));
}

Plane planeFrom(const Json& json, std::string_view name) {
    if (!json.is_object())
        wrongType(name, R"({"point": [x, y, z], "normal": [x, y, z]})", json);
    for (const auto& field : json.items())
        indexOfName({"point", "normal", "size", "tangent"}, field.key(), fmt::format("{} field", name));
    for (const char* required : {"point", "normal"})
        if (!json.contains(required))
            throw Error(fmt::format("{}: its \"{}\" is missing", name, required));

    Plane plane{vectorFrom(json["point"], name), vectorFrom(json["normal"], name)};
    if (json.contains("size"))
        plane.size = numberFrom(json["size"], name);
    if (json.contains("tangent"))
        plane.tangent = vectorFrom(json["tangent"], name);
    return plane;
}

Value valueFrom(const Json& json, const InputSpec& spec) {
    if (json.is_string())
        return readValue(spec, json.get<std::string>());
    return std::visit(Match{[&](double) -> Value { return numberFrom(json, spec.name); },
                            [&](const Vec3&) -> Value { return vectorFrom(json, spec.name); },
                            [&](const Quat&) -> Value { return quaternionFrom(json, spec.name); },
                            [&](const Plane&) -> Value { return planeFrom(json, spec.name); },
                            [&](Choice) -> Value { wrongType(spec.name, "one of " + listed(spec.choices), json); },
                            [&](bool) -> Value {
                                if (!json.is_boolean())
                                    wrongType(spec.name, "true or false", json);
                                return json.get<bool>();
                            }},
                      spec.initial);
}

std::optional<std::string> nameIn(const Json& request, const char* key) {
    const auto found = request.find(key);
    if (found == request.end() || found->is_null())
        return std::nullopt;
    if (!found->is_string())
        wrongType(key, "a name in quotes", *found);
    return found->get<std::string>();
}

/// The input whose value a failed parse had reached, such as the one that holds NaN or 1e999.
std::string inputBeingParsed(std::string_view text) {
    std::string input;
    const auto noteKeys = [&](int depth, Json::parse_event_t event, Json& parsed) {
        if (event == Json::parse_event_t::key && depth == 2)
            input = parsed.get<std::string>();
        if (event == Json::parse_event_t::object_end && depth == 1)
            input.clear();
        return true;
    };
    return Json::parse(text, noteKeys, false).is_discarded() ? input : "";
}

Json parse(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& failure) {
        std::string_view cause = failure.what();
        cause.remove_prefix(cause.find("] ") + 2);
        const std::string input = inputBeingParsed(text);
        throw Error(fmt::format("not valid JSON{}: {}", input.empty() ? "" : " at input " + quote(input),
                                cause.substr(0, 200)));
    }
}

} // namespace

Values valuesFor(const Selection& selection) {
    const Scene& scene = findScene(selection.scene);
    Values values(scene, selection.convention ? findConvention(*selection.convention) : openGl(),
                  selection.preset ? &scene.findPreset(*selection.preset) : nullptr);
    if (selection.method)
        values.compareWith(&scene.findMethod(*selection.method));
    return values;
}

Values readRequest(std::string_view json) {
    const Json request = parse(json);
    if (!request.is_object())
        wrongType("request", R"({"scene": ..., "inputs": {...}})", request);
    // A misspelt "inputs" must not quietly answer for the defaults. The last five let a case or a logged frame through.
    static const std::vector<std::string_view> fields{"scene", "inputs", "preset",  "convention", "method",
                                                      "name",  "status", "results", "expect",     "tolerance"};
    for (const auto& field : request.items())
        indexOfName(fields, field.key(), "request field");

    const auto scene = nameIn(request, "scene");
    if (!scene)
        throw Error("the request names no \"scene\"");
    Values values =
        valuesFor({*scene, nameIn(request, "convention"), nameIn(request, "preset"), nameIn(request, "method")});

    const auto inputs = request.find("inputs");
    if (inputs == request.end())
        return values;
    if (!inputs->is_object())
        wrongType("inputs", "an object", *inputs);
    for (const auto& field : inputs->items()) {
        const std::size_t input = values.scene().findInput(field.key());
        values.set(input, valueFrom(field.value(), values.spec(input)));
    }
    return values;
}

void setFromText(Values& values, std::size_t input, std::string_view text) {
    const InputSpec& spec = values.spec(input);
    const Json json = Json::parse(text, nullptr, false);
    values.set(input, json.is_object() || json.is_string() ? valueFrom(json, spec) : readValue(spec, text));
}

} // namespace vl
