#include "app/render/gl_window.hpp"

#include "app/render/gl.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glm/common.hpp>

#include <utility>

namespace vl {
namespace {

std::string_view lastFailure() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

glm::ivec2 mostOfTheScreen() {
    glm::ivec2 area{0};
    float scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.x, &area.y);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
    }
    const glm::ivec2 roomy(glm::vec2(1280, 720) * std::max(scale, 1.0F));
    return area.x > 0 && area.y > 0 ? glm::min(glm::max(area * 5 / 6, roomy), area) : roomy;
}

GLFWmonitor* monitorAt(const glm::ivec2& point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        glm::ivec2 corner{0};
        glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
        const GLFWvidmode& mode = *glfwGetVideoMode(monitors[i]);
        if (glm::clamp(point, corner, corner + glm::ivec2(mode.width, mode.height)) == point)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

GlWindow::Library::Library() {
    if (glfwInit() == GLFW_FALSE)
        throw Error(
            fmt::format("cannot open a window: there is no display ({}); run it on a desktop or over ssh -X, or "
                        "use 'vectorlab render' and 'vectorlab eval', which need none",
                        lastFailure()));
}

GlWindow::Library::~Library() {
    glfwTerminate();
}

GlWindow::GlWindow(std::optional<glm::ivec2> size, Visibility visibility) : window_(nullptr, glfwDestroyWindow) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::Shown ? GLFW_TRUE : GLFW_FALSE);
    // A full-screen window must stay up when a lecturer clicks on another monitor.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vectorlab");

    const glm::ivec2 wanted = size ? *size : mostOfTheScreen();
    window_.reset(glfwCreateWindow(wanted.x, wanted.y, "VectorLab", nullptr, nullptr));
    if (!window_)
        throw Error(fmt::format("cannot open a window with OpenGL 3.3 ({}); {}", lastFailure(), gl::driverAdvice()));
    glfwMakeContextCurrent(get());
    gl::load(glfwGetProcAddress);
}

void GlWindow::setFullScreen(bool on) {
    if (on == windowed_.has_value())
        return;
    if (!on) {
        const auto [place, extent] = *std::exchange(windowed_, std::nullopt);
        glfwSetWindowMonitor(get(), nullptr, place.x, place.y, extent.x, extent.y, GLFW_DONT_CARE);
        return;
    }
    auto& [place, extent] = windowed_.emplace();
    glfwGetWindowPos(get(), &place.x, &place.y);
    glfwGetWindowSize(get(), &extent.x, &extent.y);
    if (GLFWmonitor* monitor = monitorAt(place + extent / 2)) {
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(get(), monitor, 0, 0, mode.width, mode.height, GLFW_DONT_CARE);
    }
}

glm::ivec2 GlWindow::size() const {
    glm::ivec2 pixels{0};
    glfwGetFramebufferSize(get(), &pixels.x, &pixels.y);
    return pixels;
}

} // namespace vl
