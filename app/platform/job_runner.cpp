#include "app/platform/job_runner.hpp"

namespace vl {

JobState callJob(const Job& job, const Budget& budget, const Post& post, const ErrorHandler& onError) {
    try {
        return job(budget, post);
    } catch (const std::exception&) {
        post([onError, thrown = std::current_exception()] {
            try {
                std::rethrow_exception(thrown);
            } catch (const std::exception& error) {
                onError(error);
            }
        });
        return JobState::Finished;
    }
}

} // namespace vl
