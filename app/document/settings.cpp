#include "app/document/settings.hpp"

#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

namespace vl {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostRecent = 10;

} // namespace

Settings Settings::read(std::string_view text) {
    const Json json = parseJson(text);
    checkVersion(json);
    Settings settings;
    settings.theme = textIn(json, "theme").value_or(settings.theme);
    settings.convention = findConvention(textIn(json, "convention").value_or(settings.convention)).name;
    settings.notation.angles = static_cast<AngleUnit>(
        indexOfName({"degrees", "radians"}, textIn(json, "angles").value_or("degrees"), "angle unit"));
    const double decimals = numberFrom(json.value("decimals", Json(settings.notation.decimals)), "decimals");
    settings.notation.decimals = static_cast<int>(std::clamp<double>(decimals, 1, Notation::mostDecimals));
    for (const auto& [key, zoom] : {std::pair{"zoom", &settings.zoom}, {"presenting_zoom", &settings.presentingZoom}})
        *zoom = std::clamp(numberFrom(json.value(key, Json(1)), key), leastZoom, mostZoom);
    for (const Json& path : json.value("recent", Json::array()))
        if (path.is_string() && settings.recent.size() < mostRecent)
            settings.recent.emplace_back(path.get<std::string>());
    return settings;
}

std::string Settings::text() const {
    Json paths = Json::array();
    for (const fs::path& path : recent)
        paths.push_back(path.string());
    return readable({{"version", formatVersion},
                     {"zoom", zoom},
                     {"presenting_zoom", presentingZoom},
                     {"theme", theme},
                     {"convention", convention},
                     {"angles", notation.angles == AngleUnit::Degrees ? "degrees" : "radians"},
                     {"decimals", notation.decimals},
                     {"recent", paths}});
}

void Settings::addRecent(const fs::path& path) {
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    recent.resize(std::min(recent.size(), mostRecent));
}

void Settings::takeChanges(const Settings& before, const Settings& after) {
    const auto take = [](auto& into, const auto& was, const auto& now) {
        if (was != now)
            into = now;
    };
    take(theme, before.theme, after.theme);
    take(zoom, before.zoom, after.zoom);
    take(presentingZoom, before.presentingZoom, after.presentingZoom);
    take(convention, before.convention, after.convention);
    take(notation.angles, before.notation.angles, after.notation.angles);
    take(notation.decimals, before.notation.decimals, after.notation.decimals);
    if (after.recent != before.recent && !after.recent.empty())
        addRecent(after.recent.front());
}

} // namespace vl
