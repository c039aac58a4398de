// Writes the window's work after every gesture, and brings back the work that earlier windows left.
#pragma once

#include "app/editor/dialogs.hpp"
#include "app/editor/workspace.hpp"

namespace vl {

/// One entry of the menu File > Recover.
using Recoverable = std::variant<OrphanedAutosave, EarlierFigure>;

/// Such as "planes.vlab (12 slides from Reflection on, 3 hours ago)".
std::string labelOf(const Recoverable& work);

class Autosaver {
public:
    /// Without a sandbox store, nothing is read or written. `folder` is where the windows' autosaves are.
    Autosaver(FileSystem& files, const SandboxStore* sandboxStore, const Path& folder, Workspace& workspace,
              Sandbox& sandbox, Dialogs& dialogs);

    /// Writes whatever has changed. Returns whether the work would now survive a crash. A failure is reported once.
    bool save();
    /// Leaves the document's autosave behind, where it can be recovered. Call it before another document is opened.
    void leaveDocumentBehind();

    /// The autosaves of windows that have closed, the newest first. They are read afresh at each call.
    std::vector<OrphanedAutosave> orphanedAutosaves();
    /// Opens an orphaned autosave in this window. A file in which at most the views had changed is read again, since it
    /// may be newer.
    void resume(const OrphanedAutosave& orphan);
    /// Whether this window has resumed that autosave.
    [[nodiscard]] bool holds(const OrphanedAutosave& orphan) const { return store_->ownFile() == orphan.file.path; }

    /// The work that would otherwise be out of the user's reach, as it is on disk now.
    std::vector<Recoverable> recoverable();
    void recover(const Recoverable& work);
    void discard(const Recoverable& work);

private:
    struct Written {
        Fingerprint slides;
        Origin origin;
        Bookmark bookmark;

        bool operator==(const Written&) const = default;
    };

    /// Replaces the autosaved document with what its file or its built-in lesson holds now, if that has changed.
    void refresh(Autosave& autosave);

    FileSystem& files_;
    const SandboxStore* sandboxStore_;
    std::optional<AutosaveStore> store_;
    Workspace& workspace_;
    Sandbox& sandbox_;
    Dialogs& dialogs_;
    std::optional<Written> written_;
    bool hasFailed_ = false;
};

} // namespace vl
