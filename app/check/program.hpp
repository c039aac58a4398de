// A user's program as the subject of a test.
#pragma once

#include "app/check/subject.hpp"
#include "app/platform/process.hpp"
#include "scenes/kit/error.hpp"

namespace vl {

struct Program {
    CommandLine command;
    /// How long it may go without answering.
    std::chrono::milliseconds timeout{10000};
};

/// The program crashed, hung, flooded or printed something else. The first line says which. The rest gives the request
/// that does it, and the end of its standard error.
class ProgramError : public Error {
public:
    ProgramError(const std::string& message, std::optional<Values> culprit, const std::string& lastErrors)
        : Error(lastErrors.empty() ? message : message + "\nIts standard error ends:" + lastErrors),
          request(std::move(culprit)), errors(lastErrors) {}

    std::optional<Values> request;
    std::string errors; ///< each line after a newline and an indent
};

Subject subjectOf(const Program& program);

} // namespace vl
