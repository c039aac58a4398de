#include "app/paste/shorthands.hpp"

#include "scenes/kit/convention.hpp"

namespace vl::paste {
namespace {

using Kind = Token::Kind;
using Tokens = std::vector<Token>;

bool isAt(const Tokens& tokens, std::size_t index, Kind kind) {
    return index < tokens.size() && tokens[index].is(kind);
}

/// Removes each lone integer in top-level brackets, which is a frame count or a length: "[42]", or "(3)" before an
/// array.
void dropCounters(std::vector<Token>& tokens) {
    std::vector<Token> kept;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool opens = depth == 0 && tokens[i].is(Kind::Open) && i + 2 < tokens.size();
        const std::size_t inner = opens && tokens[i + 1].text == "time" ? i + 2 : i + 1;
        const bool isCall = opens && i > 0 && tokens[i].touchesPrevious && tokens[i - 1].is(Kind::Word) &&
                            tokens[i - 1].text.find("Array") == std::string::npos;
        if (opens && !isCall && inner + 1 < tokens.size() && tokens[inner].is(Kind::Number) &&
            tokens[inner].decimals == 0 && tokens[inner + 1].is(Kind::Close)) {
            i = inner + 1;
            continue;
        }
        depth = std::max(
            depth + static_cast<int>(tokens[i].is(Kind::Open)) - static_cast<int>(tokens[i].is(Kind::Close)), 0);
        kept.push_back(tokens[i]);
    }
    if (std::any_of(kept.begin(), kept.end(), [](const Token& token) { return token.is(Kind::Number); }))
        tokens = std::move(kept);
}

/// Returns the components of a named constant such as Vector3.up, or none if it is unknown. The spelling tells which
/// engine's axes apply.
std::vector<double> constantOf(const std::string& type, const std::string& member) {
    std::string name = lowerCase(member);
    if (lowerCase(type).find("quat") != std::string::npos)
        return name == "identity" ? std::vector{0.0, 0.0, 0.0, 1.0} : std::vector<double>();
    if (lowerCase(type).find("vec") == std::string::npos)
        return {};

    const bool unreal = type == "FVector";
    const Axes& axes = findConvention(unreal ? "unreal" : member == name ? "unity" : "godot").world;
    name = name.substr(0, name.find("vector"));
    const std::initializer_list<std::pair<std::string_view, Vec3>> constants{
        {"zero", Vec3(0)},           {"one", Vec3(1)},      {"up", axes.up},           {"down", -axes.up},
        {"right", axes.right},       {"left", -axes.right}, {"forward", axes.forward}, {"back", -axes.forward},
        {"backward", -axes.forward}, {"xaxis", {1, 0, 0}},  {"yaxis", {0, 1, 0}},      {"zaxis", {0, 0, 1}}};
    for (const auto& [known, v] : constants)
        if (name == known)
            return {v.x + 0.0, v.y + 0.0, v.z + 0.0};
    return {};
}

/// Appends π, multiplied or divided by the numbers beside it, as an angle in radians. `next` moves past the tokens
/// used.
void addPi(const Tokens& tokens, std::size_t& next, Tokens& out) {
    Token number{Kind::Number, "rad", tokens[next++].touchesPrevious, pi};
    // This loop removes qualifiers, such as the Math of Math.PI.
    while (out.size() >= 2 && out.back().is(Kind::Dot) && out[out.size() - 2].is(Kind::Word)) {
        number.touchesPrevious = out[out.size() - 2].touchesPrevious;
        out.resize(out.size() - 2);
    }
    if (out.size() >= 2 && out.back().text == "*" && out[out.size() - 2].is(Kind::Number)) {
        number.value *= out[out.size() - 2].value;
        number.touchesPrevious = out[out.size() - 2].touchesPrevious;
        out.resize(out.size() - 2);
    }
    for (; isAt(tokens, next, Kind::Operator) && tokens[next].text != "^" && isAt(tokens, next + 1, Kind::Number);
         next += 2)
        number.value =
            tokens[next].text == "*" ? number.value * tokens[next + 1].value : number.value / tokens[next + 1].value;
    out.push_back(number);
}

void spellOutNames(Tokens& tokens) {
    Tokens out;
    for (std::size_t i = 0; i < tokens.size();) {
        const Token& token = tokens[i];
        const bool isMember =
            token.is(Kind::Word) && i >= 2 && tokens[i - 1].is(Kind::Dot) && !isAt(tokens, i + 1, Kind::Dot);
        const std::vector<double> constant =
            isMember ? constantOf(tokens[i - 2].text, token.text) : std::vector<double>();
        if (token.is(Kind::Word) && isAmong(token.text, {"PI", "pi", "M_PI", "π"})) {
            addPi(tokens, i, out);
            continue;
        }
        const bool isUnit = token.is(Kind::Word) && i > 0 && tokens[i - 1].is(Kind::Number) &&
                            isAmong(token.text, {"m", "cm", "mm"}) && !isAt(tokens, i + 1, Kind::Assign);
        if (!constant.empty()) {
            out.back() = {Kind::Open, "(", true};
            for (std::size_t part = 0; part < constant.size(); ++part) {
                if (constant.size() == 4)
                    out.push_back({Kind::Word, std::string(1, "xyzw"[part])});
                out.push_back({Kind::Number, "", false, constant[part]});
            }
            out.push_back({Kind::Close, ")"});
        } else if (!isUnit) {
            out.push_back(token);
        }
        ++i;
    }
    tokens = std::move(out);
}

/// Turns headings such as "w x y z" into labels for the numbers that follow, as in a spreadsheet or in (w, x, y, z) =
/// (…).
void applyHeadings(Tokens& tokens) {
    Tokens headings;
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.is(Kind::Number))
            numbers.push_back(i);
        else if (token.is(Kind::Word) && numbers.empty() &&
                 isAmong(lowerCase(token.text), {"x", "y", "z", "w", "qx", "qy", "qz", "qw"}))
            headings.push_back(token);
    }
    if (headings.size() < 3 || headings.size() != numbers.size())
        return;
    for (std::size_t i = numbers.size(); i-- > 0;) {
        const std::size_t at = numbers[i] - (tokens[numbers[i] - 1].is(Kind::Sign) ? 1 : 0);
        tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(at), {headings[i], {Kind::Assign, "="}});
    }
}

} // namespace

void expandShorthands(std::vector<Token>& tokens) {
    dropCounters(tokens);
    spellOutNames(tokens);
    applyHeadings(tokens);
}

} // namespace vl::paste
