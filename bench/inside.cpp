// Times what has no command of its own: a failure map against a bare loop, and undo. It prints JSON, in milliseconds.
#include "app/editor/editor.hpp"
#include "app/platform/desktop/desktop_platform.hpp"
#include "app/request/json.hpp"
#include "app/request/request.hpp"
#include "scenes/list.hpp"
#include "scenes/math/look_at.hpp"

#include <iostream>

namespace vl {
namespace {

constexpr int side = 512;

double millisecondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Runs GLM's look-at and the reference at each point of a level square, with one comparison and nothing else.
void bareLoop(const Vec3& eye, const Vec3& middle, std::vector<float>& errors) {
    for (std::size_t i = 0; i < errors.size(); ++i) {
        const glm::vec3 target = middle + Vec3(i % side, 0, i / side) / 100.0;
        const glm::quat given = glm::quatLookAt(glm::normalize(target - glm::vec3(eye)), glm::vec3(0, 1, 0));
        const Quat right = math::lookAt(eye, Vec3(target), Vec3(0, 1, 0)).rotation;
        errors[i] = static_cast<float>(1 - std::abs(glm::dot(right, Quat(given))));
    }
}

void timeMap(Json& times) {
    const Values values = valuesFor({"look-at", std::nullopt, std::nullopt, "glm"});
    const Vec3 eye = *values.placeOf(values.scene().findInput("eye"));
    const Vec3 target = *values.placeOf(values.scene().findInput("target"));
    // The camera looks straight down. The viewport is sized so that the map's square is 512 pixels wide.
    Camera camera(0, 90);
    camera.moveTo(target, 10);
    DesktopThreads threads;
    const auto mapIn = [&](double pixels) {
        const SweptSurface surface(findSweep(values, "target"), values, values.scene().figure(values),
                                   camera.projector(values.convention().world, {{0, 0}, {pixels, pixels}}));
        return failureMapOf(surface, implementationOf(values.method()), Strictness::Player, 1, &threads);
    };
    const double pixels = std::round(1000.0 * (side - 2) / (mapIn(1000).size().x - 2));
    std::vector<float> errors(std::size_t{side} * side);
    for (int round = 0; round < 9; ++round) {
        times["bare loop"].push_back(millisecondsFor([&] { bareLoop(eye, target, errors); }));
        times["map"].push_back(millisecondsFor([&] { mapIn(pixels); }));
    }
    times["map cells"] = mapIn(pixels).cells().size();
    times["largest error"] = *std::max_element(errors.begin(), errors.end());
}

/// Keeps the benchmark's autosaves away from the user's own.
struct PlatformInWorkingFolder final : DesktopPlatform {
    std::optional<UserFolders> userFolders() override {
        return UserFolders{files().workingFolder(), files().workingFolder()};
    }
};

struct NoClipboard final : Clipboard {
    std::string text() override { return {}; }
    void setText(const std::string& /*text*/) override {}
};

void timeUndo(std::size_t slideCount, Json& times) {
    Slides slides;
    const Slides lesson = findLesson("rotations").slides();
    while (slides.size() < slideCount)
        slides.push_back(lesson[slides.size() % lesson.size()]);
    PlatformInWorkingFolder platform;
    NoClipboard clipboard;
    Editor editor({.scene = allScenes().front()}, platform, clipboard);
    editor.workspace.open(Document(slides), {.editsSlides = true});
    for (int round = 0; round < 9; ++round) {
        editor.stage.set(0, Vec3(round));
        editor.settle();
        times["undo " + std::to_string(slideCount)].push_back(millisecondsFor([&] {
            editor.workspace.undo();
            editor.settle();
        }));
    }
}

} // namespace
} // namespace vl

/// The benchmark autosaves into the current folder.
int main() {
    try {
        vl::Json times;
        vl::timeMap(times);
        for (const std::size_t slideCount : {20, 200, 2000})
            vl::timeUndo(slideCount, times);
        std::cout << times << '\n';
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
