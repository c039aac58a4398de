#include "app/editor/commands.hpp"

#include "app/editor/editor.hpp"
#include "scenes/list.hpp"

#include <algorithm>

namespace vl {
namespace {

// In these templates, `Places` is 1 for the next item and −1 for the previous one.

template <int Places>
void turnScene(Editor& editor) {
    const auto& scenes = allScenes();
    const auto shown = std::ranges::find(scenes, editor.stage.scene().id(), &Scene::id);
    const auto index = shown == scenes.end() ? 0 : shown - scenes.begin() + std::ssize(scenes) + Places;
    editor.workspace.showScene(*scenes[static_cast<std::size_t>(index) % scenes.size()]);
}

template <int Places>
void turnCase(Editor& editor) {
    const auto& presets = editor.stage.scene().presets();
    const Preset* current = editor.stage.values().preset();
    const auto index = current == nullptr ? 0 : current - presets.data() + Places;
    editor.stage.load(presets[static_cast<std::size_t>(index + std::ssize(presets)) % presets.size()]);
}

/// From the sandbox, either direction leads back to the current slide.
template <int Places>
std::size_t neighbouringSlide(const Workspace& workspace) {
    return workspace.slideIndex() + (workspace.showsSlide() ? Places : 0);
}

template <int Places>
bool canTurnSlide(Editor& editor) {
    // Before the first slide, the index wraps round to a huge number.
    return neighbouringSlide<Places>(editor.workspace) < editor.workspace.document().size();
}

template <int Places>
void turnSlide(Editor& editor) {
    editor.workspace.showSlide(neighbouringSlide<Places>(editor.workspace));
}

bool isOnSlideWithPanels(Editor& editor) {
    return editor.workspace.showsSlide() && !editor.presenter.isOn();
}

template <int Places>
bool canMoveSlide(Editor& editor) {
    return isOnSlideWithPanels(editor) && canTurnSlide<Places>(editor);
}

template <int Places>
void moveSlide(Editor& editor) {
    editor.workspace.moveSlide(Places);
}

void keepOnSlide(Editor& editor) {
    editor.workspace.keepOnSlide(editor.stage.slide());
}

void deleteSlide(Editor& editor) {
    const std::size_t number = editor.workspace.slideIndex() + 1;
    editor.workspace.deleteSlide();
    editor.dialogs.tell({Notice::Kind::Done, "Deleted slide " + std::to_string(number) + ". Ctrl+Z brings it back."});
}

void addSlide(Editor& editor) {
    editor.workspace.addSlide();
    editor.panelRequests.focusCaption = true;
}

void editCaption(Editor& editor) {
    if (!editor.workspace.showsSlide())
        return addSlide(editor);
    editor.workspace.setEditsSlides(true);
    editor.panelRequests.focusCaption = true;
}

void findSceneByTyping(Editor& editor) {
    editor.presenter.stop();
    editor.panelRequests.focusSearch = true;
}

template <NamedView View>
void showView(Editor& editor) {
    editor.stage.view.show(View);
}

template <class Kind>
bool showsSheet(Editor& editor) {
    return editor.dialogs.shows<Kind>();
}

template <class Kind>
void toggleSheet(Editor& editor) {
    editor.dialogs.sheet = showsSheet<Kind>(editor) ? Sheet() : Sheet(Kind());
}

template <int Steps>
void zoomType(Editor& editor) {
    editor.preferences.zoom(Steps, editor.presenter.isOn());
}

bool isDark(Editor& editor) {
    return &editor.theme() == &findTheme("dark");
}

bool isOrthographic(Editor& editor) {
    return editor.stage.slide().camera.orthographic();
}

std::optional<std::size_t> targetInput(const Editor& editor) {
    return editor.pointedAt.input ? editor.pointedAt.input : editor.stage.selected();
}

void copyWhatIsPointedAt(Editor& editor) {
    if (editor.pointedAt.result)
        editor.clipboard.copyResult(*editor.pointedAt.result);
    else if (const auto input = targetInput(editor))
        editor.clipboard.copyInput(*input);
    else
        editor.clipboard.copyScene();
}

template <TestFormat Format>
void copyTest(Editor& editor) {
    editor.clipboard.copyTest(Format);
}

void turnMethod(Editor& editor) {
    const std::vector<MethodRef> methods = editor.stage.scene().methods();
    const auto now = std::ranges::find_if(
        methods, [&](const MethodRef& method) { return isSameMethod(method, editor.stage.values().method()); });
    const auto next = now == methods.end() ? methods.begin() : now + 1;
    editor.stage.setMethod(next == methods.end() ? nullptr : *next);
    editor.debugger.showsProgram = true;
}

bool isTesting(Editor& editor) {
    return editor.debugger.tested().has_value();
}

bool hasComparison(Editor& editor) {
    return editor.stage.live.comparison() != nullptr;
}

bool isStrict(Editor& editor) {
    return editor.stage.live.strictness == Strictness::Strict;
}

bool isFollowing(Editor& editor) {
    return editor.follower.has_value();
}

bool hasExercise(Editor& editor) {
    return editor.quiz.exercise() != nullptr;
}

bool hasPanels(Editor& editor) {
    return !editor.presenter.isOn();
}

using Id = CommandId;

constexpr std::array commandTable{
    Command{Id::New, Menu::File, "New",
            [](Editor& e) { e.files.close("The new document has no slides yet. Ctrl+M adds the figure on screen."); }},
    Command{Id::Open, Menu::File, "Open…", [](Editor& e) { e.files.chooseAndOpen(); }},
    Command{Id::Save, Menu::File, "Save", [](Editor& e) { e.files.save(); }},
    Command{Id::SaveAs, Menu::File, "Save as…", [](Editor& e) { e.files.saveAs(); }},
    Command{Id::Revert, Menu::File, "Revert to the saved file", [](Editor& e) { e.files.revert(); },
            [](Editor& e) { return e.workspace.document().origin().file.has_value(); }},
    Command{Id::Export, Menu::File, "Export…", toggleSheet<ExportSheet>},
    Command{Id::Quit, Menu::File, "Quit", [](Editor& e) { e.quit(); }},

    Command{Id::Undo, Menu::Edit, "Undo", [](Editor& e) { e.workspace.undo(); },
            [](Editor& e) { return e.workspace.canUndo(); }},
    Command{Id::Redo, Menu::Edit, "Redo", [](Editor& e) { e.workspace.redo(); },
            [](Editor& e) { return e.workspace.canRedo(); }},
    Command{Id::Copy, Menu::Edit, "Copy", copyWhatIsPointedAt},
    Command{Id::CopyScene, Menu::Edit, "Copy the whole scene", [](Editor& e) { e.clipboard.copyScene(); }},
    Command{Id::Paste, Menu::Edit, "Paste", [](Editor& e) { e.clipboard.paste(targetInput(e)); }},

    Command{Id::FindScene, Menu::Scene, "Find a scene", findSceneByTyping},
    Command{Id::NextScene, Menu::Scene, "Next scene", turnScene<1>},
    Command{Id::PreviousScene, Menu::Scene, "Previous scene", turnScene<-1>},
    Command{Id::NextCase, Menu::Scene, "Next case", turnCase<1>},
    Command{Id::PreviousCase, Menu::Scene, "Previous case", turnCase<-1>},
    Command{Id::NextSlide, Menu::Scene, "Next slide", turnSlide<1>, canTurnSlide<1>},
    Command{Id::PreviousSlide, Menu::Scene, "Previous slide", turnSlide<-1>, canTurnSlide<-1>},
    Command{Id::PlayOrPause, Menu::Scene, "Play or pause",
            [](Editor& e) { e.stage.setPlaying(!e.stage.player.isPlaying()); },
            [](Editor& e) { return e.stage.scene().timeline().has_value(); }},
    Command{Id::Reset, Menu::Scene, "Reset", [](Editor& e) { e.workspace.reset(); }},

    Command{Id::FrameAll, Menu::View, "Frame all", [](Editor& e) { e.stage.view.frameAll(); }},
    Command{Id::StartingView, Menu::View, "Starting view", showView<NamedView::Home>},
    Command{Id::FrontView, Menu::View, "Front", showView<NamedView::Front>},
    Command{Id::SideView, Menu::View, "Side", showView<NamedView::Side>},
    Command{Id::TopView, Menu::View, "Top", showView<NamedView::Top>},
    Command{Id::FaceOnView, Menu::View, "Face-on to the plane",
            [](Editor& e) { e.stage.view.lookAlong(e.stage.planeToFace()->normal); },
            [](Editor& e) { return e.stage.planeToFace() != nullptr; }},
    Command{Id::Orthographic, Menu::View, "Orthographic",
            [](Editor& e) { e.stage.view.setOrthographic(!isOrthographic(e)); }, nullptr, isOrthographic},
    Command{Id::ShowCode, Menu::View, "Code", toggleSheet<CodeSheet>, nullptr, showsSheet<CodeSheet>},
    Command{Id::DarkTheme, Menu::View, "Dark theme",
            [](Editor& e) { e.preferences.setTheme(findTheme(isDark(e) ? "light" : "dark")); }, nullptr, isDark},
    Command{Id::Larger, Menu::View, "Larger", zoomType<1>},
    Command{Id::Smaller, Menu::View, "Smaller", zoomType<-1>},
    Command{Id::UsualSize, Menu::View, "Usual size", zoomType<0>},

    Command{Id::Present, Menu::Lessons, "Present",
            [](Editor& e) {
                e.dialogs.closeNotice();
                e.presenter.start();
            },
            hasPanels},
    Command{Id::AddSlide, Menu::Lessons, "Add as a slide", addSlide},
    Command{Id::ReplaceSlide, Menu::Lessons, "Replace this slide", keepOnSlide,
            [](Editor& e) { return hasPanels(e) && !e.workspace.showsSlide() && e.workspace.differsFromSlide(); }},
    Command{Id::KeepOnSlide, Menu::Lessons, "Keep on this slide", keepOnSlide,
            [](Editor& e) { return e.workspace.showsSlide() && e.workspace.differsFromSlide(); }},
    Command{Id::EditSlides, Menu::Lessons, "Edit the slides",
            [](Editor& e) { e.workspace.setEditsSlides(!e.workspace.editsSlides()); }, isOnSlideWithPanels,
            [](Editor& e) { return e.workspace.editsSlides(); }},
    Command{Id::EditCaption, Menu::Lessons, "Edit the caption", editCaption},
    Command{Id::MoveSlideEarlier, Menu::Lessons, "Move the slide earlier", moveSlide<-1>, canMoveSlide<-1>},
    Command{Id::MoveSlideLater, Menu::Lessons, "Move the slide later", moveSlide<1>, canMoveSlide<1>},
    Command{Id::DeleteSlide, Menu::Lessons, "Delete the slide", deleteSlide,
            [](Editor& e) { return isOnSlideWithPanels(e) && e.workspace.document().size() > 1; }},
    Command{Id::AnotherFigure, Menu::Lessons, "Another figure for the exercise",
            [](Editor& e) { e.quiz.anotherFigure(); }, hasExercise},
    Command{Id::LeaveLesson, Menu::Lessons, "Leave the lesson", [](Editor& e) { e.files.close(); },
            [](Editor& e) { return hasPanels(e) && e.workspace.document().isLesson() && !e.workspace.editsSlides(); }},

    Command{Id::NextMethod, Menu::Debug, "Next method", turnMethod},
    Command{Id::FindFailure, Menu::Debug, "Find a failure", [](Editor& e) { e.debugger.findFailure(); }, isTesting},
    Command{Id::FailureMap, Menu::Debug, "Failure map", [](Editor& e) { e.debugger.toggleMap(); }, isTesting,
            [](Editor& e) { return e.stage.slide().map.has_value(); }},
    Command{Id::Strict, Menu::Debug, "Strict",
            [](Editor& e) { e.stage.live.strictness = isStrict(e) ? Strictness::Player : Strictness::Strict; },
            hasComparison, isStrict},
    Command{Id::OneUlpUp, Menu::Debug, "One ulp up", [](Editor& e) { ++e.panelRequests.ulpSteps; }, hasPanels},
    Command{Id::OneUlpDown, Menu::Debug, "One ulp down", [](Editor& e) { --e.panelRequests.ulpSteps; }, hasPanels},
    Command{Id::CopyGoogleTest, Menu::Debug, "Copy as a GoogleTest test", copyTest<TestFormat::GoogleTest>,
            hasComparison},
    Command{Id::CopyNUnitTest, Menu::Debug, "Copy as an NUnit test", copyTest<TestFormat::NUnit>, hasComparison},
    Command{Id::CopyJsonTest, Menu::Debug, "Copy as a JSON test", copyTest<TestFormat::JsonLines>, hasComparison},
    Command{Id::LoggingLines, Menu::Debug, "Logging lines", toggleSheet<LoggingSheet>, nullptr,
            showsSheet<LoggingSheet>},
    Command{Id::NextFrame, Menu::Debug, "Next frame", [](Editor& e) { e.follower->step(1); }, isFollowing},
    Command{Id::PreviousFrame, Menu::Debug, "Previous frame", [](Editor& e) { e.follower->step(-1); }, isFollowing},

    Command{Id::Controls, Menu::Help, "Controls", toggleSheet<HelpSheet>},

    Command{Id::RevealAnswer, Menu::None, "Reveal", [](Editor& e) { e.quiz.reveal(); }, hasExercise},
    Command{Id::EndExercise, Menu::None, "End the exercise", [](Editor& e) { e.quiz.end(); },
            [](Editor& e) { return hasPanels(e) && e.quiz.canEnd(); }},
};

static_assert(std::ranges::all_of(commandTable,
                                  [](const Command& command) {
                                      return static_cast<std::ptrdiff_t>(command.id) == &command - commandTable.data();
                                  }),
              "The table must be in the order of CommandId.");

} // namespace

std::span<const Command> Commands::all() {
    return commandTable;
}

const Command& Commands::named(CommandId id) {
    return commandTable.at(static_cast<std::size_t>(id));
}

bool Commands::canRun(CommandId id) const {
    return named(id).isAvailable == nullptr || named(id).isAvailable(editor_);
}

bool Commands::isChecked(CommandId id) const {
    return named(id).isChecked != nullptr && named(id).isChecked(editor_);
}

void Commands::run(CommandId id) const {
    editor_.dialogs.attempt([&] {
        // A gesture that ended in this same frame may decide whether the command is available.
        editor_.workspace.commit();
        if (canRun(id))
            named(id).run(editor_);
    });
}

} // namespace vl
