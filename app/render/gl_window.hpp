// A GLFW window whose OpenGL 3.3 context is current.
#pragma once

#include <glm/vec2.hpp>

#include <memory>
#include <optional>

struct GLFWwindow;

namespace vl {

/// Opens a window. If there is no display or no OpenGL 3.3, the constructor throws an Error that says what to do.
class GlWindow {
public:
    enum class Visibility { Shown, Hidden };

    /// If `size` is not given, the window takes most of the screen.
    GlWindow(std::optional<glm::ivec2> size, Visibility visibility);

    [[nodiscard]] GLFWwindow* get() const { return window_.get(); }

    /// Returns the size of the framebuffer, in pixels.
    [[nodiscard]] glm::ivec2 size() const;

    /// Fills the monitor that holds the window's centre, or returns to the earlier position and size.
    void setFullScreen(bool on);

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    std::optional<std::pair<glm::ivec2, glm::ivec2>> windowed_; ///< the position and size to restore after full screen
    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
};

} // namespace vl
