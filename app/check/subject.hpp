// Whoever is being tested: one of a scene's methods, or a user's program.
#pragma once

#include "app/check/comparison.hpp"

#include <span>
#include <stop_token>

namespace vl {

struct Subject {
    std::string name;
    /// Null for a program, which takes long to start, and so is asked in large batches and from one thread.
    MethodRef method;
    /// Fills an outcome for each question. Throws an Error if it cannot, and may give up when asked to stop.
    std::function<void(std::span<const Values>, std::span<ResultValues>, const std::stop_token&)> answer;

    [[nodiscard]] Comparison compare(const Values& asked, const ResultValues& given, Strictness strictness) const;
};

Subject subjectOf(const MethodRef& method);

/// A run of numbered cases, which are made, answered and judged.
struct Trial {
    const Subject& subject;
    Values start; ///< each case is written over a copy of this, or over an earlier case
    Strictness strictness;
    std::size_t count;
    unsigned threads = 0; ///< 0 for one a core

    /// Returns false for a number that has no case.
    std::function<bool(std::size_t, Values&)> make = {};
    /// Gets the thread's own number, the case's, the case, the verdict, the answer and the right one.
    std::function<void(unsigned, std::size_t, const Values&, const Verdict&, const ResultValues&, const ResultValues&)>
        take = {};
    /// Gets the number of cases that are done. It is called on the thread that runs the trial.
    std::function<void(std::size_t)> progress = {};

    [[nodiscard]] unsigned threadCount() const;
    /// `make` and `take` are called from all the threads at once. Returns false if it was stopped.
    [[nodiscard]] bool run(const std::stop_token& stop) const;
};

} // namespace vl
