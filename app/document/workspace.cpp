#include "app/document/workspace.hpp"

#include "scenes/kit/error.hpp"

namespace vl {
namespace {

bool isEdited(const Slide& slide) {
    return slide.values.preset() == nullptr;
}

Slides::iterator findScene(Slides& slides, const Scene& scene) {
    return std::find_if(slides.begin(), slides.end(),
                        [&](const Slide& slide) { return &slide.values.scene() == &scene; });
}

} // namespace

bool Work::hasUnsavedChanges() const {
    return file || !saved.empty() ? !sameContent(slides, saved)
                                  : isLesson() || !slides.front().notes.title.empty() || isEdited(slides.front());
}

bool Work::isOnlyOnShelf(const Slide& left) const {
    const auto same = [&](const Slide& slide) { return slide.values == left.values; };
    return &left.values.scene() != &slides[current].values.scene() && isEdited(left) &&
           std::none_of(saved.begin(), saved.end(), same);
}

bool Work::holdsEdits() const {
    return hasUnsavedChanges() ||
           std::any_of(shelf.begin(), shelf.end(), [&](const Slide& left) { return isOnlyOnShelf(left); });
}

const Slide* Work::editsDisplacedBy(const Slides& incoming) const {
    for (const Slide& left : shelf)
        for (const Slide& slide : incoming)
            if (&slide.values.scene() == &left.values.scene() && slide.values != left.values && isOnlyOnShelf(left))
                return &left;
    return nullptr;
}

std::string Work::name() const {
    return file ? file->filename().string() : title();
}

std::string Work::title() const {
    if (!slides.front().notes.title.empty())
        return slides.front().notes.title;
    return file ? file->stem().string() : std::string(slides[current].values.scene().about().title);
}

std::string Work::stem() const {
    return file ? file->stem().string() : isLesson() ? "lesson" : std::string(slides[current].values.scene().id());
}

Work workOnFile(const std::filesystem::path& path) {
    const Slides slides = loadDocument(path);
    return {slides, 0, std::filesystem::absolute(path).lexically_normal(), slides};
}

void Workspace::shelve() {
    playing_ = false;
    Slide bare = slide();
    bare.notes = {};
    bare.map.reset();
    const auto left = findScene(work_.shelf, scene());
    if (left == work_.shelf.end())
        work_.shelf.push_back(bare);
    else
        *left = bare;
}

void Workspace::replaceSlide(const Slide& next) {
    shelve();
    slide() = next;
}

void Workspace::open(const Scene& scene) {
    const Convention& convention = values().convention();
    shelve();
    const auto left = findScene(work_.shelf, scene);
    // Words outlast the scene, but a step or an exercise means nothing in another.
    const Notes words{slide().notes.title, slide().notes.caption};
    slide() = left == work_.shelf.end() ? Slide(Values(scene, convention)) : left->convertedTo(convention);
    slide().notes = words;
}

void Workspace::load(const Values& next) {
    playing_ = false;
    slide().values = next;
}

void Workspace::goToSlide(std::size_t index) {
    playing_ = false;
    work_.current = std::min(index, work_.slides.size() - 1);
}

void Workspace::addSlide() {
    if (work_.slides.size() >= mostSlides)
        throw Error("A document may have " + std::to_string(mostSlides) + " slides.");
    Slide copy = slide();
    copy.notes = {};
    work_.slides.insert(work_.slides.begin() + static_cast<std::ptrdiff_t>(work_.current) + 1, std::move(copy));
    goToSlide(work_.current + 1);
}

void Workspace::deleteSlide() {
    work_.slides.erase(work_.slides.begin() + static_cast<std::ptrdiff_t>(work_.current));
    goToSlide(work_.current);
}

void Workspace::moveSlide(int direction) {
    // Before the first slide, the index wraps round.
    if (const std::size_t place = work_.current + direction; place < work_.slides.size()) {
        std::swap(slide(), work_.slides[place]);
        goToSlide(place);
    }
}

void Workspace::setConvention(const Convention& convention) {
    for (Slide& each : work_.slides)
        each = each.convertedTo(convention);
}

void Workspace::replaceDocument(Work next) {
    for (const Slide& left : work_.shelf)
        if (work_.isOnlyOnShelf(left))
            next.shelf.push_back(left);
    *this = Workspace(std::move(next));
}

void Workspace::saveAs(const std::filesystem::path& path) {
    saveDocument(work_.slides, path);
    work_.file = std::filesystem::absolute(path).lexically_normal();
    work_.saved = work_.slides;
}

void Workspace::travel(History::Change (History::*step)(Slides&)) {
    shelve();
    const auto [first, count] = (history_.*step)(work_.slides);
    // Go to where the change is, so that it is seen.
    if (count == 0)
        goToSlide(std::max<std::size_t>(first, 1) - 1);
    else
        goToSlide(std::clamp(work_.current, first, first + count - 1));
}

void Workspace::undo() {
    commit();
    if (history_.canUndo())
        travel(&History::undo);
}

void Workspace::redo() {
    commit();
    if (history_.canRedo())
        travel(&History::redo);
}

void Workspace::setPlaying(bool on) {
    // The history must know this scene before it is told of time passing in it.
    if (on)
        commit();
    playing_ = on && scene().timeline();
}

void Workspace::advance(double seconds) {
    if (!playing_)
        return;
    const Timeline& timeline = *scene().timeline();
    const Timeline::Pace pace = timeline.pace(values());
    const double now = values()[timeline.input];
    const double step = seconds * (pace.span / pace.seconds);
    double next = std::min(now + step, largestInput);
    if (timeline.repeat == Repeat::Wrap) {
        next = std::fmod(next, pace.span);
    } else if (timeline.repeat == Repeat::Bounce) {
        if (now <= 0 || now >= pace.span)
            heading_ = now <= 0 ? 1 : -1;
        next = std::clamp(now + heading_ * step, 0.0, pace.span);
    }
    set(timeline.input.index, next);
    history_.overlook(work_.current, timeline.input.index, next);
}

} // namespace vl
