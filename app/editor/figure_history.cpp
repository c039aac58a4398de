#include "app/editor/figure_history.hpp"

namespace vl {

bool FigureHistory::record(const Slide& figure) {
    const bool isEdit = figure.values != latest_.values || figure.notes.exercise != latest_.notes.exercise;
    if (isEdit) {
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(done_), entries_.end());
        entries_.push_back({latest_, figure});
        ++done_;
    }
    latest_ = figure;
    return isEdit;
}

const Slide& FigureHistory::travel(const Slide& from, Slide to) {
    // Undoing a drag leaves the view where it is now. Undoing a preset, which moved the camera, takes the view back.
    if (from.camera == to.camera && to.values.sharesWorldWith(latest_.values)) {
        to.camera = latest_.camera;
        to.cameraIsFitted = latest_.cameraIsFitted;
        to.map = latest_.map;
    }
    // Titles and captions are edited in the document, which has a history of its own.
    const std::optional<Exercise> exercise = to.notes.exercise;
    to.notes = latest_.notes;
    to.notes.exercise = exercise;
    latest_ = std::move(to);
    return latest_;
}

const Slide& FigureHistory::undo() {
    const Entry& entry = entries_.at(--done_);
    return travel(entry.after, entry.before);
}

const Slide& FigureHistory::redo() {
    const Entry& entry = entries_.at(done_++);
    return travel(entry.before, entry.after);
}

} // namespace vl
