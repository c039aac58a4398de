// Compares one answer with the right answer, and explains in words what went wrong and where.
#pragma once

#include "app/check/judge.hpp"
#include "scenes/kit/notation.hpp"

#include <string>

namespace vl {

struct Blame {
    std::size_t step; ///< the step's index in the trace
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
    std::string name; ///< names the method or the program that gave the answer
    Values asked;
    ResultValues answer;
    ResultValues reference;
    Verdict verdict;
    Trace trace = {};
    std::optional<Blame> blame = std::nullopt; ///< the first step that went wrong

    /// Runs the method on the values, and judges its answer.
    Comparison(const Values& values, const Method& method, Strictness strictness);
    /// Judges an answer from a program or a log. `askedValues` must have come from `asFloat32Inputs`.
    Comparison(Values askedValues, std::string giver, ResultValues given, Strictness strictness);

    [[nodiscard]] bool isWrong(std::size_t result) const { return verdict.wrong.contains(result); }
    /// Returns "right", or the kind of failure.
    [[nodiscard]] std::string_view headline() const;
    /// Returns a sentence that says what is wrong with the answer, or why it is right.
    [[nodiscard]] std::string symptom() const;
    /// Returns a sentence that names the first bad step and says why it is bad. Empty if no step is to blame.
    [[nodiscard]] std::string cause() const;
    /// Returns the symptom, followed by the cause.
    [[nodiscard]] std::string explanation() const;
    [[nodiscard]] Remark remarkOn(std::size_t result, const Notation& notation = {}) const;
};

/// Returns the operation's value, as an Angle if the operation gives one.
Datum shownValue(const Operation& operation);

/// Returns the operation as text, such as "unit(a × b)".
std::string formulaOf(const Operation& operation);

} // namespace vl
