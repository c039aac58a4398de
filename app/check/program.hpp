// Asks a user's program for answers. docs/own-code.md describes the protocol.
#pragma once

#include "app/check/implementation.hpp"
#include "app/platform/process.hpp"
#include "scenes/kit/error.hpp"

namespace vl {

struct Program {
    CommandLine command;
    /// How long the program may go without answering.
    std::chrono::milliseconds timeout{10000};
};

/// The program crashed, hung, flooded its output or printed something that is no answer. The message's first line says
/// which. The rest gives the request that causes it, and the end of the program's standard error.
class ProgramError : public Error {
public:
    ProgramError(const std::string& message, std::optional<Values> culprit, const std::string& lastErrors)
        : Error(lastErrors.empty() ? message : message + "\nIts standard error ends:" + lastErrors),
          request(std::move(culprit)), errors(lastErrors) {}

    std::optional<Values> request;
    std::string errors; ///< each line comes after a newline and an indent
};

/// The tasks of the result throw ProgramError or CannotStart. `processes` must outlive them.
Implementation implementationOf(const Program& program, Processes& processes);

} // namespace vl
