#include "app/check/protocol.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace vl {
namespace {

void writeNumber(double number, std::string& text) {
    std::array<char, 32> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    // Without a decimal point, some languages would read the number as an integer.
    if (std::none_of(digits.data(), end, [](char c) { return c == '.' || c == 'e'; }))
        text += ".0";
}

void writeNumbers(std::initializer_list<double> numbers, std::string& text) {
    char before = '[';
    for (const double number : numbers) {
        text += std::exchange(before, ',');
        writeNumber(number, text);
    }
    text += ']';
}

std::optional<double> nonFinite(std::string_view word) {
    const double sign = word.starts_with('-') ? -1 : 1;
    const std::string bare =
        lowerCase(std::string(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0, 12)));
    if (bare == "nan" || bare.starts_with("nan("))
        return std::numeric_limits<double>::quiet_NaN();
    if (bare == "inf" || bare == "infinity" || bare == "∞")
        return sign * std::numeric_limits<double>::infinity();
    return std::nullopt;
}

class ResultReader {
public:
    ResultReader(const Json& json, std::string_view name) : json_(json), name_(name) {}

    Datum operator()(Nothing) const { return Nothing{}; }
    Datum operator()(bool /*form*/) const { return switchFrom(json_, name_); }
    Datum operator()(double /*form*/) const { return number(json_); }
    Datum operator()(Angle /*form*/) const { return Angle{glm::radians(number(json_))}; }
    Datum operator()(const Vec3& /*form*/) const { return parts<3>(json_, "[x, y, z]"); }

    Datum operator()(const Quat& /*form*/) const {
        const glm::dvec4 q = parts<4>(json_, "a quaternion [x, y, z, w]");
        return xyzw(q.x, q.y, q.z, q.w);
    }

    template <int Size>
    Datum operator()(glm::mat<Size, Size, double> rows) const {
        constexpr std::string_view expected = "a square matrix, as a list of rows";
        if (!json_.is_array() || json_.size() != Size)
            wrongType(name_, expected, json_);
        for (int i = 0; i < Size; ++i)
            rows[i] = parts<Size>(json_[static_cast<std::size_t>(i)], expected);
        return glm::transpose(rows);
    }

    template <class Item>
    Datum operator()(std::vector<Item> items) const {
        if (!json_.is_array())
            wrongType(name_, "a list", json_);
        for (const Json& item : json_)
            items.push_back(std::get<Item>(ResultReader(item, name_)(Item())));
        return items;
    }

private:
    [[nodiscard]] double number(const Json& json) const {
        if (json.is_number())
            return json.get<double>();
        // Among numbers, null is what JavaScript writes for NaN.
        const auto odd = json.is_null() ? std::numeric_limits<double>::quiet_NaN() : nonFiniteIn(json);
        if (!odd)
            wrongType(name_, "a number", json);
        return *odd;
    }

    template <int Size>
    [[nodiscard]] glm::vec<Size, double> parts(const Json& json, std::string_view expected) const {
        if (const auto odd = nonFiniteIn(json))
            return glm::vec<Size, double>(*odd);
        if (!json.is_array() || json.size() != Size)
            wrongType(name_, expected, json);
        glm::vec<Size, double> v;
        for (int i = 0; i < Size; ++i)
            v[i] = number(json[static_cast<std::size_t>(i)]);
        return v;
    }

    const Json& json_;
    std::string_view name_;
};

} // namespace

void writeRequest(const Values& asked, std::string& text) {
    text.append(R"({"scene":")").append(asked.scene().id());
    text.append(R"(","convention":")").append(asked.convention().name).append(R"(","inputs":{)");
    for (std::size_t i = 0; i < asked.size(); ++i) {
        const InputSpec& spec = asked.spec(i);
        text.append(i > 0 ? ",\"" : "\"").append(spec.name).append("\":");
        std::visit(
            Overloaded{[&](double x) {
                           if (spec.kind == InputKind::Integer)
                               text += std::to_string(static_cast<int>(x));
                           else
                               writeNumber(x, text);
                       },
                       [&](const Vec3& v) {
                           writeNumbers({v.x, v.y, v.z}, text);
                       },
                       [&](const Quat& q) {
                           writeNumbers({q.x, q.y, q.z, q.w}, text);
                       },
                       [&](const Plane& plane) {
                           writeNumbers({plane.point.x, plane.point.y, plane.point.z}, text += R"({"point":)");
                           writeNumbers({plane.normal.x, plane.normal.y, plane.normal.z}, text += R"(,"normal":)");
                           text += '}';
                       },
                       [&](Choice choice) { text.append("\"").append(spec.choices.at(choice.index)).append("\""); },
                       [&](bool on) { text += on ? "true" : "false"; }},
            asked.at(i));
    }
    text += "}}\n";
}

std::string quoteBareNumbers(std::string_view line) {
    std::string quoted;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') {
            for (++at; at < line.size() && line[at] != '"';)
                at += line[at] == '\\' ? 2 : 1;
        } else if (line[at] == 'N' || line[at] == 'n' || line[at] == 'I' || line[at] == 'i' || line[at] == "∞"[0]) {
            const std::size_t start = at > 0 && (line[at - 1] == '-' || line[at - 1] == '+') ? at - 1 : at;
            const std::size_t end = std::min(line.find_first_of(",]} \t", at), line.size());
            if (const std::string_view word = line.substr(start, end - start); nonFinite(word)) {
                quoted.append(line.substr(copied, start - copied)).append("\"").append(word).append("\"");
                copied = end;
            }
            at = end - 1;
        }
    }
    return quoted.append(line.substr(copied));
}

std::optional<double> nonFiniteIn(const Json& json) {
    return json.is_string() ? nonFinite(json.get_ref<const std::string&>()) : std::nullopt;
}

void readResults(const Json& results, const Scene& scene, ResultValues& outcome) {
    if (!results.is_object())
        wrongType("results", "an object", results);
    outcome.clear();
    const std::vector<ResultSpec>& specs = scene.results();
    for (auto field = results.begin(); field != results.end(); ++field)
        for (std::size_t i = 0; i < specs.size(); ++i)
            if (specs[i].name == field.key())
                outcome.give(i) =
                    field->is_null() ? Datum() : std::visit(ResultReader(*field, specs[i].name), specs[i].form);
    if (outcome.empty())
        throw Error(fmt::format("it has no result that {} knows; give any of {}", scene.id(), listed(namesOf(specs))));
}

void readAnswer(std::string_view line, const Scene& scene, ResultValues& outcome) {
    const Json answer = parseJson(quoteBareNumbers(line));
    const auto results = answer.find("results");
    if (results == answer.end())
        throw Error(R"(it is not {"results": {...}})");
    readResults(*results, scene, outcome);
}

} // namespace vl
