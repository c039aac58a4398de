// `vectorlab` with no subcommand, which opens the window.
#include "app/cli/subcommand.hpp"
#include "app/ui/run_window.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

struct WindowOptions {
    std::optional<int> benchFrames;
    bool presents = false;
    std::optional<std::string> follow;
};

/// Returns the first scene that has the method, or else the first scene of all. A followed game brings its own scenes,
/// and the method is then looked up in each of them by name.
const Scene& sceneToStartOn(const std::optional<std::string>& method) {
    const auto& scenes = allScenes();
    const auto found = std::ranges::find_if(
        scenes, [&](const SceneRef& scene) { return scene->methodNamed(method.value_or("")) != nullptr; });
    return found != scenes.end() ? **found : *scenes.front();
}

Launch launchFor(const Arguments& arguments, const WindowOptions& options, bool isSceneNamed, Platform& platform) {
    const ChosenSlides chosen = arguments.slides(platform.files());
    const bool isStored = chosen.file || chosen.lesson != nullptr;
    Launch launch{.file = chosen.file, .lesson = chosen.lesson};
    if (arguments.slide)
        launch.slideIndex = chosen.current;
    if (arguments.setsValues() || arguments.exercise || arguments.map ||
        (!isStored && (options.benchFrames || !arguments.command.empty())))
        launch.figure = chosen.shown();
    else if (!isStored && isSceneNamed)
        launch.scene = chosen.shown().values.sharedScene();
    if (arguments.selection.convention)
        launch.convention = &chosen.shown().values.convention();
    if (chosen.file && !launch.figure && launch.convention == nullptr)
        launch.slidesInFile = chosen.slides;
    launch.usesUserFolders = !options.benchFrames;
    launch.strictness = arguments.strictness();
    launch.presents = options.presents;
    launch.program = arguments.program();
    if (options.follow)
        launch.follow = *options.follow == "-" ? "" : *options.follow;
    if (arguments.theme)
        launch.theme = &findTheme(*arguments.theme);
    return launch;
}

int openWindow(Arguments arguments, const WindowOptions& options, bool isSceneNamed, Platform& platform) {
    const std::optional<glm::ivec2> size = arguments.pixelSize();
    if (!isSceneNamed && !arguments.command.empty())
        throw Error("name the scene that the program answers: vectorlab SCENE -- COMMAND");
    if (options.benchFrames && *options.benchFrames < 1)
        throw Error(fmt::format("--bench: the number of frames must be at least 1, not {}", *options.benchFrames));
    if (!isSceneNamed)
        arguments.selection.scene = sceneToStartOn(arguments.selection.method).id();
    const Launch launch = launchFor(arguments, options, isSceneNamed, platform);
    return options.benchFrames ? benchWindow(launch, size, *options.benchFrames) : runWindow(launch, size);
}

} // namespace

Subcommand addWindow(CLI::App& app, Arguments& arguments) {
    const auto options = std::make_shared<WindowOptions>();
    app.add_option("SCENE", arguments.selection.scene, "A scene ('vectorlab list' names them) or a saved file")
        ->type_name("");
    addFigureOptions(app, arguments);
    addLookOptions(app, arguments);
    app.add_option("--bench", options->benchFrames, "Replay a drag for N frames and print the median frame time in ms")
        ->type_name("N");
    app.add_flag("--present", options->presents, "Start in presentation mode; with --size, in a window");
    app.add_option("--follow", options->follow, "Show the requests that a game logs, from a file or standard input")
        ->type_name("[LOGFILE]")
        ->expected(0, 1)
        ->default_str("-");
    addProgramOptions(app, arguments);
    const auto run = [&app, &arguments, options](Platform& platform) {
        return openWindow(arguments, *options, app.count("SCENE") > 0, platform);
    };
    return {.parser = &app, .run = run, .takesProgram = true};
}

} // namespace vl
