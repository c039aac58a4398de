#include "app/ui/lesson_bar.hpp"

#include "app/ui/command_button.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr double captionRowHeight = 48;

/// In a bar that is narrower than this many design units, the buttons that arrange the slides need a row of their own.
constexpr double roomyWidth = 640;

bool isNarrow(const Panel& panel) {
    return panel.area().size().x / panel.style.scale < roomyWidth;
}

} // namespace

bool showsSlideControls(const Workspace& workspace) {
    const Document& document = workspace.document();
    return !document.empty() &&
           (document.size() > 1 || document.isLesson() || workspace.editsSlides() || !workspace.showsSlide());
}

double LessonBar::height(double width) const {
    return (stage_.slide().notes.exercise ? Panel::barRowHeight : 0) +
           (showsSlideControls(workspace_) ? Panel::barRowHeight : 0) +
           (showsNotes() ? (width < roomyWidth ? 2 : 1) * Panel::barRowHeight + captionRowHeight : 0);
}

void LessonBar::showExerciseRow(Panel& panel, bool isOver) const {
    const Exercise exercise = *stage_.slide().notes.exercise;
    Rect row = panel.barRow();
    if (!isOver)
        commandButton(panel, row, Side::Left, commands_, CommandId::RevealAnswer,
                      exercise.kind == Exercise::Kind::Predict ? "Reveal" : "Show a way");
    commandButton(panel, row, Side::Left, commands_, CommandId::AnotherFigure, "Another figure");
    if (exercise.seed > 0)
        panel.writeIn(row, words(fmt::format("seed {}", exercise.seed), Hue::Grey), 13);
    commandButton(panel, row, Side::Right, commands_, CommandId::EndExercise,
                  workspace_.showsSlide() ? "Remove the exercise" : "Leave the exercise");
}

void LessonBar::steadyButton(Panel& panel, Rect& row, CommandId id, std::string_view label) const {
    if (panel.button(label, row, Side::Left, commands_.canRun(id)))
        commands_.run(id);
}

void LessonBar::showSlideRow(Panel& panel) const {
    Rect row = panel.barRow();
    steadyButton(panel, row, CommandId::PreviousSlide, "←");
    steadyButton(panel, row, CommandId::NextSlide, "→");
    const Text place = words(fmt::format("slide {} of {}", workspace_.slideIndex() + 1, workspace_.document().size()));
    panel.writeIn(panel.cut(row, std::max(typeset(place, {13}, panel.style).size.x, panel.px(84)), Side::Left), place,
                  13);
    commandButton(panel, row, Side::Right, commands_, CommandId::Present);
    commandButton(panel, row, Side::Right, commands_, CommandId::EditSlides,
                  workspace_.editsSlides()           ? "Done"
                  : workspace_.document().isLesson() ? "Edit the slides"
                                                     : "Add captions");
    commandButton(panel, row, Side::Right, commands_, CommandId::LeaveLesson, isNarrow(panel) ? "Leave" : "");
    if (workspace_.editsSlides() && !isNarrow(panel))
        showArrangingButtons(panel, row);
}

void LessonBar::showArrangingButtons(Panel& panel, Rect& row) const {
    steadyButton(panel, row, CommandId::AddSlide, "Add as a slide");
    steadyButton(panel, row, CommandId::MoveSlideEarlier, "Earlier");
    steadyButton(panel, row, CommandId::MoveSlideLater, "Later");
    steadyButton(panel, row, CommandId::DeleteSlide, "Delete");
}

void LessonBar::showSandboxRow(Panel& panel) const {
    const std::size_t number = workspace_.slideIndex() + 1;
    Rect row = panel.barRow();
    commandButton(panel, row, Side::Left, commands_, CommandId::PreviousSlide,
                  fmt::format("← Back to slide {}", number));
    commandButton(panel, row, Side::Right, commands_, CommandId::ReplaceSlide, fmt::format("Replace slide {}", number));
    commandButton(panel, row, Side::Right, commands_, CommandId::AddSlide);
    const bool isSandbox = workspace_.owner() == Owner::Sandbox;
    const char* whole = isSandbox ? "This is the sandbox, not a slide." : "This figure is not a slide.";
    panel.writeIn(row, words(!isNarrow(panel) ? whole : isSandbox ? "Sandbox" : "", Hue::Grey), 13);
}

/// The text goes into the document as it is typed, so the page shows it, and a crash cannot lose it.
void LessonBar::showText(Panel& panel, Rect row, std::string Notes::*text, bool takesFocus) {
    const bool isCaption = text == &Notes::caption;
    const char* label = isCaption ? "caption" : "title";
    panel.writeIn(panel.cut(row, panel.px(48), Side::Left), words(label, Hue::Grey), 13);
    const SlideId slide = workspace_.document().idAt(workspace_.slideIndex());
    const auto onChange = [this, text, slide](const std::string& typed) {
        if (workspace_.document().indexOf(slide) != workspace_.slideIndex())
            return;
        Notes changed = notes();
        changed.*text = typed;
        workspace_.setNotes(changed, textBoxes_.typingCount());
    };
    textBoxes_.show(panel,
                    {.id = fmt::format("{} {}", label, static_cast<std::uint32_t>(slide)),
                     .area = row,
                     .text = notes().*text,
                     .placeholder = isCaption ? "Enter ends the caption, and Shift+Enter starts a new line." : "",
                     .hasManyLines = isCaption,
                     .mostBytes = Notes::longestText,
                     .onChange = onChange},
                    takesFocus);
}

void LessonBar::showNotes(Panel& panel, bool focusesCaption) {
    const SlideId slide = workspace_.document().idAt(workspace_.slideIndex());
    Notes changed = notes();
    Rect row = panel.barRow();
    placeFrameIn(panel.cut(row, panel.px(112), Side::Right));
    ImGui::Checkbox("hide results", &changed.hidesResults);
    tooltip("When presenting, keep the numbers and the results hidden until the end of the slide");
    if (isNarrow(panel)) {
        showArrangingButtons(panel, row);
        // A button may have put another slide on the stage, which the notes above are not for.
        if (workspace_.document().indexOf(slide) != workspace_.slideIndex())
            return;
        row = panel.barRow();
    }

    const std::size_t count = stage_.live.figure().steps().size();
    std::vector<std::string> starts{"starts with no steps"};
    for (std::size_t i = 1; i <= count; ++i)
        starts.push_back(fmt::format("starts on step {}", i));
    starts.emplace_back("starts on the results");
    if (const auto chosen = combo(panel.cut(row, panel.px(176), Side::Right), {starts.begin(), starts.end()},
                                  std::min(changed.stepsAtStart(stage_.live.figure()), count + 1)))
        changed.step = *chosen > count ? Notes::everyStep : *chosen;
    if (changed != notes())
        dialogs_.attempt([&] { workspace_.setNotes(changed); });

    showText(panel, row, &Notes::title, false);
    Rect captionRow = panel.take(panel.px(captionRowHeight));
    captionRow.min.y += panel.px(8);
    showText(panel, captionRow, &Notes::caption, focusesCaption);
}

void LessonBar::show(Panel& panel, bool isExerciseOver, bool focusesCaption) {
    if (stage_.slide().notes.exercise)
        showExerciseRow(panel, isExerciseOver);
    if (showsSlideControls(workspace_))
        workspace_.showsSlide() ? showSlideRow(panel) : showSandboxRow(panel);
    if (showsNotes())
        showNotes(panel, focusesCaption);
}

} // namespace vl
