// One answer beside the right one: its verdict, and in words what went wrong and where.
#pragma once

#include "app/check/judge.hpp"
#include "scenes/kit/notation.hpp"

#include <string>

namespace vl {

struct Blame {
    std::size_t step; ///< in the trace
    std::string why;
};

/// A few words on one result of an answer, such as "off by 0.5°".
struct Remark {
    enum class Kind {
        Agrees,  ///< it equals the right value
        Allowed, ///< it differs, but there is more than one right value here, or none
        Value,   ///< the words only say what the value is, as in "is NaN"
        Error    ///< the words say how far off it is
    };

    Kind kind;
    std::string text;
};

struct Comparison {
    std::string name; ///< of whoever gave the answer
    Values asked;
    ResultValues answer;
    ResultValues reference;
    Verdict verdict;
    Trace trace = {};
    std::optional<Blame> blame = std::nullopt; ///< the first step that went wrong

    /// Runs one of the scene's methods.
    Comparison(const Values& values, const Method& method, Strictness strictness);
    /// For an answer from elsewhere, to values that are as `asAsked` gives them.
    Comparison(Values askedValues, std::string giver, ResultValues given, Strictness strictness);

    [[nodiscard]] bool isWrong(std::size_t result) const { return verdict.wrong.contains(result); }
    /// "right", or the kind of failure.
    [[nodiscard]] std::string_view headline() const;
    /// A sentence on what is wrong with the answer, or on why it is right.
    [[nodiscard]] std::string symptom() const;
    /// The first bad step and why, as a sentence. Empty if there is none to name.
    [[nodiscard]] std::string cause() const;
    /// The symptom, then the cause.
    [[nodiscard]] std::string explanation() const;
    [[nodiscard]] Remark remarkOn(std::size_t result, const Notation& notation = {}) const;
};

/// Its value, as an angle if it is one.
Datum shownValue(const Operation& operation);

/// "unit(a × b)"
std::string formulaOf(const Operation& operation);

} // namespace vl
