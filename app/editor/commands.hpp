// Everything that a menu item, a shortcut or a button does, in one table.
#pragma once

#include <span>
#include <string_view>

namespace vl {

class Editor;

enum class Menu { File, Edit, Scene, View, Lessons, Debug, Help, None };

enum class CommandId {
    // File
    New,
    Open,
    Save,
    SaveAs,
    Revert,
    Export,
    Quit,
    // Edit
    Undo,
    Redo,
    Copy,
    CopyScene,
    Paste,
    // Scene
    FindScene,
    NextScene,
    PreviousScene,
    NextCase,
    PreviousCase,
    NextSlide,
    PreviousSlide,
    PlayOrPause,
    Reset,
    // View
    FrameAll,
    StartingView,
    FrontView,
    SideView,
    TopView,
    FaceOnView,
    Orthographic,
    ShowCode,
    DarkTheme,
    Larger,
    Smaller,
    UsualSize,
    // Lessons
    Present,
    AddSlide,
    ReplaceSlide,
    KeepOnSlide,
    EditSlides,
    EditCaption,
    MoveSlideEarlier,
    MoveSlideLater,
    DeleteSlide,
    AnotherFigure,
    LeaveLesson,
    // Debug
    NextMethod,
    FindFailure,
    FailureMap,
    Strict,
    OneUlpUp,
    OneUlpDown,
    CopyGoogleTest,
    CopyNUnitTest,
    CopyJsonTest,
    LoggingLines,
    NextFrame,
    PreviousFrame,
    // Help
    Controls,
    // These are in no menu.
    RevealAnswer,
    EndExercise,
};

struct Command {
    CommandId id;
    Menu menu;
    std::string_view name;
    void (*run)(Editor&);
    bool (*isAvailable)(Editor&) = nullptr; ///< null if it always is
    bool (*isChecked)(Editor&) = nullptr;
};

/// Lets a panel run commands, without giving it the whole editor.
class Commands {
public:
    explicit Commands(Editor& editor) : editor_(editor) {}

    /// Every command, in the order of the menus.
    static std::span<const Command> all();
    static const Command& named(CommandId id);

    [[nodiscard]] bool canRun(CommandId id) const;
    [[nodiscard]] bool isChecked(CommandId id) const;
    /// Does nothing if the command is not available. A failure becomes a notice.
    void run(CommandId id) const;

private:
    Editor& editor_;
};

} // namespace vl
