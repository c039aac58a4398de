// A model of one window's document, simple enough to check by eye: every undo entry holds a whole copy of the slides.
#pragma once

#include "app/document/slide.hpp"
#include "app/platform/file_system.hpp"

#include <utility>

namespace vl::test {

inline Slides withoutViews(Slides slides) {
    for (Slide& slide : slides) {
        slide.camera = {};
        slide.cameraIsFitted = true;
        slide.map.reset();
    }
    return slides;
}

struct DocumentModel {
    /// Undo and redo bring back only the slides that the edit touched, so a view that was changed since then on
    /// another slide stays.
    struct Snapshot {
        Slides slides;
        std::ptrdiff_t untouchedBefore;
        std::ptrdiff_t untouchedAfter;
    };

    Slides slides = {};
    Slides saved = {};
    std::optional<Path> file = std::nullopt;
    std::vector<Snapshot> past = {};
    std::vector<Snapshot> future = {};
    /// The slide whose view the last edit changed, if it changed nothing else.
    std::optional<std::size_t> viewedSlide = std::nullopt;

    [[nodiscard]] bool hasUnsavedChanges() const { return !slides.empty() && slides != saved; }
    [[nodiscard]] bool hasUnsavedChangesBesidesViews() const {
        return !slides.empty() && withoutViews(slides) != withoutViews(saved);
    }
    [[nodiscard]] bool isLesson() const {
        return std::ranges::any_of(slides, [](const Slide& slide) { return slide.notes != Notes(); });
    }

    void remember(std::size_t first, std::size_t count) {
        past.push_back(
            {slides, static_cast<std::ptrdiff_t>(first), static_cast<std::ptrdiff_t>(slides.size() - first - count)});
    }

    /// `change` touches `count` of the present slides, from `first` on.
    void edit(std::size_t first, std::size_t count, const std::function<void(Slides&)>& change) {
        remember(first, count);
        future.clear();
        viewedSlide.reset();
        change(slides);
    }

    /// A run of changes to one slide's view is one undo entry, and keeps what can be redone.
    void replace(std::size_t index, const Slide& slide) {
        if (slide == slides.at(index))
            return;
        if (withoutViews({slide}) != withoutViews({slides[index]}))
            return edit(index, 1, [&](Slides& all) { all[index] = slide; });
        if (std::exchange(viewedSlide, index) != index)
            remember(index, 1);
        slides[index] = slide;
    }

    void travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
        Snapshot other = from.back();
        std::copy_n(slides.begin(), other.untouchedBefore, other.slides.begin());
        std::copy_n(slides.rbegin(), other.untouchedAfter, other.slides.rbegin());
        std::swap(slides, other.slides);
        to.push_back(other);
        from.pop_back();
        viewedSlide.reset();
    }
};

} // namespace vl::test
