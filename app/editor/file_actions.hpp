// Opening, saving and closing documents, with the questions that keep these from losing anything.
#pragma once

#include "app/document/lessons.hpp"
#include "app/document/settings.hpp"
#include "app/editor/autosaver.hpp"

namespace vl {

/// An action that needs an answer or a file's name puts up a sheet, and carries on once the user has given it.
class FileActions {
public:
    FileActions(FileSystem& files, const Stage& stage, Workspace& workspace, Autosaver& autosaver, Dialogs& dialogs,
                Settings& settings)
        : files_(files), stage_(stage), workspace_(workspace), autosaver_(autosaver), dialogs_(dialogs),
          settings_(settings) {}

    // Each of these closes the open document. It asks first if the document has unsaved edits.
    /// Leaves a document with no slides, and the sandbox on screen. A `message` is shown once that is done.
    void close(const std::string& message = {});
    /// If an earlier window left unsaved changes to this file, they come back.
    void open(const Path& path);
    void chooseAndOpen();
    void openLesson(const Lesson& lesson, const std::function<void()>& then = {});
    void openSlides(const Slides& slides);
    void revert();

    /// With no slides, the figure on screen is saved as a document of one slide. `then` runs once the file is written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Runs an action that leaves the document behind. It asks only if the document could not be autosaved.
    void whenAutosaved(const std::function<void()>& action);
    void recover(const Recoverable& work);
    void askToDiscard(const std::vector<Recoverable>& all);

    /// The folder that a file chooser starts in.
    [[nodiscard]] Path startingFolder() const;
    /// A name, with no extension, for a file that is made from the document.
    [[nodiscard]] std::string suggestedName() const;

private:
    void whenSavedOrDropped(const std::function<void()>& action);
    /// Lets go of the open document, and then runs `openNext`.
    void closeThen(const std::function<void()>& openNext);
    /// Asks whether a change to the slide's playback should go into the file.
    void askAboutChangedPlayback(const std::function<void()>& action);
    void saveToOwnFile(const std::function<void()>& then);
    void chooseAndSave(const std::function<void()>& then);
    /// Says what writing to the document's own file would destroy there, if anything.
    [[nodiscard]] std::optional<std::string> outsideChange() const;
    void write(const Path& path, const std::function<void()>& then);

    FileSystem& files_;
    const Stage& stage_;
    Workspace& workspace_;
    Autosaver& autosaver_;
    Dialogs& dialogs_;
    Settings& settings_;
};

} // namespace vl
