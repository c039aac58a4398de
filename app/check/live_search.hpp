// Runs a search in the background of a window, and keeps its findings for as long as they apply.
#pragma once

#include "app/check/search.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class LiveSearch {
public:
    /// `poll` calls `onFinished` when the findings are ready, and `onError` if a program fails to answer.
    LiveSearch(Platform& platform, Callback onFinished, ErrorHandler onError)
        : onFinished_(std::move(onFinished)), runner_(platform.makeRunner(std::move(onError))) {}
    LiveSearch(const LiveSearch&) = delete;
    LiveSearch& operator=(const LiveSearch&) = delete;

    /// Drops any earlier search, and starts a new one. `start` gives the scene, the convention and the inputs that a
    /// search does not vary.
    void start(const Implementation& tested, const Values& start, Strictness strictness);
    /// Stops the search, and drops its findings.
    void cancel();
    /// Cancels the search if it is for another implementation, scene, convention or strictness. Call it in every frame,
    /// before `poll`.
    void cancelUnlessFor(const std::optional<Implementation>& tested, const Values& values, Strictness strictness);

    /// Empty until the search has finished. Findings that need a zero vector, or points that coincide, come last.
    [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }
    [[nodiscard]] std::size_t caseCount() const { return request_ ? request_->plan.cases : 0; }
    /// Returns the index of the finding to show, going round them all in turn. There must be a finding.
    std::size_t nextFinding() { return shownCount_++ % findings_.size(); }

    /// Takes in finished work. Returns true if anything has changed.
    bool poll() { return runner_->poll(); }
    [[nodiscard]] bool isBusy() const { return runner_->isBusy(); }

private:
    struct Request {
        Implementation tested;
        SearchPlan plan;
    };

    void finish(std::vector<Finding> found);

    Callback onFinished_;
    std::optional<Request> request_;
    std::vector<Finding> findings_;
    std::size_t shownCount_ = 0;
    std::unique_ptr<JobRunner> runner_;
};

} // namespace vl
