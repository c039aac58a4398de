// A model of one window's document, simple enough to check by eye: every undo entry is a whole copy of the slides.
#pragma once

#include "app/document/slide.hpp"
#include "app/platform/file_system.hpp"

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
    Slides slides = {};
    Slides saved = {};
    std::optional<Path> file = std::nullopt;
    std::vector<Slides> past = {};
    std::vector<Slides> future = {};
    /// The slide whose view the last edit changed, if it changed nothing else.
    std::optional<std::size_t> viewedSlide = std::nullopt;

    [[nodiscard]] bool hasUnsavedChanges() const { return !slides.empty() && slides != saved; }
    [[nodiscard]] bool hasUnsavedChangesBesidesViews() const {
        return !slides.empty() && withoutViews(slides) != withoutViews(saved);
    }
    [[nodiscard]] bool isLesson() const {
        return std::ranges::any_of(slides, [](const Slide& slide) { return slide.notes != Notes(); });
    }

    void edit(const std::function<void(Slides&)>& change) {
        past.push_back(slides);
        future.clear();
        viewedSlide.reset();
        change(slides);
    }

    /// A run of changes to one slide's view is one undo entry, and keeps what can be redone.
    void replace(std::size_t index, const Slide& slide) {
        if (slide == slides.at(index))
            return;
        if (withoutViews({slide}) != withoutViews({slides[index]}))
            return edit([&](Slides& all) { all[index] = slide; });
        if (std::exchange(viewedSlide, index) != index)
            past.push_back(slides);
        slides[index] = slide;
    }

    void travel(std::vector<Slides>& from, std::vector<Slides>& to) {
        to.push_back(std::exchange(slides, from.back()));
        from.pop_back();
        viewedSlide.reset();
    }
};

} // namespace vl::test
