#include "scenes/list.hpp"

#include "scenes/kit/error.hpp"

namespace vl {

const Scene& findScene(std::string_view id) {
    static const auto ids = [] {
        std::vector<std::string_view> all;
        for (const Scene* scene : allScenes())
            all.push_back(scene->about().id);
        return all;
    }();
    return *allScenes()[indexOfName(ids, id, "scene")];
}

} // namespace vl
