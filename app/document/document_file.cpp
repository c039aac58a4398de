#include "app/document/document_file.hpp"

#include "app/document/migration.hpp"
#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

bool hasDocumentExtension(const Path& path) {
    const std::string extension = lowerCase(path.extension().string());
    return extension == documentExtension || extension == ".json";
}

bool looksLikeDocument(std::string_view text) {
    return text.find("\"scene\"") != std::string_view::npos;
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

Slides loadSlides(FileSystem& files, const Path& path) {
    const std::string text = files.read(path, largestFile);
    try {
        return readDocument(text);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot open '{}': {}", path.string(), error.what()));
    }
}

std::string documentText(const Slides& slides) {
    Json document{{"version", formatVersion}, {"slides", Json::array()}};
    for (const Slide& slide : slides)
        document["slides"].push_back(slideJson(slide));
    return readable(document);
}

std::string checkedDocumentText(const Slides& slides) {
    std::string text = documentText(slides);
    if (text.size() > largestFile)
        throw Error(fmt::format("it would be over {} MiB, and could not be opened again", largestFile >> 20U));
    readDocument(text);
    return text;
}

void saveSlides(FileSystem& files, const Slides& slides, const Path& path) {
    std::string text;
    try {
        text = checkedDocumentText(slides);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot write '{}': {}", path.string(), error.what()));
    }
    files.write(path, text, Durability::PowerCut);
}

std::string slideLine(const Slide& slide) {
    return oneLine(slideJson(slide));
}

} // namespace vl
