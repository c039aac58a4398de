#include "app/check/search.hpp"

#include "app/check/float32.hpp"

#include <bit>

namespace vl {
namespace {

/// Counts the significant bits of a case's numbers, as a quick estimate of their length in print.
double bitsIn(const Values& values, const CaseGenerator& generator) {
    int bits = 0;
    for (const std::size_t input : generator.varied()) {
        Value value = values.at(input);
        forEachNumber(value, [&](double number) {
            const auto pattern = std::bit_cast<std::uint32_t>(static_cast<float>(std::abs(number)));
            if (number != 0)
                bits += 25 - std::countr_zero(pattern | 0x800000U) + std::abs(static_cast<int>(pattern >> 23U) - 127);
        });
    }
    return bits;
}

} // namespace

std::size_t usualCaseCount(const Implementation& tested) {
    return tested.method ? 1000000 : 20000;
}

Search::Search(Implementation tested, const SearchPlan& plan)
    : tested_(std::move(tested)), strictness_(plan.strictness), caseCount_(plan.cases),
      generator_(plan.start, plan.pinned, plan.seed), cases_(
                                                          tested_, generator_.start(), strictness_, caseCount_,
                                                          [this](std::size_t number, Values& values) {
                                                              generator_.make(number, values);
                                                              return true;
                                                          },
                                                          [this](unsigned thread, const JudgedCase& judged) {
                                                              if (tested_.program)
                                                                  noteGivenResults(judged.answer);
                                                              if (judged.verdict.failure)
                                                                  countFailure(thread, judged);
                                                          }) {}

double Search::progress() const {
    return static_cast<double>(cases_.doneCount()) / static_cast<double>(std::max<std::size_t>(caseCount_, 1));
}

bool Search::step(const Budget& budget) {
    if (!simplifier_) {
        talliesByThread_.resize(std::max<std::size_t>(talliesByThread_.size(), budget.threadCount()));
        if (cases_.advance(budget))
            startSimplifying();
        return false;
    }
    if (!simplifier_->advance(budget))
        return false;
    collectFindings();
    return true;
}

void Search::noteGivenResults(const ResultValues& answer) {
    for (std::size_t i = 0; i < answer.size(); ++i)
        if (answer.gives(i))
            givenResults_.insert(i);
}

void Search::countFailure(unsigned thread, const JudgedCase& judged) {
    const double cost = bitsIn(judged.asked, generator_) + 2 * degeneracyCost(judged.asked, generator_) +
                        marginalFailureCost(*judged.verdict.failure);
    talliesByThread_[thread][FailureKind(judged)].add({1, {cost, judged.number}});
}

void Search::startSimplifying() {
    for (const Tallies& some : talliesByThread_)
        for (const auto& [kind, tally] : some)
            tallies_[kind].add(tally);
    std::vector<Example> examples;
    for (const auto& [kind, tally] : tallies_) {
        examples.push_back({kind, generator_.start()});
        generator_.make(tally.best.second, examples.back().asked);
    }
    simplifier_.emplace(std::move(examples), tested_, generator_, strictness_);
}

void Search::collectFindings() {
    for (const Example& example : simplifier_->examples())
        findings_.push_back(
            {example.kind, tallies_[example.kind].count, tested_.compare(example.asked, example.answer, strictness_)});
    std::stable_sort(findings_.begin(), findings_.end(), [](const Finding& a, const Finding& b) {
        return std::pair(a.kind.fault, b.count) < std::pair(b.kind.fault, a.count);
    });
}

std::vector<Finding> search(const Implementation& tested, const SearchPlan& plan, Threads* threads) {
    Search task(tested, plan);
    task.finish(threads);
    return task.findings();
}

} // namespace vl
