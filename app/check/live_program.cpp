#include "app/check/live_program.hpp"

#include "app/check/float32.hpp"
#include "app/platform/file_watch.hpp"

#include <utility>

namespace vl {
namespace {

/// One question to a program, with the task that answers it.
struct PendingAnswer {
    ExternalAnswer given;
    std::unique_ptr<Task> task = nullptr;
};

} // namespace

LiveProgram::LiveProgram(Platform& platform, Program program, ErrorHandler onError, Callback onSaved)
    : runner_(platform.makeRunner([this, onError](const std::exception& error) {
          answer_.reset();
          onError(error);
      })),
      watcher_(platform.makeRunner(std::move(onError))) {
    Processes* processes = platform.processes();
    if (processes == nullptr)
        throw Error("your own program cannot be run here, since this system cannot start other programs");
    implementation_ = implementationOf(program, *processes);
    std::vector<Path> paths(program.command.begin(), program.command.end());
    watcher_->start(watchFiles(platform.files(), std::move(paths),
                               [this, program = std::move(program), processes, onSaved = std::move(onSaved)] {
                                   implementation_ = implementationOf(program, *processes);
                                   lastAsked_.reset();
                                   if (answer_)
                                       answer_->isOutdated = true;
                                   onSaved();
                               }));
}

void LiveProgram::ask(const Values& values, bool isDragging) {
    const Values asked = asFloat32Inputs(values);
    // During a drag each run is left to finish, so that answers keep coming. Once the drag ends, a run for earlier
    // values must not delay the run for the final ones.
    const bool isDelayed = askedInDrag_ && !isDragging && runner_->isBusy();
    askedInDrag_ = askedInDrag_ && isDragging;
    if (asked == lastAsked_ && !isDelayed)
        return;
    lastAsked_ = asked;
    askedInDrag_ = isDragging;
    if (!isDragging)
        runner_->cancel();

    const ExternalAnswer blank{implementation_.name, asked, ResultValues(asked.scene().results().size())};
    runner_->runNext(
        [this, program = implementation_.program,
         pending = std::make_shared<PendingAnswer>(PendingAnswer{blank})](const Budget& budget, const Post& post) {
            if (!pending->task)
                pending->task = (*program)({&pending->given.asked, 1}, {&pending->given.answer, 1});
            if (!pending->task->advance(budget))
                return JobState::Working;
            post([this, given = pending->given] { answer_ = given; });
            return JobState::Finished;
        });
}

void LiveProgram::stopAsking() {
    if (std::exchange(lastAsked_, std::nullopt))
        runner_->cancel();
}

bool LiveProgram::poll() {
    const bool wasSaved = watcher_->poll();
    return runner_->poll() || wasSaved;
}

} // namespace vl
