#include "app/ui/lesson_bar.hpp"

#include "app/ui/command_button.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr double captionRowHeight = 48;

} // namespace

bool showsSlideControls(const Workspace& workspace) {
    const Document& document = workspace.document();
    return !document.empty() &&
           (document.size() > 1 || document.isLesson() || workspace.editsSlides() || !workspace.showsSlide());
}

double LessonBar::height() const {
    return (stage_.slide().notes.exercise ? Panel::barRowHeight : 0) +
           (showsSlideControls(workspace_) ? Panel::barRowHeight : 0) +
           (showsNotes() ? Panel::barRowHeight + captionRowHeight : 0);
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

void LessonBar::showSlideRow(Panel& panel) const {
    // These stay in place when they cannot be used, so that repeated clicks never land on another button.
    const auto steadyButton = [&](Rect& row, CommandId id, std::string_view label) {
        if (panel.button(label, row, Side::Left, commands_.canRun(id)))
            commands_.run(id);
    };
    Rect row = panel.barRow();
    steadyButton(row, CommandId::PreviousSlide, "←");
    steadyButton(row, CommandId::NextSlide, "→");
    const Text place = words(fmt::format("slide {} of {}", workspace_.slideIndex() + 1, workspace_.document().size()));
    panel.writeIn(panel.cut(row, std::max(typeset(place, {13}, panel.style).size.x, panel.px(84)), Side::Left), place,
                  13);
    commandButton(panel, row, Side::Right, commands_, CommandId::Present);
    commandButton(panel, row, Side::Right, commands_, CommandId::EditSlides,
                  workspace_.editsSlides() ? "Done" : "Edit the slides");
    commandButton(panel, row, Side::Right, commands_, CommandId::LeaveLesson);
    if (!workspace_.editsSlides())
        return;
    steadyButton(row, CommandId::AddSlide, "Add as a slide");
    steadyButton(row, CommandId::MoveSlideEarlier, "Earlier");
    steadyButton(row, CommandId::MoveSlideLater, "Later");
    steadyButton(row, CommandId::DeleteSlide, "Delete");
}

void LessonBar::showSandboxRow(Panel& panel) const {
    const std::size_t number = workspace_.slideIndex() + 1;
    Rect row = panel.barRow();
    commandButton(panel, row, Side::Left, commands_, CommandId::PreviousSlide,
                  fmt::format("← Back to slide {}", number));
    commandButton(panel, row, Side::Right, commands_, CommandId::ReplaceSlide, fmt::format("Replace slide {}", number));
    commandButton(panel, row, Side::Right, commands_, CommandId::AddSlide);
    const Text remark = words(workspace_.owner() == Owner::Sandbox ? "This is the sandbox, not a slide."
                                                                   : "This figure is not a slide.",
                              Hue::Grey);
    if (typeset(remark, {13}, panel.style).size.x <= row.size().x)
        panel.writeIn(row, remark, 13);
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
    Notes changed = notes();
    Rect row = panel.barRow();
    placeFrameIn(panel.cut(row, panel.px(112), Side::Right));
    ImGui::Checkbox("hide results", &changed.hidesResults);
    tooltip("When presenting, keep the numbers and the results hidden until the end of the slide");

    const std::size_t count = stage_.live.figure().steps().size();
    std::vector<std::string> starts{"starts with no steps"};
    for (std::size_t i = 1; i <= count; ++i)
        starts.push_back(fmt::format("starts on step {}", i));
    starts.emplace_back("starts on the results");
    if (const auto chosen = combo(panel.cut(row, panel.px(176), Side::Right), {starts.begin(), starts.end()},
                                  std::min(changed.step, count + 1)))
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
