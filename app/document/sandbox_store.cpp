#include "app/document/sandbox_store.hpp"

#include "app/document/autosave_files.hpp"
#include "app/document/document_file.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

Slide SandboxStore::read(const Path& path) const {
    return readDocument(files_.read(path, largestFile)).front();
}

std::optional<Slide> SandboxStore::load(const std::string& sceneId) const {
    const Path path = fileOf(sceneId);
    if (!files_.info(path))
        return std::nullopt;
    try {
        Slide figure = read(path);
        if (figure.values.scene().id() != sceneId)
            throw Error("it holds another scene");
        return figure;
    } catch (const Error& error) {
        const Path aside = folder_ / fmt::format("{}.unreadable-{}", sceneId, randomFileName());
        files_.rename(path, aside);
        throw Error(fmt::format("The sandbox's figure for {} could not be read, and was moved to '{}': {}", sceneId,
                                aside.string(), error.what()));
    }
}

void SandboxStore::save(const Slide& figure, const std::optional<Slide>& basis) const {
    const std::string text = checkedDocumentText({figure});
    const std::string& sceneId = figure.values.scene().id();
    const std::optional<Slide> stored = load(sceneId);
    if (stored && stored->values.preset() == nullptr && stored->values != figure.values &&
        (!basis || stored->values != basis->values)) {
        files_.makeFolder(folder_ / "earlier");
        files_.write(folder_ / "earlier" / randomFileName(), documentText({*stored}), Durability::Crash);
    }
    files_.makeFolder(folder_);
    files_.write(fileOf(sceneId), text, Durability::Crash);
}

std::vector<EarlierFigure> SandboxStore::earlierFigures() const {
    std::vector<EarlierFigure> figures;
    for (const FileInfo& file : jsonFilesIn(files_, folder_ / "earlier")) {
        try {
            figures.push_back({file, read(file.path)});
        } catch (const Error&) {
            continue;
        }
    }
    return figures;
}

} // namespace vl
