// Asking the judge, and the search, about answers that a test makes up.
#pragma once

#include "app/check/float32.hpp"
#include "app/check/protocol.hpp"
#include "app/check/search.hpp"
#include "tests/support.hpp"

namespace vl::test {

inline Values askedOf(const std::string& scene, const std::string& inputs) {
    return asFloat32Inputs(readRequest(R"({"scene":")" + scene + R"(","inputs":{)" + inputs + "}}"));
}

/// "right", or the kind of failure. `inputs` and `results` are JSON fields.
inline std::string verdictOn(const std::string& scene, const std::string& inputs, const std::string& results,
                             Strictness strictness = Strictness::Player) {
    const Values asked = askedOf(scene, inputs);
    ResultValues answer(asked.scene().results().size());
    readAnswer(R"({"results":{)" + results + "}}", asked.scene(), answer);
    return std::string(Comparison(asked, "test", answer, strictness).headline());
}

inline std::vector<Finding> findingsOf(const std::string& scene, const std::string& method, std::size_t cases = 50000) {
    const Values start = valuesFor({scene, std::nullopt, std::nullopt, method});
    return search(implementationOf(start.method()), {start, {}, Strictness::Player, 1, cases}, desktop().threads());
}

/// Stands in for a user's program. It answers one case in each step.
inline Implementation fakeProgram(const std::function<void(const Values&, ResultValues&)>& solve) {
    struct Answering final : Task {
        std::function<void(const Values&, ResultValues&)> solve;
        std::span<const Values> asked;
        std::span<ResultValues> answers;
        std::size_t next = 0;

        bool step(const Budget& /*budget*/) override {
            solve(asked[next], answers[next]);
            return ++next == asked.size();
        }
    };
    const auto start = [solve](std::span<const Values> asked, std::span<ResultValues> answers) {
        auto task = std::make_unique<Answering>();
        task->solve = solve;
        task->asked = asked;
        task->answers = answers;
        return task;
    };
    return {"fake", nullptr, std::make_shared<const BatchSolver>(start)};
}

/// Returns the first finding whose explanation has these words.
inline const Comparison* findingThatSays(const std::vector<Finding>& findings, const std::string& words) {
    for (const Finding& finding : findings)
        if ((finding.kind.subject(finding.example.asked.scene()) + ". " + finding.example.explanation()).find(words) !=
            std::string::npos)
            return &finding.example;
    return nullptr;
}

} // namespace vl::test
