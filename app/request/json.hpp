// Reads and writes the JSON of inputs and requests.
#pragma once

#include "scenes/kit/values.hpp"

#include <nlohmann/json.hpp>

namespace vl {

/// Keeps fields in the order written, which is the order that people read them in.
using Json = nlohmann::ordered_json;

// Each of these throws an Error that names what is wrong.

/// Parses JSON that may have comments. An error gives the line and column.
Json parseJson(std::string_view text);

[[noreturn]] void wrongType(std::string_view name, std::string_view expected, const Json& json);
/// Checks that `json` is an object, and has no fields other than these.
void checkFields(const Json& json, const std::vector<std::string_view>& fields, std::string_view name);
double numberFrom(const Json& json, std::string_view name);
Vec3 vectorFrom(const Json& json, std::string_view name);
bool switchFrom(const Json& json, std::string_view name);
std::optional<std::string> textIn(const Json& object, const char* key);

Value valueFrom(const Json& json, const InputSpec& spec, const Convention& convention);
Values valuesFrom(const Json& request);

/// Writes the value with every bit, including the sign of a zero.
Json valueJson(const Value& value, const InputSpec& spec);
/// Writes a request that names every input.
Json requestJson(const Values& values);

/// Prints JSON on one line. Bytes that are not UTF-8, which an error message may quote, are replaced.
std::string oneLine(const Json& json);
/// Prints JSON with one line for each field of an object, and one line for each list of numbers.
std::string readable(const Json& json);

} // namespace vl
