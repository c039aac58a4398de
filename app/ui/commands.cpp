#include "app/ui/commands.hpp"

#include "app/ui/panel.hpp"
#include "scenes/list.hpp"

#include <GLFW/glfw3.h>

namespace vl {
namespace {

template <int Step>
void turnScene(Session& session) {
    const auto& scenes = allScenes();
    const auto index = std::find(scenes.begin(), scenes.end(), session.stage.values().sharedScene()) - scenes.begin();
    session.chooseScene(*scenes[static_cast<std::size_t>(index + std::ssize(scenes) + Step) % scenes.size()]);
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

template <int Step>
bool hasSlide(Session& session) {
    const Work& work = session.stage.workspace().work();
    return work.current + Step < work.slides.size();
}

template <int Step>
void turnSlide(Session& session) {
    session.presenter.goToSlide(session.stage.workspace().work().current + Step);
}

template <class Kind>
bool isShowing(Session& session) {
    return std::holds_alternative<Kind>(session.sheet);
}

template <class Kind>
void toggle(Session& session) {
    session.sheet = isShowing<Kind>(session) ? Sheet() : Sheet(Kind());
}

bool isDark(Session& session) {
    return session.theme().name == "dark";
}

bool isOrthographic(Session& session) {
    return session.stage.workspace().slide().camera.orthographic();
}

std::optional<std::size_t> targetInput(const Session& session) {
    return session.pointedAt.input ? session.pointedAt.input : session.stage.selected();
}

void copy(Session& session) {
    if (session.pointedAt.result)
        setClipboard(session.copyResult(*session.pointedAt.result));
    else if (const auto input = targetInput(session))
        setClipboard(session.copyInput(*input));
    else
        setClipboard(session.copyScene());
}

bool hasSubject(Session& session) {
    return session.debugger.subject().has_value();
}

bool hasComparison(Session& session) {
    return session.stage.comparison() != nullptr;
}

bool isStrict(Session& session) {
    return session.stage.strictness == Strictness::Strict;
}

bool isFollowing(Session& session) {
    return session.follower.has_value();
}

void turnMethod(Session& session) {
    Values& values = session.stage.workspace().slide().values;
    const std::vector<MethodRef> methods = values.scene().methods();
    const auto now = std::find(methods.begin(), methods.end(), values.method());
    values.compareWith(now == methods.end() ? methods.front() : now + 1 == methods.end() ? nullptr : *(now + 1));
    session.debugger.showsProgram = true;
    session.stage.keepInView();
}

bool hasOtherSlides(Session& session) {
    return session.stage.workspace().work().slides.size() > 1;
}

template <bool (*Also)(Session&)>
bool canEdit(Session& session) {
    return !session.presenter.isOn() && Also(session);
}

template <int Step>
void moveSlide(Session& session) {
    session.stage.workspace().moveSlide(Step);
}

bool hasExercise(Session& session) {
    return session.quiz.exercise() != nullptr;
}

void reset(Session& session) {
    if (session.presenter.isOn())
        session.presenter.restoreSlide();
    else
        session.stage.reset();
}

template <TestFormat Format>
void copyTest(Session& session) {
    setClipboard(session.copyTest(Format));
}

constexpr Modifiers none;
constexpr Shortcut noKey{0, none, ""};

constexpr std::array all{
    Command{"File", "New", {GLFW_KEY_N, control, "Ctrl+N"}, [](Session& s) { s.newDocument(); }},
    Command{"File", "Open…", {GLFW_KEY_O, control, "Ctrl+O"}, [](Session& s) { s.chooseAndOpen(); }},
    Command{"File", "Save", {GLFW_KEY_S, control, "Ctrl+S"}, [](Session& s) { s.save(); }},
    Command{"File", "Save as…", {GLFW_KEY_S, controlShift, "Ctrl+Shift+S"}, [](Session& s) { s.saveAs(); }},
    Command{"File", "Export…", {GLFW_KEY_E, control, "Ctrl+E"}, toggle<ExportSheet>},
    Command{"File", "Quit", {GLFW_KEY_Q, control, "Ctrl+Q"}, [](Session& s) { s.quit(); }},
    Command{"Edit",
            "Undo",
            {GLFW_KEY_Z, control, "Ctrl+Z"},
            [](Session& s) { s.stage.undo(); },
            [](Session& s) { return s.stage.workspace().history().canUndo() && s.presenter.allowsUndo(); }},
    Command{"Edit",
            "Redo",
            {GLFW_KEY_Z, controlShift, "Ctrl+Shift+Z"},
            [](Session& s) { s.stage.redo(); },
            [](Session& s) { return s.stage.workspace().history().canRedo(); }},
    Command{"Edit", "Copy", {GLFW_KEY_C, control, "Ctrl+C"}, copy},
    Command{"Edit",
            "Copy the whole scene",
            {GLFW_KEY_C, controlShift, "Ctrl+Shift+C"},
            [](Session& s) { setClipboard(s.copyScene()); }},
    Command{"Edit", "Paste", {GLFW_KEY_V, control, "Ctrl+V"}, [](Session& s) { s.paste(targetInput(s), clipboard()); }},
    Command{
        "Scene", "Find a scene", {GLFW_KEY_F, control, "Ctrl+F"}, [](Session& s) { s.focus(TextBox::SceneSearch); }},
    Command{"Scene", "Next scene", {GLFW_KEY_PAGE_DOWN, control, "Ctrl+PgDn"}, turnScene<1>},
    Command{"Scene", "Previous scene", {GLFW_KEY_PAGE_UP, control, "Ctrl+PgUp"}, turnScene<-1>},
    Command{"Scene", "Next case", {GLFW_KEY_DOWN, control, "Ctrl+Down"}, turnPreset<1>},
    Command{"Scene", "Previous case", {GLFW_KEY_UP, control, "Ctrl+Up"}, turnPreset<-1>},
    Command{"Scene", "Next slide", {GLFW_KEY_RIGHT, control, "Ctrl+Right"}, turnSlide<1>, hasSlide<1>},
    Command{"Scene", "Previous slide", {GLFW_KEY_LEFT, control, "Ctrl+Left"}, turnSlide<-1>, hasSlide<-1>},
    Command{"Scene",
            "Play or pause",
            {GLFW_KEY_SPACE, none, "Space"},
            [](Session& s) { s.stage.setPlaying(!s.stage.workspace().playing()); },
            [](Session& s) { return s.stage.values().scene().timeline().has_value(); }},
    Command{"Scene", "Reset", {GLFW_KEY_R, control, "Ctrl+R"}, reset},
    Command{"View", "Frame all", {GLFW_KEY_F, none, "F"}, [](Session& s) { s.stage.frameAll(); }},
    Command{"View", "Starting view", {GLFW_KEY_0, none, "0"}, show<NamedView::Home>},
    Command{"View", "Front", {GLFW_KEY_1, none, "1"}, show<NamedView::Front>},
    Command{"View", "Side", {GLFW_KEY_2, none, "2"}, show<NamedView::Side>},
    Command{"View", "Top", {GLFW_KEY_3, none, "3"}, show<NamedView::Top>},
    Command{"View",
            "Face-on to the plane",
            {GLFW_KEY_4, none, "4"},
            show<NamedView::FaceOn>,
            [](Session& s) { return s.stage.hasPlane(); }},
    Command{"View",
            "Orthographic",
            {GLFW_KEY_5, none, "5"},
            [](Session& s) { s.stage.setOrthographic(!isOrthographic(s)); },
            nullptr,
            isOrthographic},
    Command{"View", "Code", {GLFW_KEY_C, none, "C"}, toggle<CodeSheet>, nullptr, isShowing<CodeSheet>},
    Command{"View",
            "Dark theme",
            {GLFW_KEY_D, none, "D"},
            [](Session& s) { s.setTheme(themes().at(isDark(s) ? 0 : 1)); },
            nullptr,
            isDark},
    Command{"View", "Larger", {GLFW_KEY_EQUAL, control, "Ctrl++"}, [](Session& s) { s.zoom(1); }},
    Command{"View", "Smaller", {GLFW_KEY_MINUS, control, "Ctrl+−"}, [](Session& s) { s.zoom(-1); }},
    Command{"View", "Usual size", {GLFW_KEY_0, control, "Ctrl+0"}, [](Session& s) { s.zoom(0); }},
    Command{"Lessons",
            "Present",
            {GLFW_KEY_F5, none, "F5"},
            [](Session& s) { s.present(); },
            [](Session& s) { return !s.presenter.isOn(); }},
    Command{"Lessons", "New slide from this view", {GLFW_KEY_M, control, "Ctrl+M"}, [](Session& s) { s.addSlide(); }},
    Command{"Lessons", "Edit the caption", {GLFW_KEY_F2, none, "F2"}, [](Session& s) { s.editCaption(); }},
    Command{"Lessons",
            "Move the slide earlier",
            {GLFW_KEY_LEFT, controlShift, "Ctrl+Shift+←"},
            moveSlide<-1>,
            canEdit<hasSlide<-1>>},
    Command{"Lessons",
            "Move the slide later",
            {GLFW_KEY_RIGHT, controlShift, "Ctrl+Shift+→"},
            moveSlide<1>,
            canEdit<hasSlide<1>>},
    Command{"Lessons",
            "Delete the slide",
            {GLFW_KEY_DELETE, control, "Ctrl+Del"},
            [](Session& s) { s.stage.deleteSlide(); },
            canEdit<hasOtherSlides>},
    Command{"Lessons",
            "Another figure for the exercise",
            {GLFW_KEY_G, none, "G"},
            [](Session& s) { s.quiz.anotherFigure(); },
            hasExercise},
    Command{"Debug", "Next method", {GLFW_KEY_N, none, "N"}, turnMethod},
    Command{
        "Debug", "Find a failure", {GLFW_KEY_X, none, "X"}, [](Session& s) { s.debugger.findFailure(); }, hasSubject},
    Command{"Debug",
            "Failure map",
            {GLFW_KEY_M, none, "M"},
            [](Session& s) { s.debugger.toggleMap(); },
            hasSubject,
            [](Session& s) { return s.debugger.sweep().has_value(); }},
    Command{"Debug",
            "Strict",
            {GLFW_KEY_S, none, "S"},
            [](Session& s) { s.stage.strictness = isStrict(s) ? Strictness::Player : Strictness::Strict; },
            hasComparison,
            isStrict},
    Command{"Debug", "One ulp up", {GLFW_KEY_PERIOD, none, "."}, [](Session& s) { ++s.ulpsToNudge; }},
    Command{"Debug", "One ulp down", {GLFW_KEY_COMMA, none, ","}, [](Session& s) { --s.ulpsToNudge; }},
    Command{"Debug", "Copy as a GoogleTest test", noKey, copyTest<TestFormat::GoogleTest>, hasComparison},
    Command{"Debug", "Copy as an NUnit test", noKey, copyTest<TestFormat::NUnit>, hasComparison},
    Command{"Debug", "Copy as a JSON test", noKey, copyTest<TestFormat::JsonLines>, hasComparison},
    Command{"Debug", "Logging lines", {GLFW_KEY_L, none, "L"}, toggle<LoggingSheet>, nullptr, isShowing<LoggingSheet>},
    Command{"Debug", "Next frame", {GLFW_KEY_K, none, "K"}, [](Session& s) { s.follower->step(1); }, isFollowing},
    Command{"Debug", "Previous frame", {GLFW_KEY_J, none, "J"}, [](Session& s) { s.follower->step(-1); }, isFollowing},
    Command{"Help", "Controls", {GLFW_KEY_F1, none, "F1"}, toggle<HelpSheet>},
};

} // namespace

std::span<const Command> commands() {
    return all;
}

} // namespace vl
