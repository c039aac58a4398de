#include "app/paste/scan.hpp"

#include "app/paste/shorthands.hpp"

#include <array>
#include <span>
#include <utility>

namespace vl::paste {
namespace {

using Kind = Token::Kind;

/// Returns 0 to 3 for a label that names x, y, z or w, in any style: X, _x, m_x, pos_x, posX or qx.
std::optional<std::size_t> componentOf(const std::string& label) {
    const std::size_t index = label.empty() ? std::string::npos : std::string_view("xyzwXYZW").find(label.back());
    if (index == std::string::npos)
        return std::nullopt;
    const char before = label.size() > 1 ? label[label.size() - 2] : '_';
    const bool camelCase = index >= 4 && before >= 'a' && before <= 'z';
    return before == '_' || camelCase || (label.size() == 2 && before == 'q') ? std::optional(index % 4) : std::nullopt;
}

/// A run is a sequence of numbers under one label. `outer` is the label before that label: `pos` in "pos: {x: 1".
struct Run {
    Tuple tuple;
    std::string outer;
};

class RunFinder {
public:
    explicit RunFinder(const std::vector<Token>& tokens) : tokens_(tokens) {}

    std::vector<Run> run() {
        for (at_ = 0; at_ < tokens_.size(); ++at_) {
            const Token& token = tokens_[at_];
            if (token.is(Kind::Number))
                number(token);
            else if (token.is(Kind::Word))
                word(token.text);
            else if (token.is(Kind::Sign))
                sign(token);
            else if (token.is(Kind::Operator))
                arithmetic();
            else if (token.is(Kind::Open))
                brackets_.push_back({++bracketCount_, unitOfCall()});
            else if (token.is(Kind::Close))
                close();
            else if (endsRun(token))
                open_ = false;
        }
        return std::move(runs_);
    }

private:
    struct Bracket {
        int id;
        std::optional<AngleUnit> unit;
    };

    [[nodiscard]] bool nextIs(Kind kind) const { return at_ + 1 < tokens_.size() && tokens_[at_ + 1].is(kind); }
    [[nodiscard]] bool lastWas(Kind kind) const { return at_ > 0 && tokens_[at_ - 1].is(kind); }

    /// Returns whether a token ends the run, as do the "=" of "capacity 3 = {…}" and the end of a line such as "x: 1".
    [[nodiscard]] bool endsRun(const Token& token) const {
        if (token.is(Kind::Assign))
            return lastWas(Kind::Number);
        return token.is(Kind::Newline) && open_ && componentOf(runs_.back().tuple.label) &&
               brackets_.size() == labelDepth_;
    }

    /// Returns the unit of the numbers inside a bracket. The argument of a call that converts to radians is in degrees.
    [[nodiscard]] std::optional<AngleUnit> unitOfCall() const {
        if (lastWas(Kind::Word) &&
            isAmong(lowerCase(tokens_[at_ - 1].text),
                    {"rad", "radians", "deg_to_rad", "deg2rad", "degtorad", "toradians", "degreestoradians"}))
            return AngleUnit::Degrees;
        return brackets_.empty() ? std::nullopt : brackets_.back().unit;
    }

    void word(const std::string& text) {
        const std::string lower = lowerCase(text);
        if (open_ && lastWas(Kind::Number) && isAmong(lower, {"deg", "degrees", "rad", "radians"}) &&
            !nextIs(Kind::Open)) {
            runs_.back().tuple.numbers.back().unit = lower[0] == 'd' ? AngleUnit::Degrees : AngleUnit::Radians;
            return;
        }
        if (nextIs(Kind::Open) &&
            isAmong(lower, {"sqrt",      "sqrtf",     "sin",   "sinf", "cos",     "cosf",         "tan",
                            "pow",       "exp",       "abs",   "deg",  "degrees", "inverse",      "invert",
                            "conjugate", "transpose", "cross", "lerp", "slerp",   "lookrotation", "from_rotvec"}))
            inCalculation_ = true;

        const bool assigned = nextIs(Kind::Assign) || (text.size() == 1 && componentOf(text) && !nextIs(Kind::Dot));
        // Inside brackets, the parts of a call such as "new np.float64(" only wrap the next numbers.
        const bool wraps = nextIs(Kind::Open) || nextIs(Kind::Dot) || nextIs(Kind::Word);
        if (!assigned && wraps && !brackets_.empty())
            return;
        open_ = false;
        if (!assigned && isAssigned_)
            return;
        if (!label_.empty() && (isAssigned_ || outer_.empty()))
            outer_ = label_;
        label_ = text;
        isAssigned_ = assigned;
        labelDepth_ = brackets_.size();
    }

    void sign(const Token& token) {
        const bool touchesNext = at_ + 1 < tokens_.size() && tokens_[at_ + 1].touchesPrevious;
        const bool followsValue = lastWas(Kind::Number) || lastWas(Kind::Close);
        if (followsValue && (token.touchesPrevious || !touchesNext)) {
            // A sign between two numbers makes a sum, as in 1 + 2i. Before anything else, it is a dash in a log line.
            if (nextIs(Kind::Number) && lastWas(Kind::Number)) {
                sign_ = token.value;
                inCalculation_ = true;
            } else if (!brackets_.empty() || token.value > 0) {
                arithmetic();
            }
        } else if (nextIs(Kind::Number) ? touchesNext || !lastWas(Kind::Word) : touchesNext && !lastWas(Kind::Word)) {
            sign_ *= token.value;
            signIsApart_ = signIsApart_ || !nextIs(Kind::Number);
        }
    }

    void arithmetic() {
        if (!runs_.empty() && (lastWas(Kind::Number) || lastWas(Kind::Close)))
            runs_.back().tuple.hasArithmetic = true;
        inCalculation_ = inCalculation_ || nextIs(Kind::Number) || nextIs(Kind::Open) || (!brackets_.empty() && open_);
    }

    void close() {
        if (!brackets_.empty())
            brackets_.pop_back();
        if (open_ && !runs_.back().tuple.label.empty() && brackets_.size() <= labelDepth_) {
            isMatrix_ = isMatrix_ || moreRowsFollow(runs_.back().tuple.size());
            open_ = isMatrix_;
        }
    }

    /// Returns whether the numbers before the next label make two or three more rows of `rowSize` numbers. If they do,
    /// the current label names a whole matrix, as in "M = [1, 0, 0] [0, 1, 0] [0, 0, 1]".
    [[nodiscard]] bool moreRowsFollow(std::size_t rowSize) const {
        if (rowSize != 3 && rowSize != 4)
            return false;
        std::size_t count = 0;
        int depth = 0;
        for (std::size_t i = at_ + 1; i < tokens_.size() && count <= 3 * rowSize; ++i) {
            const Token& token = tokens_[i];
            depth += token.is(Kind::Open) ? 1 : token.is(Kind::Close) ? -1 : 0;
            if (token.is(Kind::Assign) || (token.is(Kind::Word) && depth <= 0))
                break;
            count += token.is(Kind::Number) ? 1 : 0;
        }
        return count == 2 * rowSize || count == 3 * rowSize;
    }

    void number(const Token& token) {
        if (!open_) {
            runs_.push_back({{std::exchange(label_, {})}, std::exchange(outer_, {})});
            isAssigned_ = false;
            isMatrix_ = false;
            open_ = true;
        }
        const Bracket bracket = brackets_.empty() ? Bracket{0, std::nullopt} : brackets_.back();
        Number number{std::exchange(sign_, 1) * token.value, token.decimals, token.text, bracket.id,
                      static_cast<int>(brackets_.size()),    bracket.unit};
        if (token.text == "deg" || token.text == "rad")
            number.unit = token.text == "deg" ? AngleUnit::Degrees : AngleUnit::Radians;
        number.isCutOff = nextIs(Kind::Ellipsis) && tokens_[at_ + 1].touchesPrevious;
        Tuple& tuple = runs_.back().tuple;
        // -math.rad(90) is one number, but -Vector3(1, 2, 3) is a calculation.
        const bool negatesMore = std::exchange(signIsApart_, false) && !bracket.unit;
        tuple.hasArithmetic = std::exchange(inCalculation_, false) || negatesMore || tuple.hasArithmetic;
        tuple.numbers.push_back(std::move(number));
    }

    const std::vector<Token>& tokens_;
    std::size_t at_ = 0;
    std::vector<Run> runs_;
    std::vector<Bracket> brackets_;
    int bracketCount_ = 0;
    bool open_ = false;     ///< whether the next number joins the last run
    bool isMatrix_ = false; ///< whether the last run goes on past the bracket that closes its first row
    std::string label_;
    std::string outer_;
    bool isAssigned_ = false;
    std::size_t labelDepth_ = 0;
    double sign_ = 1;
    bool signIsApart_ = false;
    bool inCalculation_ = false;
};

/// Joins the single numbers with these labels, in this order, if all are there.
std::optional<Tuple> gather(std::span<const Run> runs,
                            std::initializer_list<std::initializer_list<std::string_view>> labels) {
    Tuple joined;
    for (const auto& names : labels) {
        const auto named = [&](const Run& run) { return run.tuple.size() == 1 && run.tuple.hasLabel(names); };
        const auto found = std::find_if(runs.begin(), runs.end(), named);
        if (found == runs.end() || std::any_of(found + 1, runs.end(), named))
            return std::nullopt;
        joined.append(found->tuple);
        joined.label = found->tuple.label;
    }
    return joined;
}

std::optional<Tuple> rotatorIn(std::span<const Run> runs) {
    // In "P= Y= R=", Y is the yaw. Debuggers show r and p too, but always beside an x.
    auto rotator = gather(runs, {{"p", "pitch"}, {"y", "yaw"}, {"r", "roll"}});
    if (!rotator || (rotator->label.size() == 1 && gather(runs, {{"x"}})))
        return std::nullopt;
    rotator->order = rotator->label == "roll" ? Tuple::Order::PitchYawRoll : Tuple::Order::Rotator;
    rotator->label = runs.front().outer;
    return rotator;
}

/// Returns the pitch, yaw and roll triples. A triple whose parts are adjacent is removed from `runs`, so that its yaw
/// is not also read as the Y of a vector beside it.
std::vector<Tuple> takeRotators(std::vector<Run>& runs) {
    std::vector<Tuple> rotators;
    std::vector<Run> rest;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (const auto rotator = i + 3 <= runs.size() ? rotatorIn({&runs[i], 3}) : std::nullopt) {
            rotators.push_back(*rotator);
            i += 2;
        } else {
            rest.push_back(runs[i]);
        }
    }
    runs = std::move(rest);
    if (const auto scattered = rotatorIn(runs))
        rotators.push_back(*scattered);
    return rotators;
}

/// Puts a quaternion written as 0.5 + 0.1i + 0.2j + 0.3k, with its terms in any order, into x, y, z, w order.
void orderImaginary(Tuple& tuple) {
    const auto place = [](const Number& number) {
        return number.suffix.empty() ? 3 : std::string_view("ijk").find(number.suffix);
    };
    std::vector<Number> sorted = tuple.numbers;
    std::sort(sorted.begin(), sorted.end(), [&](const Number& a, const Number& b) { return place(a) < place(b); });
    for (std::size_t i = 0; i < 4; ++i)
        if (sorted.size() != 4 || place(sorted[i]) != i)
            return;
    tuple = {tuple.label, std::move(sorted), Tuple::Order::Xyzw, false};
}

} // namespace

bool Tuple::hasLabel(std::initializer_list<std::string_view> names) const {
    const std::string lower = lowerCase(label);
    return isAmong(lower, names) || isAmong(std::string_view(lower).substr(lower.find('_') + 1), names);
}

void Tuple::append(const Tuple& more) {
    numbers.insert(numbers.end(), more.numbers.begin(), more.numbers.end());
    hasArithmetic = hasArithmetic || more.hasArithmetic;
}

Scan::Scan(std::string_view text, Comma comma) : tokens(tokenise(text, comma)) {
    expandShorthands(tokens);
    std::vector<Run> runs = RunFinder(tokens).run();
    tuples = takeRotators(runs);

    std::array<const Run*, 4> parts{};
    std::string label;
    const auto finishComponents = [&] {
        Tuple joined{std::exchange(label, {}), {}, Tuple::Order::Xyzw};
        for (const Run* part : parts)
            if (part != nullptr)
                joined.append(part->tuple);
        const auto gap = std::find(parts.begin(), parts.end(), nullptr);
        if (gap - parts.begin() >= 3)
            tuples.push_back(std::move(joined));
        else if (joined.size() > 0)
            missing = "xyz"[gap - parts.begin()];
        // "x = 2" on its own is a number too.
        if (runs.size() == 1 && !missing.empty())
            tuples.push_back(runs.front().tuple);
        parts = {};
    };

    if (const auto coefficients = gather(runs, {{"a"}, {"b"}, {"c"}, {"d"}}))
        tuples.push_back({"", coefficients->numbers});

    // A matrix may list its elements by name, m00 to m33, in any order.
    std::vector<const Tuple*> elements;
    for (const Run& run : runs)
        if (const std::string& name = run.tuple.label;
            run.tuple.size() == 1 && name.size() == 3 && isDigit(name[1]) && isDigit(name[2]))
            elements.push_back(&run.tuple);
    std::sort(elements.begin(), elements.end(), [](const Tuple* a, const Tuple* b) { return a->label < b->label; });
    if (elements.size() == 9 || elements.size() == 16) {
        tuples.emplace_back();
        for (const Tuple* element : elements)
            tuples.back().append(*element);
    }

    for (const Run& run : runs) {
        const auto component = run.tuple.size() == 1 ? componentOf(run.tuple.label) : std::nullopt;
        if (!component) {
            orderImaginary(tuples.emplace_back(run.tuple));
            continue;
        }
        if (parts.at(*component) != nullptr)
            finishComponents();
        if (parts == decltype(parts){})
            label = run.outer;
        parts.at(*component) = &run;
    }
    finishComponents();
}

bool Scan::hasWord(std::initializer_list<std::string_view> words) const {
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) { return token.is(Kind::Word) && isAmong(token.text, words); });
}

bool Scan::hasWordContaining(std::initializer_list<std::string_view> parts) const {
    return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
        const std::string lower = lowerCase(token.text);
        return token.is(Kind::Word) && std::any_of(parts.begin(), parts.end(),
                                                   [&](auto part) { return lower.find(part) != std::string::npos; });
    });
}

} // namespace vl::paste
