#include "app/ui/imgui_layer.hpp"

#include "app/ui/imgui_versions.hpp"
#include "app/ui/panel.hpp"

#include <imgui_internal.h>

namespace vl {
namespace {

void addFont(Face face, float pixels, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = 2;
    const std::string_view file = fontFile(face);
    // ImGui only reads the bytes.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels,
                                               &config, ranges);
}

void setSizes(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {8, 5};
    style.FrameRounding = 4;
    style.PopupRounding = 5;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.ScaleAllSizes(scale);
}

void setColors(const Theme& theme) {
    const auto set = [](std::initializer_list<ImGuiCol> slots, const Color& color) {
        for (const ImGuiCol slot : slots)
            ImGui::GetStyle().Colors[slot] = {color.r, color.g, color.b, color.a};
    };
    const Color accent = theme(Hue::Blue);
    set({ImGuiCol_Text}, theme.ink());
    set({ImGuiCol_TextDisabled}, theme(Hue::Grey));
    // The picture paints the panels' backgrounds, which is far cheaper on software GL than blending them.
    set({ImGuiCol_WindowBg, ImGuiCol_ChildBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow},
        Color(0));
    set({ImGuiCol_PopupBg}, theme.paper);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, theme.rule);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, theme(Hue::Grey));
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header}, theme.field);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, blend(theme.field, accent, 0.14));
    set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, blend(theme.field, accent, 0.24));
    set({ImGuiCol_CheckMark}, accent);
}

} // namespace

ImGuiLayer::ImGuiLayer(GLFWwindow* window, double scale) : window_(window), scale_(scale) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    imgui::takeEventsAtOnce();

    // Latin, Greek and Cyrillic for file names, the minus sign and the ellipsis; then what the inputs' help uses.
    static constexpr std::array<ImWchar, 13> text{0x20,   0x17F,  0x386,  0x3CE,  0x400,  0x45F, 0x2026,
                                                  0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0};
    static constexpr std::array<ImWchar, 3> signs{0x2016, 0x2016, 0};
    // ImGui sizes a font by its line, which in Inter is 1.21 ems.
    const auto pixels = static_cast<float>(std::round(1.21 * panelTextSize * scale));
    addFont(Face::Regular, pixels, text.data(), false);
    addFont(Face::Signs, pixels, signs.data(), true);
    setSizes(static_cast<float>(scale));

    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiLayer::~ImGuiLayer() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiLayer::feed(const Event& event) {
    std::visit(
        Overloaded{[&](const ButtonEvent& e) { imgui::setButton(e.button, e.down); },
                   [&](const ScrollEvent& e) { ImGui_ImplGlfw_ScrollCallback(window_, e.notches.x, e.notches.y); },
                   [&](const KeyEvent& e) { ImGui_ImplGlfw_KeyCallback(window_, e.key, e.scancode, e.action, 0); },
                   [&](const FocusEvent& e) { ImGui_ImplGlfw_WindowFocusCallback(window_, e.focused ? 1 : 0); },
                   [](const auto&) {}},
        event.what);
    imgui::setModifiers(event.held.shift, event.held.control, event.held.alt);
}

void ImGuiLayer::beginFrame(const std::vector<Event>& events, const Vec2& pointer, const glm::ivec2& size,
                            const Theme& theme) {
    setColors(theme);
    ImGui_ImplOpenGL3_NewFrame();
    imgui::beginPlatformFrame();
    imgui::setPointer(toImGui(pointer));
    for (const Event& event : events)
        feed(event);
    ImGui::GetIO().DisplaySize = toImGui(size);
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
}

void ImGuiLayer::closeMenus() {
    ImGui::ClosePopupsOverWindow(nullptr, false);
}

void ImGuiLayer::render() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace vl
