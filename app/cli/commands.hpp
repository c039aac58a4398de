// The subcommands. Each throws an Error if it fails; an int is the exit status.
#pragma once

#include "app/check/program.hpp"
#include "app/check/search.hpp"
#include "app/export/export.hpp"

namespace vl {

enum class Format { Text, Json };

int listScenes(Format format);

void evaluate(const Values& values, Strictness strictness, Format format);

/// Answers each line of standard input as it arrives.
int evaluateStream(Strictness strictness);

struct Check {
    SearchPlan plan; ///< with no count of cases, the usual one is taken
    std::optional<Program> program;
    std::optional<std::filesystem::path> exportTo;
};

/// Tests the program, or else the method of the plan's values.
int runCheck(Check check, Format format);

int renderToFile(const Export& job);

/// Flushes standard output. Throws an Error if any of it was lost.
void finishOutput();

} // namespace vl
