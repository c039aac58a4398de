#include "app/editor/file_actions.hpp"

#include "scenes/kit/error.hpp"

#include <algorithm>

namespace vl {

void FileActions::whenSavedOrDropped(const std::function<void()>& action) {
    workspace_.commit();
    const Document& document = workspace_.document();
    if (document.empty() || !document.hasUnsavedChangesBesidesViews())
        return action();
    dialogs_.sheet = Question{document.name() + " has changes that are not saved.",
                              {{"Save", [this, action] { saveToOwnFile(action); }}, {"Don't save", action}},
                              true};
}

void FileActions::whenAutosaved(const std::function<void()>& action) {
    workspace_.commit();
    if (autosaver_.save())
        action();
    else
        whenSavedOrDropped(action);
}

void FileActions::closeThen(const std::function<void()>& openNext) {
    whenSavedOrDropped([this, openNext] {
        // Looking round a slide is not worth a question, so the new view is left where it can be recovered.
        const Document& document = workspace_.document();
        if (document.hasUnsavedChanges() && !document.hasUnsavedChangesBesidesViews())
            autosaver_.leaveDocumentBehind();
        dialogs_.closeNotice();
        openNext();
    });
}

void FileActions::close(const std::string& message) {
    closeThen([this, message] {
        workspace_.open({});
        if (!message.empty())
            dialogs_.tell({Notice::Kind::Done, message});
    });
}

void FileActions::open(const Path& path) {
    // A file that cannot be opened is refused before anything is asked. It is read again afterward, since the answer
    // may have been to save over it.
    const Path file = files_.absolute(path);
    loadSlides(files_, file);
    const bool isOpenAlready = workspace_.document().origin().file == file;
    closeThen([this, file, isOpenAlready] {
        workspace_.open(openDocument(files_, file));
        settings_.addRecent(file);
        const std::vector<OrphanedAutosave> orphans = autosaver_.orphanedAutosaves();
        const auto changes =
            std::ranges::find_if(orphans, [&](const OrphanedAutosave& each) { return each.holdsChangesTo(file); });
        // Resuming leaves this window's own autosave behind. It is written first, so that it no longer holds any edits
        // that the user has just chosen to drop.
        if (changes != orphans.end() && !isOpenAlready && autosaver_.save())
            autosaver_.resume(*changes);
    });
}

void FileActions::chooseAndOpen() {
    dialogs_.sheet =
        FileChoice{FileChoice::Purpose::Open, startingFolder() / "", [this](const Path& path) { open(path); }};
}

void FileActions::openLesson(const Lesson& lesson, const std::function<void()>& then) {
    closeThen([this, &lesson, then] {
        workspace_.open(lesson.document());
        if (then)
            then();
    });
}

void FileActions::openSlides(const Slides& slides) {
    closeThen([this, document = Document(slides)] { workspace_.open(document); });
}

void FileActions::revert() {
    const auto reopen = [this, file = workspace_.document().origin().file.value()] {
        workspace_.open(openDocument(files_, file));
        dialogs_.closeNotice();
    };
    workspace_.commit();
    if (workspace_.document().hasUnsavedChanges())
        dialogs_.sheet = Question{"Your unsaved changes to " + workspace_.document().name() + " will be gone for good.",
                                  {{"Revert", reopen}}};
    else
        reopen();
}

void FileActions::askAboutChangedPlayback(const std::function<void()>& action) {
    workspace_.commit();
    if (workspace_.isPresenting() || !workspace_.bookmark().changedCopy)
        return action();
    const Values& onSlide = workspace_.document()[workspace_.slideIndex()].values;
    const bool onlyTheViewDiffers =
        stage_.slideBeforePlaying().values == onSlide.convertedTo(stage_.values().convention());
    const auto keep = [this, action, figure = stage_.slideBeforePlaying()] {
        workspace_.keepOnSlide(figure);
        action();
    };
    dialogs_.sheet =
        Question{onlyTheViewDiffers ? "You have changed the view of this slide. Should the slide keep the new view?"
                                    : "You have changed a copy of this slide. Should the slide take that change?",
                 {{"Keep it and save", keep}, {"Save without it", action}},
                 true};
}

void FileActions::save(const std::function<void()>& then) {
    askAboutChangedPlayback([this, then] { saveToOwnFile(then); });
}

void FileActions::saveAs(const std::function<void()>& then) {
    askAboutChangedPlayback([this, then] { chooseAndSave(then); });
}

std::optional<std::string> FileActions::outsideChange() const {
    const Document& document = workspace_.document();
    const Path& file = *document.origin().file;
    if (!files_.info(file))
        return std::nullopt;
    try {
        if (openDocument(files_, file).fingerprint() == document.origin().saved)
            return std::nullopt;
        return document.name() + " has been changed by something else since it was opened.";
    } catch (const Error&) {
        return document.name() + " has been changed by something else, and can no longer be read.";
    }
}

void FileActions::saveToOwnFile(const std::function<void()>& then) {
    const std::optional<Path> file = workspace_.document().origin().file;
    if (!file || workspace_.document().empty())
        chooseAndSave(then);
    else if (const auto change = outsideChange())
        dialogs_.sheet = Question{*change,
                                  {{"Save as…", [this, then] { chooseAndSave(then); }},
                                   {"Replace it", [this, then, file] { write(*file, then); }}},
                                  true};
    else
        write(*file, then);
}

void FileActions::chooseAndSave(const std::function<void()>& then) {
    const auto chosen = [this, then](const Path& typed) {
        Path path = files_.absolute(typed);
        if (!hasDocumentExtension(path))
            path += documentExtension;
        const Document& document = workspace_.document();
        const bool isOwnFile = path == document.origin().file && !document.empty() && !outsideChange();
        if (files_.info(path) && !isOwnFile)
            dialogs_.sheet = Question{path.filename().string() + " already exists.",
                                      {{"Replace it", [this, path, then] { write(path, then); }}}};
        else
            write(path, then);
    };
    const Path usual = startingFolder() / suggestedName().append(documentExtension);
    dialogs_.sheet = FileChoice{FileChoice::Purpose::Save, workspace_.document().origin().file.value_or(usual), chosen};
}

void FileActions::write(const Path& path, const std::function<void()>& then) {
    const bool savesFigure = workspace_.document().empty();
    const Slides slides = savesFigure ? Slides{workspace_.figureAsSlide()} : workspace_.document().slides();
    saveSlides(files_, slides, path);
    if (savesFigure)
        workspace_.open(Document::unchanged(slides, {path}));
    else
        workspace_.markSavedAs(path);
    settings_.addRecent(path);
    dialogs_.tell(
        {Notice::Kind::Done,
         "Saved as " + path.string() +
             (workspace_.showsSlide() ? "" : ". The figure on screen is not one of its slides: Ctrl+M adds it.")});
    if (then)
        then();
}

void FileActions::recover(const Recoverable& work) {
    const auto bringBack = [this, work] {
        dialogs_.closeNotice();
        autosaver_.recover(work);
    };
    // A recovered document takes the place of this window's, which can then be recovered in the same way.
    if (std::holds_alternative<OrphanedAutosave>(work))
        whenAutosaved(bringBack);
    else
        bringBack();
}

void FileActions::askToDiscard(const std::vector<Recoverable>& all) {
    const auto discard = [this, all] {
        for (const Recoverable& work : all)
            autosaver_.discard(work);
    };
    dialogs_.sheet = Question{"Everything under File > Recover will be gone for good.", {{"Discard it", discard}}};
}

Path FileActions::startingFolder() const {
    const std::optional<Path>& file = workspace_.document().origin().file;
    return file && files_.info(file->parent_path()) ? file->parent_path() : files_.workingFolder();
}

std::string FileActions::suggestedName() const {
    const Document& document = workspace_.document();
    if (const auto& file = document.origin().file)
        return file->stem().string();
    if (document.size() > 1 || document.isLesson())
        return "lesson";
    return (document.empty() ? stage_.scene() : document[0].values.scene()).id();
}

} // namespace vl
