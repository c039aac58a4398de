#include "app/document/document.hpp"

#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vl {
namespace {

/// Consecutive changes of one slide's view make one undo entry, as if they had this group.
constexpr std::uint64_t viewGroup = std::numeric_limits<std::uint64_t>::max();

/// FNV-1a. Autosaved work stores these hashes, so they must not depend on the standard library, as std::hash does.
std::uint64_t mixedIn(std::uint64_t hash, std::uint64_t word) {
    return (hash ^ word) * 0x100000001B3U;
}

std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text)
        hash = mixedIn(hash, static_cast<unsigned char>(byte));
    return hash;
}

} // namespace

std::shared_ptr<const Document::StoredSlide> Document::readBack(SlideId id, const Slide& slide) {
    return stored(id, slideFrom(slideJson(slide)));
}

std::shared_ptr<const Document::StoredSlide> Document::stored(SlideId id, Slide slide) {
    Json json = slideJson(slide);
    std::string text = oneLine(json);
    json.erase("camera");
    json.erase("map");
    const Fingerprint fingerprint{hashOf(text), hashOf(oneLine(json))};
    return std::make_shared<StoredSlide>(StoredSlide{id, std::move(slide), std::move(text), fingerprint});
}

Document::Document(const Slides& slides, Origin origin) : origin_(std::move(origin)) {
    Splice all{0, 0, {}};
    for (const Slide& slide : slides)
        all.slides.push_back(stored(SlideId{nextId_++}, slide));
    carryOut(all);
}

Document Document::unchanged(const Slides& slides, Origin origin) {
    Document document(slides, std::move(origin));
    document.origin_.saved = document.fingerprint_;
    return document;
}

std::optional<std::size_t> Document::indexOf(SlideId id) const {
    const auto found = std::find_if(slides_.begin(), slides_.end(), [&](const auto& each) { return each->id == id; });
    return found == slides_.end() ? std::nullopt : std::optional<std::size_t>(found - slides_.begin());
}

Slides Document::slides() const {
    Slides all;
    all.reserve(slides_.size());
    for (const auto& each : slides_)
        all.push_back(each->slide);
    return all;
}

std::string Document::slidesAsJson() const {
    std::string list = "[";
    for (const auto& each : slides_)
        list.append(list.size() > 1 ? "," : "").append(each->json);
    return list + "]";
}

Document::Splice Document::spliceFor(const Edit& edit) {
    const auto insert = [&](const InsertSlide& e) {
        if (size() >= mostSlides)
            throw Error(fmt::format("A document may have at most {} slides.", mostSlides));
        return Splice{std::min(e.index, size()), 0, {readBack(SlideId{nextId_++}, e.slide)}};
    };
    const auto replace = [&](const ReplaceSlide& e) {
        return Splice{indexOf(e.id).value(), 1, {readBack(e.id, e.slide)}};
    };
    const auto remove = [&](const RemoveSlide& e) { return Splice{indexOf(e.id).value(), 1, {}}; };
    const auto move = [&](const MoveSlide& e) {
        const std::size_t from = indexOf(e.id).value();
        const std::size_t to = std::min(e.index, size() - 1);
        const std::size_t first = std::min(from, to);
        StoredSlides run(slides_.begin() + first, slides_.begin() + std::max(from, to) + 1);
        std::rotate(run.begin(), from < to ? run.begin() + 1 : run.end() - 1, run.end());
        return Splice{first, run.size(), run};
    };
    const auto convert = [&](const ConvertSlides& e) {
        Splice all{0, size(), {}};
        for (const auto& each : slides_)
            all.slides.push_back(readBack(each->id, each->slide.convertedTo(*e.convention)));
        return all;
    };
    return std::visit(Overloaded{insert, replace, remove, move, convert}, edit);
}

Document::Splice Document::carryOut(const Splice& splice) {
    const auto first = slides_.begin() + splice.first;
    Splice reverse{splice.first, splice.slides.size(), {first, first + splice.count}};
    slides_.insert(slides_.erase(first, first + splice.count), splice.slides.begin(), splice.slides.end());

    fingerprint_ = {};
    isLesson_ = false;
    for (const auto& each : slides_) {
        fingerprint_ = {mixedIn(fingerprint_.whole, each->fingerprint.whole),
                        mixedIn(fingerprint_.withoutViews, each->fingerprint.withoutViews)};
        isLesson_ = isLesson_ || each->slide.notes != Notes();
    }
    return reverse;
}

void Document::apply(const Edit& edit) {
    const Splice splice = spliceFor(edit);
    const auto old = slides_.begin() + splice.first;
    const auto isSame = [](const auto& a, const auto& b) { return a->id == b->id && a->json == b->json; };
    if (std::equal(old, old + splice.count, splice.slides.begin(), splice.slides.end(), isSame))
        return;

    const auto* replacement = std::get_if<ReplaceSlide>(&edit);
    const bool changesOnlyTheView =
        replacement != nullptr && (*old)->fingerprint.withoutViews == splice.slides.front()->fingerprint.withoutViews;
    std::optional<std::pair<SlideId, std::uint64_t>> group;
    if (replacement != nullptr && (changesOnlyTheView || replacement->group != 0))
        group = {replacement->id, changesOnlyTheView ? viewGroup : replacement->group};

    Splice reverse = carryOut(splice);
    if (!group || group != openGroup_)
        undoStack_.push_back(std::move(reverse));
    openGroup_ = group;
    // Looking round after an undo must not cost the user the edits that can still be redone.
    if (!changesOnlyTheView)
        redoStack_.clear();
}

Document::ChangedRange Document::travel(std::vector<Splice>& from, std::vector<Splice>& to) {
    const Splice splice = std::move(from.back());
    from.pop_back();
    to.push_back(carryOut(splice));
    openGroup_.reset();
    return {splice.first, splice.slides.size()};
}

Document::ChangedRange Document::undo() {
    return travel(undoStack_, redoStack_);
}

Document::ChangedRange Document::redo() {
    return travel(redoStack_, undoStack_);
}

std::string Document::title() const {
    if (!empty() && !(*this)[0].notes.title.empty())
        return (*this)[0].titleOnOneLine();
    if (origin_.file)
        return origin_.file->stem().string();
    return empty() ? "Untitled" : (*this)[0].values.scene().about().title;
}

std::string Document::name() const {
    if (origin_.file)
        return origin_.file->filename().string();
    return empty() || (*this)[0].notes.title.empty() ? "Untitled" : title();
}

Document openDocument(FileSystem& files, const Path& path) {
    return Document::unchanged(loadSlides(files, path), {files.absolute(path)});
}

} // namespace vl
