// `vectorlab render`
#include "app/cli/progress_bar.hpp"
#include "app/cli/subcommand.hpp"
#include "app/export/export.hpp"
#include "app/render/offscreen_context.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

struct RenderOptions {
    std::string output;
    bool hasSteps = false;
    bool isTransparent = false;
    MovieOptions movie;
};

int runRender(const Arguments& arguments, const RenderOptions& options, Platform& platform) {
    const glm::ivec2 size = arguments.pixelSize().value_or(StillOptions().size);
    const ChosenSlides chosen = arguments.slides(platform.files());
    if (const double seconds = options.movie.seconds.value_or(1); !(seconds > 0 && seconds <= 600))
        throw Error(fmt::format("--seconds: must be above 0 and at most 600, not {}", seconds));
    const Export job{.slides = chosen.slides,
                     .current = chosen.current,
                     .title = chosen.title(),
                     .path = options.output,
                     .still = {.size = size,
                               .theme = &findTheme(arguments.theme.value_or("light")),
                               .strictness = arguments.strictness(),
                               .hasSteps = options.hasSteps,
                               .isTransparent = options.isTransparent},
                     .movie = options.movie};
    std::optional<OffscreenContext> context;
    if (job.needsOpenGl())
        context.emplace();
    ProgressBar bar;
    ExportTask task(job, platform);
    task.finish(platform.threads(), [&] { bar.show(task.progress()); });
    return 0;
}

} // namespace

Subcommand addRender(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("render", "Export a figure as PNG, SVG, GIF or MP4, or a lesson as HTML");
    const auto options = std::make_shared<RenderOptions>();
    addSceneArgument(command, arguments, "The scene or file to draw");
    addFigureOptions(command, arguments);
    addLookOptions(command, arguments);
    command.add_option("-o,--output", options->output, "The file to write; its extension is the format")
        ->type_name("FILE")
        ->required();
    command.add_flag("--steps", options->hasSteps, "Put the steps beside the figure");
    command.add_flag("--transparent", options->isTransparent, "Leave out the background of a PNG or SVG");
    command.add_flag("--orbit", options->movie.orbits, "Film an orbit, and not the scene's own motion");
    command.add_option("--seconds", options->movie.seconds, "The length of a GIF or MP4")->type_name("S");
    command.add_option("--fps", options->movie.framesPerSecond, "Its frames a second (25)")
        ->type_name("N")
        ->check(CLI::Range(1, 120).description(""));
    return {&command, [&arguments, options](Platform& platform) { return runRender(arguments, *options, platform); }};
}

} // namespace vl
