#include "app/paste/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace vl::paste {
namespace {

using enum Token::Kind;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

bool isOneOf(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

/// Maps the Unicode characters that word processors, web pages and our own window write to their ASCII forms.
std::string withPlainSigns(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 18> swaps{{{"−", "-"},
                                                                                   {"–", "-"},
                                                                                   {"‑", "-"},
                                                                                   {"\u00A0", " "},
                                                                                   {"\u202F", " "},
                                                                                   {"\u2009", " "},
                                                                                   {"\u200B", ""},
                                                                                   {"\uFEFF", ""},
                                                                                   {"…", "..."},
                                                                                   {"°", "deg"},
                                                                                   {"∞", "inf"},
                                                                                   {"⟨", "("},
                                                                                   {"⟩", ")"},
                                                                                   {"“", " "},
                                                                                   {"”", " "},
                                                                                   {"，", ", "},
                                                                                   {"·", "*"},
                                                                                   {"×", "*"}}};
    std::string plain;
    while (!text.empty()) {
        const auto swap =
            static_cast<unsigned char>(text[0]) < 0x80
                ? swaps.end()
                : std::find_if(swaps.begin(), swaps.end(), [&](const auto& s) { return text.starts_with(s.first); });
        plain += swap != swaps.end() ? swap->second : text.substr(0, 1);
        text.remove_prefix(swap != swaps.end() ? swap->first.size() : 1);
    }
    return plain;
}

Token numberFrom(const std::string& written) {
    std::string digits = lowerCase(written);
    std::erase_if(digits, [](char c) { return c == '_' || c == '\''; });
    // Microsoft's old C runtime prints NaN and infinity as 1.#QNAN and 1.#INF.
    if (digits.find(".#") != std::string::npos)
        return {Number, "", false, digits.find("inf") != std::string::npos ? infinity : notANumber};

    const bool hex = digits.starts_with("0x") && digits.find('p') != std::string::npos;
    Token token{Number, ""};
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data() + (hex ? 2 : 0), end, token.value,
                                                 hex ? std::chars_format::hex : std::chars_format::general);
    if (failure == std::errc::result_out_of_range)
        token.value = digits.find('-') != std::string::npos ? 0 : infinity;
    token.text.assign(stop, end);

    constexpr std::array suffixes{"",   "f",   "d",   "m", "l", "lf", "u", "f32", "f64", "s",
                                  "cm", "deg", "rad", "i", "j", "k",  "x", "y",   "z"};
    if (failure == std::errc::invalid_argument ||
        std::find(suffixes.begin(), suffixes.end(), token.text) == suffixes.end())
        return {Word, written};
    digits.resize(digits.size() - token.text.size());
    if (const auto point = digits.find('.');
        point != std::string::npos && digits.find_first_of("ex") == std::string::npos)
        token.decimals = static_cast<int>(digits.size() - point - 1);
    return token;
}

class Lexer {
public:
    Lexer(std::string_view text, Comma comma) : text_(withPlainSigns(text)), comma_(comma) {}

    std::vector<Token> run() {
        while (at_ < text_.size()) {
            const char c = peek();
            if (isDigit(c) || (c == '.' && isDigit(peek(1)) && !afterWord()))
                number();
            else if (isLetter(c) || c == '$' || c == '#')
                word();
            else if (!skipIndex() && !skipTemplateArguments())
                punctuation();
        }
        return std::move(tokens_);
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }
    [[nodiscard]] bool afterWord() const { return glued_ && tokens_.back().is(Word); }
    [[nodiscard]] std::size_t digitsAt(std::size_t ahead) const {
        std::size_t count = 0;
        while (isDigit(peek(ahead + count)))
            ++count;
        return count;
    }

    void add(Token token) {
        token.touchesPrevious = glued_;
        tokens_.push_back(std::move(token));
        glued_ = true;
    }

    void word() {
        std::string text(1, text_[at_++]);
        while (isLetter(peek()) || isDigit(peek()))
            text += text_[at_++];
        const std::string lower = lowerCase(text);
        if (lower == "nan" || lower == "inf" || lower == "infinity")
            add({Number, "", false, lower == "nan" ? notANumber : infinity});
        else
            add({Word, text});
    }

    void number() {
        std::string text;
        for (;; ++at_) {
            const char c = peek();
            const bool exponentSign = isOneOf(c, "+-") && isDigit(peek(1)) && isOneOf(text.back(), "eEpP");
            const bool betweenDigits = isDigit(peek(1)) && !text.empty() && isDigit(text.back());
            if (c == ',' && betweenDigits && comma_ != Comma::Separator)
                text += comma_ == Comma::DecimalPoint ? "." : "";
            else if (isDigit(c) || isLetter(c) || c == '#' ||
                     (c == '.' && peek(1) != '.' && (isDigit(peek(1)) || text.find('.') == std::string::npos)) ||
                     exponentSign || (c == '\'' && betweenDigits))
                text += c;
            else
                break;
        }

        const std::size_t next = digitsAt(1);
        const bool isTime = peek() == ':' && next == 2;
        const bool isDate = isOneOf(peek(), "-/") && next > 0 && peek(1 + next) == peek() && digitsAt(2 + next) > 0;
        if (isTime || isDate || (peek() == '-' && std::count(text.begin(), text.end(), '.') > 1)) {
            while (isDigit(peek()) || isOneOf(peek(), "TZ") || (isOneOf(peek(), ":.,-/+") && isDigit(peek(1))))
                ++at_;
            add({Word, "time"});
        } else if (peek() == ':' && std::all_of(text.begin(), text.end(), isDigit)) {
            // Digits before a colon are a key or a line number, as in "0: 1.5" or "Frame 120: …".
            ++at_;
            add({Separator, ""});
        } else {
            add(numberFrom(text));
        }
    }

    /// Skips an array index, as in name[2], or in the "[2] =" with which debuggers list elements.
    bool skipIndex() {
        const std::size_t length = digitsAt(1) + 2;
        if (peek() != '[' || length == 2 || peek(length - 1) != ']')
            return false;
        const std::size_t gap = peek(length) == ' ' ? 1 : 0;
        const bool isKey = isOneOf(peek(length + gap), "=:") && !afterWord();
        if (isKey || afterWord())
            at_ += length + (isKey ? gap + 1 : 0);
        return isKey || afterWord();
    }

    bool skipTemplateArguments() {
        if (peek() != '<' || !afterWord())
            return false;
        const std::string_view rest = std::string_view(text_).substr(at_, 200);
        const std::string_view inside = rest.substr(0, rest.find('>'));
        const auto twoLetters = [](char a, char b) { return isLetter(a) && isLetter(b); };
        if (inside.size() == rest.size() ||
            std::adjacent_find(inside.begin(), inside.end(), twoLetters) == inside.end())
            return false;
        at_ += inside.size() + 1;
        return true;
    }

    void punctuation() {
        const char c = text_[at_++];
        const auto twice = [&] {
            const std::size_t start = at_;
            while (peek() == c)
                ++at_;
            return at_ > start;
        };
        if (isOneOf(c, "([{<") || isOneOf(c, ")]}>"))
            add({isOneOf(c, "([{<") ? Open : Close, std::string(1, c)});
        else if (c == '.')
            add({twice() ? Ellipsis : Dot, ""});
        else if (c == ':' || c == '=')
            add({twice() && c == ':' ? Dot : Assign, std::string(1, c)});
        else if (c == '/' && twice())
            add({Word, "//"});
        else if (c == '-' && peek() == '>')
            add({Assign, std::string(1, text_[at_++])});
        else if (c == '+' || c == '-')
            add({Sign, "", false, c == '-' ? -1.0 : 1.0});
        else if (isOneOf(c, "*/^"))
            add({Operator, std::string(1, c)});
        else if (isOneOf(c, ",;|\n"))
            add({c == '\n' ? Newline : Separator, ""});
        else
            glued_ = false;
    }

    std::string text_;
    Comma comma_;
    std::size_t at_ = 0;
    bool glued_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokenise(std::string_view text, Comma comma) {
    return Lexer(text, comma).run();
}

} // namespace vl::paste
