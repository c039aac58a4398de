// `vectorlab check` as a user runs it, on methods and on programs.
#include "tests/check/verdicts.hpp"
#include "tests/shell.hpp"

namespace vl::test {
namespace {

const std::string otherChoices = " -- python3 '" VECTORLAB_SOURCE "/tests/check/other_choices.py' ";

/// Checks a program that answers `dot-cross` rightly, and runs `misdeed` for a request whose a is zero.
Finished checkMisbehaving(const std::string& misdeed, const std::string& options = "") {
    return shell("cat >p.py <<'END'\nimport json, os, signal, subprocess, sys, time\nfor line in sys.stdin:\n"
                 "    i = json.loads(line)['inputs']\n    if not any(i['a']):\n        " +
                 misdeed +
                 "\n    print(json.dumps({'results': {'dot': sum(x * y for x, y in zip(i['a'], i['b']))}}))\nEND\n"
                 "vectorlab check dot-cross --cases 300 " +
                 options + " -- python3 p.py");
}

TEST(Check, ExitsWithWhatItFoundAndIsSeeded) {
    const Finished clean = shell("vectorlab check slerp --method robust --cases 1000");
    EXPECT_EQ(clean.status, 0);
    EXPECT_EQ(clean.output, "slerp, robust, seed 1: no failure in 1000 cases.\n");
    const std::string command = "vectorlab check slerp --method textbook --cases 5000";
    EXPECT_EQ(shell(command).status, 1);
    EXPECT_EQ(shell(command).output, shell(command).output);
    EXPECT_NE(shell(command + " --json | cut -d, -f7-").output,
              shell(command + " --json --seed 2 | cut -d, -f7-").output);
    for (const char* mistake :
         {"slerp", "slerp --method nope", "slerp --method glm --cases 0", "slerp --method glm --export a.txt",
          "slerp --method glm -- true", "slerp --", "slerp -- ./missing"})
        EXPECT_EQ(shell(std::string("vectorlab check ") + mistake).status, 2) << mistake;
}

TEST(Check, EachPrintedCommandShowsThatFailure) {
    for (const char* arguments :
         {"slerp --method textbook --convention blender", "plane-line --method textbook --convention unity",
          "pivot-rotation --method textbook --convention unreal", "look-at --method threshold --strict"}) {
        const Json report = parseJson(shell(std::string("vectorlab check --json --cases 3000 ") + arguments).output);
        ASSERT_FALSE(report["failures"].empty());
        for (const Json& failure : report["failures"]) {
            const std::string command = failure["command"];
            const Json seen = parseJson(shell("vectorlab eval --json" + command.substr(command.find(' '))).output);
            EXPECT_EQ(seen["method"]["explanation"], failure["explanation"]) << command;
        }
    }
}

TEST(Check, AnInputThatIsSetIsHeldStill) {
    const Json report =
        parseJson(shell("vectorlab check look-at --method threshold --set up=0,1,0 --json --cases 3000").output);
    ASSERT_FALSE(report["failures"].empty());
    for (const Json& failure : report["failures"])
        EXPECT_EQ(failure["inputs"]["up"], Json::array({0, 1, 0}));
}

TEST(OwnProgram, OtherLegalChoicesRaiseNoAlarm) {
    for (const std::string scene : {"look-at", "from-to", "slerp", "line-sphere", "fov-cone"}) {
        const Finished finished =
            shell(std::string("vectorlab check --strict --cases 10000 ").append(scene).append(otherChoices));
        EXPECT_EQ(finished.status, 0) << finished.output;
    }
}

TEST(OwnProgram, SubtleFaultsRaiseOne) {
    for (const auto& [scene, fault, words] :
         std::vector<std::array<std::string, 3>>{{"look-at", "snap", "forward faces the target"},
                                                 {"fov-cone", "unclamped-acos", "visible is false"},
                                                 {"slerp", "long-way", "the short arc"}}) {
        const Finished finished =
            shell(std::string("vectorlab check --cases 3000 ").append(scene).append(otherChoices).append(fault));
        EXPECT_EQ(finished.status, 1);
        EXPECT_TRUE(contains(finished.output, words)) << finished.output;
    }
}

TEST(OwnProgram, AMishapIsNamedWithItsRequestAndStandardError) {
    const std::vector<std::array<std::string, 3>> mishaps{
        {"1 / 0", "exited with status 1", "ZeroDivisionError"},
        {"os.kill(os.getpid(), signal.SIGKILL)", "crashed with signal 9", ""},
        {"print('stuck', file=sys.stderr); time.sleep(60)", "hangs", "stuck"},
        {"print('hello')", "printed 'hello', which is no answer", ""},
        {R"(print('{"results": {"Dot": 1}}'); continue)", "no result that dot-cross knows; give any of dot,", ""},
        {R"(print('{"results": {"cross": 1}}'); continue)", "cross: expected [x, y, z]", ""},
        {"[sys.stdout.write('x' * 9999) for _ in iter(int, 1)]", "floods its output", ""},
        {R"([print('{"results": {"dot": 0}}') for _ in iter(int, 1)])", "more lines than it was sent", ""},
        {"continue", "exited without answering", ""}};
    for (const auto& [misdeed, what, errors] : mishaps) {
        const Finished finished = checkMisbehaving(misdeed, what == "hangs" ? "--timeout 2" : "");
        EXPECT_EQ(finished.status, 2) << misdeed;
        for (const std::string& part : {what, errors, std::string(R"("inputs":{"a":[0.0,0.0,0.0],)")})
            EXPECT_TRUE(contains(finished.output, part)) << part << " is not in " << finished.output;
    }
}

TEST(OwnProgram, NothingThatItStartedIsLeftBehind) {
    // Whatever still lives holds the pipe open, and `cat` would wait for it.
    const std::string child =
        R"(printf '%s\n' 'exec 3>alive' 'sleep 100 &' 'echo up >&3' "$then" >p.sh; mkfifo alive; )";
    EXPECT_EQ(
        shell("then='exit 1'; " + child +
              "vectorlab check slerp --cases 1 -- sh p.sh 2>/dev/null & exec 4<alive; wait $!; timeout 20 cat <&4")
            .status,
        0);
    EXPECT_EQ(shell("then=wait; " + child +
                    "vectorlab check slerp -- sh p.sh & exec 4<alive; read up <&4; kill $!; timeout 20 cat <&4")
                  .status,
              0);
}

TEST(OwnProgram, NoShellReadsTheCommandAndNoFileCanNameOne) {
    EXPECT_EQ(shell("vectorlab check slerp -- 'touch x' ';' 'touch y' 2>/dev/null; ls").output, "");
    EXPECT_EQ(
        shell(R"(echo '{"scene":"slerp","method":"touch x"}' >a.vlab; vectorlab check a.vlab 2>/dev/null; ls)").output,
        "a.vlab\n");
}

TEST(Protocol, ARequestHasEveryInputAsAnExactFloat) {
    for (const SceneRef& scene : allScenes()) {
        const Values asked = asAsked(Values(*scene, findConvention("unreal")));
        std::string line;
        writeRequest(asked, line);
        EXPECT_EQ(parseJson(line)["inputs"].size(), asked.size());
        std::string again;
        writeRequest(asAsked(readRequest(line)), again);
        EXPECT_EQ(again, line);
    }
    std::string line;
    writeRequest(askedOf("dot-cross", R"("a":[0.1,1,0])"), line);
    EXPECT_TRUE(contains(line, R"("a":[0.10000000149011612,1.0,0.0])"));
}

TEST(Protocol, NaNAndInfinityMayBeSpeltAsAnyLanguageDoes) {
    for (const std::string word :
         {"NaN", "nan", "-nan", "-nan(ind)", "\"NaN\"", "Infinity", "-Infinity", "inf", "\"-inf\"", "∞", "null"})
        EXPECT_EQ(verdictOn("dot-cross", "", "\"cross\": [0, " + word + " ,0]"), "NaN or infinity") << word;
    EXPECT_EQ(quoteBareNumbers(R"({"a NaN, \" inf,":null,"b":nan})"), R"({"a NaN, \" inf,":null,"b":"nan"})");
}

} // namespace
} // namespace vl::test
