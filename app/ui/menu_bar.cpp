#include "app/ui/menu_bar.hpp"

#include "app/ui/shortcuts.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace vl {
namespace {

/// A menu item for text that is the user's. ImGui would cut a label at "##", and confuse two that are alike.
bool itemWithText(std::size_t id, const std::string& text) {
    ImGui::PushID(static_cast<int>(id));
    const ImVec2 start = ImGui::GetCursorPos();
    const bool chosen = ImGui::Selectable("##item");
    ImGui::SetCursorPos(start);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopID();
    return chosen;
}

void showTabs(Dialogs& dialogs, float end) {
    const float width = 3.6F * ImGui::GetFontSize();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), end - 2 * (width + ImGui::GetStyle().ItemSpacing.x)));
    ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, ImVec2(0.5F, 0));
    for (const auto& [name, sheet] : {std::pair<const char*, Sheet>{"Figure", FigureSheet()}, {"Code", CodeSheet()}})
        if (ImGui::Selectable(name, dialogs.sheet.index() == sheet.index(), 0, {width, 0}))
            dialogs.sheet = sheet;
    ImGui::PopStyleVar();
}

} // namespace

void MenuBar::showEarlierFiles() {
    if (ImGui::IsWindowAppearing())
        recoverable_ = editor_.autosaver.recoverable();
    ImGui::Separator();
    if (ImGui::BeginMenu("Open recent", !editor_.preferences.settings.recent.empty())) {
        // This is a copy, since opening a file reorders the list.
        const auto recent = editor_.preferences.settings.recent;
        for (std::size_t i = 0; i < recent.size(); ++i)
            if (itemWithText(i, recent[i].string()))
                editor_.dialogs.attempt([&] { editor_.files.open(recent[i]); });
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Recover", !recoverable_.empty())) {
        for (std::size_t i = 0; i < recoverable_.size(); ++i)
            if (itemWithText(i, labelOf(recoverable_[i])))
                editor_.dialogs.attempt([&] { editor_.files.recover(recoverable_[i]); });
        ImGui::Separator();
        if (ImGui::MenuItem("Discard all of these…"))
            editor_.files.askToDiscard(recoverable_);
        ImGui::EndMenu();
    }
    ImGui::Separator();
}

void MenuBar::showLessons() {
    for (const Lesson& lesson : lessons())
        if (ImGui::MenuItem(lesson.title.data(), fmt::format("Ctrl+{}", &lesson - lessons().data() + 1).c_str()))
            editor_.dialogs.attempt([&] { editor_.files.openLesson(lesson); });
    ImGui::Separator();
    if (ImGui::BeginMenu("Exercises in this scene")) {
        if (!exercisesScene_ || *exercisesScene_ != editor_.stage.scene()) {
            exercisesScene_ = editor_.stage.values().sharedScene();
            exercises_ = exercisesOf(*exercisesScene_);
        }
        Values values(*exercisesScene_);
        for (const ExerciseOption& option : exercises_) {
            values.compareWith(option.method);
            if (ImGui::MenuItem(titleOf(option.exercise, values).c_str()))
                editor_.dialogs.attempt([&] {
                    if (!editor_.quiz.begin(option))
                        editor_.dialogs.tell(
                            {Notice::Kind::Done,
                             "Your figure left nothing to solve, so the exercise starts from another one."});
                });
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
}

void MenuBar::showMenu(const char* title, Menu menu) {
    if (!ImGui::BeginMenu(title, !editor_.dialogs.isAsking()))
        return;
    if (menu == Menu::Lessons)
        showLessons();
    for (const Command& command : Commands::all()) {
        if (command.menu != menu)
            continue;
        if (command.id == CommandId::Quit)
            showEarlierFiles();
        if (ImGui::MenuItem(command.name.data(), keyLabelOf(command.id).data(), commands_.isChecked(command.id),
                            commands_.canRun(command.id)))
            commands_.run(command.id);
    }
    ImGui::EndMenu();
}

void MenuBar::showNumbersMenu() {
    if (!ImGui::BeginMenu("Numbers", !editor_.dialogs.isAsking()))
        return;
    for (const Convention& convention : conventions()) {
        const std::string axes = fmt::format("{}-handed, {} up", convention.world.leftHanded() ? "left" : "right",
                                             convention.zIsUp() ? "Z" : "Y");
        if (ImGui::MenuItem(convention.title.data(), axes.c_str(), &convention == &editor_.stage.values().convention()))
            editor_.dialogs.attempt([&] { editor_.setConvention(convention); });
    }
    ImGui::Separator();
    Notation& notation = editor_.preferences.settings.notation;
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

double MenuBar::show(double tabsEnd) {
    if (!ImGui::BeginMainMenuBar())
        return 0;
    showMenu("File", Menu::File);
    showMenu("Edit", Menu::Edit);
    showMenu("Scene", Menu::Scene);
    showMenu("View", Menu::View);
    showNumbersMenu();
    showMenu("Lessons", Menu::Lessons);
    showMenu("Debug", Menu::Debug);
    showMenu("Help", Menu::Help);
    showTabs(editor_.dialogs, static_cast<float>(tabsEnd));
    tabsEnd_ = ImGui::GetItemRectMax().x;
    const double height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

std::string documentTitle(const Workspace& workspace) {
    const Document& document = workspace.document();
    if (document.empty())
        return "";
    std::string title = document.name();
    if (document.hasUnsavedChanges())
        title += " (not saved)";
    if (!workspace.showsSlide())
        title += workspace.owner() == Owner::Sandbox ? ", in the sandbox" : "";
    else if (document.size() > 1)
        title += fmt::format(", slide {} of {}", workspace.slideIndex() + 1, document.size());
    return title;
}

} // namespace vl
