#include "app/editor/follower.hpp"

#include "app/check/float32.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {
namespace {

/// A game may log several scenes in turn, and the window must not flicker between them.
std::size_t newestOf(const Recording& recording, const Scene& scene) {
    constexpr std::size_t lookBack = 200;
    for (std::size_t back = 1; back <= std::min(recording.size(), lookBack); ++back)
        if (recording[recording.size() - back].values.scene() == scene)
            return recording.size() - back;
    return recording.size() - 1;
}

} // namespace

Follower::Follower(const std::optional<Path>& file, Stage& stage, Workspace& workspace, Debugger& debugger,
                   Platform& platform)
    : stage_(stage), workspace_(workspace), debugger_(debugger),
      source_(file ? file->filename().string() : "standard input"), stream_(platform, file, stage.live.strictness) {}

const LoggedFrame* Follower::frame() const {
    if (!shown_ || workspace_.owner() != Owner::Playback)
        return nullptr;
    Values logged = shown_->values;
    logged.compareWith(stage_.values().method());
    return logged == stage_.values() ? &*shown_ : nullptr;
}

void Follower::show(const std::function<std::optional<std::size_t>(const Recording&, std::size_t)>& choose) {
    const Recording& recording = stream_.recording();
    const auto index =
        recording.size() > 0 ? choose(recording, recording.indexOf(shown_ ? shown_->number : 0)) : std::nullopt;
    if (!index || *index >= recording.size())
        return;
    shown_ = recording[*index];
    Values values = shown_->values;
    debugger_.logged = shown_->results.empty()
                           ? std::nullopt
                           : std::optional(ExternalAnswer{"logged", asFloat32Inputs(values), shown_->results});
    if (const MethodRef method = stage_.values().method())
        values.compareWith(values.scene().methodNamed(method->name));
    workspace_.track(values);
}

bool Follower::poll(bool isHeld) {
    const bool hasNews = stream_.poll();
    // Changing a frame, or turning to a slide, holds the picture. Choosing another scene only picks which of the
    // game's scenes to watch.
    const bool isOtherScene = shown_ && shown_->values.scene() != stage_.scene() && !workspace_.showsSlide();
    isLive_ = isLive_ && (!shown_ || frame() != nullptr || isOtherScene);
    isBehind_ = isBehind_ || hasNews;
    if (!isLive_ || isHeld || !std::exchange(isBehind_, false))
        return hasNews;
    show([&](const Recording& recording, std::size_t) {
        const auto problem = recording.firstProblem();
        if (!problem || std::exchange(hasStopped_, true))
            return newestOf(recording, stage_.scene());
        isLive_ = false;
        return recording.indexOf(*problem);
    });
    if (!isLive_)
        stage_.view.frameAll();
    return true;
}

void Follower::setLive(bool on) {
    isLive_ = isBehind_ = on;
    if (on)
        show([&](const Recording& recording, std::size_t) { return newestOf(recording, stage_.scene()); });
}

void Follower::scrub(double share) {
    isLive_ = false;
    show([&](const Recording& recording, std::size_t) {
        return static_cast<std::size_t>(std::lround(share * static_cast<double>(recording.size() - 1)));
    });
}

void Follower::step(int direction) {
    isLive_ = false;
    show([&](const Recording&, std::size_t index) { return index + direction; });
}

void Follower::goToProblem(int direction) {
    isLive_ = false;
    show([&](const Recording& recording, std::size_t index) { return recording.problemFrom(index, direction); });
    stage_.view.frameAll();
}

std::string Follower::caption() const {
    const LoggedFrame* shown = frame();
    if (shown == nullptr || shown->problem != FrameProblem::BadInput)
        return "";
    return fmt::format("In frame {}, {}. The figure is {}.", shown->number, shown->note,
                       shown->values == Values(shown->values.scene(), shown->values.convention())
                           ? "the scene's own, as no frame has been valid"
                           : "the last one whose inputs were valid");
}

Follower::Overview Follower::overview(std::size_t parts) const {
    const LogStatus& log = stream_.status();
    const Recording& recording = stream_.recording();
    Overview seen;
    seen.state =
        fmt::format("{} {}: {}.", log.hasEnded ? "Read all of" : "Following", source_, counted(log.lines, "line"));
    if (log.unreadable > 0)
        seen.state += fmt::format(" {} could not be read, last", log.unreadable);
    if (!log.error.empty())
        seen.state += " " + log.error + ".";
    else if (recording.size() == 0 && log.lines > 0)
        seen.state += R"( No line has a whole request, with both "scene" and "inputs".)";
    if (recording.size() == 0 || !shown_)
        return seen;
    const auto last = static_cast<double>(std::max<std::size_t>(recording.size() - 1, 1));
    seen.shown = shown_->number;
    seen.newest = recording[recording.size() - 1].number;
    seen.share = static_cast<double>(recording.indexOf(seen.shown)) / last;
    seen.problems.resize(parts);
    for (std::size_t i = 0; i < recording.size() && parts > 0; ++i) {
        FrameProblem& worst = seen.problems[static_cast<std::size_t>(static_cast<double>(i * (parts - 1)) / last)];
        worst = std::max(worst, recording[i].problem);
    }
    return seen;
}

} // namespace vl
