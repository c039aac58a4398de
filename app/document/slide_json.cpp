#include "app/document/slide_json.hpp"

#include "app/document/document_file.hpp"
#include "app/document/migration.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace vl {
namespace {

/// A terminal would obey these, so no title or caption holds one. Tabs and line breaks are ordinary text.
bool isControlCharacter(char byte) {
    return (static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t') || byte == '\x7F';
}

const std::string& checkedText(const std::string& text, std::string_view name) {
    if (text.size() > Notes::longestText)
        throw Error(fmt::format("{}: it is over {} bytes long, at {}", name, Notes::longestText, text.size()));
    if (const auto found = std::ranges::find_if(text, isControlCharacter); found != text.end())
        throw Error(fmt::format("{}: it holds the control character U+{:04X}", name, static_cast<int>(*found)));
    if (!utf8::is_valid(text.begin(), text.end()))
        throw Error(fmt::format("{}: it is not valid UTF-8", name));
    return text;
}

void addNotes(const Slide& slide, Json& json) {
    const Notes& notes = slide.notes;
    for (const auto& [key, text] : {std::pair{"title", &notes.title}, {"caption", &notes.caption}})
        if (!text->empty())
            json[key] = checkedText(*text, key);
    if (notes.step != 0)
        json["step"] = notes.step == Notes::everyStep     ? Json("all")
                       : notes.step == Notes::upToMistake ? Json("trap")
                                                          : Json(notes.step);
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
    std::string text = textIn(json, key).value_or("");
    std::erase_if(text, isControlCharacter);
    return checkedText(text, key);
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
        slide.values = randomFigure(exercise, slide.values);
}

void readNotes(const Json& json, Slide& slide) {
    Notes& notes = slide.notes;
    notes.title = wordsIn(json, "title");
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
        notes.step = Notes::upToMistake;
    } else if (step.is_string() && step.get<std::string>().find_first_of("0123456789") == std::string::npos) {
        wrongType("step", R"(a number, "all" or "trap")", step);
    } else {
        notes.step = countFrom(step, "step");
    }
}

} // namespace

Json slideJson(const Slide& slide) {
    const Camera& camera = slide.camera;
    Json json = requestJson(slide.values);
    Json& view = json["camera"];
    if (!slide.cameraIsFitted)
        view = {{"focus", {camera.focus().x, camera.focus().y, camera.focus().z}}, {"distance", camera.distance()}};
    view.update({{"yaw", camera.yaw()}, {"pitch", camera.pitch()}, {"orthographic", camera.orthographic()}});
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

    // A camera that gives only a direction is fitted to the figure.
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

} // namespace vl
