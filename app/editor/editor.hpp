// One window's whole application, with no OpenGL and no ImGui. It builds the parts and connects them.
#pragma once

#include "app/editor/clipboard_actions.hpp"
#include "app/editor/follower.hpp"
#include "app/editor/launch.hpp"
#include "app/editor/pointer.hpp"
#include "app/editor/preferences.hpp"
#include "app/editor/presenter.hpp"

namespace vl {

/// The input or the result under the pointer, which copying and pasting act on.
struct PointedAt {
    std::optional<std::size_t> input = std::nullopt;
    std::optional<std::size_t> result = std::nullopt;
};

/// What a command asks the panels to do in this frame. Whatever they have not done by its end is dropped.
struct PanelRequests {
    bool focusCaption = false;
    bool focusSearch = false;
    int ulpSteps = 0; ///< for the number under the pointer
};

class Editor {
public:
    /// Throws an Error if the launch names something that cannot be opened.
    Editor(const Launch& launch, Platform& platform, Clipboard& systemClipboard);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// Takes in the results of background work. Returns whether there were any.
    bool poll();
    /// Brings the stage up to date with the exercise, the presentation and the debugger, and lays it out.
    void arrange(const Rect& page, const Style& style, double seconds);
    void endFrame();
    /// Call this between gestures. It hands the changes on the stage to their owner, and autosaves.
    void settle();
    /// Autosaves everything now, as when the window closes.
    void saveAll();
    /// Asks nothing, since the work is autosaved, unless autosaving has failed or an export is under way.
    void quit();

    [[nodiscard]] const Theme& theme() const { return preferences.theme(presenter.isOn()); }
    void setConvention(const Convention& convention);

private:
    std::optional<UserFolders> folders_;
    std::optional<SandboxStore> sandboxStore_;

public:
    Dialogs dialogs;
    Preferences preferences;
    Stage stage;
    Sandbox sandbox;
    Workspace workspace{stage, sandbox};
    Autosaver autosaver;
    FileActions files;
    ClipboardActions clipboard;
    Pointer pointer{stage};
    Quiz quiz{stage, workspace};
    Presenter presenter{stage, workspace, quiz, dialogs};
    Debugger debugger;
    std::optional<Follower> follower;

    PointedAt pointedAt;
    PanelRequests panelRequests;
    std::string exporting; ///< the name of the file that is being exported, if any
    bool wantsToQuit = false;

private:
    /// The figure that a notice was first shown with.
    struct NoticeContext {
        std::uint64_t noticeCount;
        std::uint64_t showCount;
        Values values;
    };

    void offerToKeep(const DroppedPlayback& dropped);
    void closeOutdatedNotice();

    std::optional<NoticeContext> noticeContext_;
};

} // namespace vl
