// The cases in tests/cases were worked out in 80-digit arithmetic.
#include "app/check/answer_json.hpp"
#include "scenes/kit/error.hpp"
#include "tests/support.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace vl::test {
namespace {

using Json = nlohmann::json;

bool agrees(const Json& got, const Json& wanted, double tolerance, double sign) {
    if (wanted.is_number())
        return got.is_number() && std::abs(got.get<double>() - sign * wanted.get<double>()) <= tolerance;
    if (!wanted.is_array())
        return got == wanted;
    return got.is_array() && std::equal(got.begin(), got.end(), wanted.begin(), wanted.end(),
                                        [&](const Json& a, const Json& b) { return agrees(a, b, tolerance, sign); });
}

int runCases(const std::string& name) {
    std::ifstream file(VECTORLAB_SOURCE "/tests/cases/" + name);
    int count = 0;
    for (std::string line; std::getline(file, line); ++count) {
        const Json item = Json::parse(line);
        SCOPED_TRACE(item.at("scene").dump() + " " + item.at("name").dump());
        if (item.at("expect").contains("error")) {
            try {
                ADD_FAILURE() << "answered " << answerJson(readRequest(line));
            } catch (const Error& error) {
                EXPECT_TRUE(std::string(error.what()).starts_with(item["expect"]["error"].get<std::string>()))
                    << error.what();
            }
            continue;
        }
        const Json answer = Json::parse(answerJson(readRequest(line)));
        EXPECT_EQ(answer.at("status").dump(), item.at("expect").at("status").dump());
        for (const auto& wanted : item.at("expect").at("results").items()) {
            const Json& got = answer.at("results").at(wanted.key());
            const double tolerance = item.at("tolerance").value(wanted.key(), 0.0);
            const bool eitherSign = wanted.key() == "rotation";
            EXPECT_TRUE(agrees(got, wanted.value(), tolerance, 1) ||
                        (eitherSign && agrees(got, wanted.value(), tolerance, -1)))
                << wanted.key() << " is " << got.dump() << ", not " << wanted.value().dump();
        }
    }
    return count;
}

TEST(Cases, EdgeCasesAtEveryScale) {
    EXPECT_EQ(runCases("scenes.jsonl"), 186);
}

TEST(Cases, PastedText) {
    EXPECT_EQ(runCases("pasted.jsonl"), 30);
}

TEST(Cases, BugsThatPeopleReported) {
    EXPECT_EQ(runCases("reported.jsonl"), 15);
}

TEST(Cases, TheThreeBasics) {
    EXPECT_EQ(runCases("basics.jsonl"), 35);
}

} // namespace
} // namespace vl::test
