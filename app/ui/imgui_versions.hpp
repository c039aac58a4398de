// The differences between Dear ImGui 1.86 (Debian 12) and 1.92 (conda-forge).
#pragma once

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <array>

namespace vl::imgui {

/// The back end's NewFrame. In 1.86 it reads the live mouse buttons, which may be ahead of our queue.
inline void beginPlatformFrame() {
#if IMGUI_VERSION_NUM < 18700
    const auto buttons = std::to_array(ImGui::GetIO().MouseDown);
    ImGui_ImplGlfw_NewFrame();
    std::copy(buttons.begin(), buttons.end(), ImGui::GetIO().MouseDown);
#else
    ImGui_ImplGlfw_NewFrame();
#endif
}

inline void setButton(int button, bool down) {
    if (button >= ImGuiMouseButton_COUNT)
        return;
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MouseDown[button] = down;
#else
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#endif
}

inline bool enterPressed() {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
#else
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false);
#endif
}

inline void setPointer(const ImVec2& pixel) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MousePos = pixel;
#else
    ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
#endif
}

/// Our own queue spaces events out over frames, so ImGui must not delay them again.
inline void takeEventsAtOnce() {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

/// Newer versions read the modifiers from the live keyboard, which may be ahead of the queue.
inline void setModifiers([[maybe_unused]] bool shift, [[maybe_unused]] bool control, [[maybe_unused]] bool alt) {
#if IMGUI_VERSION_NUM >= 18900 && !defined(__APPLE__)
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Alt, alt);
#endif
}

} // namespace vl::imgui
