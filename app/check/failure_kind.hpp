// Sorts failures into kinds, so that a search reports each kind once.
#pragma once

#include "app/check/case_loop.hpp"

namespace vl {

/// Two failures are of the same kind if all these fields are equal.
struct FailureKind {
    Fault fault;
    std::size_t result;
    std::string_view detail;
    std::string_view mistake;
    std::optional<std::size_t> edge; ///< the right answer's status, if that is an edge case

    /// The case's verdict must be a failure.
    explicit FailureKind(const JudgedCase& failed);

    /// Says what fails and when, as in "rotation has unit length, when parallel".
    [[nodiscard]] std::string subject(const Scene& scene) const;

    // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 in the generated comparison for a pointer
    auto operator<=>(const FailureKind&) const = default;
};

} // namespace vl
