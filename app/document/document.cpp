#include "app/document/document.hpp"

#include "app/document/files.hpp"
#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

Json slideJson(const Slide& slide) {
    const Camera& camera = slide.camera;
    Json json = requestJson(slide.values);
    json["camera"] = {{"focus", {camera.focus().x, camera.focus().y, camera.focus().z}},
                      {"distance", camera.distance()},
                      {"yaw", camera.yaw()},
                      {"pitch", camera.pitch()},
                      {"orthographic", camera.orthographic()}};
    return json;
}

Slide slideFrom(const Json& json) {
    Slide slide(valuesFrom(json));
    const auto camera = json.find("camera");
    if (camera == json.end())
        return slide;
    checkFields(*camera, {"focus", "distance", "yaw", "pitch", "orthographic"}, "camera");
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
    return slide;
}

} // namespace

Slide::Slide(Values start) : values(std::move(start)), camera(values.viewpoint().yaw, values.viewpoint().pitch) {}

Slide Slide::convertedTo(const Convention& convention) const {
    Slide other = *this;
    if (&convention == &values.convention())
        return other;
    other.values = values.convertedTo(convention);
    other.camera.moveTo(values.convention().world.onto(convention.world) * camera.focus(), camera.distance());
    return other;
}

bool sameValues(const Slides& a, const Slides& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Slide& x, const Slide& y) { return x.values == y.values; });
}

void checkVersion(const Json& file) {
    const Json version = file.is_object() ? file.value("version", Json()) : Json();
    if (version.is_number() && version.get<double>() > formatVersion)
        throw Error(fmt::format("it is from a newer VectorLab: its format is version {}, and this one reads up to {}",
                                version.dump(), formatVersion));
    if (version != formatVersion)
        wrongType("version", std::to_string(formatVersion), version);
}

Json slidesJson(const Slides& slides) {
    Json list = Json::array();
    for (const Slide& slide : slides)
        list.push_back(slideJson(slide));
    return list;
}

Slides slidesFrom(const Json& list) {
    if (!list.is_array())
        wrongType("slides", "a list", list);
    Slides slides;
    for (const Json& item : list) {
        try {
            slides.push_back(slideFrom(item));
        } catch (const Error& error) {
            throw Error(fmt::format("slide {}: {}", slides.size() + 1, error.what()));
        }
    }
    return slides;
}

Slides readDocument(std::string_view text) {
    const Json json = parseJson(text);
    if (!json.contains("version") && !json.contains("slides"))
        return {slideFrom(json)};
    checkVersion(json);
    checkFields(json, {"version", "slides"}, "document");
    Slides slides = slidesFrom(json.value("slides", Json()));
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
    replaceFile(path, documentText(slides));
}

std::string slideLine(const Slide& slide) {
    return oneLine(slideJson(slide));
}

bool looksLikeDocument(std::string_view text) {
    return text.find("\"scene\"") != std::string_view::npos;
}

} // namespace vl
