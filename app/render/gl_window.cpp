#include "app/render/gl_window.hpp"

#include "app/render/gl.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glm/common.hpp>

namespace vl {
namespace {

std::string_view lastFailure() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

glm::ivec2 mostOfTheScreen() {
    glm::ivec2 area{0};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.x, &area.y);
    const glm::ivec2 roomy{1280, 720};
    return area.x > 0 && area.y > 0 ? glm::min(glm::max(area * 5 / 6, roomy), area) : roomy;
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
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vectorlab");

    const glm::ivec2 wanted = size ? *size : mostOfTheScreen();
    window_.reset(glfwCreateWindow(wanted.x, wanted.y, "VectorLab", nullptr, nullptr));
    if (!window_)
        throw Error(fmt::format("cannot open a window with OpenGL 3.3 ({}); {}", lastFailure(), gl::driverAdvice()));
    glfwMakeContextCurrent(get());
    gl::load(glfwGetProcAddress);
}

glm::ivec2 GlWindow::size() const {
    glm::ivec2 pixels{0};
    glfwGetFramebufferSize(get(), &pixels.x, &pixels.y);
    return pixels;
}

} // namespace vl
