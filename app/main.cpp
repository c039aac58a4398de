// The command line: reads the arguments and hands over to a subcommand or the window.
#include "app/cli/commands.hpp"
#include "app/document/request.hpp"
#include "app/render/image.hpp"
#include "app/ui/run_window.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>
#include <csignal>

namespace vl {
namespace {

struct Arguments {
    Selection selection;
    std::vector<std::string> assignments;
    std::optional<std::string> size;
    std::string theme = "light";
    std::string output;
    std::optional<int> benchFrames;
    bool json = false;
};

void addFigureOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--preset", arguments.selection.preset, "Start from a named case")->type_name("NAME");
    command.add_option("--set", arguments.assignments, "Set an input, as in radius=2 or p1=1,2,3; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command.add_option("--method", arguments.selection.method, "Show a faulty method beside the right answer")
        ->type_name("NAME");
    command.add_option("--convention", arguments.selection.convention, listed(namesOf(conventions())))
        ->type_name("NAME");
}

void addLookOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--size", arguments.size, "Width and height in pixels")->type_name("WxH");
    command.add_option("--theme", arguments.theme, listed(namesOf(themes())))->type_name("NAME");
}

glm::ivec2 readSize(std::string_view text) {
    const auto side = [](std::string_view digits) {
        int pixels = 0;
        const char* end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, pixels).ptr == end ? pixels : 0;
    };
    const auto by = text.find_first_of("xX");
    const glm::ivec2 size =
        by == std::string_view::npos ? glm::ivec2(0) : glm::ivec2(side(text.substr(0, by)), side(text.substr(by + 1)));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestImageSide)
        throw Error(fmt::format("--size: {} is not WxH with each side from 1 to {}, such as 1280x720", quote(text),
                                largestImageSide));
    return size;
}

Values valuesOf(const Arguments& arguments) {
    Values values = valuesFor(arguments.selection);
    for (const std::string_view assignment : arguments.assignments) {
        const auto equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw Error(fmt::format("--set: {} is not NAME=VALUE; the names are {}", quote(assignment),
                                    listed(namesOf(values.scene().inputs()))));
        setFromText(values, values.scene().findInput(assignment.substr(0, equals)), assignment.substr(equals + 1));
    }
    return values;
}

int run(int count, char** words) {
    Arguments arguments;
    CLI::App app("VectorLab: drag points, planes and orientations, and watch 3D game math follow.\n"
                 "With no subcommand it opens the window.",
                 "vectorlab");
    app.set_version_flag("--version", "vectorlab " VECTORLAB_VERSION);
    app.add_option("SCENE", arguments.selection.scene, "The scene to open; 'vectorlab list' names them")->type_name("");
    addFigureOptions(app, arguments);
    addLookOptions(app, arguments);
    app.add_option("--bench", arguments.benchFrames, "Replay a drag for N frames and print the median frame time in ms")
        ->type_name("N");
    app.require_subcommand(0, 1);

    CLI::App& list = *app.add_subcommand("list", "List the scenes, with their inputs, presets and methods");
    list.add_flag("--json", arguments.json, "Print JSON");

    CLI::App& eval = *app.add_subcommand("eval", "Print a scene's steps and results; needs no display");
    eval.add_option("SCENE", arguments.selection.scene, "A scene, or - to answer JSON Lines from standard input")
        ->type_name("")
        ->required();
    addFigureOptions(eval, arguments);
    eval.add_flag("--json", arguments.json, "Print the answer as JSON");

    CLI::App& render = *app.add_subcommand("render", "Draw a scene's figure to a PNG file");
    render.add_option("SCENE", arguments.selection.scene, "The scene to draw")->type_name("")->required();
    addFigureOptions(render, arguments);
    addLookOptions(render, arguments);
    render.add_option("-o,--output", arguments.output, "The file to write")->type_name("FILE.png")->required();

    try {
        app.parse(count, words);
    } catch (const CLI::Success& finished) {
        return app.exit(finished);
    } catch (const CLI::ParseError& failure) {
        throw Error(fmt::format("{}; see 'vectorlab {}--help'", failure.what(),
                                app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " "));
    }

    Selection& selection = arguments.selection;
    const Format format = arguments.json ? Format::Json : Format::Text;
    if (list)
        return listScenes(format);
    if (eval && selection.scene == "-") {
        if (selection.preset || selection.method || selection.convention || !arguments.assignments.empty())
            throw Error(
                "'eval -' takes its presets, inputs, methods and conventions from each request, not from options");
        return evaluateStream();
    }
    if (!eval && !render && app.count("SCENE") == 0)
        selection.scene = allScenes().front()->about().id;

    const Values values = valuesOf(arguments);
    if (eval)
        return evaluate(values, format);
    const Theme& theme = findTheme(arguments.theme);
    const auto size = arguments.size ? std::optional(readSize(*arguments.size)) : std::nullopt;
    if (render)
        return renderToFile(values, size.value_or(glm::ivec2(1280, 720)), theme, arguments.output);
    if (!arguments.benchFrames)
        return runWindow(values, size, theme);
    if (*arguments.benchFrames < 1)
        throw Error(fmt::format("--bench: the number of frames must be at least 1, not {}", *arguments.benchFrames));
    return benchWindow(values, size, theme, *arguments.benchFrames);
}

} // namespace
} // namespace vl

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
#ifdef SIGPIPE
    // A closed pipe is then an error that we report, like any other failed write.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    try {
        const int status = vl::run(count, words);
        vl::finishOutput();
        return status;
    } catch (const std::exception& failure) {
        std::cerr << "vectorlab: " << failure.what() << '\n';
        return 2;
    }
}
