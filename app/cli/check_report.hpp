// Words the findings of `vectorlab check`, as text or as JSON.
#pragma once

#include "app/check/program.hpp"
#include "app/check/search.hpp"

namespace vl {

struct CheckReport {
    SearchPlan plan;
    std::optional<Program> program; ///< without one, the method of the plan's values was tested
    std::vector<Finding> findings;
    IndexSet givenResults; ///< the results that the program gave

    [[nodiscard]] std::size_t failedCount() const;
    // Each ends with a newline.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json() const;
};

} // namespace vl
