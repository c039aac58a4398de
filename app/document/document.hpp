// The user's slides, with their undo history and the file that they belong to.
#pragma once

#include "app/document/document_file.hpp"

#include <variant>

namespace vl {

/// Names one slide for as long as its document is open, wherever the slide is moved.
enum class SlideId : std::uint32_t {};

/// Hashes of a list of slides, which tell whether the slides have changed without the need for a second copy.
struct Fingerprint {
    std::uint64_t whole = 0;
    std::uint64_t withoutViews = 0; ///< leaves out the cameras and the failure maps

    bool operator==(const Fingerprint&) const = default;
};

/// Where a document came from, and what it held when it was last opened or saved.
struct Origin {
    std::optional<Path> file = std::nullopt;
    std::string lesson = {}; ///< the name of the built-in lesson, if it is one
    Fingerprint saved = {};  ///< the default is that of no slides

    bool operator==(const Origin&) const = default;
};

// These are all the ways to change a document.

struct InsertSlide {
    std::size_t index;
    Slide slide;
};

struct ReplaceSlide {
    SlideId id;
    Slide slide;
    /// Consecutive replacements that have the same group, other than 0, make one undo entry. Typing a caption is such
    /// a group.
    std::uint64_t group = 0;
};

struct RemoveSlide {
    SlideId id;
};

struct MoveSlide {
    SlideId id;
    std::size_t index;
};

struct ConvertSlides {
    const Convention* convention;
};

using Edit = std::variant<InsertSlide, ReplaceSlide, RemoveSlide, MoveSlide, ConvertSlides>;

/// A document may have no slides, as it does before the first is added. Every slide in it has been through the file
/// reader, so whatever is written from it can be opened again.
class Document {
public:
    Document() = default;
    /// The slides must have been through the file reader. They count as unsaved unless `origin` has their fingerprint.
    explicit Document(const Slides& slides, Origin origin = {});
    /// A document whose slides are just as the file or the built-in lesson has them.
    static Document unchanged(const Slides& slides, Origin origin);

    [[nodiscard]] std::size_t size() const { return slides_.size(); }
    [[nodiscard]] bool empty() const { return slides_.empty(); }
    [[nodiscard]] const Slide& operator[](std::size_t index) const { return slides_.at(index)->slide; }
    [[nodiscard]] SlideId idAt(std::size_t index) const { return slides_.at(index)->id; }
    [[nodiscard]] std::optional<std::size_t> indexOf(SlideId id) const;
    [[nodiscard]] Slides slides() const;
    /// The slides as a JSON list. Each slide's text is cached, so this is quick even for a large document.
    [[nodiscard]] std::string slidesAsJson() const;

    /// Makes the edit and records it for undo. An edit that changes nothing is not recorded. Throws an Error, and
    /// changes nothing, if the result would be over a limit or could not be read back.
    void apply(const Edit& edit);

    [[nodiscard]] bool canUndo() const { return !undoStack_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoStack_.empty(); }
    /// The run of slides that an undo or a redo put in place. It is empty if slides were only taken out.
    struct ChangedRange {
        std::size_t first;
        std::size_t count;
    };
    /// Undoes the last edit. `canUndo` must be true.
    ChangedRange undo();
    /// Redoes the last edit that was undone. `canRedo` must be true.
    ChangedRange redo();

    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const Fingerprint& fingerprint() const { return fingerprint_; }
    void markSavedAs(const Path& file) { origin_ = {file, "", fingerprint_}; }
    [[nodiscard]] bool hasUnsavedChanges() const { return fingerprint_ != origin_.saved; }
    /// Whether more than the cameras and the failure maps have changed since the last save.
    [[nodiscard]] bool hasUnsavedChangesBesidesViews() const {
        return fingerprint_.withoutViews != origin_.saved.withoutViews;
    }

    /// A lesson is a document in which some slide has notes, such as a caption or an exercise.
    [[nodiscard]] bool isLesson() const { return isLesson_; }
    /// The first slide's title, or else the file's name without its extension, or else the first scene's title.
    [[nodiscard]] std::string title() const;
    /// The file's name, or else the first slide's title, or else "Untitled".
    [[nodiscard]] std::string name() const;

private:
    struct StoredSlide {
        SlideId id;
        Slide slide;
        std::string json;
        Fingerprint fingerprint;
    };
    using StoredSlides = std::vector<std::shared_ptr<const StoredSlide>>;

    /// Replaces `count` slides from `first` on with `slides`.
    struct Splice {
        std::size_t first;
        std::size_t count;
        StoredSlides slides;
    };

    static std::shared_ptr<const StoredSlide> stored(SlideId id, Slide slide);
    /// Stores the slide as the file reader gives it back, or throws the reader's Error.
    static std::shared_ptr<const StoredSlide> readBack(SlideId id, const Slide& slide);
    [[nodiscard]] Splice spliceFor(const Edit& edit);
    /// Carries out the splice, and returns the splice that reverses it.
    Splice carryOut(const Splice& splice);
    ChangedRange travel(std::vector<Splice>& from, std::vector<Splice>& to);

    StoredSlides slides_;
    std::uint32_t nextId_ = 0;
    Origin origin_;
    Fingerprint fingerprint_;
    bool isLesson_ = false;
    std::vector<Splice> undoStack_;
    std::vector<Splice> redoStack_;
    /// The slide and the group of the newest undo entry, if a further edit may join that entry.
    std::optional<std::pair<SlideId, std::uint64_t>> openGroup_;
};

/// Opens a file as a document. Throws an Error that names the file and the cause.
Document openDocument(FileSystem& files, const Path& path);

} // namespace vl
