#include "app/document/autosave_store.hpp"

#include "app/document/autosave_files.hpp"
#include "app/document/autosave_json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vl {
namespace {

/// A document can grow past the limit on a saved file, and must still come back. The most slides, each with the longest
/// title and caption and with every character escaped, take less than this.
constexpr std::size_t largestAutosave = std::size_t{512} << 20U;

Path withExtension(Path file, const char* extension) {
    return file.replace_extension(extension);
}

std::string summaryOf(const Document& document) {
    if (document.empty() || !document.hasUnsavedChangesBesidesViews())
        return "only the view has changed";
    const std::string& scene = document[0].values.scene().about().title;
    return document.size() == 1 ? scene : fmt::format("{} slides from {} on", document.size(), scene);
}

} // namespace

void AutosaveStore::write(const Path& file, const Document& document, const Bookmark& bookmark) {
    files_.write(file, autosaveText(document, bookmark), Durability::Crash);
}

void AutosaveStore::save(const Document& document, const Bookmark& bookmark) {
    files_.makeFolder(folder_);
    while (!ownLock_) {
        ownFile_ = folder_ / randomFileName();
        ownLock_ = files_.tryLock(withExtension(ownFile_, ".lock"));
    }
    write(ownFile_, document, bookmark);
}

void AutosaveStore::leaveBehind() {
    ownLock_.reset();
    ownFile_.clear();
}

Autosave AutosaveStore::read(const Path& file) {
    Slides sandboxFigures;
    Autosave autosave = readAutosave(files_.read(file, largestAutosave), sandboxFigures);
    for (const Slide& figure : sandboxFigures)
        sandbox_.save(figure, std::nullopt);
    // Rewriting the file keeps its figures from being moved into the sandbox a second time, over newer ones.
    if (!sandboxFigures.empty())
        write(file, autosave.document, autosave.bookmark);
    return autosave;
}

void AutosaveStore::remove(const Path& file) {
    for (const char* extension : {".json", ".reported", ".lock"})
        files_.remove(withExtension(file, extension));
}

void AutosaveStore::reportOnce(const FileInfo& file, const std::string& cause, std::vector<std::string>& problems) {
    const Path marker = withExtension(file.path, ".reported");
    if (const auto reported = files_.info(marker); reported && reported->modified >= file.modified)
        return;
    problems.push_back(fmt::format("The work that was autosaved in '{}' could not be read, and has been left there: {}",
                                   file.path.string(), cause));
    try {
        files_.write(marker, cause, Durability::Crash);
    } catch (const Error&) {
        // Without the marker, the message is only given again next time.
    }
}

std::vector<OrphanedAutosave> AutosaveStore::collectOrphans(std::vector<std::string>& problems) {
    std::vector<OrphanedAutosave> orphans;
    // The oldest goes first, so that where two files hold a sandbox figure of one scene, the newer figure stays.
    std::vector<FileInfo> found = jsonFilesIn(files_, folder_);
    std::reverse(found.begin(), found.end());
    for (const FileInfo& file : found) {
        try {
            const auto lock = file.path == ownFile_ ? nullptr : files_.tryLock(withExtension(file.path, ".lock"));
            if (!lock)
                continue;
            const auto known = std::find_if(listed_.begin(), listed_.end(), [&](const OrphanedAutosave& each) {
                return each.file.path == file.path && each.file.modified == file.modified;
            });
            if (known != listed_.end()) {
                orphans.insert(orphans.begin(), *known);
                continue;
            }
            const auto [document, bookmark] = read(file.path);
            orphans.insert(orphans.begin(), {.file = files_.info(file.path).value_or(file),
                                             .name = document.name(),
                                             .summary = summaryOf(document),
                                             .origin = document.origin(),
                                             .hasUnsavedChanges = document.hasUnsavedChanges() && !document.empty(),
                                             .hasChangedCopy = bookmark.changedCopy.has_value()});
        } catch (const Error& error) {
            reportOnce(file, error.what(), problems);
        }
    }
    listed_.clear();
    for (const OrphanedAutosave& each : orphans) {
        if (listed_.empty() || each.hasUnsavedChanges)
            listed_.push_back(each);
        else
            discard(each);
    }
    return listed_;
}

Autosave AutosaveStore::take(const Path& file) {
    auto lock = files_.tryLock(withExtension(file, ".lock"));
    if (!lock)
        throw Error("That work is open in another window.");
    if (!files_.info(file))
        throw Error("That work has since been saved or discarded in another window.");
    Autosave autosave = read(file);
    ownLock_ = std::move(lock);
    ownFile_ = file;
    return autosave;
}

void AutosaveStore::discard(const OrphanedAutosave& orphan) {
    const auto lock = orphan.file.path == ownFile_ ? nullptr : files_.tryLock(withExtension(orphan.file.path, ".lock"));
    if (const auto now = files_.info(orphan.file.path); lock && now && now->modified == orphan.file.modified)
        remove(orphan.file.path);
}

} // namespace vl
