#include "app/editor/debugger.hpp"

#include "app/check/float32.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {

Debugger::Debugger(Stage& stage, Platform& platform, std::function<void(std::optional<Notice>)> tell)
    : stage_(stage), platform_(platform), tell_(std::move(tell)),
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
    if (failure != nullptr && failure->request && *failure->request != asAsked(stage_.values())) {
        notice.actionLabel = "Load that input";
        notice.action = [this, values = shortened(*failure->request)] { stage_.load(values); };
    }
    tell_(std::move(notice));
}

void Debugger::attach(const Program& program) {
    program_.emplace(
        platform_, program, [this](const std::exception& error) { fail("Here", error); },
        [this] {
            if (std::exchange(programHasFailed_, false))
                tell_(std::nullopt);
        });
    programScene_ = stage_.values().sharedScene();
}

std::optional<Implementation> Debugger::subject() const {
    if (const MethodRef method = stage_.values().method())
        return implementationOf(method);
    return hasProgram() && showsProgram ? std::optional(program_->implementation()) : std::nullopt;
}

std::optional<Sweep> Debugger::sweep() const {
    return stage_.workspace().slide().map;
}

void Debugger::setSweep(const std::optional<Sweep>& sweep) {
    stage_.workspace().slide().map = stage_.sweep = sweep;
    faceMap();
}

void Debugger::faceMap() {
    if (Slide& slide = stage_.workspace().slide(); sweep() && slide.cameraIsFitted) {
        slide.camera = facing(*sweep(), slide.values, slide.camera);
        stage_.frameAll();
    }
}

void Debugger::toggleMap() {
    const Values& values = stage_.values();
    const std::vector<Sweep> all = sweepsOf(values);
    // Scenes declare the thing that is looked for, or aimed at, last among their points.
    std::size_t input = all.back().input;
    for (const Sweep& each : all)
        input = values.spec(each.input).isPoint() ? each.input : input;
    const auto firstOf = [&](std::optional<std::size_t> wanted) {
        return std::find_if(all.begin(), all.end(), [&](const Sweep& each) { return each.input == wanted; });
    };
    const auto selected = firstOf(stage_.selected());
    setSweep(sweep() ? std::nullopt : std::optional(selected != all.end() ? *selected : *firstOf(input)));
}

bool Debugger::poll() {
    search_.cancelUnlessFor(subject(), stage_.values(), stage_.strictness);
    const std::array changed{program_ && program_->poll(), map_.poll(), search_.poll()};
    return changed != std::array<bool, 3>{};
}

void Debugger::updateGhost(bool isDragging) {
    const std::optional<Implementation> tested = subject();
    const bool isProgram = tested && !tested->method;
    stage_.sweep = tested ? sweep() : std::nullopt;
    if (isProgram)
        program_->ask(stage_.values(), isDragging);
    else if (program_)
        program_->stopAsking();
    stage_.setGuest(isProgram ? program_->answer() : logged);
}

void Debugger::updateMap(const Theme& theme) {
    if (const std::optional<Implementation> tested = subject(); tested && sweep())
        map_.update(*tested, {*sweep(), stage_.values(), stage_.figure(), stage_.figureProjector()}, stage_.strictness,
                    theme);
    else
        map_.clear();
    stage_.map = map_.map();
    stage_.mapIsStale = map_.isStale();
}

void Debugger::findFailure() {
    const std::optional<Implementation> tested = subject();
    search_.cancelUnlessFor(tested, stage_.values(), stage_.strictness);
    if (!search_.findings().empty())
        showFinding();
    else if (tested && !isSearching())
        search_.start(*tested, stage_.values(), stage_.strictness);
}

void Debugger::showFinding() {
    if (search_.findings().empty()) {
        tell_(Notice{Notice::Kind::Done,
                     fmt::format("No failure in {} cases, edge cases included.", search_.caseCount())});
        return;
    }
    const std::size_t index = search_.nextFinding();
    const Finding& finding = search_.findings()[index];
    stage_.load(shortened(finding.example.asked));
    faceMap();
    Notice notice{Notice::Kind::Caution,
                  fmt::format("Failure {} of {}, seen in {:.2g}% of the search: {}", index + 1,
                              search_.findings().size(),
                              100.0 * static_cast<double>(finding.count) / static_cast<double>(search_.caseCount()),
                              finding.example.symptom())};
    if (search_.findings().size() > 1) {
        notice.actionLabel = "Next";
        notice.action = [this] { findFailure(); };
    }
    tell_(std::move(notice));
}

} // namespace vl
