// Splits pasted text into numbers, words and punctuation.
#pragma once

#include "scenes/kit/text.hpp"

#include <algorithm>

namespace vl::paste {

/// Says what a comma between two digits means.
enum class Comma { Separator, DecimalPoint, Thousands };

struct Token {
    enum class Kind { Number, Word, Open, Close, Assign, Separator, Newline, Sign, Operator, Dot, Ellipsis };

    Kind kind;
    std::string text;             ///< for a number, this is its suffix in lower case: "f", "deg", "i"
    bool touchesPrevious = false; ///< no space comes before it
    double value = 0;             ///< may be NaN or infinite; ±1 for a sign
    int decimals = 0;             ///< how many digits follow the point, if it is written plainly

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

/// Splits text into tokens. Digits that are not a value become words or are dropped: times, dates, addresses, indices
/// and template arguments.
std::vector<Token> tokenise(std::string_view text, Comma comma);

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

} // namespace vl::paste
