// The JSON of inputs and requests, for the other files in this folder.
#pragma once

#include "scenes/kit/values.hpp"

#include <nlohmann/json.hpp>

namespace vl {

/// Keeps fields in the order written, which is the order that people read them in.
using Json = nlohmann::ordered_json;

// Each of these throws an Error that names what is wrong.

/// Comments are allowed. An error gives the line and column.
Json parseJson(std::string_view text);

[[noreturn]] void wrongType(std::string_view name, std::string_view expected, const Json& json);
/// `json` must be an object with no fields but these.
void checkFields(const Json& json, const std::vector<std::string_view>& fields, std::string_view name);
double numberFrom(const Json& json, std::string_view name);
Vec3 vectorFrom(const Json& json, std::string_view name);
bool switchFrom(const Json& json, std::string_view name);
std::optional<std::string> textIn(const Json& object, const char* key);

Value valueFrom(const Json& json, const InputSpec& spec, const Convention& convention);
Values valuesFrom(const Json& request);

/// With every bit, the sign of a zero included.
Json valueJson(const Value& value, const InputSpec& spec);
/// Names every input.
Json requestJson(const Values& values);

/// On one line. Bytes that are not UTF-8, which a message may quote, are replaced.
std::string oneLine(const Json& json);
/// An object's fields on a line each, and a list of numbers on one line.
std::string readable(const Json& json);

} // namespace vl
