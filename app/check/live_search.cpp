#include "app/check/live_search.hpp"

namespace vl {

void LiveSearch::start(const Implementation& tested, const Values& start, Strictness strictness) {
    cancel();
    request_ = {tested, {.start = start, .strictness = strictness, .cases = usualCaseCount(tested) / 5}};
    runner_->start(
        [this, task = std::make_shared<Search>(tested, request_->plan)](const Budget& budget, const Post& post) {
            if (!task->advance(budget))
                return JobState::Working;
            post([this, found = task->findings()] { finish(found); });
            return JobState::Finished;
        });
}

void LiveSearch::finish(std::vector<Finding> found) {
    findings_ = std::move(found);
    const CaseGenerator generator(request_->plan.start, {}, 0);
    std::stable_partition(findings_.begin(), findings_.end(), [&](const Finding& finding) {
        return degeneracyCost(finding.example.asked, generator) == 0;
    });
    onFinished_();
}

void LiveSearch::cancel() {
    runner_->cancel();
    findings_.clear();
    request_.reset();
    shownCount_ = 0;
}

void LiveSearch::cancelUnlessFor(const std::optional<Implementation>& tested, const Values& values,
                                 Strictness strictness) {
    if (request_ && (tested != request_->tested || !values.sharesWorldWith(request_->plan.start) ||
                     strictness != request_->plan.strictness))
        cancel();
}

} // namespace vl
