// Asking the judge, and the search, about answers that a test makes up.
#pragma once

#include "app/check/float32.hpp"
#include "app/check/protocol.hpp"
#include "app/check/search.hpp"
#include "tests/support.hpp"

namespace vl::test {

inline Values askedOf(const std::string& scene, const std::string& inputs) {
    return asAsked(readRequest(R"({"scene":")" + scene + R"(","inputs":{)" + inputs + "}}"));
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
    return search(subjectOf(start.method()), {start, {}, Strictness::Player, 1, cases});
}

/// The first whose explanation has these words.
inline const Comparison* findingThatSays(const std::vector<Finding>& findings, const std::string& words) {
    for (const Finding& finding : findings)
        if ((finding.kind.subject(finding.example.asked.scene()) + ". " + finding.example.explanation()).find(words) !=
            std::string::npos)
            return &finding.example;
    return nullptr;
}

} // namespace vl::test
