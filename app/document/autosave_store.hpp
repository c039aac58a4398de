// The files that keep each window's document between runs, whether or not it has been saved.
#pragma once

#include "app/document/document.hpp"
#include "app/document/sandbox_store.hpp"

namespace vl {

/// Where the user was in a window, so that the next run can carry on from there.
struct Bookmark {
    std::size_t slideIndex = 0;
    bool editsSlides = false;
    /// The scene whose sandbox figure was on screen. Empty if a slide was.
    std::string sandboxScene = {};
    /// The copy of the slide that was being read, if the user had changed it.
    std::optional<Slide> changedCopy = std::nullopt;

    bool operator==(const Bookmark&) const = default;
};

struct Autosave {
    Document document;
    Bookmark bookmark;
};

/// A summary of an autosave that no window holds any more.
struct OrphanedAutosave {
    FileInfo file;
    std::string name;    ///< the document's
    std::string summary; ///< a few words on what it holds
    Origin origin;
    bool hasUnsavedChanges;
    bool hasChangedCopy;

    [[nodiscard]] bool holdsChangesTo(const Path& document) const {
        return origin.file == document && (hasUnsavedChanges || hasChangedCopy);
    }
};

/// Each window writes to a file of its own, and holds a lock on it, so no window takes or overwrites another's work.
/// Every failure is thrown as an Error that names the cause.
class AutosaveStore {
public:
    /// Autosaves of format versions 1 and 2 also hold figures of the sandbox, which are moved into `sandbox`.
    AutosaveStore(FileSystem& files, Path folder, const SandboxStore& sandbox)
        : files_(files), folder_(std::move(folder)), sandbox_(sandbox) {}

    void save(const Document& document, const Bookmark& bookmark);
    /// Leaves this window's autosave behind, where it can be recovered. The next `save` starts a new file.
    void leaveBehind();
    [[nodiscard]] const Path& ownFile() const { return ownFile_; }

    /// Lists the autosaves that no window holds, the newest first. Those with no unsaved changes are cleared away,
    /// except the newest. A file that cannot be read stays where it is, and the first time that it is found, a message
    /// about it is added to `problems`.
    std::vector<OrphanedAutosave> collectOrphans(std::vector<std::string>& problems);

    /// Reads an autosave as it is now, and makes it this window's own. This window's earlier one is left behind.
    Autosave take(const Path& file);
    /// Deletes an autosave, unless a window has taken it or changed it since it was listed.
    void discard(const OrphanedAutosave& orphan);

private:
    /// The caller must hold the file's lock.
    Autosave read(const Path& file);
    void write(const Path& file, const Document& document, const Bookmark& bookmark);
    void remove(const Path& file);
    void reportOnce(const FileInfo& file, const std::string& cause, std::vector<std::string>& problems);

    FileSystem& files_;
    Path folder_;
    const SandboxStore& sandbox_;
    Path ownFile_;
    std::unique_ptr<FileLock> ownLock_;
    /// The last list, so that a large file is not read again unless it has changed.
    std::vector<OrphanedAutosave> listed_;
};

} // namespace vl
