#include "app/editor/workspace.hpp"

#include "scenes/kit/error.hpp"

#include <algorithm>
#include <utility>

namespace vl {
namespace {

void refuseIfSolved(const Slide& slide) {
    if (slide.notes.exercise && isMet(*slide.notes.exercise, slide.values))
        throw Error("This figure already meets the exercise's goal, so a slide that starts from it would have nothing "
                    "to solve. Move it off the goal first.");
}

} // namespace

Workspace::Workspace(Stage& stage, Sandbox& sandbox) : stage_(stage), sandbox_(sandbox) {
    const Scene& scene = stage_.scene();
    enterSandbox(sandbox_.open(scene, sandbox_.conventionOf(scene, stage_.values().convention())));
}

bool Workspace::isReadOnly(const Slide& slide) const {
    // Dragging in an exercise is solving it, even for its author.
    return isPresenting() || slide.notes.exercise || (document_.isLesson() && !editsSlides_);
}

bool Workspace::hasChangeToKeep(const Place& place, const Slide& figure) const {
    if (!place.playback || figure == place.playback->start)
        return false;
    const std::optional<Exercise>& exercise = figure.notes.exercise;
    return !exercise || (editsSlides_ && place.isSlide && !isMet(*exercise, figure.values));
}

void Workspace::noteDroppedPlayback() {
    const Slide figure = stage_.slideBeforePlaying();
    if (hasChangeToKeep(place_, figure) && !(isPresenting() && figure.notes.exercise))
        dropped_ = {figure, place_.isSlide ? std::optional(current_) : std::nullopt};
}

void Workspace::enterSandbox(const Slide& figure) {
    place_ = {};
    stage_.show(figure);
}

void Workspace::enterPlayback(const Slide& figure, bool isSlide, bool glides) {
    if (place_.owner != Owner::Playback || place_.isSlide)
        wasOnSlideBeforePlayback_ = place_.isSlide;
    stage_.show(figure, glides);
    place_ = {Owner::Playback, isSlide, Playback(stage_.slide())};
}

void Workspace::enterSlide(std::size_t index, bool glides) {
    index = std::min(index, document_.size() - 1);
    current_ = document_.idAt(index);
    const Slide& slide = document_[index];
    if (isReadOnly(slide)) {
        enterPlayback(readingConvention_ != nullptr ? slide.convertedTo(*readingConvention_) : slide, true, glides);
    } else {
        place_ = {Owner::Slide, true};
        stage_.show(slide, glides);
    }
}

void Workspace::noteDroppedEdit() {
    // A reader expects changes to go when the page is turned. An author who has dragged an exercise may not.
    if (editsSlides_ && place_.isSlide && !isPresenting())
        noteDroppedPlayback();
}

void Workspace::commit() {
    const Slide edited = stage_.slideBeforePlaying();
    if (place_.owner == Owner::Sandbox) {
        // While time runs, every frame differs, so the time is stored only once it has been paused.
        sandbox_.record(stage_.player.isPlaying() ? edited : stage_.slide(), edited);
    } else if (place_.owner == Owner::Playback) {
        place_.playback->history.record(edited);
    } else if (edited != document_[slideIndex()]) {
        try {
            document_.apply(ReplaceSlide{current_, edited});
        } catch (const Error&) {
            enterSlide(slideIndex());
            throw;
        }
    }
}

void Workspace::showScene(const Scene& scene) {
    commit();
    noteDroppedEdit();
    const Slide figure = sandbox_.open(scene, stage_.values().convention());
    if (isPresenting())
        enterPlayback(figure, false);
    else
        enterSandbox(figure);
}

void Workspace::showSceneInItsOwnConvention(const Scene& scene) {
    stopPresenting();
    commit();
    enterSandbox(sandbox_.open(scene, sandbox_.conventionOf(scene, stage_.values().convention())));
}

void Workspace::showSlide(std::size_t index) {
    commit();
    noteDroppedEdit();
    enterSlide(index, true);
}

void Workspace::showInSandbox(const Slide& figure) {
    stopPresenting();
    commit();
    const Slide bare = figure.withoutNotes();
    sandbox_.replace(bare);
    enterSandbox(bare);
}

void Workspace::showLaunchFigure(const Slide& figure) {
    commit();
    if (place_.isSlide) {
        enterPlayback(document_[slideIndex()], true);
        stage_.show(figure);
    } else if (figure.notes != Notes()) {
        enterPlayback(figure, false);
    } else {
        sandbox_.replaceOnceChanged(figure);
        enterSandbox(figure);
    }
}

void Workspace::showPlayback(const Slide& figure) {
    commit();
    enterPlayback(figure, false);
}

void Workspace::track(const Values& values) {
    if (!place_.playback || place_.isSlide || stage_.slide().notes != Notes() ||
        !values.sharesWorldWith(stage_.values()))
        return showPlayback(Slide(values));
    stage_.setValues(values);
    stage_.view.keepInViewAtOnce();
    place_.playback.emplace(stage_.slide());
}

void Workspace::leavePlayback() {
    if (wasOnSlideBeforePlayback_ && !document_.empty())
        showSlide(slideIndex());
    else
        showScene(stage_.scene());
}

void Workspace::reset() {
    commit();
    if (place_.playback && (place_.isSlide || isPresenting() || stage_.slide().notes.exercise))
        stage_.show(place_.playback->start, true);
    else
        stage_.load(stage_.scene().presets().front());
}

void Workspace::setEditsSlides(bool on) {
    stopPresenting();
    commit();
    if (editsSlides_ == on)
        return;
    if (place_.isSlide)
        noteDroppedPlayback();
    editsSlides_ = on;
    readingConvention_ = nullptr;
    if (place_.isSlide && (place_.playback || isReadOnly(document_[slideIndex()])))
        enterSlide(slideIndex(), true);
}

void Workspace::startPresenting() {
    commit();
    if (isPresenting())
        return;
    beforePresenting_ = Interrupted{place_, stage_.slideBeforePlaying(), current_};
    // An exercise is presented unsolved, whatever has been tried on it.
    const bool isExercise = place_.playback && stage_.slide().notes.exercise && place_.isSlide;
    enterPlayback(isExercise ? Slide(place_.playback->start) : Slide(stage_.slide()), place_.isSlide);
}

void Workspace::stopPresenting() {
    if (!isPresenting())
        return;
    noteDroppedPlayback();
    Interrupted before = *std::exchange(beforePresenting_, std::nullopt);
    const Scene& scene = before.figure.values.scene();

    const bool hasMovedOn = before.current != current_ || (place_.isSlide && !before.place.isSlide);
    if (!document_.empty() && (hasMovedOn || before.place.owner == Owner::Slide)) {
        enterSlide(slideIndex());
    } else if (before.place.owner == Owner::Sandbox) {
        enterSandbox(sandbox_.open(scene, before.figure.values.convention()));
    } else {
        place_ = std::move(before.place);
        stage_.show(before.figure);
    }
}

Slide Workspace::figureAsSlide() const {
    // A slide that is made from another starts with no notes. A pasted slide, or an exercise that was only being tried,
    // brings its own.
    Slide slide = place_.isSlide ? stage_.slide().withoutNotes() : stage_.slide();
    refuseIfSolved(slide);
    return slide;
}

void Workspace::addSlide() {
    commit();
    const std::size_t index = document_.empty() ? 0 : slideIndex() + 1;
    document_.apply(InsertSlide{index, figureAsSlide()});
    beforePresenting_.reset();
    editsSlides_ = true;
    readingConvention_ = nullptr;
    enterSlide(index);
}

bool Workspace::differsFromSlide() const {
    if (document_.empty())
        return false;
    if (!place_.isSlide)
        return true;
    const Slide& slide = document_[slideIndex()];
    if (place_.owner == Owner::Slide)
        return stage_.values() != stage_.player.valuesBeforePlaying();
    return stage_.slide() != slide.convertedTo(stage_.values().convention());
}

void Workspace::keepOnSlide(Slide figure) {
    commit();
    const Slide& slide = document_[slideIndex()];
    const std::optional<Exercise> exercise = figure.notes.exercise;
    // A starting step or an exercise means nothing in another scene.
    figure.notes =
        figure.values.scene() == slide.values.scene() ? slide.notes : Notes{slide.notes.title, slide.notes.caption};
    if (exercise)
        figure.notes.exercise = exercise;
    refuseIfSolved(figure);
    if (place_.isSlide)
        figure = figure.convertedTo(slide.values.convention());
    document_.apply(ReplaceSlide{current_, figure});
    // What was on screen before the presentation may be an older state of this slide.
    if (isPresenting())
        beforePresenting_->place = {Owner::Slide, true};
    enterSlide(slideIndex(), true);
}

void Workspace::setNotes(const Notes& notes, std::uint64_t group) {
    commit();
    Slide slide = document_[slideIndex()];
    const bool isSameExercise = slide.notes.exercise == notes.exercise;
    slide.notes = notes;
    document_.apply(ReplaceSlide{current_, slide, group});
    if (!place_.isSlide)
        return;
    if (!isSameExercise || (place_.owner == Owner::Slide && isReadOnly(slide)))
        return enterSlide(slideIndex());
    // A playback may have moved on to another seed of the exercise, and stays there.
    Notes shown = document_[slideIndex()].notes;
    if (place_.playback)
        place_.playback->start.notes = shown;
    shown.exercise = stage_.slide().notes.exercise;
    stage_.setNotes(shown);
}

void Workspace::moveSlide(int places) {
    setEditsSlides(true);
    if (const std::size_t index = slideIndex() + places; index < document_.size())
        document_.apply(MoveSlide{current_, index});
}

void Workspace::deleteSlide() {
    setEditsSlides(true);
    const std::size_t index = slideIndex();
    document_.apply(RemoveSlide{current_});
    followDocument({index, document_.empty() ? 0U : 1U});
}

void Workspace::paste(Slide pasted) {
    commit();
    if (place_.owner == Owner::Slide) {
        const Notes& notes = document_[slideIndex()].notes;
        if (pasted.notes == Notes() && pasted.values.scene() == stage_.scene())
            pasted.notes = notes;
        for (const auto text : {&Notes::title, &Notes::caption})
            if (!(notes.*text).empty())
                pasted.notes.*text = notes.*text;
        document_.apply(ReplaceSlide{current_, pasted});
        editsSlides_ = editsSlides_ || document_.isLesson();
        enterSlide(slideIndex());
    } else if (pasted.notes == Notes() && !isPresenting()) {
        showInSandbox(pasted);
    } else {
        enterPlayback(pasted, false);
    }
}

void Workspace::setConvention(const Convention& convention) {
    commit();
    const bool convertsSlides = place_.isSlide && !isPresenting() && (editsSlides_ || place_.owner == Owner::Slide);
    if (convertsSlides)
        document_.apply(ConvertSlides{&convention});
    readingConvention_ = convertsSlides || editsSlides_ ? nullptr : &convention;
    stage_.setConvention(convention);
    if (place_.playback)
        place_.playback->start = place_.playback->start.convertedTo(convention);
    if (place_.playback && convertsSlides)
        place_.playback->history = FigureHistory(stage_.slideBeforePlaying());
}

FigureHistory* Workspace::figureHistory() {
    if (place_.owner == Owner::Sandbox)
        return &sandbox_.historyOf(stage_.scene());
    return place_.playback ? &place_.playback->history : nullptr;
}

bool Workspace::undoReachesDocument() const {
    // Undoing the first slide leaves the sandbox on screen, and redo must be able to bring that slide back.
    return !isPresenting() && (place_.isSlide || document_.empty());
}

bool Workspace::canUndo() {
    const FigureHistory* history = figureHistory();
    return (history != nullptr && history->canUndo()) || (undoReachesDocument() && document_.canUndo());
}

bool Workspace::canRedo() {
    const FigureHistory* history = figureHistory();
    return (history != nullptr && history->canRedo()) || (undoReachesDocument() && document_.canRedo());
}

void Workspace::undo() {
    commit();
    if (FigureHistory* history = figureHistory(); history != nullptr && history->canUndo())
        stage_.restore(history->undo());
    else if (canUndo())
        followDocument(document_.undo());
}

void Workspace::redo() {
    commit();
    if (FigureHistory* history = figureHistory(); history != nullptr && history->canRedo())
        stage_.restore(history->redo());
    else if (canRedo())
        followDocument(document_.redo());
}

/// Shows the slide that an edit changed, so that the change is seen.
void Workspace::followDocument(Document::ChangedRange range) {
    if (document_.empty())
        return enterSandbox(sandbox_.open(stage_.scene(), stage_.values().convention()));
    const auto current = document_.indexOf(current_);
    const bool isInRange = current && *current >= range.first && *current < range.first + range.count;
    // If slides were only taken out, the one before them is shown.
    const std::size_t firstChanged = range.count > 0 || range.first == 0 ? range.first : range.first - 1;
    const std::size_t index = isInRange ? *current : firstChanged;
    if (!isInRange || place_.owner != Owner::Slide || isReadOnly(document_[index]))
        return enterSlide(index);

    Slide slide = document_[index];
    if (!slide.cameraIsFitted)
        return stage_.restore(slide);
    // A slide with a fitted camera stores no focus or distance. Fitting it again would make the view jump at every
    // undo, so the camera on screen is kept if it is fitted too, and looks the same way.
    slide.camera = stage_.slide().camera;
    if (!stage_.slide().cameraIsFitted || slide != document_[index])
        return enterSlide(index, true);
    stage_.restore(slide);
    stage_.view.keepInViewAtOnce();
}

void Workspace::open(Document document, const Bookmark& bookmark) {
    commit();
    document_ = std::move(document);
    dropped_.reset();
    editsSlides_ = bookmark.editsSlides;
    readingConvention_ = nullptr;
    if (document_.empty()) {
        beforePresenting_.reset();
        return enterSandbox(sandbox_.open(stage_.scene(), stage_.values().convention()));
    }
    enterSlide(bookmark.slideIndex);
    if (isPresenting())
        beforePresenting_ = Interrupted{{Owner::Slide, true}, stage_.slide(), current_};
    else if (bookmark.changedCopy)
        showLaunchFigure(*bookmark.changedCopy);
}

Bookmark Workspace::bookmark() const {
    const Place& place = isPresenting() ? beforePresenting_->place : place_;
    const Slide figure = isPresenting() ? beforePresenting_->figure : stage_.slideBeforePlaying();
    const bool hasMovedOn = isPresenting() && beforePresenting_->current != current_;
    Bookmark mark{.slideIndex = slideIndex(), .editsSlides = editsSlides_};
    if (hasMovedOn)
        return mark;
    if (!place.isSlide)
        mark.sandboxScene = figure.values.scene().id();
    else if (hasChangeToKeep(place, figure))
        mark.changedCopy = figure;
    return mark;
}

} // namespace vl
