// `vectorlab starter`
#include "app/codegen/starter.hpp"
#include "app/cli/output.hpp"
#include "app/cli/subcommand.hpp"

namespace vl {

Subcommand addStarter(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("starter", "Print a program to fill in, for check and the window");
    const auto language = std::make_shared<std::string>();
    addSceneArgument(command, arguments, "The scene that it answers");
    command.add_option("--lang", *language, listed(starterLanguages()))->type_name("NAME")->required();
    return {&command, [&arguments, language](Platform&) {
                printText(starterFor(valuesFor(arguments.selection).scene(), *language));
                return 0;
            }};
}

} // namespace vl
