#include "app/document/history.hpp"

namespace vl {

bool History::commit(const Slides& slides) {
    Entry entry;
    for (std::size_t i = 0; i < slides.size(); ++i) {
        if (slides[i].values != settled_.at(i).values)
            entry.push_back({i, settled_[i], slides[i]});
        if (slides[i] != settled_[i])
            settled_[i] = slides[i];
    }
    if (entry.empty())
        return false;
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(done_), entries_.end());
    entries_.push_back(std::move(entry));
    ++done_;
    return true;
}

void History::apply(const Entry& entry, Slide Edit::*side, Slides& slides) {
    for (const Edit& edit : entry) {
        // Undoing a drag leaves the view where it is now. Undoing a preset or a change of scene takes the view back
        // too.
        const bool sameView = edit.before.camera == edit.after.camera &&
                              &edit.before.values.scene() == &edit.after.values.scene() &&
                              &edit.before.values.convention() == &edit.after.values.convention();
        if (sameView)
            slides.at(edit.slide).values = (edit.*side).values;
        else
            slides.at(edit.slide) = edit.*side;
        settled_[edit.slide] = slides[edit.slide];
    }
}

const History::Entry& History::undo(Slides& slides) {
    apply(entries_.at(--done_), &Edit::before, slides);
    return entries_[done_];
}

const History::Entry& History::redo(Slides& slides) {
    apply(entries_.at(done_), &Edit::after, slides);
    return entries_[done_++];
}

} // namespace vl
