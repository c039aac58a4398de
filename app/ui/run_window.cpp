#include "app/ui/run_window.hpp"

#include "app/ui/app.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <chrono>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace vl {
namespace {

/// Software GL frees and allocates megabytes in each frame. Handing them back each time costs a tenth of the frame.
void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

} // namespace

int runWindow(const Launch& launch, std::optional<glm::ivec2> size) {
    keepFreedMemory();
    App(launch, size).run();
    return 0;
}

int benchWindow(const Launch& launch, std::optional<glm::ivec2> size, int frames) {
    keepFreedMemory();
    App app(launch, size);
    glfwSwapInterval(0);
    const auto settle = [&] {
        while (app.step()) {
        }
    };
    app.step();
    glFinish();
    const std::chrono::duration<double> firstFrame = std::chrono::steady_clock::now().time_since_epoch();
    settle();

    Editor& editor = app.editor();
    const auto& handles = editor.stage.handles();
    const auto first = std::find_if(handles.begin(), handles.end(), [&](const Handle& handle) {
        return editor.stage.view.layout().figureArea.contains(handle.path.front());
    });
    if (first == handles.end())
        throw Error("--bench: no handle is in view to drag; try a larger --size");
    const Vec2 start = first->path.front();
    app.events().push(MoveEvent{start});
    app.events().push(ButtonEvent{GLFW_MOUSE_BUTTON_LEFT, true});
    settle();
    if (editor.pointer.drag() == nullptr)
        throw Error("--bench: the first handle could not be grabbed; try a larger --size");

    std::vector<double> milliseconds;
    const double radius = 40 * editor.stage.view.scale();
    for (int frame = 1; frame <= frames; ++frame) {
        const double before = glfwGetTime();
        app.events().push(MoveEvent{start + radius * Vec2(std::sin(0.1 * frame), 1 - std::cos(0.1 * frame))});
        app.step();
        // Otherwise a GPU's queue would be timed, and not its work.
        glFinish();
        milliseconds.push_back(1000 * (glfwGetTime() - before));
    }
    gl::checkErrors("drawing the window");

    std::sort(milliseconds.begin(), milliseconds.end());
    const Values& values = editor.stage.values();
    const std::size_t count = milliseconds.size();
    const glm::ivec2 pixels = app.window().size();
    std::cout << fmt::format("{}, dragging {}: {} frames at {}x{} on {}\n", values.scene().id(),
                             values.spec(editor.pointer.drag()->id().input).name, frames, pixels.x, pixels.y,
                             reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
              << fmt::format("first frame at {:.4f} s on the monotonic clock\n", firstFrame.count())
              << fmt::format("fastest {:.3f} ms, 95th percentile {:.3f} ms, median:\n{:.3f}\n", milliseconds.front(),
                             milliseconds[count * 95 / 100],
                             (milliseconds[(count - 1) / 2] + milliseconds[count / 2]) / 2);
    return 0;
}

} // namespace vl
