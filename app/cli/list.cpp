// `vectorlab list`
#include "scenes/list.hpp"
#include "app/check/answer_json.hpp"
#include "app/cli/output.hpp"
#include "app/cli/subcommand.hpp"
#include "app/document/lessons.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

void printScenesAndLessons() {
    for (const SceneRef& scene : allScenes())
        printLine(fmt::format("{:<18}{}\n  inputs:  {}\n  presets: {}\n  methods: {}", scene->id(),
                              scene->about().question, listed(namesOf(scene->inputs())),
                              listed(namesOf(scene->presets())), listed(scene->methodNames())));
    printLine("");
    for (const Lesson& lesson : lessons())
        printLine(fmt::format("{:<18}{}", fmt::format("{}{}", lessonPrefix, lesson.name), lesson.title));
}

} // namespace

Subcommand addList(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("list", "List the scenes, with their inputs, presets and methods");
    const auto json = std::make_shared<bool>();
    command.add_flag("--json", *json, "Print JSON");
    return {&command, [json](Platform&) {
                if (*json)
                    printLine(sceneListJson());
                else
                    printScenesAndLessons();
                return 0;
            }};
}

} // namespace vl
