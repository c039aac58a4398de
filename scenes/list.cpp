#include "scenes/list.hpp"

#include "scenes/kit/error.hpp"

#include <iterator>
#include <sstream>

namespace vl {

const Scene& findScene(std::string_view id) {
    static const auto ids = [] {
        std::vector<std::string_view> all;
        for (const SceneRef& scene : allScenes())
            all.push_back(scene->id());
        return all;
    }();
    return *allScenes()[indexOfName(ids, id, "scene")];
}

namespace {

std::string detailsOf(const Scene& scene) {
    std::vector<std::string_view> details{scene.about().question, scene.about().notes};
    for (const Preset& preset : scene.presets())
        details.insert(details.end(), {preset.name, preset.caption});
    for (const ResultSpec& result : scene.results())
        details.push_back(result.name);
    for (const Convention& convention : conventions())
        if (const EngineCall* engineCall = scene.engineCall(convention))
            details.push_back(engineCall->call);
    return listed(details);
}

} // namespace

std::vector<SceneRef> scenesMatching(std::string_view words) {
    const auto plainly = [](std::string_view text) { return lowerCase(replaced(replaced(text, "-", " "), "_", " ")); };
    std::vector<SceneRef> found;
    for (const bool looksDeeper : {false, true}) {
        for (const SceneRef& scene : allScenes()) {
            const About& about = scene->about();
            std::string text = listed({about.id, about.title, about.topic, replaced(about.id, "-", "")});
            if (looksDeeper)
                text += " " + detailsOf(*scene);
            text = plainly(text);
            std::istringstream wanted(plainly(words));
            if (std::all_of(std::istream_iterator<std::string>(wanted), {},
                            [&](const std::string& word) { return text.find(word) != std::string::npos; }))
                found.push_back(scene);
        }
        if (!found.empty())
            break;
    }
    return found;
}

} // namespace vl
