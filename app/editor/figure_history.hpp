// Undo and redo for a single figure that is not part of the document: one of the sandbox, or a playback's copy.
#pragma once

#include "app/document/slide.hpp"

#include <deque>

namespace vl {

/// Only a change of the values or of the exercise makes an entry. Moving the camera does not.
class FigureHistory {
public:
    explicit FigureHistory(Slide start) : latest_(std::move(start)) {}

    /// Takes the figure as it is at the end of a gesture. Returns whether that made an entry.
    bool record(const Slide& figure);
    /// Carries on from this figure, without making an entry of how it differs.
    void rebase(const Slide& figure) { latest_ = figure; }

    [[nodiscard]] bool canUndo() const { return done_ > 0; }
    [[nodiscard]] bool canRedo() const { return done_ < entries_.size(); }
    /// Returns the figure as it was before the last entry. `canUndo` must be true.
    const Slide& undo();
    /// Returns the figure as it was after the entry that was last undone. `canRedo` must be true.
    const Slide& redo();

private:
    struct Entry {
        Slide before;
        Slide after;
    };

    const Slide& travel(const Slide& from, Slide to);

    Slide latest_;
    std::deque<Entry> entries_;
    std::size_t done_ = 0;
};

} // namespace vl
