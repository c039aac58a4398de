#include "scenes/kit/notation.hpp"

#include "scenes/kit/figure.hpp"
#include "scenes/kit/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace vl {
namespace {

bool isExactly(const std::string& digits, double number) {
    double read = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), read);
    return std::abs(read - number) <= 1e-12 * std::abs(number);
}

double inUnit(Angle angle, AngleUnit unit) {
    return unit == AngleUnit::Degrees ? glm::degrees(angle.radians) : angle.radians;
}

/// Turns rounding noise into 0 where it stands beside a much larger number. A short decimal is kept, since someone
/// typed it.
double denoised(double x, double scale) {
    return std::abs(x) <= 1e-14 * scale && std::isfinite(scale) && !isExactly(fmt::format("{:.5e}", x), x) ? 0 : x;
}

std::string spellTuple(std::initializer_list<double> parts, int decimals) {
    double scale = 0;
    for (const double part : parts)
        scale = std::max(scale, std::abs(part));
    std::string text = "(";
    for (const double part : parts)
        text.append(text.size() > 1 ? ", " : "").append(formatNumber(denoised(part, scale), decimals));
    return text + ")";
}

template <class Matrix>
Table spellMatrix(const Matrix& matrix, Hue hue, int decimals) {
    Table table{Matrix::length(), {}, hue};
    for (int row = 0; row < Matrix::length(); ++row)
        for (int column = 0; column < Matrix::length(); ++column)
            table.cells.push_back(
                formatNumber(denoised(matrix[column][row], row < 3 ? math::norm(Vec3(matrix[column])) : 0), decimals));
    return table;
}

/// Adds decimals until numbers that differ also look different, so that no step reads "2 > 2".
Notation withEnoughDecimals(Notation notation, const std::vector<double>& numbers) {
    const auto confusable = [&](int decimals) {
        for (const double a : numbers)
            for (const double b : numbers)
                if (a - b > 1e-12 * std::abs(a) && a - b < std::pow(10.0, -decimals) * std::min(1.0, std::abs(a)))
                    return true;
        return false;
    };
    while (notation.decimals < Notation::mostDecimals && confusable(notation.decimals))
        ++notation.decimals;
    return notation;
}

template <class Item>
Text spellList(const std::vector<Item>& items, const Term& term, const Notation& notation, std::size_t most) {
    if (items.empty())
        return {Run{"none", Hue::Grey}};
    Text text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items.size() > most && i == 1) {
            text.emplace_back(Run{", "});
            text.emplace_back(Run{fmt::format("{} more", items.size() - 2), Hue::Grey});
            i = items.size() - 1;
        }
        if (i > 0)
            text.emplace_back(Run{", "});
        append(text, formatValue({"", term.hue, items[i]}, notation));
    }
    return text;
}

/// Whether a negative number needs parentheses here, because "3 − −2" and "−2²" are misleading.
bool needsParentheses(const Term& term, std::string_view before, std::string_view after) {
    const double* number = std::get_if<double>(&term.value);
    if (number == nullptr || *number >= 0)
        return false;
    for (const std::string_view sign : {"− ", "+ ", "· ", "± ", "−"})
        if (before.ends_with(sign))
            return true;
    return after.starts_with("²");
}

template <class SpellTerm>
Text filled(const Step& step, SpellTerm spellTerm) {
    Text text;
    const std::string_view pattern = step.pattern;
    std::size_t done = 0;
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{', open + 1)) {
        std::size_t index = 0;
        const auto [end, error] = std::from_chars(pattern.data() + open + 1, pattern.data() + pattern.size(), index);
        const auto close = static_cast<std::size_t>(end - pattern.data());
        if (error != std::errc() || !pattern.substr(close).starts_with('}') || index >= step.terms.size())
            continue;
        const std::string_view before = pattern.substr(done, open - done);
        done = close + 1;
        text.emplace_back(Run{std::string(before)});
        append(text, spellTerm(step.terms[index], before, pattern.substr(done)));
    }
    text.emplace_back(Run{std::string(pattern.substr(done))});
    return text;
}

bool hasValue(const Term& term) {
    return !std::holds_alternative<Nothing>(term.value);
}

Notation notationFor(const Step& step, const Notation& usual) {
    std::vector<double> numbers;
    for (const Term& term : step.terms) {
        if (const auto* number = std::get_if<double>(&term.value))
            numbers.push_back(*number);
        if (const auto* angle = std::get_if<Angle>(&term.value))
            numbers.push_back(inUnit(*angle, usual.angles));
    }
    return withEnoughDecimals(usual, numbers);
}

std::string plainTable(const Table& table, std::size_t indent) {
    std::size_t width = 0;
    for (const std::string& cell : table.cells)
        width = std::max(width, characterCount(cell));
    std::string text;
    for (std::size_t i = 0; i < table.cells.size(); ++i) {
        if (i % table.columns == 0)
            text += "\n" + std::string(indent, ' ') + "[";
        text += std::string(width + 1 - characterCount(table.cells[i]), ' ') + table.cells[i];
        if ((i + 1) % table.columns == 0)
            text += " ]";
    }
    return text;
}

} // namespace

std::string formatNumber(double number, int decimals) {
    if (std::isnan(number))
        return "NaN";
    if (number < 0)
        return "−" + formatNumber(-number, decimals);
    if (std::isinf(number))
        return "∞";
    if (number == 0)
        return "0";

    const bool scientific = number < 1e-4 || number >= 1e8;
    if (!scientific && number < 0.01)
        decimals += number < 0.001 ? 3 : 2;
    std::string digits = scientific ? fmt::format("{:.{}e}", number, std::max(decimals - 1, 1))
                                    : fmt::format("{:.{}f}", number, decimals);
    // 0.9998 must not pass for 1, which is often a boundary.
    if (const double off = std::abs(number - 1);
        off < 0.5 * std::pow(10.0, -decimals) && off > std::pow(10.0, -decimals - 3))
        digits = fmt::format("{:.{}f}", number, static_cast<int>(std::ceil(-std::log10(off))));
    const bool exact = isExactly(digits, number);

    std::string exponent;
    if (const auto e = digits.find('e'); e != std::string::npos) {
        exponent = "e" + formatNumber(std::stoi(digits.substr(e + 1)));
        digits.resize(e);
    }
    if (exact) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.')
            digits.pop_back();
    }
    return digits + exponent;
}

void append(Text& text, const Text& more) {
    text.insert(text.end(), more.begin(), more.end());
}

Text formatSymbol(const Term& term) {
    const auto underscore = term.symbol.find('_');
    Text text{Run{std::string(term.symbol.substr(0, underscore)), term.hue, TextStyle::Symbol}};
    if (underscore != std::string_view::npos)
        text.emplace_back(Run{std::string(term.symbol.substr(underscore + 1)), term.hue, TextStyle::Subscript});
    return text;
}

Text formatValue(const Term& term, const Notation& notation) {
    const int decimals = notation.decimals;
    const auto words = [&](std::string text) {
        if (!term.unit.empty())
            text.append(" ").append(term.unit);
        return Text{Run{std::move(text), term.hue, TextStyle::Plain, true}};
    };
    return std::visit(Overloaded{[](Nothing) {
                                     return Text{Run{"none", Hue::Grey}};
                                 },
                                 [&](bool yes) { return words(yes ? "yes" : "no"); },
                                 [&](double number) { return words(formatNumber(number, decimals)); },
                                 [&](Angle angle) {
                                     if (!std::isfinite(angle.radians))
                                         return words(formatNumber(angle.radians));
                                     return words(formatNumber(denoised(inUnit(angle, notation.angles), 10), decimals) +
                                                  (notation.angles == AngleUnit::Degrees ? "°" : " rad"));
                                 },
                                 [&](const Vec3& v) {
                                     return words(spellTuple({v.x, v.y, v.z}, decimals));
                                 },
                                 [&](const Quat& q) {
                                     return words(spellTuple({q.x, q.y, q.z, q.w}, decimals));
                                 },
                                 [&](const std::vector<double>& list) {
                                     return spellList(list, term,
                                                      list.size() == 2 ? withEnoughDecimals(notation, list) : notation,
                                                      16);
                                 },
                                 [&](const std::vector<Vec3>& list) { return spellList(list, term, notation, 3); },
                                 [&](const auto& matrix) { return Text{spellMatrix(matrix, term.hue, decimals)}; }},
                      term.value);
}

Text formatLabel(const Shape& shape, const Notation& notation) {
    Text text;
    const bool named = shape.labelled != Labelled::No && !shape.term.symbol.empty();
    if (named)
        text = formatSymbol(shape.term);
    if (shape.labelled == Labelled::SymbolAndValue) {
        if (named)
            text.emplace_back(Run{" = ", shape.term.hue});
        append(text, formatValue(shape.term, {std::max(notation.decimals - 1, 1), notation.angles}));
    }
    if (!shape.remark.empty())
        text.emplace_back(Run{(text.empty() ? "" : " ") + shape.remark, shape.term.hue});
    return text;
}

FormattedStep formatStep(const Step& step, const Notation& notation) {
    FormattedStep out;
    if (step.result) {
        out.formula = formatSymbol(*step.result);
        out.formula.emplace_back(Run{" = "});
    }
    append(out.formula, filled(step, [](const Term& term, auto, auto) { return formatSymbol(term); }));

    const Notation forTerms = notationFor(step, notation);
    const auto withNumbers = [&](const Term& term, std::string_view before, std::string_view after) {
        if (!hasValue(term))
            return formatSymbol(term);
        Text value = formatValue(term, forTerms);
        if (needsParentheses(term, before, after))
            std::get<Run>(value.front()).text = "(" + plain(value) + ")";
        return value;
    };
    // A no-break space keeps each "=" with what follows it.
    const Text outcome = step.result ? formatValue(*step.result, notation) : Text{};
    if (std::any_of(step.terms.begin(), step.terms.end(), hasValue)) {
        const Text substituted = filled(step, withNumbers);
        if (!step.result)
            out.numbers = substituted;
        else if (plain(substituted) != plain(outcome)) {
            out.numbers.emplace_back(Run{"=\u00A0"});
            append(out.numbers, substituted);
        }
    }
    if (step.result) {
        out.outcome.emplace_back(Run{"=\u00A0"});
        append(out.outcome, outcome);
    }
    if (!step.label().empty())
        out.sentence.emplace_back(
            Run{std::string(step.label()) + ". ", step.isAlarming() ? Hue::Red : Hue::Grey, TextStyle::Bold});
    if (!step.sentence.empty())
        out.sentence.emplace_back(
            Run{std::string(step.sentence).append(step.footnote.empty() ? "" : " ").append(step.footnote), Hue::Grey});
    return out;
}

std::string plain(const Text& text, std::size_t indent) {
    std::string out;
    for (const auto& piece : text)
        out += std::visit(
            Overloaded{[](const Run& run) { return (run.style == TextStyle::Subscript ? "_" : "") + run.text; },
                       [&](const Table& table) { return plainTable(table, indent); }},
            piece);
    return replaced(out, "\u00A0", " ");
}

} // namespace vl
