#include "app/cli/command_line.hpp"

#include "app/cli/output.hpp"
#include "app/cli/subcommand.hpp"
#include "app/platform/desktop/desktop_platform.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <csignal>
#include <iostream>
#include <sstream>

namespace vl {
namespace {

Error usageError(const CLI::App& app, const CLI::ParseError& failure, const Subcommand& chosen) {
    const CLI::App& parser = *chosen.parser;
    const bool isNamed = &parser != &app;
    if (isNamed && chosen.takesProgram && parser.remaining_size() > 0 && !parser.remaining().front().starts_with('-'))
        return Error{
            fmt::format("{} was not expected; a program's command goes after --", quote(parser.remaining().front()))};
    return Error{fmt::format("{}; see 'vectorlab {}--help'", failure.what(), isNamed ? parser.get_name() + " " : "")};
}

int parseAndRun(int count, char** words) {
    Arguments arguments;
    CLI::App app("VectorLab: drag points, planes and orientations, and watch 3D game math follow.\n"
                 "With no subcommand it opens the window.",
                 "vectorlab");
    app.set_version_flag("--version", "vectorlab " VECTORLAB_VERSION);
    app.require_subcommand(0, 1);
    const std::array subcommands{addList(app),
                                 addEval(app, arguments),
                                 addRender(app, arguments),
                                 addCheck(app, arguments),
                                 addStarter(app, arguments),
                                 addLogLine(app, arguments)};
    // The window comes last, so that the subcommands do not inherit the footer of its help.
    const Subcommand window = addWindow(app, arguments);
    const auto chosen = [&]() -> const Subcommand& {
        const auto found =
            std::ranges::find_if(subcommands, [](const Subcommand& each) { return each.parser->parsed(); });
        return found != subcommands.end() ? *found : window;
    };

    // The words after -- are the user's own command, and are not parsed.
    char** const dashes = std::find(words, words + count, std::string_view("--"));
    arguments.command.assign(std::min(dashes + 1, words + count), words + count);
    try {
        app.parse(static_cast<int>(dashes - words), words);
    } catch (const CLI::Success& helpOrVersion) {
        std::ostringstream text;
        const int status = app.exit(helpOrVersion, text);
        printText(text.str());
        return status;
    } catch (const CLI::ParseError& failure) {
        throw usageError(app, failure, chosen());
    }
    if (dashes != words + count && (arguments.command.empty() || !chosen().takesProgram))
        throw Error("-- goes before your own program's command, with 'check' or with the window");
    DesktopPlatform platform;
    return chosen().run(platform);
}

/// Makes a closed pipe or a file-size limit an error that can be reported, and not the end of the program.
void ignoreWriteSignals() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

} // namespace

int runCommandLine(int count, char** words) {
    std::ios::sync_with_stdio(false);
    ignoreWriteSignals();
    try {
        const int status = parseAndRun(count, words);
        flushOutput();
        return status;
    } catch (const std::bad_alloc&) {
        std::cerr << "vectorlab: there is not enough memory for that\n";
    } catch (const std::exception& failure) {
        std::cerr << "vectorlab: " << failure.what() << '\n';
    }
    return 2;
}

} // namespace vl
