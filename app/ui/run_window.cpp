#include "app/ui/run_window.hpp"

#include "app/ui/app.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <iostream>

namespace vl {

int runWindow(const Launch& launch, std::optional<glm::ivec2> size) {
    App(launch, size).run();
    return 0;
}

int benchWindow(const Launch& launch, std::optional<glm::ivec2> size, int frames) {
    App app(launch, size);
    glfwSwapInterval(0);
    const auto settle = [&] {
        while (app.step()) {
        }
    };
    settle();

    Session& session = app.session();
    const auto& handles = session.stage.handles();
    const auto first = std::find_if(handles.begin(), handles.end(), [&](const Handle& handle) {
        return session.stage.layout().stage.contains(handle.path.front());
    });
    if (first == handles.end())
        throw Error("--bench: no handle is in view to drag; try a larger --size");
    const Vec2 start = first->path.front();
    app.events().push(MoveEvent{start});
    app.events().push(ButtonEvent{GLFW_MOUSE_BUTTON_LEFT, true});
    settle();
    if (session.pointer.drag() == nullptr)
        throw Error("--bench: the first handle could not be grabbed; try a larger --size");

    std::vector<double> milliseconds;
    const double radius = 40 * session.stage.scale();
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
    const Values& values = session.stage.values();
    const std::size_t count = milliseconds.size();
    const glm::ivec2 pixels = app.window().size();
    std::cout << fmt::format("{}, dragging {}: {} frames at {}x{} on {}\n", values.scene().about().id,
                             values.spec(session.pointer.drag()->id().input).name, frames, pixels.x, pixels.y,
                             reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
              << fmt::format("fastest {:.3f} ms, 95th percentile {:.3f} ms, median:\n{:.3f}\n", milliseconds.front(),
                             milliseconds[count * 95 / 100],
                             (milliseconds[(count - 1) / 2] + milliseconds[count / 2]) / 2);
    return 0;
}

} // namespace vl
