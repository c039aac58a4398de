// Takes seeded random actions in two windows that share one disk, with crashes and restarts. After every action, each
// window's document must be what `DocumentModel` predicts, and each saved file must reopen equal to what was saved.
// mutations.py puts known faults into the editor, to show that this test finds them.
#include "tests/editor/document_model.hpp"
#include "tests/editor/editor_window.hpp"

#include <fmt/format.h>

#include <map>
#include <random>
#include <utility>

namespace vl::test {
namespace {

/// What the user sees in a window before an action. The model predicts the document from this and from the action.
struct Situation {
    std::size_t index;
    bool showsSlide;
    bool editsSlides;
    bool isPresenting;
    Owner owner;
    Slide figure;

    explicit Situation(const EditorWindow& w)
        : index(w.workspace.slideIndex()), showsSlide(w.workspace.showsSlide()), editsSlides(w.workspace.editsSlides()),
          isPresenting(w.workspace.isPresenting()), owner(w.workspace.owner()), figure(w.stage.slide()) {}

    [[nodiscard]] bool isOnSphereInSandbox() const {
        return owner == Owner::Sandbox && figure.values.scene().id() == "line-sphere";
    }
};

std::string firstDifference(const Slides& predicted, const Slides& found) {
    const auto [a, b] = std::ranges::mismatch(predicted, found);
    return fmt::format("At slide {}, the model has\n{}\nand the editor has\n{}", a - predicted.begin() + 1,
                       a == predicted.end() ? "nothing" : slideLine(*a), b == found.end() ? "nothing" : slideLine(*b));
}

class RandomUser {
public:
    explicit RandomUser(unsigned seed) : random_(seed) {
        Slides lesson = readDocument(R"({"version":2,"slides":[{"scene":"line-sphere","caption":"ONE","step":2},
            {"scene":"slerp","caption":"TWO"},{"scene":"line-sphere","method":"textbook","map":"p1:xy",
            "hide_results":true,"exercise":{"goal":"tangent"}}]})");
        files_ = {{paths_[0], lesson}, {paths_[1], {Slide(presetOf("line-sphere")), Slide(presetOf("traveler"))}}};
        for (const auto& [path, slides] : files_)
            saveSlides(*disk_, slides, path);
        for (Seat& seat : seats_) {
            seat_ = &seat;
            restart();
        }
        hasRestarted_ = false;
    }

    void step() {
        if (oneIn(10))
            seat_ = &seats_.at(below(2));
        const Situation before(window());
        replacesSandboxFigure_ = false;
        // The radius identifies the stored figure, whose other numbers change with the convention that it is seen in.
        ASSERT_EQ(radiusOf(storedSphere()), radiusOf(sphere_));
        sphere_ = storedSphere();
        const std::size_t roll = below(100);
        if (roll < 26)
            changeFigure(before);
        else if (roll < 56)
            runCommand(pick(Commands::all()).id, before);
        else if (roll < 72)
            runCommand(pick(std::array{Id::Undo, Id::Undo, Id::Redo, Id::Redo, Id::Present, Id::Save, Id::AddSlide,
                                       Id::MoveSlideLater, Id::EditCaption, Id::RevealAnswer, Id::PlayOrPause}),
                       before);
        else if (roll < 87)
            browse();
        else if (roll < 95)
            editOtherwise(before);
        else
            switchDocument();
        check(before);
    }

    std::string log;

private:
    struct Seat {
        std::optional<EditorWindow> window;
        DocumentModel model;
        bool showsLaunchFigure = false; ///< for line-sphere, in place of the stored one
    };

    std::size_t below(std::size_t count) { return random_() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[below(std::size(items))];
    }
    EditorWindow& window() { return *seat_->window; }
    DocumentModel& model() { return seat_->model; }
    void note(std::string_view action) { log += fmt::format("{}: {}\n", seat_ == seats_.data() ? "A" : "B", action); }

    /// A gesture changes the document only while a slide is being edited.
    void predictGesture(const Situation& before) {
        if (before.owner != Owner::Slide)
            return;
        Slide edited = window().stage.slideBeforePlaying();
        edited.notes = model().slides.at(before.index).notes;
        model().replace(before.index, edited);
    }

    void changeFigure(const Situation& before) {
        EditorWindow& w = window();
        const std::size_t roll = below(4);
        note(std::array{"type a value", "drag", "orbit", "time passes"}.at(roll));
        const auto amount = static_cast<double>(1 + below(400)) / 8;
        if (roll == 0 && w.stage.scene().id() == "line-sphere")
            w.set("radius", amount);
        else if (roll <= 1 && !w.stage.handles().empty())
            w.drag(pick(w.stage.handles()).path.front(), {amount, 9});
        else if (roll == 2)
            w.orbit(amount);
        else
            return w.frame(0.25);
        predictGesture(before);
    }

    /// None of these may change the document.
    void browse() {
        EditorWindow& w = window();
        const std::size_t roll = below(5);
        note(
            std::array{"choose a scene", "choose a slide", "clicker next", "clicker back", "stop presenting"}.at(roll));
        if (roll == 0)
            w.showScene(pick(std::array{"line-sphere", "line-sphere", "slerp", "dot-cross"}));
        if (roll == 1 && !model().slides.empty()) {
            const std::size_t index = below(model().slides.size());
            w.showSlide(index);
            EXPECT_EQ(w.workspace.owner() == Owner::Slide, mayEditSlide(Situation(w)));
            EXPECT_TRUE(w.stage.slide() == model().slides[index].convertedTo(w.stage.values().convention()));
        }
        for (std::size_t clicks = below(8); (roll == 2 || roll == 3) && w.workspace.isPresenting() && clicks > 0;
             --clicks)
            w.act([&] { roll == 2 ? w.editor.presenter.next() : w.editor.presenter.previous(); });
        if (roll == 4)
            w.stopPresenting();
    }

    bool mayEditSlide(const Situation& now) {
        return now.showsSlide && !now.isPresenting && !model().slides.at(now.index).notes.exercise &&
               (now.editsSlides || !model().isLesson());
    }

    static bool isSolved(const Slide& slide) {
        return slide.notes.exercise && isMet(*slide.notes.exercise, slide.values);
    }

    /// A copy of the slide goes back into the slide's own convention. Any other figure keeps its convention.
    void predictKeeping(const Slide& figure, const Situation& before) {
        const Convention& own = model().slides.at(before.index).values.convention();
        predictKeeping(before.showsSlide ? figure.convertedTo(own) : figure, before.index);
    }

    void predictKeeping(Slide figure, std::size_t index) {
        const Slide& old = model().slides.at(index);
        const std::optional<Exercise> exercise = figure.notes.exercise;
        figure.notes =
            figure.values.scene() == old.values.scene() ? old.notes : Notes{old.notes.title, old.notes.caption};
        figure.notes.exercise = exercise ? exercise : figure.notes.exercise;
        if (!isSolved(figure))
            model().replace(index, figure);
    }

    void runCommand(Id id, const Situation& before) {
        EditorWindow& w = window();
        DocumentModel& m = model();
        note(Commands::named(id).name);
        const bool canRun = w.commands.canRun(id);
        const bool canArrange = before.showsSlide && !before.isPresenting;
        const auto at = [&](Slides& slides) { return slides.begin() + static_cast<std::ptrdiff_t>(before.index); };
        if (id == Id::Undo || id == Id::Redo)
            return undoOrRedo(id, before);
        if (id == Id::Paste)
            return paste(before);
        w.run({id});
        w.editor.debugger.stopSearching();
        switch (id) {
        case Id::EditCaption:
        case Id::AddSlide:
            if (const Slide added = before.showsSlide ? before.figure.withoutNotes() : before.figure;
                !isSolved(added) && (id == Id::AddSlide || !before.showsSlide))
                m.edit(m.slides.empty() ? 0 : before.index + 1, 0,
                       [&](Slides& all) { all.insert(all.empty() ? all.end() : at(all) + 1, added); });
            return;
        case Id::ReplaceSlide:
        case Id::KeepOnSlide:
            return canRun ? predictKeeping(before.figure, before) : void();
        case Id::MoveSlideEarlier:
        case Id::MoveSlideLater:
            if (const std::size_t to = before.index + (id == Id::MoveSlideLater ? 1 : -1);
                canArrange && to < m.slides.size())
                m.edit(std::min(before.index, to), 2, [&](Slides& all) { std::swap(all[before.index], all[to]); });
            return;
        case Id::DeleteSlide:
            return canArrange && m.slides.size() > 1 ? m.edit(before.index, 1, [&](Slides& all) { all.erase(at(all)); })
                                                     : void();
        case Id::EndExercise:
            if (canArrange && before.editsSlides && before.figure.notes.exercise) {
                Slide slide = m.slides.at(before.index);
                slide.notes.exercise.reset();
                m.replace(before.index, slide);
            }
            return;
        case Id::Save:
        case Id::SaveAs:
            return save(id == Id::SaveAs, before);
        case Id::New:
        case Id::LeaveLesson:
            if (canRun && close())
                m = {};
            return;
        case Id::Revert:
            EXPECT_EQ(w.isAsking(), m.file && m.slides != m.saved);
            if (w.isAsking())
                w.answer("Revert");
            if (m.file)
                m = opened(*m.file);
            return;
        case Id::Quit:
            EXPECT_TRUE(w.editor.wantsToQuit);
            return restart();
        default:
            w.editor.dialogs.sheet = {};
            // These change the figure, as a gesture does. No other command may change the document.
            if ((id >= Id::NextCase && id <= Id::PreviousCase) || (id >= Id::Reset && id <= Id::Orthographic) ||
                id == Id::NextMethod || id == Id::FailureMap)
                predictGesture(before);
        }
    }

    void undoOrRedo(Id id, const Situation& before) {
        EditorWindow& w = window();
        DocumentModel& m = model();
        const bool reachesDocument = !before.isPresenting && (before.showsSlide || m.slides.empty());
        // A playback has an undo of its own, which comes first. Starting afresh empties it.
        if (reachesDocument && before.owner == Owner::Playback && before.showsSlide)
            w.showSlide(before.index);
        else if (reachesDocument && before.owner == Owner::Playback)
            w.showScene("dot-cross");
        const bool redoesSandbox =
            w.workspace.owner() == Owner::Sandbox && w.editor.sandbox.historyOf(w.stage.scene()).canRedo();
        w.run({id});
        if (reachesDocument && id == Id::Undo && !m.past.empty())
            m.travel(m.past, m.future);
        if (reachesDocument && id == Id::Redo && !redoesSandbox && !m.future.empty())
            m.travel(m.future, m.past);
    }

    void paste(const Situation& before) {
        Slide pasted(presetOf("line-sphere"));
        pasted.values.set(inputOf(pasted.values, "radius"), static_cast<double>(1 + below(999)));
        if (oneIn(3)) {
            const Slides both{pasted, Slide(presetOf("slerp"))};
            window().paste(documentText(both));
            if (close())
                model() = {.slides = both};
            return;
        }
        window().paste(slideLine(pasted));
        replacesSandboxFigure_ = true;
        if (before.owner == Owner::Slide)
            predictKeeping(pasted, before.index);
    }

    void editOtherwise(const Situation& before) {
        EditorWindow& w = window();
        const std::size_t roll = below(4);
        note(std::array{"caption", "caption", "convention", "begin an exercise"}.at(roll));
        const bool editsThisSlide = before.showsSlide && before.editsSlides && !before.isPresenting;
        if (roll <= 1 && editsThisSlide) {
            Slide slide = model().slides.at(before.index);
            slide.notes.caption =
                oneIn(6) ? std::string(Notes::longestText + 20, 'x') : fmt::format("😀 line {}\nand\t𝜃", below(1000));
            w.setCaption(slide.notes.caption);
            if (slide.notes.caption.size() <= Notes::longestText)
                model().replace(before.index, slide);
        } else if (roll == 2) {
            const Convention& convention = pick(conventions());
            w.act([&] { w.editor.setConvention(convention); });
            Slides converted = model().slides;
            for (Slide& slide : converted)
                slide = slide.convertedTo(convention);
            if ((editsThisSlide || before.owner == Owner::Slide) && converted != model().slides)
                model().edit(0, converted.size(), [&](Slides& all) { all = converted; });
        } else if (roll == 3 && w.stage.scene().id() == "line-sphere") {
            const Exercise exercise = goalOf(w.stage.scene(), "tangent");
            Slide figure = before.figure;
            if (!isOpen(exercise, figure.values)) {
                figure.values = randomFigure(exercise, figure.values);
                figure.cameraIsFitted = true;
            }
            figure.notes.exercise = exercise;
            w.act([&] { w.editor.quiz.begin({exercise, nullptr}); });
            if (editsThisSlide)
                predictKeeping(figure, before);
        }
    }

    DocumentModel opened(const Path& path) { return {files_.at(path), files_.at(path), path}; }

    void save(bool choosesName, const Situation& before) {
        EditorWindow& w = window();
        DocumentModel& m = model();
        if (w.question().starts_with("You have changed")) {
            EXPECT_TRUE(before.owner == Owner::Playback && (!before.figure.notes.exercise || before.editsSlides));
            const bool keeps = oneIn(2);
            const Slide figure = w.stage.slideBeforePlaying();
            w.answer(keeps ? "Keep it and save" : "Save without it");
            if (keeps)
                predictKeeping(figure, before);
        }
        const bool needsName = choosesName || !m.file || m.slides.empty();
        ASSERT_EQ(w.editor.dialogs.shows<FileChoice>(), needsName);
        const Path path = needsName ? pick(paths_) : *m.file;
        const Slides slides = m.slides.empty() ? Slides{w.stage.slide()} : m.slides;
        if (needsName)
            w.choose(path);
        const bool overwritesOtherWork =
            files_.contains(path) && (path != m.file || m.slides.empty() || files_.at(path) != m.saved);
        if (!m.slides.empty() || !isSolved(slides.front())) {
            ASSERT_EQ(w.isAsking(), overwritesOtherWork);
        }
        if (overwritesOtherWork)
            w.answer("Replace it");
        w.editor.dialogs.sheet = {};
        if (m.slides.empty() && isSolved(slides.front()))
            return;
        files_[path] = slides;
        if (m.slides.empty())
            m = opened(path);
        m.saved = slides;
        m.file = path;
    }

    /// Answers the question that closing a document may raise. Returns whether the document was closed.
    bool close() {
        EditorWindow& w = window();
        EXPECT_EQ(w.isAsking(), model().hasUnsavedChangesBesidesViews());
        if (w.isAsking() && oneIn(2)) {
            w.editor.dialogs.sheet = {};
            return false;
        }
        if (w.isAsking())
            w.answer("Don't save");
        else if (model().hasUnsavedChanges())
            left_.push_back(model());
        return true;
    }

    /// The window has chosen one of the documents that were left behind. It must be exactly one of them.
    void expectResumed() {
        const Document& document = window().document;
        const auto found = std::ranges::find_if(left_, [&](const DocumentModel& left) {
            return left.slides == document.slides() && left.file == document.origin().file &&
                   Document(left.saved).fingerprint() == document.origin().saved;
        });
        ASSERT_TRUE(found != left_.end() && !isOutdatedView(*found));
        model() = {found->slides, found->saved, found->file};
        left_.erase(found);
    }

    void expectOpened(const Path& path, bool mayResume) {
        if (mayResume && window().document.hasUnsavedChanges())
            return expectResumed();
        model() = opened(path);
    }

    /// A document that was left with only its views changed gives way to its file, if that has been saved since. So the
    /// user cannot count on such a document, though any other must be there.
    [[nodiscard]] bool isOutdatedView(const DocumentModel& left) const {
        return left.file && !left.hasUnsavedChangesBesidesViews() && files_.at(*left.file) != left.saved;
    }

    void switchDocument() {
        EditorWindow& w = window();
        const std::size_t roll = below(5);
        note(std::array{"open a file", "open a lesson", "recover", "crash", "crash"}.at(roll));
        if (const Path& path = pick(paths_); roll == 0 && files_.contains(path)) {
            const bool isOpenAlready = model().file == path;
            w.open(path);
            if (close())
                expectOpened(path, !isOpenAlready);
        } else if (roll == 1) {
            w.act([&] { w.editor.files.openLesson(lessons().front()); });
            if (close())
                model() = {lessons().front().slides(), lessons().front().slides()};
        } else if (const auto offered = w.editor.autosaver.recoverable(); roll == 2 && !offered.empty()) {
            const Recoverable& chosen = pick(offered);
            const DocumentModel own = model();
            w.act([&] { w.editor.files.recover(chosen); });
            replacesSandboxFigure_ = std::holds_alternative<EarlierFigure>(chosen);
            if (replacesSandboxFigure_)
                return;
            expectOpened(std::get<OrphanedAutosave>(chosen).origin.file.value_or(""), true);
            if (own.hasUnsavedChanges())
                left_.push_back(own);
        } else if (roll >= 3) {
            restart();
        }
    }

    void restart() {
        if (model().hasUnsavedChanges())
            left_.push_back(model());
        const std::size_t roll = below(4);
        note(std::array{"start", "start", "start with a file", "start with a preset"}.at(roll));
        Launch launch;
        if (roll == 2)
            launch.file = paths_.at(below(2));
        if (roll == 3)
            launch.figure = Slide(presetOf("line-sphere", "miss"));
        seat_->window.reset();
        seat_->window.emplace(disk_, launch);
        seat_->showsLaunchFigure = roll == 3;
        hasRestarted_ = true;

        const Document& document = window().document;
        if (document.hasUnsavedChanges() && !document.empty())
            expectResumed();
        else if (document.origin().file && !document.empty())
            expectOpened(*document.origin().file, false);
        else if (!document.origin().lesson.empty())
            model() = {lessons().front().slides(), lessons().front().slides()};
        else
            model() = {};
        EXPECT_TRUE(roll != 2 || document.origin().file == launch.file);
    }

    static double radiusOf(const Values& values) { return valueOf<double>(values, "radius"); }

    Values storedSphere() {
        const auto stored = SandboxStore(*disk_, "/home/user/state/sandbox").load("line-sphere");
        return stored ? stored->values : presetOf("line-sphere");
    }

    /// The sandbox's figure of line-sphere is the one that any window last changed. One that a window replaces
    /// without having shown it can be recovered.
    void checkSandbox(const Situation& before) {
        const Situation now(window());
        const bool hasArrived = std::exchange(hasRestarted_, false) || !before.isOnSphereInSandbox() ||
                                (now.figure != before.figure && log.ends_with("choose a scene\n"));
        if (!now.isOnSphereInSandbox() ||
            (!replacesSandboxFigure_ && !hasArrived && now.figure.values == before.figure.values))
            return;
        const Values shown = now.figure.values;
        const Values stored = storedSphere();
        if (radiusOf(stored) == radiusOf(sphere_) && radiusOf(shown) == radiusOf(sphere_))
            return;
        if (hasArrived && !replacesSandboxFigure_) {
            EXPECT_TRUE(seat_->showsLaunchFigure && radiusOf(stored) == radiusOf(sphere_));
            return;
        }
        EXPECT_EQ(radiusOf(stored), radiusOf(shown));
        const bool wasShown = before.isOnSphereInSandbox() && radiusOf(before.figure.values) == radiusOf(sphere_);
        const auto holdsIt = [&](const Recoverable& work) {
            const auto* earlier = std::get_if<EarlierFigure>(&work);
            return earlier != nullptr && earlier->figure.values == sphere_;
        };
        EXPECT_TRUE(wasShown || sphere_.preset() != nullptr ||
                    std::ranges::any_of(window().editor.autosaver.recoverable(), holdsIt));
        sphere_ = stored;
    }

    void check(const Situation& before) {
        for (const Seat& seat : seats_) {
            const Document& document = seat.window->document;
            ASSERT_TRUE(document.slides() == seat.model.slides)
                << firstDifference(seat.model.slides, document.slides());
            ASSERT_EQ(document.origin().file, seat.model.file);
            ASSERT_EQ(document.hasUnsavedChanges() && !document.empty(), seat.model.hasUnsavedChanges());
            ASSERT_FALSE(seat.window->isAsking());
        }
        const Situation now(window());
        ASSERT_TRUE(now.owner != Owner::Slide || mayEditSlide(now));
        for (const auto& [path, slides] : files_)
            ASSERT_TRUE(loadSlides(*disk_, path) == slides) << path;
        const auto found =
            std::ranges::count_if(window().editor.autosaver.orphanedAutosaves(), &OrphanedAutosave::hasUnsavedChanges);
        const auto outdated = std::ranges::find_if(
            left_, [&](const DocumentModel& left) { return isOutdatedView(left) && left.file == model().file; });
        if (found + givenWay_ + 1 == std::ssize(left_) && outdated != left_.end() && !model().hasUnsavedChanges())
            givenWay_ += 1;
        ASSERT_EQ(found + givenWay_, std::ssize(left_));
        checkSandbox(before);
    }

    std::mt19937 random_;
    std::shared_ptr<MemoryFiles> disk_ = std::make_shared<MemoryFiles>();
    const std::array<Path, 3> paths_{"/home/user/lesson.vlab", "/home/user/plain.vlab", "/home/user/new.vlab"};
    std::map<Path, Slides> files_;
    /// The unsaved documents of windows that have closed, or that have moved on to another document.
    std::vector<DocumentModel> left_;
    std::ptrdiff_t givenWay_ = 0; ///< how many of those have given way to a newer file
    Values sphere_ = presetOf("line-sphere");
    std::array<Seat, 2> seats_;
    Seat* seat_ = nullptr;
    bool replacesSandboxFigure_ = false;
    bool hasRestarted_ = false;
};

TEST(Model, PredictsEveryDocumentThroughRandomUseOfTwoWindows) {
    const char* wanted = std::getenv("VECTORLAB_MODEL_SEEDS");
    const unsigned seeds = wanted != nullptr ? static_cast<unsigned>(std::stoul(wanted)) : 60;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        RandomUser user(seed);
        for (int step = 0; step < 300; ++step) {
            user.step();
            ASSERT_FALSE(HasFailure()) << "Seed " << seed << " fails at step " << step << ". Its last actions were:\n"
                                       << user.log.substr(user.log.size() -
                                                          std::min<std::size_t>(user.log.size(), 250));
        }
    }
}

} // namespace
} // namespace vl::test
