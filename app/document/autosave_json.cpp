#include "app/document/autosave_json.hpp"

#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

#include <algorithm>

namespace vl {
namespace {

std::size_t slideIndexIn(const Json& json, std::size_t slideCount) {
    const double index = numberFrom(json.value("current", Json()), "current");
    return static_cast<std::size_t>(std::clamp(index, 0.0, std::max(static_cast<double>(slideCount) - 1, 0.0)));
}

Fingerprint fingerprintFrom(const Json& json) {
    if (!json.is_array() || json.size() != 2 || !json[0].is_number_unsigned() || !json[1].is_number_unsigned())
        wrongType("saved", "two whole numbers", json);
    return {json[0].get<std::uint64_t>(), json[1].get<std::uint64_t>()};
}

/// In versions 1 and 2, `saved` is a whole copy of the saved slides, and `shelf` holds each scene as it was last left.
/// A lone figure that was never saved, and has no notes, is written as a document of one slide.
Autosave fromVersion1Or2(const Json& json, int version, Slides& sandboxFigures) {
    const auto slidesIn = [&](const char* key) { return slidesFrom(json.value(key, Json()), version); };
    Slides slides = slidesIn("slides");
    if (slides.empty())
        throw Error("it has no slides");
    const Slides saved = slidesIn("saved");
    // The migration may have added slides before the current one.
    const Json& written = json["slides"];
    const auto before = static_cast<std::ptrdiff_t>(slideIndexIn(json, written.size()));
    const std::size_t current = slidesFrom(Json::array_t(written.begin(), written.begin() + before), version).size();
    const auto file = textIn(json, "file");

    for (const Slide& figure : slidesIn("shelf")) {
        const auto hasItsValues = [&](const Slide& slide) { return slide.values == figure.values; };
        // The shelf's entry for the scene on screen is out of date, and one that was saved needs no second home.
        if (figure.values.scene() != slides[current].values.scene() && std::ranges::none_of(saved, hasItsValues))
            sandboxFigures.push_back(figure.withoutNotes());
    }
    if (!file && saved.empty() && slides.size() == 1 && slides.front().notes == Notes()) {
        Slide& figure = sandboxFigures.emplace_back(slides.front());
        figure.cameraIsFitted = switchFrom(json.value("fitted", Json()), "fitted");
        return {Document(), {.sandboxScene = figure.values.scene().id()}};
    }
    return {Document(slides, {.file = file, .saved = Document(saved).fingerprint()}),
            {.slideIndex = current, .editsSlides = saved.empty()}};
}

} // namespace

std::string autosaveText(const Document& document, const Bookmark& bookmark) {
    const Origin& origin = document.origin();
    Json json{{"version", formatVersion},        {"file", origin.file ? Json(origin.file->string()) : Json()},
              {"lesson", origin.lesson},         {"saved", {origin.saved.whole, origin.saved.withoutViews}},
              {"current", bookmark.slideIndex},  {"editing", bookmark.editsSlides},
              {"sandbox", bookmark.sandboxScene}};
    if (bookmark.changedCopy)
        json["copy"] = slideJson(*bookmark.changedCopy);
    // The slides are already text, so they are put in before the closing brace.
    std::string text = oneLine(json);
    return text.insert(text.size() - 1, ",\"slides\":" + document.slidesAsJson());
}

Autosave readAutosave(std::string_view text, Slides& sandboxFigures) {
    const Json json = parseJson(text);
    const int version = checkVersion(json);
    if (version <= 2)
        return fromVersion1Or2(json, version, sandboxFigures);

    Autosave autosave{Document(slidesFrom(json.value("slides", Json()), version),
                               {.file = textIn(json, "file"),
                                .lesson = textIn(json, "lesson").value_or(""),
                                .saved = fingerprintFrom(json.value("saved", Json()))}),
                      {}};
    autosave.bookmark = {.slideIndex = slideIndexIn(json, autosave.document.size()),
                         .editsSlides = switchFrom(json.value("editing", Json()), "editing"),
                         .sandboxScene = textIn(json, "sandbox").value_or("")};
    if (json.contains("copy"))
        autosave.bookmark.changedCopy = slideFrom(json["copy"]);
    return autosave;
}

} // namespace vl
