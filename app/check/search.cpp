#include "app/check/search.hpp"

#include "app/check/float32.hpp"
#include "app/check/simplify.hpp"

#include <fmt/format.h>

#include <map>

namespace vl {
namespace {

/// The failures of one kind, and the case that promises to simplify best.
struct Tally {
    std::size_t count = 0;
    std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), 0}; ///< its cost and its number

    void add(const Tally& more) {
        count += more.count;
        best = std::min(best, more.best);
    }
};

/// A quick stand-in for the length of the numbers in print: their significant bits.
double bitsIn(const Values& values, const CaseMaker& maker) {
    int bits = 0;
    for (const std::size_t input : maker.varied()) {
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

FailureKind::FailureKind(const Scene& scene, const Failure& failure, const ResultValues& answer,
                         const ResultValues& reference)
    : fault(failure.fault), result(failure.result), detail(failure.detail),
      mistake(fault == Fault::NotFinite ? "" : answer.mistake),
      edge(scene.statuses()[reference.status].tone == Tone::Edge ? std::optional(reference.status) : std::nullopt) {}

std::string FailureKind::subject(const Scene& scene) const {
    std::string text(scene.results()[result].name);
    if (fault == Fault::BrokenInvariant && detail != hasUnitLength)
        text = detail;
    else if (!detail.empty())
        text.append(" ").append(detail);
    return edge ? fmt::format("{}, when {}", text, scene.statuses()[*edge].word) : text;
}

std::size_t usualCaseCount(const Subject& subject) {
    return subject.method != nullptr ? 1000000 : 20000;
}

std::vector<Finding> search(const Subject& subject, const SearchPlan& plan, const std::stop_token& stop) {
    const Scene& scene = plan.start.scene();
    const CaseMaker maker(plan.start, plan.pinned, plan.seed);
    Trial trial{subject, maker.start(), plan.strictness, plan.cases};
    std::vector<std::map<FailureKind, Tally>> tallies(trial.threadCount());
    trial.make = [&](std::size_t number, Values& values) {
        maker.make(number, values);
        return true;
    };
    trial.take = [&](unsigned thread, std::size_t number, const Values& asked, const Verdict& verdict,
                     const ResultValues& answer, const ResultValues& reference) {
        if (verdict.failure)
            tallies[thread][{scene, *verdict.failure, answer, reference}].add(
                {1, {bitsIn(asked, maker) + 2 * degeneracyOf(asked, maker) + faintnessOf(*verdict.failure), number}});
    };
    trial.progress = plan.progress;
    if (!trial.run(stop))
        return {};

    std::map<FailureKind, Tally> all;
    for (const auto& some : tallies)
        for (const auto& [kind, tally] : some)
            all[kind].add(tally);
    std::vector<Example> examples;
    for (const auto& [kind, tally] : all) {
        examples.push_back({kind, maker.start()});
        maker.make(tally.best.second, examples.back().asked);
    }
    simplify(examples, subject, maker, plan.strictness, stop);
    if (stop.stop_requested())
        return {};

    std::vector<Finding> findings;
    findings.reserve(examples.size());
    for (const Example& example : examples)
        findings.push_back(
            {example.kind, all[example.kind].count, subject.compare(example.asked, example.answer, plan.strictness)});
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::pair(a.kind.fault, b.count) < std::pair(b.kind.fault, a.count);
    });
    return findings;
}

} // namespace vl
