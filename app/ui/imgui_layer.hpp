// Dear ImGui's context, fonts and colours, and the feeding of events to it.
#pragma once

#include "app/ui/events.hpp"

namespace vl {

/// Its fonts are made for one scale, so a new scale needs a new layer.
class ImGuiLayer {
public:
    ImGuiLayer(GLFWwindow* window, double scale);
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ~ImGuiLayer();

    [[nodiscard]] double scale() const { return scale_; }

    void beginFrame(const std::vector<Event>& events, const Vec2& pointer, const glm::ivec2& size, const Theme& theme);
    /// Draws what ImGui has to show over whatever is in the framebuffer.
    static void render();
    static void closeMenus();

private:
    void feed(const Event& event);

    GLFWwindow* window_;
    double scale_;
};

} // namespace vl
