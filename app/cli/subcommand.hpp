// The subcommands. Each has a file of its own, which declares its options and does its work.
#pragma once

#include "app/cli/arguments.hpp"

#include <CLI/CLI.hpp>

namespace vl {

struct Subcommand {
    CLI::App* parser;
    /// Does the work, once the command line has been parsed. Returns the exit status, or throws an Error.
    std::function<int(Platform&)> run;
    /// Whether the user's own command may follow `--`.
    bool takesProgram = false;
};

/// The window has no name on the command line, so it adds its options to `app` itself.
Subcommand addWindow(CLI::App& app, Arguments& arguments);
Subcommand addList(CLI::App& app);
Subcommand addEval(CLI::App& app, Arguments& arguments);
Subcommand addRender(CLI::App& app, Arguments& arguments);
Subcommand addCheck(CLI::App& app, Arguments& arguments);
Subcommand addStarter(CLI::App& app, Arguments& arguments);
Subcommand addLogLine(CLI::App& app, Arguments& arguments);

// These add the options that several subcommands share.
void addSceneArgument(CLI::App& command, Arguments& arguments, const std::string& help);
void addConventionOption(CLI::App& command, Arguments& arguments);
void addFigureOptions(CLI::App& command, Arguments& arguments);
void addLookOptions(CLI::App& command, Arguments& arguments);
void addProgramOptions(CLI::App& command, Arguments& arguments);

} // namespace vl
