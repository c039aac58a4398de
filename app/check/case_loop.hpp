// The loop behind the search and the failure map: it makes numbered cases, has them answered, and judges the answers.
#pragma once

#include "app/check/implementation.hpp"

namespace vl {

struct JudgedCase {
    std::size_t number;
    const Values& asked;
    const ResultValues& answer;
    const ResultValues& reference;
    const Verdict& verdict;
};

/// A method's cases are shared among the budget's threads, in no fixed order. With one thread, or with a program, the
/// cases are taken in order.
class CaseLoop final : public Task {
public:
    /// Writes the case with this number over the given values. Returns false if the number has no case.
    using MakeCase = std::function<bool(std::size_t, Values&)>;
    /// Receives the index of the calling thread, and one case.
    using TakeCase = std::function<void(unsigned, const JudgedCase&)>;

    /// `make` is given a copy of `start`, or an earlier case. Several threads may call `make` and `take` at once.
    CaseLoop(Implementation tested, Values start, Strictness strictness, std::size_t count, MakeCase make,
             TakeCase take);

    /// The number of cases that have been judged or skipped.
    [[nodiscard]] std::size_t doneCount() const {
        return batch_.numbers.empty() ? next_ : batch_.numbers[batch_.judged];
    }

private:
    /// The cases that a program is being asked about.
    struct Batch {
        std::vector<std::size_t> numbers;
        std::vector<Values> asked;
        std::vector<ResultValues> answers;
        bool isAnswered = false;
        std::size_t judged = 0;
    };

    bool step(const Budget& budget) override;
    void testMethod(const Budget& budget);
    void fillBatch();
    void judgeBatch();

    Implementation tested_;
    Values start_;
    Strictness strictness_;
    std::size_t count_;
    MakeCase make_;
    TakeCase take_;
    std::size_t next_ = 0; ///< the first case that has not been made
    Batch batch_;
    std::unique_ptr<Task> asking_; ///< writes into `batch_`
};

} // namespace vl
