#include "app/ui/menu_bar.hpp"

#include "app/ui/commands.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace vl {
namespace {

/// For text that is the user's: ImGui would cut a label at "##", and confuse two that are alike.
bool itemWithText(std::size_t id, const std::string& text) {
    ImGui::PushID(static_cast<int>(id));
    const ImVec2 start = ImGui::GetCursorPos();
    const bool chosen = ImGui::Selectable("##item");
    ImGui::SetCursorPos(start);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopID();
    return chosen;
}

void showEarlierFiles(Session& session) {
    ImGui::Separator();
    if (ImGui::BeginMenu("Open recent", !session.settings.recent.empty())) {
        // A copy, since opening one reorders the list.
        const auto recent = session.settings.recent;
        for (std::size_t i = 0; i < recent.size(); ++i)
            if (itemWithText(i, recent[i].string()))
                session.attempt([&] { session.open(recent[i]); });
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Recover", !session.leftWork().empty())) {
        for (std::size_t i = 0; i < session.leftWork().size(); ++i)
            if (itemWithText(i, fmt::format("{} ({})", session.leftWork()[i].work.name(), session.leftWork()[i].age())))
                session.attempt([&] { session.recover(i); });
        ImGui::Separator();
        if (ImGui::MenuItem("Discard all of these…"))
            session.discardLeftWork();
        ImGui::EndMenu();
    }
    ImGui::Separator();
}

void showLessons(Session& session) {
    for (const Lesson& lesson : lessons())
        if (ImGui::MenuItem(lesson.title.data(), fmt::format("Ctrl+{}", &lesson - lessons().data() + 1).c_str()))
            session.attempt([&] { session.openLesson(lesson); });
    ImGui::Separator();
    if (ImGui::BeginMenu("Exercises in this scene")) {
        // Finding out which can be solved takes a moment.
        static std::map<const Scene*, std::vector<ExerciseOption>> known;
        const Scene& scene = session.stage.values().scene();
        if (!known.contains(&scene))
            known[&scene] = exercisesOf(scene);
        Values values(scene);
        for (const ExerciseOption& offer : known[&scene]) {
            values.compareWith(offer.method);
            if (ImGui::MenuItem(titleOf(offer.exercise, values).c_str()))
                session.quiz.begin(offer);
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
}

void showCommands(Session& session, const char* menu) {
    if (!ImGui::BeginMenu(menu, !session.isAsking()))
        return;
    if (menu == std::string_view("Lessons"))
        showLessons(session);
    for (const Command& command : commands()) {
        if (command.menu != menu)
            continue;
        if (command.name == "Quit")
            showEarlierFiles(session);
        if (ImGui::MenuItem(command.name.data(), command.shortcut.label.data(),
                            command.isChecked != nullptr && command.isChecked(session), command.canRun(session)))
            session.attempt([&] { command.run(session); });
    }
    ImGui::EndMenu();
}

void showConventions(Session& session) {
    if (!ImGui::BeginMenu("Numbers", !session.isAsking()))
        return;
    for (const Convention& convention : conventions()) {
        const std::string axes = fmt::format("{}-handed, {} up", convention.world.leftHanded() ? "left" : "right",
                                             convention.zIsUp() ? "Z" : "Y");
        if (ImGui::MenuItem(convention.title.data(), axes.c_str(), &convention == &session.stage.values().convention()))
            session.attempt([&] { session.setConvention(convention); });
    }
    ImGui::Separator();
    Notation& notation = session.settings.notation;
    for (const auto& [name, unit] :
         {std::pair{"Degrees", AngleUnit::Degrees}, std::pair{"Radians", AngleUnit::Radians}})
        if (ImGui::MenuItem(name, nullptr, notation.angles == unit))
            notation.angles = unit;
    ImGui::Separator();
    for (const int decimals : {1, 2, 3, 4, 6, 9, 15})
        if (ImGui::MenuItem(counted(decimals, "decimal").c_str(), nullptr, notation.decimals == decimals))
            notation.decimals = decimals;
    ImGui::EndMenu();
}

void showTabs(Session& session, float end) {
    const float width = 3.6F * ImGui::GetFontSize();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), end - 2 * (width + ImGui::GetStyle().ItemSpacing.x)));
    ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, ImVec2(0.5F, 0));
    for (const auto& [name, sheet] : {std::pair<const char*, Sheet>{"Figure", FigureSheet()}, {"Code", CodeSheet()}})
        if (ImGui::Selectable(name, session.sheet.index() == sheet.index(), 0, {width, 0}))
            session.sheet = sheet;
    ImGui::PopStyleVar();
}

} // namespace

std::string documentTitle(const Work& work) {
    std::string title = work.file ? work.name() + (work.hasUnsavedChanges() ? " (not saved)" : "") : "";
    if (work.slides.size() > 1)
        title += fmt::format("{}slide {} of {}", title.empty() ? "" : ", ", work.current + 1, work.slides.size());
    return title;
}

double showMenuBar(Session& session, double tabsEnd) {
    if (!ImGui::BeginMainMenuBar())
        return 0;
    for (const char* menu : {"File", "Edit", "Scene", "View"})
        showCommands(session, menu);
    showConventions(session);
    for (const char* menu : {"Lessons", "Debug", "Help"})
        showCommands(session, menu);
    showTabs(session, static_cast<float>(tabsEnd));
    ImGui::TextDisabled("   %s", documentTitle(session.stage.workspace().work()).c_str());
    const double height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace vl
