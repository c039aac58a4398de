#include "app/editor/debugger.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {

Debugger::Debugger(Stage& stage, Platform& platform, Dialogs& dialogs)
    : stage_(stage), platform_(platform), dialogs_(dialogs),
      map_(platform, [this](const std::exception& error) { fail("In the map", error); }),
      search_(
          platform, [this] { showFinding(); }, [this](const std::exception& error) { fail("In the search", error); }) {}

void Debugger::fail(std::string_view where, const std::exception& error) {
    programHasFailed_ = true;
    // The notice has room for the first line and the last few. A button stands for the request.
    const std::string message = error.what();
    Notice notice{Notice::Kind::Failure, fmt::format("{}, {}", where, message.substr(0, message.find('\n')))};
    const auto* failure = dynamic_cast<const ProgramError*>(&error);
    if (failure != nullptr && !failure->errors.empty()) {
        std::size_t start = failure->errors.size();
        for (int lines = 0; lines < 3 && start > 0; ++lines)
            start = failure->errors.rfind('\n', start - 1);
        notice.text += " Its standard error ends:" + failure->errors.substr(start, 600);
    }
    if (failure != nullptr && failure->request && *failure->request != asFloat32Inputs(stage_.values())) {
        notice.actionLabel = "Load that input";
        notice.action = [this, values = shortened(*failure->request)] {
            if (values.sharesWorldWith(stage_.values()))
                stage_.load(values);
        };
    }
    dialogs_.tell(std::move(notice));
}

void Debugger::attach(const Program& program) {
    program_.emplace(
        platform_, program, [this](const std::exception& error) { fail("Here", error); },
        [this] {
            if (std::exchange(programHasFailed_, false))
                dialogs_.closeNotice();
        });
    programScene_ = stage_.values().sharedScene();
}

std::optional<Implementation> Debugger::tested() const {
    if (const MethodRef method = stage_.values().method())
        return implementationOf(method);
    return hasProgram() && showsProgram ? std::optional(program_->implementation()) : std::nullopt;
}

void Debugger::toggleMap() {
    const Values& values = stage_.values();
    const std::vector<Sweep> all = sweepsOf(values);
    if (all.empty())
        throw Error("This scene has no point, direction or orientation that a map could sweep.");
    // A scene declares the point that is looked for, or aimed at, after its other points.
    std::size_t input = all.back().input;
    for (const Sweep& each : all)
        input = values.spec(each.input).isPoint() ? each.input : input;
    const auto firstOf = [&](std::optional<std::size_t> wanted) {
        return std::find_if(all.begin(), all.end(), [&](const Sweep& each) { return each.input == wanted; });
    };
    const auto selected = firstOf(stage_.selected());
    stage_.setMap(stage_.slide().map ? std::nullopt
                                     : std::optional(selected != all.end() ? *selected : *firstOf(input)));
}

bool Debugger::poll(bool isHeld) {
    // A finding replaces the values on the stage, so it must never land on another figure than the one it was for.
    if (std::exchange(showCount_, stage_.showCount()) != stage_.showCount())
        search_.cancel();
    search_.cancelUnlessFor(tested(), stage_.values(), stage_.live.strictness);
    const std::array changed{program_ && program_->poll(), map_.poll(), !isHeld && search_.poll()};
    return changed != std::array<bool, 3>{};
}

void Debugger::updateExternalAnswer(bool isDragging) {
    const std::optional<Implementation> tested = this->tested();
    const bool isProgram = tested && !tested->method;
    stage_.view.shownSweep = tested ? stage_.slide().map : std::nullopt;
    const bool hadAnswer = stage_.live.externalAnswer().has_value();
    if (isProgram)
        program_->ask(stage_.values(), isDragging);
    else if (program_)
        program_->stopAsking();
    stage_.live.setExternalAnswer(isProgram ? program_->answer() : logged);
    if (!hadAnswer && stage_.live.externalAnswer() && stage_.slide().cameraIsFitted)
        stage_.view.keepInView();
}

void Debugger::updateMap(const Theme& theme) {
    if (const std::optional<Implementation> tested = this->tested(); tested && stage_.slide().map)
        map_.update(*tested,
                    {*stage_.slide().map, stage_.values(), stage_.live.figure(), stage_.view.figureProjector()},
                    stage_.live.strictness, theme);
    else
        map_.clear();
    stage_.map = map_.map();
    stage_.mapIsStale = map_.isStale();
}

void Debugger::findFailure() {
    showCount_ = stage_.showCount();
    const std::optional<Implementation> tested = this->tested();
    search_.cancelUnlessFor(tested, stage_.values(), stage_.live.strictness);
    if (!search_.findings().empty())
        showFinding();
    else if (tested && !isSearching())
        search_.start(*tested, stage_.values(), stage_.live.strictness);
}

void Debugger::showFinding() {
    if (search_.findings().empty()) {
        dialogs_.tell(
            {Notice::Kind::Done, fmt::format("No failure in {} cases, edge cases included.", search_.caseCount())});
        return;
    }
    const std::size_t index = search_.nextFinding();
    const Finding& finding = search_.findings()[index];
    stage_.load(shortened(finding.example.asked));
    stage_.faceMap();
    Notice notice{Notice::Kind::Caution,
                  fmt::format("Failure {} of {}, seen in {:.2g}% of the search: {}", index + 1,
                              search_.findings().size(),
                              100.0 * static_cast<double>(finding.count) / static_cast<double>(search_.caseCount()),
                              finding.example.symptom())};
    if (search_.findings().size() > 1) {
        notice.actionLabel = "Next";
        notice.action = [this] { findFailure(); };
    }
    dialogs_.tell(std::move(notice));
}

} // namespace vl
