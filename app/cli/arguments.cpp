#include "app/cli/arguments.hpp"

#include "app/document/lessons.hpp"
#include "app/render/image.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

#include <charconv>

namespace vl {
namespace {

/// A scene's name wins over a file of the same name. A word that names neither is taken to be a misspelt scene.
bool namesFile(const std::string& word, FileSystem& files) {
    const auto& scenes = allScenes();
    return std::none_of(scenes.begin(), scenes.end(), [&](const SceneRef& scene) { return scene->id() == word; }) &&
           (word.find_first_of("./\\") != std::string::npos || word.starts_with(lessonPrefix) || files.info(word));
}

ChosenSlides storedSlides(const std::string& name, FileSystem& files) {
    ChosenSlides chosen;
    if (name.starts_with(lessonPrefix)) {
        chosen.lesson = &findLesson(name.substr(lessonPrefix.size()));
        chosen.slides = chosen.lesson->slides();
    } else {
        chosen.slides = loadSlides(files, name);
        chosen.file = files.absolute(name);
    }
    return chosen;
}

/// Applies --slide, --convention, --preset and --method to the slides of a file or a lesson.
void applySelection(const Arguments& arguments, ChosenSlides& chosen) {
    const Selection& selection = arguments.selection;
    const int number = arguments.slide.value_or(1);
    if (number < 1 || static_cast<std::size_t>(number) > chosen.slides.size())
        throw Error(fmt::format("--slide: the file's slides are 1 to {}, not {}", chosen.slides.size(), number));
    chosen.current = static_cast<std::size_t>(number - 1);
    if (selection.convention)
        for (Slide& slide : chosen.slides)
            slide = slide.convertedTo(findConvention(*selection.convention));

    Slide& shown = chosen.slides[chosen.current];
    const SceneRef scene = shown.values.sharedScene();
    if (selection.preset) {
        const Notes notes = shown.notes;
        shown = Slide(Values(*scene, shown.values.convention(), &scene->findPreset(*selection.preset)));
        shown.notes = notes;
    }
    if (selection.method)
        shown.values.compareWith(scene->findMethod(*selection.method));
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
        slide.values = randomFigure(exercise, slide.values);
}

void applyAssignments(const std::vector<std::string>& assignments, Values& values) {
    for (const std::string_view assignment : assignments) {
        const auto equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw Error(fmt::format("--set: {} is not NAME=VALUE; the names are {}", quote(assignment),
                                    listed(namesOf(values.scene().inputs()))));
        setNamedFromText(values, assignment.substr(0, equals), assignment.substr(equals + 1));
    }
}

void requireSolvable(const Exercise& exercise, std::string_view name, const Values& values) {
    if (exercise.kind == Exercise::Kind::Break && values.method() && values.method()->kind == MethodKind::Robust)
        throw Error("--exercise: no input is known that breaks robust; choose another --method");
    if (!isOpen(exercise, values))
        throw Error(fmt::format("--exercise: there is nothing to do for {} in this figure; start from another --preset",
                                quote(name)));
}

} // namespace

std::string ChosenSlides::title() const {
    if (!slides.front().notes.title.empty())
        return slides.front().titleOnOneLine();
    return file ? file->stem().string() : shown().values.scene().about().title;
}

std::optional<Program> Arguments::program() const {
    if (!(timeout >= 0.01 && timeout <= 86400))
        throw Error(fmt::format("--timeout: must be from 0.01 to 86400 seconds, not {}", timeout));
    const std::chrono::milliseconds limit(std::lround(1000 * timeout));
    return command.empty() ? std::nullopt : std::optional(Program{command, limit});
}

std::optional<glm::ivec2> Arguments::pixelSize() const {
    if (!size)
        return std::nullopt;
    const std::string_view text = *size;
    const auto side = [](std::string_view digits) {
        int pixels = 0;
        const char* end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, pixels).ptr == end ? pixels : 0;
    };
    const auto by = text.find_first_of("xX");
    const glm::ivec2 sides =
        by == std::string_view::npos ? glm::ivec2(0) : glm::ivec2(side(text.substr(0, by)), side(text.substr(by + 1)));
    if (std::min(sides.x, sides.y) < 1 || std::max(sides.x, sides.y) > largestImageSide)
        throw Error(fmt::format("--size: {} is not WxH with each side from 1 to {}, such as 1280x720", quote(text),
                                largestImageSide));
    return sides;
}

ChosenSlides Arguments::slides(FileSystem& files) const {
    const bool isStored = namesFile(selection.scene, files);
    if (slide && !isStored)
        throw Error("--slide goes with a file, not with a scene's name");
    ChosenSlides chosen = isStored ? storedSlides(selection.scene, files) : ChosenSlides{{Slide(valuesFor(selection))}};
    if (isStored)
        applySelection(*this, chosen);
    Slide& shown = chosen.slides[chosen.current];
    Values& values = shown.values;
    if (exercise)
        setExercise(*this, shown);
    applyAssignments(assignments, values);
    if (exercise)
        requireSolvable(*shown.notes.exercise, *exercise, values);
    if (map) {
        if (values.method() == nullptr && command.empty())
            throw Error("--map needs a --method whose failures it can paint");
        shown.map = findSweep(values, *map);
        shown.camera = shown.cameraIsFitted ? facing(*shown.map, values, shown.camera) : shown.camera;
    }
    return chosen;
}

} // namespace vl
