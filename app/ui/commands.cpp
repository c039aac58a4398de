#include "app/ui/commands.hpp"

#include "scenes/list.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

namespace vl {
namespace {

template <int Step>
void turnScene(Session& session) {
    const auto& scenes = allScenes();
    const auto index = std::find(scenes.begin(), scenes.end(), &session.stage.values().scene()) - scenes.begin();
    session.stage.open(*scenes[static_cast<std::size_t>(index + std::ssize(scenes) + Step) % scenes.size()]);
}

template <int Step>
void turnPreset(Session& session) {
    const auto& presets = session.stage.values().scene().presets();
    const Preset* current = session.stage.values().preset();
    const auto index = current == nullptr ? 0 : current - presets.data() + Step;
    session.stage.load(presets[static_cast<std::size_t>(index + std::ssize(presets)) % presets.size()]);
}

template <NamedView View>
void show(Session& session) {
    session.stage.show(View);
}

bool isDark(Session& session) {
    return session.theme == &themes().back();
}

bool isOrthographic(Session& session) {
    return session.stage.workspace().slide().camera.orthographic();
}

constexpr std::array all{
    Command{"Scene", "Next scene", {GLFW_KEY_PAGE_DOWN, true, "Ctrl+PgDn"}, turnScene<1>},
    Command{"Scene", "Previous scene", {GLFW_KEY_PAGE_UP, true, "Ctrl+PgUp"}, turnScene<-1>},
    Command{"Scene", "Next case", {GLFW_KEY_DOWN, true, "Ctrl+Down"}, turnPreset<1>},
    Command{"Scene", "Previous case", {GLFW_KEY_UP, true, "Ctrl+Up"}, turnPreset<-1>},
    Command{"Scene",
            "Play or pause",
            {GLFW_KEY_SPACE, false, "Space"},
            [](Session& s) { s.stage.setPlaying(!s.stage.workspace().playing()); },
            [](Session& s) { return s.stage.values().scene().timeline().has_value(); }},
    Command{"Scene", "Reset", {GLFW_KEY_R, true, "Ctrl+R"}, [](Session& s) { s.stage.reset(); }},
    Command{"Scene", "Quit", {GLFW_KEY_Q, true, "Ctrl+Q"}, [](Session& s) { s.wantsToQuit = true; }},
    Command{"View", "Frame all", {GLFW_KEY_F, false, "F"}, [](Session& s) { s.stage.frameAll(); }},
    Command{"View", "Starting view", {GLFW_KEY_0, false, "0"}, show<NamedView::Home>},
    Command{"View", "Front", {GLFW_KEY_1, false, "1"}, show<NamedView::Front>},
    Command{"View", "Side", {GLFW_KEY_2, false, "2"}, show<NamedView::Side>},
    Command{"View", "Top", {GLFW_KEY_3, false, "3"}, show<NamedView::Top>},
    Command{"View",
            "Face-on to the plane",
            {GLFW_KEY_4, false, "4"},
            show<NamedView::FaceOn>,
            [](Session& s) { return s.stage.hasPlane(); }},
    Command{"View",
            "Orthographic",
            {GLFW_KEY_5, false, "5"},
            [](Session& s) { s.stage.setOrthographic(!isOrthographic(s)); },
            nullptr,
            isOrthographic},
    Command{"View",
            "Dark theme",
            {GLFW_KEY_D, false, "D"},
            [](Session& s) { s.theme = &themes().at(isDark(s) ? 0 : 1); },
            nullptr,
            isDark},
    Command{"Help", "Controls", {GLFW_KEY_F1, false, "F1"}, [](Session& s) { s.showsHelp = !s.showsHelp; }},
};

bool isAvailable(const Command& command, Session& session) {
    return command.isAvailable == nullptr || command.isAvailable(session);
}

std::optional<ScreenStep> stepOf(int key, bool inDepth) {
    if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT)
        return ScreenStep(key == GLFW_KEY_RIGHT ? 1 : -1, 0, 0);
    if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN)
        return (key == GLFW_KEY_UP ? 1 : -1) * (inDepth ? ScreenStep(0, 0, 1) : ScreenStep(0, 1, 0));
    return std::nullopt;
}

/// GLFW names keys by their place on a US keyboard, but a letter's shortcut belongs to the key that types it.
int meaningOf(int key) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return key - GLFW_KEY_KP_0 + GLFW_KEY_0;
    const char* name = key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : nullptr;
    return name != nullptr && *name >= 'a' && *name <= 'z' ? *name - 'a' + GLFW_KEY_A : key;
}

} // namespace

std::span<const Command> commands() {
    return all;
}

void pressKey(Session& session, int key, const Modifiers& held, bool repeated) {
    if (key == GLFW_KEY_ESCAPE && session.showsHelp)
        session.showsHelp = false;
    else if (key == GLFW_KEY_ESCAPE && !repeated)
        session.pointer.cancel();
    // Nothing else may change the scene or the view under a drag.
    if (session.pointer.isBusy())
        return;

    if (const auto step = stepOf(key, held.alt); step && !held.control)
        session.pointer.nudge(*step, held.shift ? 10 : 1);
    if (key == GLFW_KEY_TAB && !held.alt)
        session.stage.selectNext(held.shift);
    for (const Command& command : all)
        if (!repeated && !held.alt && command.shortcut.key == meaningOf(key) &&
            command.shortcut.control == held.control && isAvailable(command, session))
            command.run(session);
}

double showMenuBar(Session& session) {
    if (!ImGui::BeginMainMenuBar())
        return 0;
    for (const char* menu : {"Scene", "View", "Help"}) {
        if (!ImGui::BeginMenu(menu))
            continue;
        for (const Command& command : all)
            if (command.menu == menu && ImGui::MenuItem(command.name.data(), command.shortcut.label.data(),
                                                        command.isChecked != nullptr && command.isChecked(session),
                                                        isAvailable(command, session)))
                command.run(session);
        ImGui::EndMenu();
    }
    const double height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace vl
