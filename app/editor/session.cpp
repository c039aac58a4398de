#include "app/editor/session.hpp"

#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

#include <utility>

namespace vl {

Session::Session(const Launch& launch, Platform& platform)
    : stage(Values(*allScenes().front())), debugger(stage, platform, [this](std::optional<Notice> news) {
          notice.reset();
          if (news)
              tell(std::move(*news));
      }) {
    if (launch.folders) {
        store_.emplace(*launch.folders);
        attempt([&] {
            settings = keptSettings_ = store_->loadSettings();
            theme_ = &findTheme(settings.theme);
        });
        std::vector<std::string> faults;
        leftWork_ = store_->leftWork(faults);
        if (!faults.empty())
            tell({Notice::Kind::Failure, faults.front()});
    }
    theme_ = launch.theme != nullptr ? launch.theme : theme_;
    const std::filesystem::path last = leftWork_.empty() ? std::filesystem::path() : leftWork_.front().source;
    start(launch);
    stage.strictness = launch.strictness;
    hasOwnTheme_ = launch.theme != nullptr;
    if (launch.program)
        debugger.attach(*launch.program);
    if (launch.follow) {
        follower.emplace(launch.follow->empty() ? std::nullopt : launch.follow, stage, debugger, platform);
        sheet = LoggingSheet();
    }

    keepOnlyLeftEdits();
    // Said once, by the first run that does not carry it on.
    if (!notice && !launch.presents && !leftWork_.empty() && leftWork_.front().source == last)
        tell({Notice::Kind::Done, "Unsaved work from an earlier window is under File > Recover."});
    if (launch.presents)
        presenter.start();
    else if (store_ && !notice && last.empty() && !launch.work && launch.scene == nullptr)
        tell({Notice::Kind::Done, "New here? The first lesson takes you through the ideas, a step at a time.",
              "Start the lesson", [this] {
                  openLesson(lessons().front());
                  if (!isAsking())
                      present();
              }});
}

void Session::keepOnlyLeftEdits() {
    std::erase_if(leftWork_, [](const LeftWork& left) { return !left.work.holdsEdits(); });
}

void Session::start(const Launch& launch) {
    const Scene& scene = launch.scene != nullptr ? *launch.scene : *allScenes().front();
    stage.restart(launch.work.value_or(Work{{Slide(Values(scene, findConvention(settings.convention)))}}));
    if (launch.work && launch.work->file)
        settings.addRecent(*launch.work->file);

    // A file comes back with its unsaved changes. A scene's name never goes into a file or a lesson.
    const auto carriesOn = [&](const LeftWork& left) {
        if (launch.work)
            return launch.work->file && !launch.work->hasUnsavedChanges() && left.work.file == launch.work->file &&
                   left.work.hasUnsavedChanges();
        return (launch.scene == nullptr && launch.convention == nullptr) ||
               (!left.work.file && !left.work.isLesson() && !left.work.slides.front().notes.exercise);
    };
    if (const auto left = std::find_if(leftWork_.begin(), leftWork_.end(), carriesOn); left != leftWork_.end())
        attempt([&] { resume(*left); });
    if (!launch.work && launch.scene != nullptr)
        stage.open(scene);
    if (launch.convention != nullptr)
        stage.setConvention(*launch.convention);
    stage.restart(stage.workspace().work());
    if (valuesAtNotice_)
        valuesAtNotice_ = stage.values();
}

void Session::resume(LeftWork left) {
    store_->adopt(left);
    std::erase_if(leftWork_, [&](const LeftWork& other) { return other.source == left.source; });
    Work& work = left.work;
    if (work.file && !work.hasUnsavedChanges()) {
        // The file may have been edited since. If it has gone, the kept copy is all that there is, and is unsaved.
        work.saved.clear();
        attempt([&] {
            work.saved = loadDocument(*work.file);
            if (!sameContent(work.saved, work.slides)) {
                work.slides = work.saved;
                work.current = 0;
            }
        });
    } else if (work.file) {
        const std::string back = "Your unsaved changes to " + work.name() + " are back.";
        tell({Notice::Kind::Done, back});
        attempt([&] {
            if (Work newer = workOnFile(*work.file); !sameContent(newer.slides, work.saved))
                tell({Notice::Kind::Caution, back + " The file itself has been changed since.", "Open the file",
                      [this, file = *work.file] { open(file); }});
        });
    }
    stage.restart(std::move(work));
    keptWork_.reset();
    valuesAtNotice_ = stage.values();
}

void Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        tell({Notice::Kind::Failure, error.what()});
    }
}

void Session::tell(Notice message) {
    notice = std::move(message);
    valuesAtNotice_ = stage.values();
}

void Session::focus(TextBox box) {
    presenter.stop();
    boxToFocus = box;
    framesToFocus = 4;
}

bool Session::poll() {
    const bool hasResults = debugger.poll();
    if (!follower)
        return hasResults;
    const bool wasWaiting = !follower->hasFrames();
    const bool hasFrames = follower->poll(pointer.drag() != nullptr || isAsking());
    if (wasWaiting && follower->hasFrames() && std::holds_alternative<LoggingSheet>(sheet))
        sheet = {};
    return hasResults || hasFrames;
}

void Session::settle() {
    // A game's frames are not edits, and come too fast to keep.
    if (follower && follower->isLive() && follower->frame() != nullptr)
        return;
    const bool edited = stage.workspace().commit();
    const bool outdated = notice && valuesAtNotice_ != stage.values() && (edited || !stage.workspace().playing());
    if (outdated)
        notice.reset();
    // While time runs or the camera glides, every frame differs, and only edits are worth a write.
    if (edited || !stage.isMoving())
        keepAll();
}

void Session::keepAll() {
    if (!store_)
        return;
    if (settings != keptSettings_) {
        const Settings before = std::exchange(keptSettings_, settings);
        attempt([&] { store_->saveSettings(before, settings); });
    }
    keepWork();
}

void Session::keepWork() {
    const Work& work = stage.workspace().work();
    if (keptWork_ == work)
        return;
    keptWork_ = work;
    try {
        store_->keep(work);
        keepingHasFailed_ = false;
    } catch (const Error& error) {
        // Once is enough: it is tried again after every change.
        if (!std::exchange(keepingHasFailed_, true))
            tell({Notice::Kind::Failure, std::string("Unsaved work will not survive a quit: ") + error.what()});
    }
}

void Session::setTheme(const Theme& theme) {
    theme_ = &theme;
    settings.theme = theme.name;
}

void Session::setConvention(const Convention& convention) {
    stage.setConvention(convention);
    settings.convention = convention.name;
}

} // namespace vl
