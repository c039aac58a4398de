// The rows under the figure that turn and edit a document's slides, and that work an exercise.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/workspace.hpp"
#include "app/ui/text_boxes.hpp"

namespace vl {

/// Whether the document is worth a row of slide buttons and a list of slides. A file of one bare figure is not.
bool showsSlideControls(const Workspace& workspace);

class LessonBar {
public:
    LessonBar(Workspace& workspace, Stage& stage, const Commands& commands, TextBoxes& textBoxes, Dialogs& dialogs)
        : workspace_(workspace), stage_(stage), commands_(commands), textBoxes_(textBoxes), dialogs_(dialogs) {}

    /// The height and the width are in design units. The height is 0 with no slides and no exercise.
    [[nodiscard]] double height(double width) const;
    void show(Panel& panel, bool isExerciseOver, bool focusesCaption);

private:
    [[nodiscard]] bool showsNotes() const { return workspace_.editsSlides() && workspace_.showsSlide(); }
    [[nodiscard]] const Notes& notes() const { return workspace_.document()[workspace_.slideIndex()].notes; }
    void showExerciseRow(Panel& panel, bool isOver) const;
    void showSlideRow(Panel& panel) const;
    void showArrangingButtons(Panel& panel, Rect& row) const;
    /// Unlike other buttons, this one stays in place when it cannot be used, so that repeated clicks never land on
    /// its neighbour.
    void steadyButton(Panel& panel, Rect& row, CommandId id, std::string_view label) const;
    void showSandboxRow(Panel& panel) const;
    void showNotes(Panel& panel, bool focusesCaption);
    void showText(Panel& panel, Rect row, std::string Notes::*text, bool takesFocus);

    Workspace& workspace_;
    Stage& stage_;
    const Commands& commands_;
    TextBoxes& textBoxes_;
    Dialogs& dialogs_;
};

} // namespace vl
