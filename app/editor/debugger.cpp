#include "app/editor/debugger.hpp"

#include "app/check/float32.hpp"
#include "app/check/simplify.hpp"
#include "app/platform/file_watch.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {
namespace {

/// What a frame can spare for the coarse map.
constexpr std::chrono::microseconds coarseTime{3000};

} // namespace

Debugger::Debugger(Stage& stage, const std::function<void()>& wake, std::function<void(std::optional<Notice>)> tell)
    : stage_(stage), wake_(wake), tell_(std::move(tell)), ghostMaker_(wake,
                                                                      [this](const std::exception& error) {
                                                                          programAnswer_.reset();
                                                                          fail("Here", error);
                                                                      }),
      mapMaker_(wake,
                [this](const std::exception& error) {
                    if (stage_.mapIsStale)
                        stage_.map.reset();
                    fail("In the map", error);
                }),
      searcher_(wake, [this](const std::exception& error) { fail("In the search", error); }) {}

void Debugger::fail(std::string_view where, const std::exception& error) {
    programHasFailed_ = true;
    // The notice has room for the first line and the last few. A button stands for the request.
    const std::string message = error.what();
    Notice notice{Notice::Kind::Failure, fmt::format("{}, {}", where, message.substr(0, message.find('\n')))};
    const auto* mishap = dynamic_cast<const ProgramError*>(&error);
    if (mishap != nullptr && !mishap->errors.empty()) {
        std::size_t start = mishap->errors.size();
        for (int lines = 0; lines < 3 && start > 0; ++lines)
            start = mishap->errors.rfind('\n', start - 1);
        notice.text += " Its standard error ends:" + mishap->errors.substr(start, 600);
    }
    if (mishap != nullptr && mishap->request && *mishap->request != asAsked(stage_.values())) {
        notice.actionLabel = "Load that input";
        notice.action = [this, values = shortened(*mishap->request)] { stage_.load(values); };
    }
    tell_(std::move(notice));
}

void Debugger::attach(const Program& program) {
    programScene_ = &stage_.values().scene();
    program_ = subjectOf(program);
    watcher_ = watchFiles(program.command, [this] {
        programHasChanged_ = true;
        wake_();
    });
}

std::optional<Subject> Debugger::subject() const {
    if (const MethodRef method = stage_.values().method())
        return subjectOf(method);
    return hasProgram() && showsProgram ? program_ : std::nullopt;
}

Debugger::Setup Debugger::setup() const {
    const Values& values = stage_.values();
    return {&values.scene(), &values.convention(), values.method().get(), stage_.strictness, programVersion_};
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
    const bool hasChanged = programHasChanged_.exchange(false);
    if (hasChanged) {
        ++programVersion_;
        lastAsked_.reset();
        if (programAnswer_)
            programAnswer_->isOutdated = true;
        if (std::exchange(programHasFailed_, false))
            tell_(std::nullopt);
    }
    const std::array delivered{ghostMaker_.deliver(), mapMaker_.deliver(), searcher_.deliver()};
    return hasChanged || delivered != std::array<bool, 3>{};
}

void Debugger::updateGhost(bool isDragging) {
    const std::optional<Subject> tested = subject();
    const bool isProgram = tested && tested->method == nullptr;
    stage_.sweep = tested ? sweep() : std::nullopt;
    if (isProgram)
        askProgram(isDragging);
    else if (std::exchange(lastAsked_, std::nullopt))
        ghostMaker_.cancel();
    stage_.setGuest(isProgram ? programAnswer_ : logged);

    if (searched_ && (!tested || searched_ != setup())) {
        searcher_.cancel();
        searched_.reset();
    }
}

void Debugger::askProgram(bool isDragging) {
    const Values asked = asAsked(stage_.values());
    // In a drag each run may finish, so that the ghost keeps up. After it, none may hold up the newest.
    const bool isHeldUp = askedInDrag_ && !isDragging && ghostMaker_.isBusy();
    askedInDrag_ = askedInDrag_ && isDragging;
    if (asked == lastAsked_ && !isHeldUp)
        return;
    lastAsked_ = asked;
    askedInDrag_ = isDragging;
    const Worker::Job job = [this, program = *program_, asked](const std::stop_token& stop, const Worker::Post& post) {
        ExternalAnswer guest{program.name, asked, ResultValues(asked.scene().results().size())};
        program.answer({&asked, 1}, {&guest.answer, 1}, stop);
        post([this, guest] { programAnswer_ = guest; });
    };
    if (isDragging)
        ghostMaker_.follow(job);
    else
        ghostMaker_.replace(job);
}

void Debugger::updateMap(const Theme& theme) {
    const std::optional<Subject> tested = subject();
    if (!tested || !sweep()) {
        if (std::exchange(mapped_, std::nullopt))
            mapMaker_.cancel();
        stage_.map.reset();
        return;
    }
    const SweptSurface surface(*sweep(), stage_.values(), stage_.figure(), stage_.figureProjector());
    if (mapped_ && mapped_->setup == setup() && mapped_->theme == &theme && surface.looksLike(mapped_->surface))
        return;
    mapped_ = Mapped{setup(), surface, &theme};
    startMap(*tested, surface, theme);
}

void Debugger::startMap(const Subject& subject, const SweptSurface& surface, const Theme& theme) {
    const Strictness strictness = stage_.strictness;

    std::vector cells{24, 8, 3};
    if (subject.method != nullptr) {
        const auto started = std::chrono::steady_clock::now();
        stage_.map = std::make_shared<ColouredMap>(*FailureMap::of(surface, subject, strictness, coarseCell_, 1),
                                                   subject.name, theme);
        const double excess = 1.0 * (std::chrono::steady_clock::now() - started) / coarseTime;
        coarseCell_ = std::clamp(static_cast<int>(std::ceil(coarseCell_ * std::sqrt(excess))), 5, 64);
        cells = {3, 1};
    } else if (stage_.map && (stage_.map->map.surface().projector() != surface.projector() ||
                              stage_.map->map.surface().sweep() != surface.sweep())) {
        stage_.map.reset();
    }
    stage_.mapIsStale = subject.method == nullptr;

    mapMaker_.replace([=, this, &theme](const std::stop_token& stop, const Worker::Post& post) {
        // While the view is moving, the next frame replaces this job before it has taken a core from the drawing.
        for (int waited = 0; waited < 10 && !stop.stop_requested(); ++waited)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        for (const int cell : cells) {
            auto map =
                stop.stop_requested() ? std::nullopt : FailureMap::of(surface, subject, strictness, cell, 0, stop);
            if (!map)
                return;
            post([this, coloured = std::make_shared<ColouredMap>(std::move(*map), subject.name, theme)] {
                stage_.map = coloured;
                stage_.mapIsStale = false;
            });
        }
    });
}

void Debugger::findFailure() {
    const std::optional<Subject> tested = subject();
    if (!tested || isSearching())
        return;
    if (searched_ == setup() && !findings_.empty()) {
        showFinding();
        return;
    }
    searched_ = setup();
    findings_.clear();
    SearchPlan plan{stage_.values()};
    plan.strictness = stage_.strictness;
    plan.cases = casesSearched_ = usualCaseCount(*tested) / 5;
    searcher_.replace([this, tested, plan](const std::stop_token& stop, const Worker::Post& post) {
        post([this, found = search(*tested, plan, stop)] {
            // A zero vector is the dullest way to fail, so it waits for its turn.
            findings_ = found;
            const CaseMaker maker(stage_.values(), {}, 0);
            if (searched_ == setup())
                std::stable_partition(findings_.begin(), findings_.end(), [&](const Finding& finding) {
                    return degeneracyOf(finding.example.asked, maker) == 0;
                });
            nextFinding_ = 0;
            if (searched_ == setup())
                showFinding();
        });
    });
}

void Debugger::showFinding() {
    if (findings_.empty()) {
        tell_(Notice{Notice::Kind::Done, fmt::format("No failure in {} cases, edge cases included.", casesSearched_)});
        return;
    }
    const std::size_t index = nextFinding_++ % findings_.size();
    const Finding& finding = findings_[index];
    stage_.load(shortened(finding.example.asked));
    faceMap();
    Notice notice{Notice::Kind::Caution,
                  fmt::format("Failure {} of {}, seen in {:.2g}% of the search: {}", index + 1, findings_.size(),
                              100.0 * static_cast<double>(finding.count) / static_cast<double>(casesSearched_),
                              finding.example.symptom())};
    if (findings_.size() > 1) {
        notice.actionLabel = "Next";
        notice.action = [this] { findFailure(); };
    }
    tell_(std::move(notice));
}

} // namespace vl
