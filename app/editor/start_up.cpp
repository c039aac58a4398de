#include "app/editor/start_up.hpp"

#include <algorithm>

namespace vl {
namespace {

/// Opens the launch's file, with the changes that an earlier window left unsaved, if there are any.
void openLaunchFile(Editor& editor, const Launch& launch, FileSystem& files,
                    const std::vector<OrphanedAutosave>& orphans) {
    const Path file = files.absolute(*launch.file);
    editor.workspace.open(launch.slidesInFile.empty() ? openDocument(files, file)
                                                      : Document::unchanged(launch.slidesInFile, {file}));
    editor.preferences.settings.addRecent(file);
    const auto changes =
        std::ranges::find_if(orphans, [&](const OrphanedAutosave& each) { return each.holdsChangesTo(file); });
    // A figure from the command line was made from the file as it is saved.
    if (changes != orphans.end() && !launch.figure)
        editor.dialogs.attempt([&] { editor.autosaver.resume(*changes); });
}

void offerFirstLesson(Editor& editor) {
    editor.dialogs.tell(
        {Notice::Kind::Done, "New here? The first lesson takes you through the ideas, a step at a time.",
         "Start the lesson",
         [&editor] { editor.files.openLesson(lessons().front(), [&editor] { editor.presenter.start(); }); }});
}

} // namespace

void startUp(Editor& editor, const Launch& launch, FileSystem& files, bool keepsWork) {
    Workspace& workspace = editor.workspace;
    const std::vector<OrphanedAutosave> orphans = editor.autosaver.orphanedAutosaves();
    const bool namesNothing = !launch.file && launch.lesson == nullptr && !launch.scene && !launch.figure;
    if (launch.file)
        openLaunchFile(editor, launch, files, orphans);
    else if (launch.lesson != nullptr)
        workspace.open(launch.lesson->document());
    else if (launch.scene)
        workspace.showSceneInItsOwnConvention(*launch.scene);
    else if (namesNothing && !orphans.empty() && !launch.follow)
        editor.dialogs.attempt([&] { editor.autosaver.resume(orphans.front()); });

    if (launch.slideIndex && !workspace.document().empty())
        workspace.showSlide(*launch.slideIndex);
    if (launch.figure)
        workspace.showLaunchFigure(*launch.figure);
    if (launch.convention != nullptr && (workspace.showsSlide() || !launch.figure))
        workspace.setConvention(*launch.convention);

    if (editor.dialogs.notice() || launch.presents)
        return;
    // The first run that does not carry the last work on says where that work is.
    if (!orphans.empty() && orphans.front().hasUnsavedChanges && !editor.autosaver.holds(orphans.front()))
        editor.dialogs.tell({Notice::Kind::Done, "Unsaved work from an earlier window is under File > Recover."});
    else if (keepsWork && namesNothing && orphans.empty() && !launch.follow)
        offerFirstLesson(editor);
}

} // namespace vl
