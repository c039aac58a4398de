// The code that is being tested: one of a scene's methods, or a user's program.
#pragma once

#include "app/check/comparison.hpp"
#include "app/platform/task.hpp"

#include <span>

namespace vl {

/// Makes a task that writes an answer for each case. Both spans must outlive the task, which throws an Error if it
/// cannot get the answers.
using BatchSolver = std::function<std::unique_ptr<Task>(std::span<const Values>, std::span<ResultValues>)>;

/// Exactly one of `method` and `program` is set.
struct Implementation {
    std::string name;
    MethodRef method = nullptr;
    /// A program takes long to start, so it is asked for many answers at once, and from one thread.
    std::shared_ptr<const BatchSolver> program = nullptr;

    /// Judges `given`, which is this implementation's answer to `asked`. A method is run again, to record its steps.
    [[nodiscard]] Comparison compare(const Values& asked, const ResultValues& given, Strictness strictness) const {
        return method ? Comparison(asked, *method, strictness) : Comparison(asked, name, given, strictness);
    }

    bool operator==(const Implementation& other) const {
        return isSameMethod(method, other.method) && program == other.program;
    }
};

inline Implementation implementationOf(const MethodRef& method) {
    return {method->name, method};
}

/// An answer that came from outside VectorLab: from a user's program, or from a game's log.
struct ExternalAnswer {
    std::string name;
    Values asked;
    ResultValues answer;
    bool isOutdated = false; ///< the program has been changed since it gave this answer

    bool operator==(const ExternalAnswer&) const = default;
};

} // namespace vl
