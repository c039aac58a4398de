#include "app/editor/editor.hpp"

#include "app/editor/start_up.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

namespace vl {

Editor::Editor(const Launch& launch, Platform& platform, Clipboard& systemClipboard)
    : folders_(launch.usesUserFolders ? platform.userFolders() : std::nullopt),
      sandboxStore_(folders_ ? std::optional(SandboxStore(platform.files(), folders_->state / "sandbox"))
                             : std::nullopt),
      preferences(platform.files(), folders_, launch.theme, dialogs),
      stage(Values(*allScenes().front(), findConvention(preferences.settings.convention))),
      sandbox(sandboxStore_ ? &*sandboxStore_ : nullptr,
              [this](const std::string& problem) {
                  dialogs.tell({Notice::Kind::Failure, problem});
              }),
      autosaver(platform.files(), sandboxStore_ ? &*sandboxStore_ : nullptr,
                folders_ ? folders_->state / "work" : Path(), workspace, sandbox, dialogs),
      files(platform.files(), stage, workspace, autosaver, dialogs, preferences.settings),
      clipboard(systemClipboard, stage, workspace, files, dialogs, preferences.settings),
      debugger(stage, platform, dialogs) {
    stage.live.strictness = launch.strictness;
    startUp(*this, launch, platform.files(), folders_.has_value());
    if (launch.program)
        debugger.attach(*launch.program);
    if (launch.follow) {
        follower.emplace(launch.follow->empty() ? std::nullopt : launch.follow, stage, workspace, debugger, platform);
        dialogs.sheet = LoggingSheet();
    }
    if (launch.presents)
        presenter.start();
}

bool Editor::poll() {
    // Nothing may change the figure under a drag, or while a question about it waits for its answer.
    const bool isHeld = pointer.drag() != nullptr || dialogs.isAsking();
    bool hasNews = debugger.poll(isHeld);
    if (follower) {
        const bool wasWaiting = !follower->hasFrames();
        dialogs.attempt([&] { hasNews = follower->poll(isHeld) || hasNews; });
        if (wasWaiting && follower->hasFrames() && dialogs.shows<LoggingSheet>())
            dialogs.sheet = {};
    }
    return hasNews;
}

void Editor::arrange(const Rect& page, const Style& style, double seconds) {
    presenter.update();
    quiz.update();
    debugger.updateExternalAnswer(pointer.isBusy() || stage.isMoving());

    PageParts& parts = stage.parts = {stage.slide().titleOnOneLine(), stage.slide().captionOrTask()};
    parts.steps = presenter.isOn() ? StepsColumn::StepByStep : StepsColumn::None;
    parts.reveal = presenter.reveal();
    if (quiz.exercise() != nullptr)
        parts.feedback = quiz.feedback(presenter.isOn());
    if (follower)
        parts.alarm = follower->caption();
    stage.arrange(page, style, seconds);
    debugger.updateMap(style.theme);
}

void Editor::closeOutdatedNotice() {
    if (!dialogs.notice())
        return;
    const Values values = stage.player.valuesBeforePlaying();
    if (!noticeContext_ || noticeContext_->noticeCount != dialogs.noticeCount())
        noticeContext_ = NoticeContext{dialogs.noticeCount(), stage.showCount(), values};
    else if (noticeContext_->showCount != stage.showCount() || noticeContext_->values != values)
        dialogs.closeNotice();
}

void Editor::endFrame() {
    panelRequests = {};
    // Every sheet but the list of keys needs the panels, so opening one ends a presentation.
    if (!dialogs.shows<FigureSheet>() && !dialogs.shows<HelpSheet>())
        presenter.stop();
    if (auto dropped = workspace.takeDroppedPlayback())
        offerToKeep(*dropped);
}

void Editor::offerToKeep(const DroppedPlayback& dropped) {
    const auto indexOfSlide = [this, id = dropped.slide] {
        return id ? workspace.document().indexOf(*id) : std::nullopt;
    };
    const auto keep = [this, dropped, indexOfSlide, shown = stage.showCount()] {
        if (shown != stage.showCount())
            return;
        if (!dropped.slide)
            return workspace.showInSandbox(dropped.figure);
        workspace.showSlide(indexOfSlide().value());
        workspace.keepOnSlide(dropped.figure);
    };
    if (dropped.slide && !indexOfSlide())
        return;
    dialogs.tell({Notice::Kind::Done, "You were changing a copy, so the original is as it was.",
                  dropped.slide ? fmt::format("Keep it on slide {}", *indexOfSlide() + 1) : "Keep it in the sandbox",
                  keep});
}

void Editor::settle() {
    dialogs.attempt([&] { workspace.commit(); });
    preferences.save();
    autosaver.save();
    closeOutdatedNotice();
}

void Editor::saveAll() {
    stage.setPlaying(false);
    settle();
}

void Editor::quit() {
    const auto leave = [this] { files.whenAutosaved([this] { wantsToQuit = true; }); };
    if (exporting.empty())
        leave();
    else
        dialogs.sheet = Question{exporting + " is still being written.", {{"Quit without it", leave}}};
}

void Editor::setConvention(const Convention& convention) {
    workspace.setConvention(convention);
    preferences.settings.convention = convention.name;
}

} // namespace vl
