#include "app/editor/session.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {

namespace fs = std::filesystem;

namespace {

/// Something in the file that the user may not know is there: another scene, or someone else's edit.
std::optional<std::string> whatSavingWouldLose(const Work& work) {
    std::error_code ignored;
    if (!fs::exists(*work.file, ignored))
        return std::nullopt;
    try {
        if (!sameContent(loadDocument(*work.file), work.saved))
            return work.name() + " has been changed by something else since it was opened.";
    } catch (const Error&) {
        return work.name() + " has been changed by something else, and can no longer be read.";
    }
    // In a lesson, slides come, go and move on purpose.
    for (std::size_t i = 0; i < work.slides.size() && work.slides.size() == work.saved.size(); ++i)
        if (const Scene& was = work.saved[i].values.scene();
            std::none_of(work.slides.begin(), work.slides.end(),
                         [&](const Slide& slide) { return &slide.values.scene() == &was; }))
            return fmt::format("{} holds {}, which saving would replace with {}.", work.name(), was.about().title,
                               work.slides[i].values.scene().about().title);
    return std::nullopt;
}

} // namespace

void Session::unlessUnsaved(const std::function<void()>& action) {
    const Work& work = stage.workspace().work();
    if (!work.hasUnsavedChanges()) {
        action();
        return;
    }
    sheet = Question{work.name() + " has changes that are not saved.",
                     {{"Save", [this, action] { save(action); }}, {"Don't save", action}}};
}

/// For an action after which the work can still be recovered, so long as it has been kept.
void Session::unlessLost(const std::function<void()>& action) {
    keepAll();
    if (keepingHasFailed_ || !store_)
        unlessUnsaved(action);
    else
        action();
}

void Session::quit() {
    const auto leave = [this] { unlessLost([this] { wantsToQuit = true; }); };
    if (exporting.empty())
        leave();
    else
        sheet = Question{exporting + " is still being written.", {{"Quit without it", leave}}};
}

void Session::newDocument() {
    unlessUnsaved([this] { startOn({{Slide(Values(stage.values().scene(), stage.values().convention()))}}); });
}

void Session::open(const fs::path& path) {
    // A file that cannot be opened is refused before anything is asked. It is read again after, since the answer
    // may have been to save over it.
    workOnFile(path);
    unlessUnsaved([this, path] { replaceWith(workOnFile(path), [this, path] { open(path); }); });
}

void Session::replaceWith(Work next, const std::function<void()>& again) {
    if (const Slide* edited = stage.workspace().work().editsDisplacedBy(next.slides)) {
        // Those edits come back on screen, to be asked about in their turn.
        startOn({{*edited}});
        again();
        return;
    }
    startOn(std::move(next));
    if (const auto& file = stage.workspace().work().file)
        settings.addRecent(*file);
}

void Session::startOn(Work next) {
    stage.replaceDocument(std::move(next));
    notice.reset();
    quiz.restart();
    if (presenter.isOn())
        presenter.start();
}

fs::path Session::startingFolder() const {
    std::error_code ignored;
    if (const auto& file = stage.workspace().work().file)
        return file->parent_path();
    return fs::current_path(ignored);
}

void Session::chooseAndOpen() {
    sheet = FileChoice{FileChoice::Purpose::Open, startingFolder() / "", [this](const fs::path& path) { open(path); }};
}

void Session::writeTo(const fs::path& path, const std::function<void()>& then) {
    stage.workspace().saveAs(path);
    settings.addRecent(*stage.workspace().work().file);
    tell({Notice::Kind::Done, "Saved as " + stage.workspace().work().file->string()});
    if (then)
        then();
}

void Session::save(const std::function<void()>& then) {
    const Work& work = stage.workspace().work();
    if (!work.file) {
        saveAs(then);
    } else if (const auto loss = whatSavingWouldLose(work)) {
        sheet = Question{*loss,
                         {{"Save as…", [this, then] { saveAs(then); }},
                          {"Replace it", [this, then, file = *work.file] { writeTo(file, then); }}}};
    } else {
        writeTo(*work.file, then);
    }
}

void Session::saveAs(const std::function<void()>& then) {
    const fs::path usual = startingFolder() / stage.workspace().work().stem().append(documentExtension);
    const auto chosen = [this, then](fs::path path) {
        if (path.extension() != documentExtension && path.extension() != ".json")
            path += documentExtension;
        std::error_code ignored;
        const Work& work = stage.workspace().work();
        if (fs::exists(path, ignored) && (path != work.file || whatSavingWouldLose(work)))
            sheet = Question{path.filename().string() + " already exists.",
                             {{"Replace it", [this, path, then] { writeTo(path, then); }}}};
        else
            writeTo(path, then);
    };
    sheet = FileChoice{FileChoice::Purpose::Save, stage.workspace().work().file.value_or(usual), chosen};
}

void Session::recover(std::size_t index) {
    // The work in this window is left behind in its turn, and can be recovered the same way.
    unlessLost([this, chosen = leftWork_.at(index)] {
        notice.reset();
        resume(chosen);
        std::vector<std::string> faults;
        leftWork_ = store_->leftWork(faults);
        keepOnlyLeftEdits();
    });
}

void Session::discardLeftWork() {
    const auto discard = [this] {
        for (const LeftWork& left : std::exchange(leftWork_, {}))
            store_->discard(left);
    };
    sheet = Question{"The unsaved work of earlier windows will be gone for good.", {{"Discard it", discard}}};
}

} // namespace vl
