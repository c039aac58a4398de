#include "app/check/case_loop.hpp"

#include <atomic>

namespace vl {
namespace {

/// The cases that are handled between two looks at the clock.
constexpr std::size_t casesPerStep = 128;
constexpr std::size_t casesPerBatch = 10000;

} // namespace

CaseLoop::CaseLoop(Implementation tested, Values start, Strictness strictness, std::size_t count, MakeCase make,
                   TakeCase take)
    : tested_(std::move(tested)), start_(std::move(start)), strictness_(strictness), count_(count),
      make_(std::move(make)), take_(std::move(take)) {}

bool CaseLoop::step(const Budget& budget) {
    if (tested_.method) {
        testMethod(budget);
    } else if (asking_) {
        batch_.isAnswered = asking_->advance(budget);
        if (batch_.isAnswered)
            asking_.reset();
    } else if (batch_.isAnswered) {
        judgeBatch();
    } else {
        fillBatch();
    }
    return next_ == count_ && batch_.numbers.empty();
}

void CaseLoop::testMethod(const Budget& budget) {
    std::atomic<std::size_t> next = next_;
    budget.inParallel([&](unsigned thread) {
        Judge judge(start_.scene(), strictness_, Detail::FirstFailure);
        Values asked = start_;
        ResultValues answer(start_.scene().results().size());
        for (std::size_t number = 0; (number = next.fetch_add(casesPerStep)) < count_;) {
            for (const std::size_t end = std::min(number + casesPerStep, count_); number < end; ++number) {
                if (!make_(number, asked))
                    continue;
                Calculation<float> calculation(asked, answer);
                tested_.method->run(calculation);
                const Verdict verdict = judge(asked, answer);
                take_(thread, {number, asked, answer, judge.reference(), verdict});
            }
            if (budget.isSpent())
                break;
        }
    });
    next_ = std::min(next.load(), count_);
}

void CaseLoop::fillBatch() {
    // The values and the answers keep their memory from one batch to the next.
    auto& [numbers, asked, answers, isAnswered, judged] = batch_;
    const std::size_t end = std::min(next_ + casesPerStep, count_);
    for (; next_ < end && numbers.size() < casesPerBatch; ++next_) {
        if (asked.size() == numbers.size()) {
            asked.push_back(start_);
            answers.emplace_back(start_.scene().results().size());
        }
        if (make_(next_, asked[numbers.size()]))
            numbers.push_back(next_);
    }
    if (!numbers.empty() && (next_ == count_ || numbers.size() == casesPerBatch))
        asking_ = (*tested_.program)({asked.data(), numbers.size()}, {answers.data(), numbers.size()});
}

void CaseLoop::judgeBatch() {
    auto& [numbers, asked, answers, isAnswered, judged] = batch_;
    Judge judge(start_.scene(), strictness_, Detail::FirstFailure);
    const std::size_t end = std::min(judged + casesPerStep, numbers.size());
    for (std::size_t i = judged; i < end; ++i) {
        const Verdict verdict = judge(asked[i], answers[i]);
        take_(0, {numbers[i], asked[i], answers[i], judge.reference(), verdict});
    }
    judged = end;
    if (judged == numbers.size()) {
        numbers.clear();
        isAnswered = false;
        judged = 0;
    }
}

} // namespace vl
