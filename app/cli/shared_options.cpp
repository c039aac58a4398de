#include "app/cli/subcommand.hpp"
#include "app/draw/theme.hpp"
#include "scenes/kit/error.hpp"

namespace vl {

void addSceneArgument(CLI::App& command, Arguments& arguments, const std::string& help) {
    command.add_option("SCENE", arguments.selection.scene, help)->type_name("")->required();
}

void addConventionOption(CLI::App& command, Arguments& arguments) {
    command.add_option("--convention", arguments.selection.convention, listed(namesOf(conventions())))
        ->type_name("NAME");
}

void addFigureOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--preset", arguments.selection.preset, "Start from a named case")->type_name("NAME");
    command.add_option("--set", arguments.assignments, "Set an input, as in radius=2 or p1=1,2,3; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command.add_option("--method", arguments.selection.method, "Set a float32 method against the right answer")
        ->type_name("NAME");
    command.add_flag("--strict", arguments.strict,
                     "Forgive a method only its rounding, not all that a player would miss");
    addConventionOption(command, arguments);
    command.add_option("--slide", arguments.slide, "Which of a file's slides to use, from 1")->type_name("N");
}

void addLookOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--size", arguments.size, "Width and height in pixels")->type_name("WxH");
    command.add_option("--theme", arguments.theme, listed(namesOf(themes())))->type_name("NAME");
    command
        .add_option("--map", arguments.map, "Paint the method's failures as an input moves over xy, xz, yz or a sphere")
        ->type_name("INPUT[:SURFACE]");
    CLI::Option* exercise =
        command.add_option("--exercise", arguments.exercise, "A result to predict, a status to reach, or 'break'");
    command.add_option("--seed", arguments.seed, "Chooses the exercise's figure")
        ->type_name("N")
        ->needs(exercise->type_name("NAME"));
}

void addProgramOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--timeout", arguments.timeout, "Seconds that your program may go without answering (10)")
        ->type_name("S");
    command.footer("To test your own program, end with: -- COMMAND [ARGUMENTS]");
}

} // namespace vl
