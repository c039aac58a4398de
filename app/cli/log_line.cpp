// `vectorlab log-line`
#include "app/cli/output.hpp"
#include "app/cli/subcommand.hpp"
#include "app/codegen/logging_line.hpp"

namespace vl {

Subcommand addLogLine(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("log-line", "Print the line that makes a game log a scene, for --follow");
    addSceneArgument(command, arguments, "The scene to log");
    addConventionOption(command, arguments);
    return {&command, [&arguments](Platform&) {
                const Values values = valuesFor(arguments.selection);
                printLine(loggingLine(values.scene(), values.convention()));
                return 0;
            }};
}

} // namespace vl
