// The window and its frame loop. A frame is drawn only when something has changed.
#pragma once

#include "app/platform/desktop/desktop_platform.hpp"
#include "app/render/gl_window.hpp"
#include "app/render/renderer.hpp"
#include "app/ui/imgui_layer.hpp"
#include "app/ui/screen.hpp"
#include "app/ui/window_clipboard.hpp"

namespace vl {

class App {
public:
    App(const Launch& launch, std::optional<glm::ivec2> size);

    /// Draws frames until the window is closed.
    void run();

    /// Takes in what events there are and draws a frame if one is needed. Returns whether it did.
    bool step();

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Exporter& exporter() { return exporter_; }
    [[nodiscard]] Screen& screen() { return screen_; }
    [[nodiscard]] EventQueue& events() { return events_; }
    [[nodiscard]] const GlWindow& window() const { return window_; }

private:
    [[nodiscard]] bool needsFrame() const;
    [[nodiscard]] double wantedScale(const glm::ivec2& size) const;
    void dispatch(const Event& event);
    void handleKey(const KeyEvent& key, const Modifiers& held);
    void handleButton(const ButtonEvent& button, const Modifiers& held);
    void endFrame();
    void drawFrame(const glm::ivec2& size);

    GlWindow window_;
    Typeface typeface_;
    Renderer renderer_{typeface_};
    EventQueue events_{window_.get()};
    std::optional<ImGuiLayer> imgui_;
    DesktopPlatform platform_;
    WindowClipboard clipboard_;
    Editor editor_;
    Commands commands_{editor_};
    TextBoxes textBoxes_{clipboard_, editor_.dialogs};
    Exporter exporter_{
        {editor_.stage, editor_.workspace, editor_.files, editor_.preferences, editor_.dialogs, editor_.exporting},
        platform_};
    Screen screen_{editor_, commands_, textBoxes_, exporter_, platform_.files()};
    bool mayFillScreen_; ///< false if the command line gave a presentation its size
    Vec2 pointer_{-1e6};
    std::optional<int> heldArrow_; ///< all the repeats of a held arrow key make one gesture
    std::string title_;
    int framesToSettle_;
    double lastFrameTime_ = 0;
};

} // namespace vl
