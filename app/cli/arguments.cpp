#include "app/cli/arguments.hpp"

#include "app/document/lessons.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// A scene's name wins over a file of the same name, and a word that is neither is taken for a misspelt scene.
bool namesFile(const std::string& word) {
    const auto& scenes = allScenes();
    std::error_code ignored;
    return std::none_of(scenes.begin(), scenes.end(), [&](const SceneRef& scene) { return scene->id() == word; }) &&
           (word.find_first_of("./\\") != std::string::npos || word.starts_with(lessonPrefix) ||
            std::filesystem::exists(word, ignored));
}

Work fileWork(const Arguments& arguments) {
    const Selection& selection = arguments.selection;
    Workspace workspace(selection.scene.starts_with(lessonPrefix)
                            ? findLesson(selection.scene.substr(lessonPrefix.size())).work()
                            : workOnFile(selection.scene));
    const std::size_t count = workspace.work().slides.size();
    if (const int slide = arguments.slide.value_or(1); slide < 1 || static_cast<std::size_t>(slide) > count)
        throw Error(fmt::format("--slide: the file's slides are 1 to {}, not {}", count, slide));
    workspace.goToSlide(static_cast<std::size_t>(arguments.slide.value_or(1) - 1));
    if (selection.convention)
        workspace.setConvention(findConvention(*selection.convention));
    if (selection.preset) {
        const Notes notes = workspace.slide().notes;
        workspace.slide() = Slide(Values(workspace.scene(), workspace.values().convention(),
                                         &workspace.scene().findPreset(*selection.preset)));
        workspace.slide().notes = notes;
    }
    if (selection.method)
        workspace.slide().values.compareWith(workspace.scene().findMethod(*selection.method));
    return workspace.work();
}

void setExercise(const Arguments& arguments, Slide& slide) {
    const Scene& scene = slide.values.scene();
    Exercise& exercise = slide.notes.exercise.emplace(findExercise(scene, *arguments.exercise));
    // The task takes the place of a caption that was written for something else.
    slide.notes.caption.clear();
    if (exercise.kind == Exercise::Kind::Break && slide.values.method() == nullptr)
        slide.values.compareWith(scene.methods().front());
    exercise.seed = arguments.seed.value_or(0);
    if (exercise.seed != 0)
        slide.values = freshFigure(exercise, slide.values);
}

} // namespace

std::optional<Program> Arguments::program() const {
    if (!(timeout >= 0.01 && timeout <= 86400))
        throw Error(fmt::format("--timeout: must be from 0.01 to 86400 seconds, not {}", timeout));
    const std::chrono::milliseconds limit(std::lround(1000 * timeout));
    return command.empty() ? std::nullopt : std::optional(Program{command, limit});
}

Work Arguments::work() const {
    const bool isFile = namesFile(selection.scene);
    if (slide && !isFile)
        throw Error("--slide goes with a file, not with a scene's name");
    Work made = isFile ? fileWork(*this) : Work{{Slide(valuesFor(selection))}};
    Slide& shown = made.slides[made.current];
    if (exercise)
        setExercise(*this, shown);
    Values& values = shown.values;
    for (const std::string_view assignment : assignments) {
        const auto equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw Error(fmt::format("--set: {} is not NAME=VALUE; the names are {}", quote(assignment),
                                    listed(namesOf(values.scene().inputs()))));
        setNamedFromText(values, assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    if (const auto& set = shown.notes.exercise; exercise && set) {
        if (set->kind == Exercise::Kind::Break && values.method() && values.method()->kind == MethodKind::Robust)
            throw Error("--exercise: no input is known that breaks robust; choose another --method");
        if (!isOpen(*set, values))
            throw Error(
                fmt::format("--exercise: there is nothing to do for {} in this figure; start from another --preset",
                            quote(*exercise)));
    }
    if (map) {
        if (values.method() == nullptr && command.empty())
            throw Error("--map needs a --method whose failures it can paint");
        shown.map = findSweep(values, *map);
        shown.camera = shown.cameraIsFitted ? facing(*shown.map, values, shown.camera) : shown.camera;
    }
    return made;
}

} // namespace vl
