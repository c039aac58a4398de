#include "app/request/request.hpp"

#include "app/request/json.hpp"
#include "app/request/retired_inputs.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

Quat quaternionFrom(const Json& json, std::string_view name) {
    if (!json.is_array() || json.size() != 4)
        wrongType(name, "a quaternion [x, y, z, w]", json);
    return xyzw(numberFrom(json[0], name), numberFrom(json[1], name), numberFrom(json[2], name),
                numberFrom(json[3], name));
}

Plane planeFrom(const Json& json, std::string_view name) {
    if (!json.is_object())
        wrongType(name, R"({"point": [x, y, z], "normal": [x, y, z]})", json);
    checkFields(json, {"point", "normal", "size", "tangent"}, name);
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

} // namespace

Values valuesFor(const Selection& selection) {
    const Scene& scene = findScene(selection.scene);
    Values values(scene, selection.convention ? findConvention(*selection.convention) : openGl(),
                  selection.preset ? &scene.findPreset(*selection.preset) : nullptr);
    if (selection.method)
        values.compareWith(scene.findMethod(*selection.method));
    return values;
}

Values readRequest(std::string_view json) {
    return valuesFrom(parseJson(json));
}

ParsedValue readInput(const InputSpec& spec, std::string_view text, const ReadOptions& options) {
    // A plane in a request's JSON may also have a size and a tangent, which the paste reader does not know.
    if (spec.kind == InputKind::Plane && text.find("\"point\"") != std::string_view::npos)
        if (const Json json = Json::parse(text.substr(0, 1000), nullptr, false);
            json.is_object() && json.contains("point") && json["point"].is_array())
            return {valueFrom(json, spec, options.convention), "a plane in JSON"};
    return readValue(spec, text, options);
}

void setFromText(Values& values, std::size_t input, std::string_view text) {
    ReadOptions options{values.convention()};
    options.euler = values.scene().eulerOrder(values);
    values.set(input, readInput(values.spec(input), text, options).value);
}

void setNamedFromText(Values& values, std::string_view name, std::string_view text) {
    if (const auto input = findRequestedInput(values.scene(), name, text))
        return setFromText(values, *input, text);
    throw Error(fmt::format("{}: this is no longer an input; leave it out, or show the mistake with --method {}", name,
                            listed(retiredInputOf(values.scene().id())->methods)));
}

Value valueFrom(const Json& json, const InputSpec& spec, const Convention& convention) {
    if (json.is_string())
        return readValue(spec, json.get<std::string>(), {convention}).value;
    return std::visit(
        Overloaded{[&](double) -> Value { return numberFrom(json, spec.name); },
                   [&](const Vec3&) -> Value { return vectorFrom(json, spec.name); },
                   [&](const Quat&) -> Value { return quaternionFrom(json, spec.name); },
                   [&](const Plane&) -> Value { return planeFrom(json, spec.name); },
                   [&](Choice) -> Value { wrongType(spec.name, "one of " + listed(spec.choiceNames()), json); },
                   [&](bool) -> Value { return switchFrom(json, spec.name); }},
        spec.initial);
}

Values valuesFrom(const Json& request) {
    // Unknown fields are refused, so that a misspelt "inputs" is not answered with the defaults. The fields of slides,
    // test cases and logged frames are allowed, so that each of those is a valid request.
    static const std::vector<std::string_view> fields{
        "scene",  "inputs",    "preset", "convention", "method", "camera",       "name",     "status", "results",
        "expect", "tolerance", "title",  "caption",    "step",   "hide_results", "exercise", "map",    "checksum"};
    checkFields(request, fields, "request");
    const auto scene = textIn(request, "scene");
    if (!scene)
        throw Error("the request names no \"scene\"");
    Values values =
        valuesFor({*scene, textIn(request, "convention"), textIn(request, "preset"), textIn(request, "method")});

    const auto inputs = request.find("inputs");
    if (inputs == request.end())
        return values;
    if (!inputs->is_object())
        wrongType("inputs", "an object", *inputs);
    for (auto field = inputs->begin(); field != inputs->end(); ++field)
        if (const auto input = findRequestedInput(values.scene(), field.key(), *field))
            values.set(*input, valueFrom(*field, values.spec(*input), values.convention()));
    return values;
}

Json valueJson(const Value& value, const InputSpec& spec) {
    const auto vector = [](const Vec3& v) { return Json::array({v.x, v.y, v.z}); };
    return std::visit(
        Overloaded{
            [&](double x) { return spec.kind == InputKind::Integer ? Json(static_cast<int>(x)) : Json(x); }, vector,
            [](const Quat& q) {
                return Json::array({q.x, q.y, q.z, q.w});
            },
            [&](const Plane& plane) {
                Json object{{"point", vector(plane.point)}, {"normal", vector(plane.normal)}};
                if (plane.size)
                    object["size"] = *plane.size;
                if (plane.tangent)
                    object["tangent"] = vector(*plane.tangent);
                return object;
            },
            [&](Choice choice) { return Json(spec.choices.at(choice.index)); }, [](bool on) { return Json(on); }},
        value);
}

Json requestJson(const Values& values) {
    Json request{{"scene", values.scene().id()}, {"convention", values.convention().name}};
    if (values.method() != nullptr)
        request["method"] = values.method()->name;
    Json& inputs = request["inputs"];
    for (std::size_t i = 0; i < values.size(); ++i)
        inputs[std::string(values.spec(i).name)] = valueJson(values.at(i), values.spec(i));
    return request;
}

} // namespace vl
