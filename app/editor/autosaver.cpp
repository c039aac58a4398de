#include "app/editor/autosaver.hpp"

#include "app/document/autosave_files.hpp"
#include "app/document/lessons.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace vl {

std::string labelOf(const Recoverable& work) {
    if (const auto* orphan = std::get_if<OrphanedAutosave>(&work))
        return fmt::format("{} ({}, {})", orphan->name, orphan->summary, ageOf(orphan->file.modified));
    const auto& earlier = std::get<EarlierFigure>(work);
    return fmt::format("An earlier figure of {} (replaced {})", earlier.figure.values.scene().about().title,
                       ageOf(earlier.file.modified));
}

Autosaver::Autosaver(FileSystem& files, const SandboxStore* sandboxStore, const Path& folder, Workspace& workspace,
                     Sandbox& sandbox, Dialogs& dialogs)
    : files_(files), sandboxStore_(sandboxStore), workspace_(workspace), sandbox_(sandbox), dialogs_(dialogs) {
    if (sandboxStore != nullptr)
        store_.emplace(files, folder, *sandboxStore);
}

bool Autosaver::save() {
    if (!store_)
        return false;
    const Document& document = workspace_.document();
    try {
        if (Written now{document.fingerprint(), document.origin(), workspace_.bookmark()}; now != written_) {
            store_->save(document, now.bookmark);
            written_ = std::move(now);
        }
        sandbox_.save();
        hasFailed_ = false;
    } catch (const Error& error) {
        if (!std::exchange(hasFailed_, true))
            dialogs_.tell(
                {Notice::Kind::Failure, std::string("Unsaved work will not survive a quit: ") + error.what()});
    }
    return !hasFailed_;
}

void Autosaver::leaveDocumentBehind() {
    if (!save())
        return;
    store_->leaveBehind();
    written_.reset();
}

std::vector<OrphanedAutosave> Autosaver::orphanedAutosaves() {
    std::vector<OrphanedAutosave> orphans;
    std::vector<std::string> problems;
    if (store_)
        dialogs_.attempt([&] { orphans = store_->collectOrphans(problems); });
    if (!problems.empty())
        dialogs_.tell({Notice::Kind::Failure, fmt::format("{}", fmt::join(problems, "\n"))});
    return orphans;
}

void Autosaver::refresh(Autosave& autosave) {
    const Origin origin = autosave.document.origin();
    if (!origin.file && origin.lesson.empty())
        return;
    const bool isRead = dialogs_.attempt([&] {
        Document latest = origin.file ? openDocument(files_, *origin.file) : findLesson(origin.lesson).document();
        if (latest.fingerprint() != origin.saved)
            autosave = {std::move(latest), {.sandboxScene = autosave.bookmark.sandboxScene}};
    });
    // If the file has gone, the autosave is all that is left of it, so it counts as unsaved.
    if (!isRead)
        autosave.document = Document(autosave.document.slides(), {.file = origin.file});
}

void Autosaver::resume(const OrphanedAutosave& orphan) {
    Autosave autosave = store_->take(orphan.file.path);
    written_.reset();
    // A document whose slides were all undone has nothing to bring back, and its file is as it was saved.
    if (autosave.document.empty())
        autosave.document = {};
    const Origin origin = autosave.document.origin();
    // A changed view is not worth hiding a newer file for.
    if (!autosave.document.hasUnsavedChangesBesidesViews()) {
        refresh(autosave);
    } else if (origin.file) {
        const std::string back = "Your unsaved changes to " + autosave.document.name() + " are back.";
        dialogs_.tell({Notice::Kind::Done, back});
        dialogs_.attempt([&] {
            if (openDocument(files_, *origin.file).fingerprint() != origin.saved)
                dialogs_.tell({Notice::Kind::Caution, back + " The file itself has been changed since. To see it, "
                                                             "choose File > Revert to the saved file."});
        });
    }
    workspace_.open(std::move(autosave.document), autosave.bookmark);
    if (const std::string& scene = autosave.bookmark.sandboxScene; !scene.empty())
        dialogs_.attempt([&] { workspace_.showSceneInItsOwnConvention(findScene(scene)); });
}

std::vector<Recoverable> Autosaver::recoverable() {
    std::vector<Recoverable> all;
    for (const OrphanedAutosave& orphan : orphanedAutosaves())
        if (orphan.hasUnsavedChanges)
            all.emplace_back(orphan);
    if (sandboxStore_ != nullptr)
        dialogs_.attempt([&] {
            for (const EarlierFigure& earlier : sandboxStore_->earlierFigures())
                all.emplace_back(earlier);
        });
    return all;
}

void Autosaver::recover(const Recoverable& work) {
    if (const auto* orphan = std::get_if<OrphanedAutosave>(&work))
        return resume(*orphan);
    // The figure that this one replaces is kept as an earlier figure in its turn.
    workspace_.showInSandbox(std::get<EarlierFigure>(work).figure);
    if (save())
        discard(work);
}

void Autosaver::discard(const Recoverable& work) {
    std::visit(Overloaded{[&](const OrphanedAutosave& orphan) { store_->discard(orphan); },
                          [&](const EarlierFigure& earlier) { sandboxStore_->discard(earlier); }},
               work);
}

} // namespace vl
