#include "app/paste/reader.hpp"

#include "app/paste/attempt.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {
namespace {

using paste::Comma;
using paste::isDigit;

constexpr std::size_t longestText = 65536;

/// Works out what the commas between two digits could mean, other than separating numbers.
struct CommaClues {
    bool mayBeDecimal = false;
    bool mayGroupThousands = false;
    bool mustJoin = false; ///< "1,05": no one writes the number 05

    explicit CommaClues(std::string_view text) {
        const auto digitsFrom = [&](std::size_t at) {
            return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
        };
        bool any = false;
        bool chained = false;
        bool pointed = false;
        bool allThrees = true;
        for (std::size_t i = 1; i + 1 < text.size(); ++i) {
            if (text[i] != ',' || !isDigit(text[i - 1]) || !isDigit(text[i + 1]))
                continue;
            const std::size_t count = digitsFrom(i + 1);
            const std::string_view after = text.substr(i + 1 + count, 2);
            const std::size_t start = text.find_last_not_of("0123456789", i - 1);
            any = true;
            chained = chained || (after.size() == 2 && after[0] == ',' && (isDigit(after[1]) || after[1] == '-'));
            // .NET separates with ". " where the comma is the decimal point.
            pointed = pointed || (after.starts_with('.') && after != ". ") ||
                      (start != std::string_view::npos && text[start] == '.');
            allThrees = allThrees && count == 3;
            mustJoin = mustJoin ||
                       (count > 1 && text[i + 1] == '0' && (start == std::string_view::npos || text[start] != ':'));
        }
        mayBeDecimal = any && !chained && !pointed;
        mayGroupThousands = any && allThrees;
    }
};

ParsedValue readWord(const InputSpec& spec, std::string_view text) {
    const std::string what = fmt::format("{} value", spec.name);
    if (spec.kind == InputKind::Choice)
        return {Choice{indexOfName(spec.choiceNames(), text, what)}, "a choice"};
    return {indexOfName({"true", "false", "on", "off", "1", "0"}, text, what) % 2 == 0, "a switch"};
}

} // namespace

ParsedValue readValue(const InputSpec& spec, std::string_view text, const ReadOptions& options) {
    if (text.size() > longestText)
        throw Error(fmt::format("{}: the text is over {} KiB; copy just the value", spec.name, longestText >> 10U));
    if (spec.kind == InputKind::Choice || spec.kind == InputKind::Switch)
        return readWord(spec, text);

    const auto attempt = [&](Comma comma) {
        ParsedValue reading = paste::Attempt(spec, text, comma, options).read();
        if (comma != Comma::Separator)
            reading.how += comma == Comma::DecimalPoint ? ", with decimal commas" : ", with commas between thousands";
        return reading;
    };
    const auto maybe = [&](Comma comma) -> std::optional<ParsedValue> {
        try {
            return attempt(comma);
        } catch (const Error&) {
            return std::nullopt;
        }
    };

    const CommaClues clues(text);
    if (!clues.mayBeDecimal && !clues.mayGroupThousands)
        return attempt(Comma::Separator);
    const bool isScalar = std::holds_alternative<double>(spec.initial);
    const Comma joining = clues.mayBeDecimal && !(clues.mayGroupThousands && spec.kind == InputKind::Integer)
                              ? Comma::DecimalPoint
                              : Comma::Thousands;
    const std::optional<ParsedValue> joined = maybe(joining);
    if (joined && isScalar && joining == Comma::DecimalPoint && clues.mayGroupThousands &&
        std::abs(std::get<double>(joined->value)) >= 1)
        throw Error(
            fmt::format("{}: the comma in {} could be a decimal point or mark thousands; write a point or leave it out",
                        spec.name, quote(text)));

    // Where tabs or semicolons separate the numbers, commas do not.
    const bool commasSeparate = text.find(", ") != std::string_view::npos;
    if (clues.mustJoin || (!commasSeparate && (joined || text.find_first_of("\t;") < trimmed(text).size() - 1)))
        return joined ? *joined : attempt(joining);
    if (!joined)
        return attempt(Comma::Separator);
    if (const auto apart = maybe(Comma::Separator); apart && apart->value != joined->value)
        throw Error(
            fmt::format("{}: the commas in {} can be read two ways; write decimal points", spec.name, quote(text)));
    return *joined;
}

bool holdsNumbers(std::string_view text, std::size_t count) {
    const auto holds = [&](Comma comma) {
        const std::vector<paste::Token> tokens = paste::tokenise(text.substr(0, longestText), comma);
        return std::cmp_equal(std::count_if(tokens.begin(), tokens.end(),
                                            [](const auto& token) { return token.is(paste::Token::Kind::Number); }),
                              count);
    };
    const CommaClues clues(text);
    return holds(Comma::Separator) || (clues.mayBeDecimal && holds(Comma::DecimalPoint)) ||
           (clues.mayGroupThousands && holds(Comma::Thousands));
}

ParsedValue readPart(std::string_view name, InputKind kind, std::string_view text, const ReadOptions& options) {
    return readValue(
        {{std::string(name), "", Hue::Ink, ""}, kind, kind == InputKind::Point ? Value(Vec3(0)) : Value(0.0)}, text,
        options);
}

} // namespace vl
