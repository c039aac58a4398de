#include "app/document/document.hpp"

#include "app/check/comparison_figure.hpp"
#include "app/document/migration.hpp"
#include "app/document/slide_json.hpp"
#include "app/platform/files.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

bool isPlain(const Slide& slide) {
    return slide.notes == Notes() && !slide.map;
}

void addNotes(const Slide& slide, Json& json) {
    const Notes& notes = slide.notes;
    for (const auto& [key, text] : {std::pair{"title", &notes.title}, {"caption", &notes.caption}})
        if (!text->empty())
            json[key] = *text;
    if (notes.step != 0)
        json["step"] = notes.step == Notes::everyStep ? Json("all") : Json(notes.step);
    if (notes.hidesResults)
        json["hide_results"] = true;
    if (const auto& exercise = notes.exercise) {
        json["exercise"][exercise->kind == Exercise::Kind::Predict ? "predict" : "goal"] =
            wordOf(*exercise, slide.values.scene());
        if (exercise->seed != 0)
            json["exercise"]["seed"] = exercise->seed;
    }
    if (slide.map)
        json["map"] = wordOf(*slide.map, slide.values);
}

std::uint32_t countFrom(const Json& json, std::string_view name) {
    const double number = numberFrom(json, name);
    if (!(number >= 0 && number <= 4e9 && number == std::floor(number)))
        wrongType(name, "a whole number from 0 to 4e9", json);
    return static_cast<std::uint32_t>(number);
}

std::string wordsIn(const Json& json, const char* key) {
    const auto found = json.find(key);
    if (found != json.end() && !found->is_string() && !found->is_null())
        wrongType(key, "text in quotes", *found);
    std::string text = printable(textIn(json, key).value_or(""));
    if (text.size() > Notes::longestCaption)
        throw Error(fmt::format("{}: it is over {} bytes long", key, Notes::longestCaption));
    return text;
}

void readExercise(const Json& json, bool hasOwnInputs, Slide& slide) {
    checkFields(json, {"predict", "goal", "seed"}, "exercise");
    const auto result = textIn(json, "predict");
    const auto goal = textIn(json, "goal");
    if (result.has_value() == goal.has_value())
        throw Error(R"(exercise: give either "predict" or "goal")");
    Exercise& exercise = slide.notes.exercise.emplace(result ? predictionOf(slide.values.scene(), *result)
                                                             : goalOf(slide.values.scene(), *goal));
    exercise.seed = countFrom(json.value("seed", Json(0)), "seed");
    if (exercise.seed != 0 && !hasOwnInputs)
        slide.values = freshFigure(exercise, slide.values);
}

void readNotes(const Json& json, Slide& slide) {
    Notes& notes = slide.notes;
    notes.title = replaced(wordsIn(json, "title"), "\n", " ");
    notes.caption = wordsIn(json, "caption");
    notes.hidesResults = switchFrom(json.value("hide_results", Json(false)), "hide_results");
    if (const auto exercise = json.find("exercise"); exercise != json.end())
        readExercise(*exercise, json.contains("inputs"), slide);
    if (const auto map = textIn(json, "map"))
        slide.map = findSweep(slide.values, *map);

    const Json step = json.value("step", Json(0));
    if (step == "all") {
        notes.step = Notes::everyStep;
    } else if (step == "trap") {
        const auto trap = ComparedFigure(slide.values).figure.trapStep();
        notes.step = trap ? *trap + 1 : Notes::everyStep;
    } else if (step.is_string() && step.get<std::string>().find_first_of("0123456789") == std::string::npos) {
        wrongType("step", R"(a number, "all" or "trap")", step);
    } else {
        notes.step = countFrom(step, "step");
    }
}

Json slideJson(const Slide& slide) {
    const Camera& camera = slide.camera;
    Json json = requestJson(slide.values);
    json["camera"] = {{"focus", {camera.focus().x, camera.focus().y, camera.focus().z}},
                      {"distance", camera.distance()},
                      {"yaw", camera.yaw()},
                      {"pitch", camera.pitch()},
                      {"orthographic", camera.orthographic()}};
    if (isPlain(slide))
        return json;
    // A lesson is shown on screens of every shape.
    if (slide.cameraIsFitted)
        json["camera"]["fitted"] = true;
    addNotes(slide, json);
    return json;
}

Slide slideFrom(const Json& json) {
    Slide slide(valuesFrom(json));
    readNotes(json, slide);
    const auto camera = json.find("camera");
    if (camera == json.end())
        return slide;
    checkFields(*camera, {"focus", "distance", "yaw", "pitch", "orthographic", "fitted"}, "camera");
    const auto angle = [&](const char* name, double usual) {
        return numberFrom(camera->value(name, Json(usual)), name);
    };
    slide.camera.turnTo(angle("yaw", slide.camera.yaw()), angle("pitch", slide.camera.pitch()));
    slide.camera.setOrthographic(switchFrom(camera->value("orthographic", Json(false)), "orthographic"));

    // A hand-written camera may give only a direction, and is then fitted to the figure.
    slide.cameraIsFitted = !camera->contains("focus") && !camera->contains("distance");
    if (slide.cameraIsFitted)
        return slide;
    const double distance = numberFrom(camera->value("distance", Json()), "distance");
    if (distance <= 0)
        throw Error(fmt::format("distance: must be greater than 0, not {}", distance));
    slide.camera.moveTo(vectorFrom(camera->value("focus", Json()), "focus"), distance);
    slide.cameraIsFitted = switchFrom(camera->value("fitted", Json(false)), "fitted");
    return slide;
}

} // namespace

Slide::Slide(Values start) : values(std::move(start)), camera(values.viewpoint().yaw, values.viewpoint().pitch) {}

std::string Slide::captionOrTask() const {
    return notes.caption.empty() && notes.exercise ? taskOf(*notes.exercise, values) : notes.caption;
}

Slide Slide::convertedTo(const Convention& convention) const {
    Slide other = *this;
    if (&convention == &values.convention())
        return other;
    other.values = values.convertedTo(convention);
    if (map)
        other.map = converted(*map, values.convention(), convention);
    other.camera.moveTo(values.convention().world.onto(convention.world) * camera.focus(), camera.distance());
    return other;
}

bool sameContent(const Slides& a, const Slides& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Slide& x, const Slide& y) { return x.hasContentOf(y); });
}

int checkVersion(const Json& file) {
    const Json version = file.is_object() ? file.value("version", Json()) : Json();
    if (version.is_number() && version.get<double>() > formatVersion)
        throw Error(fmt::format("it is from a newer VectorLab: its format is version {}, and this one reads up to {}",
                                version.dump(), formatVersion));
    for (int known = 1; known <= formatVersion; ++known)
        if (version == known)
            return known;
    wrongType("version", fmt::format("a whole number from 1 to {}", formatVersion), version);
}

Json slidesJson(const Slides& slides) {
    Json list = Json::array();
    for (const Slide& slide : slides)
        list.push_back(slideJson(slide));
    return list;
}

Slides slidesFrom(const Json& list, int version) {
    if (!list.is_array())
        wrongType("slides", "a list", list);
    if (list.size() > mostSlides)
        throw Error(fmt::format("it has {} slides, and a document may have {}", list.size(), mostSlides));
    Slides slides;
    for (std::size_t i = 0; i < list.size(); ++i) {
        try {
            for (const Json& item : version < 3 ? migrateSlide(list[i]) : std::vector<Json>(1, list[i]))
                slides.push_back(slideFrom(item));
        } catch (const Error& error) {
            throw Error(fmt::format("slide {}: {}", i + 1, error.what()));
        }
    }
    if (slides.size() > mostSlides)
        throw Error(
            fmt::format("it has {} slides once upgraded, and a document may have {}", slides.size(), mostSlides));
    return slides;
}

Slides readDocument(std::string_view text) {
    const Json json = parseJson(text);
    if (!json.contains("version") && !json.contains("slides")) {
        Slides slides;
        for (const Json& request : migrateRequest(json))
            slides.push_back(slideFrom(request));
        return slides;
    }
    const int version = checkVersion(json);
    checkFields(json, {"version", "slides"}, "document");
    Slides slides = slidesFrom(json.value("slides", Json()), version);
    if (slides.empty())
        throw Error("the document has no slides");
    return slides;
}

Slides loadDocument(const std::filesystem::path& path) {
    const std::string text = readFile(path);
    try {
        return readDocument(text);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot open '{}': {}", path.string(), error.what()));
    }
}

std::string documentText(const Slides& slides) {
    return readable({{"version", formatVersion}, {"slides", slidesJson(slides)}});
}

void saveDocument(const Slides& slides, const std::filesystem::path& path) {
    const std::string text = documentText(slides);
    if (text.size() > largestFile)
        throw Error(fmt::format("cannot write '{}': it would be over {} MiB, and could not be opened again",
                                path.string(), largestFile >> 20U));
    replaceFile(path, text);
}

std::string slideLine(const Slide& slide) {
    return oneLine(slideJson(slide));
}

bool looksLikeDocument(std::string_view text) {
    return text.find("\"scene\"") != std::string_view::npos;
}

} // namespace vl
