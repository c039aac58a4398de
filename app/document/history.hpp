// Undo and redo. Nothing has to announce an edit: whatever differs at the end of a gesture is one entry.
#pragma once

#include "app/document/document.hpp"

#include <deque>

namespace vl {

class History {
public:
    struct Edit {
        std::size_t slide;
        Slide before;
        Slide after;
    };
    using Entry = std::vector<Edit>;

    explicit History(Slides start) : settled_(std::move(start)) {}

    /// Returns whether anything but a camera had changed since the last call.
    bool commit(const Slides& slides);
    /// For a change that is not the user's edit, such as time passing.
    void overlook(std::size_t slide, std::size_t input, const Value& value) {
        settled_.at(slide).values.set(input, value);
    }

    [[nodiscard]] bool canUndo() const { return done_ > 0; }
    [[nodiscard]] bool canRedo() const { return done_ < entries_.size(); }

    /// Each needs its `can`, and returns what it took back or did again.
    const Entry& undo(Slides& slides);
    const Entry& redo(Slides& slides);

private:
    void apply(const Entry& entry, Slide Edit::*side, Slides& slides);

    Slides settled_;
    std::deque<Entry> entries_;
    std::size_t done_ = 0;
};

} // namespace vl
