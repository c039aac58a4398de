#include "app/check/subject.hpp"

#include <atomic>
#include <future>

namespace vl {

Comparison Subject::compare(const Values& asked, const ResultValues& given, Strictness strictness) const {
    return method != nullptr ? Comparison(asked, *method, strictness) : Comparison(asked, name, given, strictness);
}

Subject subjectOf(const MethodRef& method) {
    const auto answer = [method](std::span<const Values> asked, std::span<ResultValues> answers,
                                 const std::stop_token&) {
        for (std::size_t i = 0; i < asked.size(); ++i) {
            Calculation<float> calculation(asked[i], answers[i]);
            method->run(calculation);
        }
    };
    return {method->name, method, answer};
}

unsigned Trial::threadCount() const {
    if (subject.method == nullptr)
        return 1;
    return threads > 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U);
}

bool Trial::run(const std::stop_token& stop) const {
    // A method's batch stays in the processor's cache.
    const std::size_t batch = std::min<std::size_t>(subject.method != nullptr ? 16 : 10000, count);
    const std::size_t share = std::max<std::size_t>(batch, 512);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](unsigned thread) {
        Judge judge(start.scene(), strictness, Detail::FirstFailure);
        std::vector<Values> asked(batch, start);
        std::vector<ResultValues> answers(batch, ResultValues(start.scene().results().size()));
        std::vector<std::size_t> numbers(batch);
        for (std::size_t number = 0; (number = next.fetch_add(share)) < count && !stop.stop_requested();) {
            const std::size_t end = std::min(number + share, count);
            while (number < end) {
                std::size_t made = 0;
                for (; made < batch && number < end; ++number)
                    if (make(number, asked[made]))
                        numbers[made++] = number;
                subject.answer({asked.data(), made}, {answers.data(), made}, stop);
                for (std::size_t i = 0; i < made && !stop.stop_requested(); ++i) {
                    const Verdict verdict = judge(asked[i], answers[i]);
                    take(thread, numbers[i], asked[i], verdict, answers[i], judge.reference());
                }
            }
            if (thread == 0 && progress)
                progress(end);
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned thread = 1; thread < threadCount(); ++thread)
        helpers.push_back(std::async(std::launch::async, work, thread));
    work(0);
    for (std::future<void>& helper : helpers)
        helper.get();
    return !stop.stop_requested();
}

} // namespace vl
