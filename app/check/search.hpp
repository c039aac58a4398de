// The search for failures, behind both `check` and "Find a failure".
#pragma once

#include "app/check/cases.hpp"
#include "app/check/subject.hpp"

namespace vl {

/// What makes two failures the same one.
struct FailureKind {
    Fault fault;
    std::size_t result;
    std::string_view detail;
    std::string_view mistake;
    std::optional<std::size_t> edge; ///< the right answer's status, if that is an edge case

    FailureKind(const Scene& scene, const Failure& failure, const ResultValues& answer, const ResultValues& reference);

    /// "rotation has unit length, when parallel"
    [[nodiscard]] std::string subject(const Scene& scene) const;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that the comparison is made with for a pointer
    auto operator<=>(const FailureKind&) const = default;
};

struct Finding {
    FailureKind kind;
    std::size_t count;
    Comparison example; ///< simplified to short numbers
};

struct SearchPlan {
    Values start;
    std::vector<std::size_t> pinned = {};
    Strictness strictness = Strictness::Player;
    std::uint64_t seed = 1;
    std::size_t cases = 0;
    std::function<void(std::size_t)> progress = {}; ///< gets the number of cases that are done
};

/// A program is far slower than a method.
std::size_t usualCaseCount(const Subject& subject);

/// The gravest kinds first, and of those the commonest. The same plan gives the same findings, on any number of cores.
/// Throws the subject's Error. Empty if it was stopped.
std::vector<Finding> search(const Subject& subject, const SearchPlan& plan, const std::stop_token& stop = {});

} // namespace vl
