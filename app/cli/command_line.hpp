// The program's entry point.
#pragma once

namespace vl {

/// Parses the arguments of `main`, and runs a subcommand or the window. Prints any failure. Returns the exit status.
int runCommandLine(int count, char** words);

} // namespace vl
