#include "app/request/json.hpp"

#include "app/paste/reader.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// This is far deeper than any document needs. The limit keeps a damaged file from exhausting the stack.
constexpr int deepestNesting = 64;
/// Fields are found by a linear search, so the time to parse an object grows with the square of their number.
constexpr int mostFields = 256;
/// A parsed value takes far more memory than its text. The largest document has under half a million values.
constexpr std::size_t mostValues = 2000000;

/// Describes a value for an error message. A list or an object is not printed, since it may be huge.
std::string describe(const Json& json) {
    if (json.is_array())
        return fmt::format("a list of {}", json.size());
    return json.is_object() ? "an object" : quote(json.is_string() ? json.get<std::string>() : json.dump());
}

/// Parses without building anything, to enforce the limits and to say where and in which input an error is.
class FaultFinder final : public nlohmann::json_sax<Json> {
public:
    std::string input;
    std::size_t position = 0;
    std::string cause;

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool end_array() override { return leave(); }
    bool end_object() override { return leave(); }

    bool key(string_t& name) override {
        if (depth_ == inputsDepth_)
            input = name;
        else if (name == "inputs")
            inputsDepth_ = depth_ + 1;
        if (++fields_.at(static_cast<std::size_t>(depth_)) > mostFields)
            cause = fmt::format("an object has more than {} fields", mostFields);
        return cause.empty();
    }

    bool parse_error(std::size_t at, const std::string& token, const Json::exception& failure) override {
        // The library's message starts with its own code and, for most errors, the place.
        const std::string_view message = failure.what();
        const auto start = message.find(message.find("parse error at") != std::string_view::npos ? ": " : "] ");
        position = at;
        cause = message.substr(start + 2, 160);
        if (at == 1 && token.starts_with('\xFF'))
            cause = "it is not UTF-8; save it as that";
        return false;
    }

private:
    bool count() {
        if (++values_ > mostValues)
            cause = fmt::format("it has more than {} values", mostValues);
        return cause.empty();
    }
    bool enter() {
        if (++depth_ > deepestNesting)
            cause = fmt::format("it is nested more than {} deep", deepestNesting);
        else
            fields_.at(static_cast<std::size_t>(depth_)) = 0;
        return count();
    }
    bool leave() {
        if (depth_-- == inputsDepth_) {
            input.clear();
            inputsDepth_ = -1;
        }
        return true;
    }

    std::size_t values_ = 0;
    int depth_ = 0;
    std::array<int, deepestNesting + 1> fields_{}; ///< the number of fields so far in each open object
    int inputsDepth_ = -1;
};

void writeReadable(const Json& json, std::size_t indent, std::string& text) {
    const bool nested = std::any_of(json.begin(), json.end(), [](const Json& item) { return item.is_object(); });
    if (!json.is_structured() || json.empty()) {
        text += oneLine(json);
        return;
    }
    const bool spread = json.is_object() || nested;
    text += json.is_object() ? "{" : "[";
    for (auto item = json.begin(); item != json.end(); ++item) {
        text += item == json.begin() ? "" : spread ? "," : ", ";
        if (spread)
            text.append("\n").append(indent + 2, ' ');
        if (json.is_object())
            text += oneLine(item.key()) + ": ";
        writeReadable(*item, indent + 2, text);
    }
    if (spread)
        text.append("\n").append(indent, ' ');
    text += json.is_object() ? "}" : "]";
}

} // namespace

Json parseJson(std::string_view text) {
    const auto brackets = std::count_if(text.begin(), text.end(), [](char c) { return c == '[' || c == '{'; });
    FaultFinder fault;
    const auto isSound = [&] { return Json::sax_parse(text, &fault, Json::input_format_t::json, true, true); };
    // A short text with few brackets and colons is within the limits, so the usual request is parsed only once.
    if ((text.size() <= mostValues && brackets <= deepestNesting &&
         std::count(text.begin(), text.end(), ':') <= mostFields) ||
        isSound()) {
        Json json = Json::parse(text, nullptr, false, true);
        if (!json.is_discarded())
            return json;
        isSound();
    }

    const std::string_view before = text.substr(0, std::max<std::size_t>(fault.position, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const std::string place = fmt::format(" at line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                                          characterCount(line) + 1);
    throw Error(fmt::format("not valid JSON{}{}: {}", fault.position > 0 ? place : "",
                            fault.input.empty() ? "" : ", in input " + quote(fault.input), fault.cause));
}

void wrongType(std::string_view name, std::string_view expected, const Json& json) {
    throw Error(fmt::format("{}: expected {}, not {}", name, expected, describe(json)));
}

void checkFields(const Json& json, const std::vector<std::string_view>& fields, std::string_view name) {
    if (!json.is_object())
        wrongType(name, "an object", json);
    for (auto field = json.begin(); field != json.end(); ++field)
        if (std::find(fields.begin(), fields.end(), field.key()) == fields.end())
            throw unknownName(fields, field.key(), fmt::format("{} field", name));
}

double numberFrom(const Json& json, std::string_view name) {
    // Spreadsheets and some serialisers write numbers as strings.
    if (json.is_string())
        return std::get<double>(readPart(name, InputKind::Number, json.get<std::string>()).value);
    if (!json.is_number())
        wrongType(name, "a number", json);
    return json.get<double>();
}

Vec3 vectorFrom(const Json& json, std::string_view name) {
    if (json.is_string())
        return std::get<Vec3>(readPart(name, InputKind::Point, json.get<std::string>()).value);
    if (!json.is_array() || json.size() != 3)
        wrongType(name, "[x, y, z]", json);
    return {numberFrom(json[0], name), numberFrom(json[1], name), numberFrom(json[2], name)};
}

bool switchFrom(const Json& json, std::string_view name) {
    if (!json.is_boolean())
        wrongType(name, "true or false", json);
    return json.get<bool>();
}

std::optional<std::string> textIn(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null())
        return std::nullopt;
    if (!found->is_string())
        wrongType(key, "a name in quotes", *found);
    return found->get<std::string>();
}

std::string oneLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string readable(const Json& json) {
    std::string text;
    writeReadable(json, 0, text);
    return text + "\n";
}

} // namespace vl
