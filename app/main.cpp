// The command line: reads the arguments and hands over to a subcommand or the window.
#include "app/cli/arguments.hpp"
#include "app/cli/commands.hpp"
#include "app/codegen/logging_line.hpp"
#include "app/codegen/starter.hpp"
#include "app/platform/desktop/desktop_platform.hpp"
#include "app/render/image.hpp"
#include "app/ui/run_window.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <csignal>

namespace vl {
namespace {

void addFigureOptions(CLI::App& command, Arguments& arguments) {
    command.add_option("--preset", arguments.selection.preset, "Start from a named case")->type_name("NAME");
    command.add_option("--set", arguments.assignments, "Set an input, as in radius=2 or p1=1,2,3; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command.add_option("--method", arguments.selection.method, "Set a float32 method against the right answer")
        ->type_name("NAME");
    command.add_flag("--strict", arguments.strict,
                     "Forgive a method only its rounding, not all that a player would miss");
    command.add_option("--convention", arguments.selection.convention, listed(namesOf(conventions())))
        ->type_name("NAME");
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

int check(const Arguments& arguments, Format format) {
    const Work work = arguments.work();
    Check wanted{
        {work.slides[work.current].values, {}, arguments.strictness(), arguments.seed.value_or(1), arguments.cases},
        arguments.program(),
        arguments.exportTo};
    for (const std::string_view assignment : arguments.assignments)
        wanted.plan.pinned.push_back(wanted.plan.start.scene().findInput(assignment.substr(0, assignment.find('='))));
    if (wanted.program && !arguments.selection.method)
        wanted.plan.start.compareWith(nullptr);
    return runCheck(std::move(wanted), format);
}

int openWindow(Arguments arguments, bool sceneIsNamed, std::optional<glm::ivec2> size) {
    Selection& selection = arguments.selection;
    if (!sceneIsNamed && !arguments.command.empty())
        throw Error("name the scene that the program answers: vectorlab SCENE -- COMMAND");
    if (!sceneIsNamed) {
        // A followed game brings its own scene, and the method goes with it by name.
        const auto& scenes = allScenes();
        const auto first = std::find_if(scenes.begin(), scenes.end(), [&](const SceneRef& scene) {
            return scene->methodNamed(selection.method.value_or("")) != nullptr;
        });
        selection.scene = (first != scenes.end() ? *first : scenes.front())->id();
    }
    Launch launch{arguments.work()};
    launch.strictness = arguments.strictness();
    launch.presents = arguments.present;
    launch.program = arguments.program();
    if (arguments.follow)
        launch.follow = *arguments.follow == "-" ? "" : *arguments.follow;
    if (arguments.theme)
        launch.theme = &findTheme(*arguments.theme);
    if (arguments.benchFrames) {
        if (*arguments.benchFrames < 1)
            throw Error(
                fmt::format("--bench: the number of frames must be at least 1, not {}", *arguments.benchFrames));
        return benchWindow(launch, size, *arguments.benchFrames);
    }

    launch.folders = DesktopPlatform().userFolders();
    // With no values given, the window carries on from where it was left.
    if (launch.work->saved.empty() && !arguments.exercise && !selection.preset && !selection.method &&
        arguments.assignments.empty() && !launch.program && !launch.follow) {
        launch.work.reset();
        launch.scene = sceneIsNamed ? &findScene(selection.scene) : nullptr;
        launch.convention = selection.convention ? &findConvention(*selection.convention) : nullptr;
    }
    return runWindow(launch, size);
}

int run(int count, char** words) {
    Arguments arguments;
    CLI::App app("VectorLab: drag points, planes and orientations, and watch 3D game math follow.\n"
                 "With no subcommand it opens the window.",
                 "vectorlab");
    app.set_version_flag("--version", "vectorlab " VECTORLAB_VERSION);
    app.add_option("SCENE", arguments.selection.scene, "A scene ('vectorlab list' names them) or a saved file")
        ->type_name("");
    addFigureOptions(app, arguments);
    addLookOptions(app, arguments);
    app.add_option("--bench", arguments.benchFrames, "Replay a drag for N frames and print the median frame time in ms")
        ->type_name("N");
    app.add_flag("--present", arguments.present, "Start in presentation mode; with --size, in a window");
    app.add_option("--follow", arguments.follow, "Show the requests that a game logs, from a file or standard input")
        ->type_name("[LOGFILE]")
        ->expected(0, 1)
        ->default_str("-");
    addProgramOptions(app, arguments);
    app.require_subcommand(0, 1);

    CLI::App& list = *app.add_subcommand("list", "List the scenes, with their inputs, presets and methods");
    list.add_flag("--json", arguments.json, "Print JSON");

    CLI::App& eval = *app.add_subcommand("eval", "Print a scene's steps and results; needs no display");
    eval.add_option("SCENE", arguments.selection.scene,
                    "A scene, a file, or - to answer JSON Lines from standard input")
        ->type_name("")
        ->required();
    addFigureOptions(eval, arguments);
    eval.add_flag("--json", arguments.json, "Print the answer as JSON");

    CLI::App& render = *app.add_subcommand("render", "Export a figure as PNG, SVG, GIF or MP4, or a lesson as HTML");
    render.add_option("SCENE", arguments.selection.scene, "The scene or file to draw")->type_name("")->required();
    addFigureOptions(render, arguments);
    addLookOptions(render, arguments);
    render.add_option("-o,--output", arguments.output, "The file to write; its extension is the format")
        ->type_name("FILE")
        ->required();
    render.add_flag("--steps", arguments.steps, "Put the steps beside the figure");
    render.add_flag("--transparent", arguments.transparent, "Leave out the background of a PNG or SVG");
    render.add_flag("--orbit", arguments.movie.orbits, "Film an orbit, and not the scene's own motion");
    render.add_option("--seconds", arguments.movie.seconds, "The length of a GIF or MP4")->type_name("S");
    render.add_option("--fps", arguments.movie.framesPerSecond, "Its frames a second (25)")
        ->type_name("N")
        ->check(CLI::Range(1, 120).description(""));

    CLI::App& search = *app.add_subcommand("check", "Search for the failures of a method, or of your own program");
    search.add_option("SCENE", arguments.selection.scene, "The scene; inputs given by --set are held still")
        ->type_name("")
        ->required();
    addFigureOptions(search, arguments);
    addProgramOptions(search, arguments);
    search.add_option("--cases", arguments.cases, "How many to try (1000000 for a method, 20000 for a program)")
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 50U).description(""));
    search.add_option("--seed", arguments.seed, "Chooses the cases (1)")->type_name("N");
    search
        .add_option("--export", arguments.exportTo,
                    "Write the failures as tests: .cpp (GoogleTest), .cs (NUnit), .json or .jsonl")
        ->type_name("FILE");
    search.add_flag("--json", arguments.json, "Print the report as JSON");

    CLI::App& starter = *app.add_subcommand("starter", "Print a program to fill in, for check and the window");
    starter.add_option("SCENE", arguments.selection.scene, "The scene that it answers")->type_name("")->required();
    starter.add_option("--lang", arguments.language, listed(starterLanguages()))->type_name("NAME")->required();

    CLI::App& logLine = *app.add_subcommand("log-line", "Print the line that makes a game log a scene, for --follow");
    logLine.add_option("SCENE", arguments.selection.scene, "The scene to log")->type_name("")->required();
    logLine.add_option("--convention", arguments.selection.convention, listed(namesOf(conventions())))
        ->type_name("NAME");
    for (CLI::App* command : {&list, &eval, &render, &starter, &logLine})
        command->footer("");

    // What follows -- is the user's own command line, which is none of ours to parse.
    char** const dashes = std::find(words, words + count, std::string_view("--"));
    arguments.command.assign(std::min(dashes + 1, words + count), words + count);
    try {
        app.parse(static_cast<int>(dashes - words), words);
    } catch (const CLI::Success& finished) {
        return app.exit(finished);
    } catch (const CLI::ParseError& failure) {
        if (search.parsed() && search.remaining_size() > 0 && !search.remaining().front().starts_with('-'))
            throw Error(fmt::format("{} was not expected; a program's command goes after --",
                                    quote(search.remaining().front())));
        throw Error(fmt::format("{}; see 'vectorlab {}--help'", failure.what(),
                                app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " "));
    }

    const Selection& selection = arguments.selection;
    const Format format = arguments.json ? Format::Json : Format::Text;
    if (dashes != words + count && (arguments.command.empty() || (!search && !app.get_subcommands().empty())))
        throw Error("-- goes before your own program's command, with 'check' or with the window");
    if (list)
        return listScenes(format);
    if (search)
        return check(arguments, format);
    if (starter || logLine) {
        const Values values = valuesFor(selection);
        std::cout << (starter ? starterFor(values.scene(), arguments.language)
                              : loggingLine(values.scene(), values.convention()) + "\n");
        return 0;
    }
    if (eval && selection.scene == "-") {
        if (selection.preset || selection.method || selection.convention || !arguments.assignments.empty())
            throw Error(
                "'eval -' takes its presets, inputs, methods and conventions from each request, not from options");
        return evaluateStream(arguments.strictness());
    }
    const auto size = arguments.size ? std::optional(readSize(*arguments.size)) : std::nullopt;
    if (!eval && !render)
        return openWindow(arguments, app.count("SCENE") > 0, size);

    const Work work = arguments.work();
    if (const double seconds = arguments.movie.seconds.value_or(1); !(seconds > 0 && seconds <= 600))
        throw Error(fmt::format("--seconds: must be above 0 and at most 600, not {}", seconds));
    if (render)
        return renderToFile({work.slides,
                             work.current,
                             work.title(),
                             arguments.output,
                             {size.value_or(glm::ivec2(1280, 720)),
                              &findTheme(arguments.theme.value_or("light")),
                              {},
                              arguments.strictness(),
                              arguments.steps,
                              true,
                              arguments.transparent},
                             arguments.movie});
    // With no slide named and nothing to change, every slide is answered.
    const bool everySlide = !arguments.slide && !selection.preset && !selection.method && arguments.assignments.empty();
    for (std::size_t i = 0; i < work.slides.size(); ++i) {
        if (everySlide && work.slides.size() > 1 && format == Format::Text)
            std::cout << fmt::format("{}Slide {}. ", i > 0 ? "\n" : "", i + 1);
        if (everySlide || i == work.current)
            evaluate(work.slides[i].values, arguments.strictness(), format);
    }
    return 0;
}

} // namespace
} // namespace vl

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef SIGPIPE
    // A closed pipe is then an error that we report, like any other failed write.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    try {
        const int status = vl::run(count, words);
        vl::finishOutput();
        return status;
    } catch (const std::bad_alloc&) {
        std::cerr << "vectorlab: there is not enough memory for that\n";
        return 2;
    } catch (const std::exception& failure) {
        std::cerr << "vectorlab: " << failure.what() << '\n';
        return 2;
    }
}
