#include "app/document/value_text.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/core.h>

#include <charconv>

namespace vl {
namespace {

double readNumber(std::string_view word, std::string_view name) {
    // The window writes a real minus sign and a degree sign, so it must read them too.
    std::string digits(word.starts_with('+') ? word.substr(1) : word);
    for (const auto& [sign, ascii] : {std::pair<std::string_view, std::string_view>{"−", "-"}, {"°", ""}})
        for (auto at = digits.find(sign); at != std::string::npos; at = digits.find(sign))
            digits.replace(at, sign.size(), ascii);

    double number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, number);
    if (failure == std::errc::result_out_of_range)
        throw Error(fmt::format("{}: {} is beyond the range of a double", name, quote(word)));
    if (failure != std::errc() || stop != end)
        throw Error(fmt::format("{}: {} is not a number", name, quote(word)));
    return number;
}

std::vector<double> readExactly(std::size_t count, std::string_view what, std::string_view text,
                                std::string_view name) {
    std::vector<double> numbers = readNumbers(text, name);
    if (numbers.size() != count)
        throw Error(fmt::format("{}: expected {}, but {} has {}", name, what, quote(text), numbers.size()));
    return numbers;
}

} // namespace

std::vector<double> readNumbers(std::string_view text, std::string_view name) {
    constexpr std::string_view separators = " \t\r\n,;()[]{}";
    std::vector<double> numbers;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        numbers.push_back(readNumber(text.substr(start, end - start), name));
        start = text.find_first_not_of(separators, end);
    }
    return numbers;
}

Vec3 readVector(std::string_view text, std::string_view name) {
    const auto n = readExactly(3, "3 numbers (x, y, z)", text, name);
    return {n[0], n[1], n[2]};
}

Value readValue(const InputSpec& spec, std::string_view text) {
    const auto choose = [&](const std::vector<std::string_view>& names) {
        return indexOfName(names, text, fmt::format("{} value", spec.name));
    };
    return std::visit(Match{[&](double) -> Value { return readExactly(1, "one number", text, spec.name)[0]; },
                            [&](const Vec3&) -> Value { return readVector(text, spec.name); },
                            [&](const Quat&) -> Value {
                                const auto n = readExactly(4, "4 numbers (x, y, z, w)", text, spec.name);
                                return xyzw(n[0], n[1], n[2], n[3]);
                            },
                            [&](const Plane&) -> Value {
                                const auto n = readExactly(6, "6 numbers (a point, then a normal)", text, spec.name);
                                return Plane{{n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
                            },
                            [&](Choice) -> Value { return Choice{choose(spec.choices)}; },
                            [&](bool) -> Value {
                                return choose({"true", "false", "on", "off", "1", "0"}) % 2 == 0;
                            }},
                      spec.initial);
}

} // namespace vl
