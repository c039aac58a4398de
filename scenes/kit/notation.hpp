// Turns typed values and steps into styled text, for the screen and the terminal alike.
#pragma once

#include "scenes/kit/term.hpp"

#include <string>

namespace vl {

struct Shape;
struct Step;

enum class TextStyle { Plain, Bold, Symbol, Subscript, Code };

struct Run {
    std::string text;
    Hue hue = Hue::Ink;
    TextStyle style = TextStyle::Plain;
    bool unbroken = false; ///< the text is a vector, which should stay on one line
};

/// A matrix in brackets.
struct Table {
    std::size_t columns;
    std::vector<std::string> cells; ///< row by row
    Hue hue;
};

using Text = std::vector<std::variant<Run, Table>>;

enum class AngleUnit { Degrees, Radians };

struct Notation {
    int decimals = 3;
    AngleUnit angles = AngleUnit::Degrees;

    static constexpr int mostDecimals = 15;

    bool operator==(const Notation&) const = default;
};

/// Formats a number. Trailing zeros stay if it was rounded and are dropped if it is exact, so 2.000 is not quite 2.
std::string formatNumber(double number, int decimals = Notation().decimals);

Text formatSymbol(const Term& term);
Text formatValue(const Term& term, const Notation& notation = {});
/// Formats a shape's label, with one decimal fewer than the steps have.
Text formatLabel(const Shape& shape, const Notation& notation = {});

struct FormattedStep {
    Text formula;
    Text numbers;  ///< the formula with the current numbers; empty if that adds nothing
    Text outcome;  ///< the value of the formula; empty for a comparison
    Text sentence; ///< with its label and its footnote
};

FormattedStep formatStep(const Step& step, const Notation& notation = {});

/// Returns the text without its styles. A matrix takes a line for each row, after `indent` spaces.
std::string plain(const Text& text, std::size_t indent = 0);

void append(Text& text, const Text& more);

} // namespace vl
