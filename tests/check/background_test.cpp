// Searches, maps, logs and programs as resumable tasks, with threads and without.
#include "app/check/live_program.hpp"
#include "app/check/live_search.hpp"
#include "app/check/log_stream.hpp"
#include "app/draw/live_map.hpp"
#include "tests/check/verdicts.hpp"
#include "tests/memory_platform.hpp"
#include "tests/polling.hpp"
#include "tests/shell.hpp"

#include <fmt/format.h>

namespace vl::test {
namespace {

void failTest(const std::exception& error) {
    ADD_FAILURE() << error.what();
}

std::string summaryOf(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text += fmt::format("{} {} ", finding.count, finding.example.symptom());
        writeRequest(finding.example.asked, text);
    }
    return text;
}

TEST(ResumableSearch, FindsTheSameInTinyStepsOnThreadsAndThroughAProgram) {
    const Values start = valuesFor({"from-to", std::nullopt, std::nullopt, "glm"});
    const SearchPlan plan{.start = start, .cases = 12000};
    DesktopThreads threads(3);
    const std::string expected = summaryOf(search(implementationOf(start.method()), plan, &threads));
    ASSERT_FALSE(expected.empty());

    const Implementation program = fakeProgram([&](const Values& asked, ResultValues& answer) {
        Calculation<float> calculation(asked, answer);
        start.method()->run(calculation);
    });
    for (const Implementation& tested : {implementationOf(start.method()), program}) {
        Search task(tested, plan);
        double largestStep = 0;
        int stepsToSimplify = 0;
        for (double before = 0; !task.advance({}); before = task.progress()) {
            ASSERT_GE(task.progress(), before);
            largestStep = std::max(largestStep, task.progress() - before);
            stepsToSimplify += before == 1 ? 1 : 0;
        }
        EXPECT_LT(largestStep, 0.02);
        EXPECT_GT(stepsToSimplify, 10);
        EXPECT_EQ(summaryOf(task.findings()), expected) << tested.name;
    }
}

/// The parameter says whether the platform has threads.
class Background : public testing::TestWithParam<bool> {
protected:
    MemoryPlatform memory;
    Platform& platform = GetParam() ? desktop() : memory;
};

TEST_P(Background, ASearchOwnsItsMethodAndDropsItWhenTheMethodIsEdited) {
    const Values values = presetOf("line-point");
    const auto builtFrom = [&](const std::string& source) {
        Method method = *values.scene().findMethod("textbook");
        method.source = source;
        return implementationOf(std::make_shared<const Method>(method));
    };
    LiveSearch live(
        platform, [] { ADD_FAILURE() << "a cancelled search finished"; }, failTest);
    std::weak_ptr<const Method> watch;
    {
        const Implementation first = builtFrom("one");
        watch = first.method;
        live.start(first, values, Strictness::Player);
    }
    live.cancelUnlessFor(builtFrom("one"), values, Strictness::Player);
    EXPECT_TRUE(live.isBusy() && !watch.expired());
    live.cancelUnlessFor(builtFrom("two"), values, Strictness::Player);
    EXPECT_FALSE(live.isBusy());
    EXPECT_TRUE(pollUntil(live, [&] { return watch.expired(); }));
}

TEST_P(Background, AMapStartsCoarseAndEndsAsTheOneThatIsBuiltAtOnce) {
    const Values values = valuesFor({"look-at", std::nullopt, std::nullopt, "textbook"});
    const Implementation tested = implementationOf(values.method());
    const SweptSurface surface(findSweep(values, "target"), values, values.scene().figure(values),
                               Camera(0, 90).projector(values.convention().world, {{0, 0}, {120, 120}}));
    LiveMap live(platform, failTest);
    live.update(tested, surface, Strictness::Player, themes().front());
    EXPECT_GT(live.map()->map.cell(), 1);
    ASSERT_TRUE(pollUntil(live, [&] { return !live.isBusy(); }));
    const FailureMap whole = failureMapOf(surface, tested, Strictness::Player, 1);
    EXPECT_GT(whole.cells().size(), 1000U);
    EXPECT_TRUE(std::ranges::equal(whole.cells(), live.map()->map.cells(), [](const MapCell& a, const MapCell& b) {
        return a.isOnSurface == b.isOnSurface && a.fault == b.fault && a.ulps == b.ulps;
    }));
    live.update(implementationOf(values.scene().findMethod("textbook")), surface, Strictness::Player, themes().front());
    EXPECT_FALSE(live.isBusy());
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutThreads, Background, testing::Bool());

TEST(NoThreads, ALogIsFollowedAsItGrowsAndAfterItIsReplaced) {
    MemoryPlatform platform;
    const auto frame = [](int x) { return fmt::format(R"({{"scene":"dot-cross","inputs":{{"a":[{},1,0]}}}})", x); };
    const auto write = [&](const std::string& text) { platform.files().write("game.log", text, Durability::Crash); };
    write(frame(1) + "\n" + frame(2).substr(0, 30));
    LogStream log(platform, "game.log", Strictness::Player);
    const auto comesTo = [&](std::size_t count, int x) {
        const Recording& frames = log.recording();
        return pollUntil(log, [&] { return frames.size() >= count; }) && frames.size() == count &&
               valueOf<Vec3>(frames[count - 1].values, "a").x == x;
    };
    EXPECT_TRUE(comesTo(1, 1));
    write(frame(1) + "\n" + frame(2));
    EXPECT_TRUE(comesTo(2, 2));
    write(frame(3) + "\n");
    EXPECT_TRUE(comesTo(3, 3));
    EXPECT_EQ(log.status().unreadable, 0U);
}

TEST(NoThreads, AProgramIsRefusedWithAReason) {
    MemoryPlatform platform;
    EXPECT_THROW(LiveProgram(platform, {{"python3"}}, failTest, [] {}), Error);
}

/// Stands in for a program for `dot-cross` that buffers its output, and hangs at a request whose `a` is zero. A hang
/// takes no real time.
class HangingProgram final : public Processes {
public:
    std::vector<std::chrono::milliseconds> timeouts; ///< of each run

    std::unique_ptr<ChildProcess> start(const CommandLine& /*command*/, std::chrono::milliseconds timeout) override {
        timeouts.push_back(timeout);
        return std::make_unique<Run>();
    }
    std::unique_ptr<ScratchFile> makeScratchFile(std::string_view /*extension*/) override { return nullptr; }

private:
    struct Run final : ChildProcess {
        std::string input;
        std::string output;
        bool isInputOpen = true;
        std::optional<ProcessResult> ending;

        [[nodiscard]] bool wantsInput() const override { return isInputOpen; }
        void write(std::string bytes) override { input += bytes; }
        void closeInput() override { isInputOpen = false; }
        void restartTimeout() override {}
        void kill() override { ending = {ProcessResult::End::Killed}; }
        [[nodiscard]] const ProcessResult* result() const override { return ending ? &*ending : nullptr; }
        std::string_view wait(const Budget& /*budget*/) override {
            if (isInputOpen)
                return {};
            const bool hangs = contains(input, R"("a":[0.0,0.0,0.0])");
            ending = {hangs ? ProcessResult::End::TimedOut : ProcessResult::End::Exited};
            for (auto count = std::ranges::count(input, '\n'); count > 0 && !hangs; --count)
                output += "{\"results\":{\"dot\":0}}\n";
            return output;
        }
    };
};

TEST(OwnProgram, AHangBehindBufferedOutputIsNarrowedToItsRequestWithAShorterTimeout) {
    const Program program{{"mine"}, std::chrono::hours(1)};
    for (const std::size_t culprit : {0, 1, 57, 99}) {
        std::vector<Values> asked(100, askedOf("dot-cross", ""));
        asked[culprit].set(inputOf(asked[culprit], "a"), Vec3(0));
        std::vector<ResultValues> answers(asked.size(), ResultValues(asked[0].scene().results().size()));
        HangingProgram processes;
        try {
            (*implementationOf(program, processes).program)(asked, answers)->finish();
            ADD_FAILURE() << "the hang was not reported";
        } catch (const ProgramError& error) {
            EXPECT_TRUE(contains(error.what(), "hangs: it gave no answer for 3600 s")) << error.what();
            EXPECT_TRUE(error.request == asked[culprit]) << culprit;
        }
        EXPECT_LE(processes.timeouts.size(), 11U);
        EXPECT_LT(processes.timeouts.back(), program.timeout);
    }
}

} // namespace
} // namespace vl::test
