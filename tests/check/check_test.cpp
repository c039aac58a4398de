// `vectorlab check` as a user runs it, on methods and on programs.
#include "tests/check/verdicts.hpp"
#include "tests/shell.hpp"

namespace vl::test {
namespace {

const std::string otherChoices = " -- python3 '" VECTORLAB_SOURCE "/tests/check/other_choices.py' ";

/// Checks a program that answers `dot-cross` rightly, and runs `badCode` for a request whose a is zero.
Finished checkMisbehaving(const std::string& badCode, const std::string& options = "") {
    return shell("cat >p.py <<'END'\nimport json, os, sys, time\nfor line in sys.stdin:\n"
                 "    i = json.loads(line)['inputs']\n    if not any(i['a']):\n        " +
                 badCode +
                 "\n    print(json.dumps({'results': {'dot': sum(x * y for x, y in zip(i['a'], i['b']))}}))\nEND\n"
                 "vectorlab check dot-cross --cases 300 " +
                 options + " -- python3 -S p.py");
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
          "slerp --method glm --force", "slerp --method glm -- true", "slerp --", "slerp -- ./missing"})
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

TEST(Check, ReportsAProgramsFailureInEveryScene) {
    for (const SceneRef& scene : allScenes()) {
        const Finished finished = shell("vectorlab check " + scene->id() + R"( --cases 20 -- sed 's/.*/{"results":{")" +
                                        scene->results().front().name + R"(":null}}/')");
        EXPECT_TRUE(finished.status == 1 && contains(finished.output, "To see it")) << finished.output;
    }
}

TEST(Check, AnInputThatIsSetIsHeldStill) {
    const Json report =
        parseJson(shell("vectorlab check look-at --method threshold --set up=0,1,0 --json --cases 3000").output);
    ASSERT_FALSE(report["failures"].empty());
    for (const Json& failure : report["failures"])
        EXPECT_EQ(failure["inputs"]["up"], Json::array({0, 1, 0}));
}

class CheckExport : public testing::TestWithParam<std::string> {
protected:
    /// In the script, $file is the file to export to, and `check` exports to it and prints the exit status.
    static std::string run(const std::string& script) {
        return shell(
                   "file=t." + GetParam() +
                   R"(; check() { vectorlab check line-point --cases 300 --export $file "$@" >/dev/null; echo $?; }; )" +
                   script)
            .output;
    }
};

TEST_P(CheckExport, ReplacesItsOwnFileWhateverItsLineEnds) {
    EXPECT_EQ(run(R"(check --method glm; cp $file first; check --method textbook; cmp -s $file first || echo replaced
                     sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF/' $file; check --method glm; cmp $file first)"),
              "1\n1\nreplaced\n1\n");
}

TEST_P(CheckExport, RefusesAnEditedOrForeignFileUnlessForced) {
    for (const auto& [edit, cause] :
         std::vector<std::array<std::string, 2>>{{"sed -i 's/p1/q1/' $file", "has been edited"},
                                                 {"echo >>$file", "has been edited"},
                                                 {"echo mine >$file", "already exists"}}) {
        const std::string output =
            run("check --method glm; cp $file first; " + edit +
                "; cp $file mine; check --method glm; cmp $file mine; check --method glm --force; cmp $file first");
        EXPECT_TRUE(output.starts_with("1\nvectorlab: 't." + GetParam() + "' " + cause) &&
                    output.ends_with("add --force to replace it\n2\n1\n"))
            << output;
    }
}

TEST_P(CheckExport, LooksBeforeTheSearchAndAgainBeforeWriting) {
    EXPECT_TRUE(run("echo mine >$file; check -- touch started; ls").ends_with("\n2\nt." + GetParam() + "\n"));
    const std::string output =
        run(R"(echo "echo mine >$file; sed 's/.*/{\"results\":{\"t\":0}}/'" >p.sh; check -- sh p.sh; cat $file)");
    EXPECT_TRUE(output.ends_with("add --force to replace it\n2\nmine\n")) << output;
}

INSTANTIATE_TEST_SUITE_P(EachFormat, CheckExport, testing::Values("cpp", "cs", "json", "jsonl"));

TEST(Check, ExportedJsonIsStillPlainRequests) {
    const std::string check = "vectorlab check from-to --method glm --cases 3000 >/dev/null --export ";
    const Json list = Json::parse(shell(check + "t.json; cat t.json").output);
    ASSERT_GT(list.size(), 1U);
    for (const Json& request : list)
        EXPECT_EQ(valuesFrom(request).scene().id(), "from-to");
    const Finished answers = shell(check + "t.jsonl; vectorlab eval - <t.jsonl");
    EXPECT_EQ(answers.status, 0) << answers.output;
    EXPECT_EQ(std::ranges::count(answers.output, '\n'), std::ssize(list));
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

TEST(OwnProgram, AFailureIsNamedWithItsRequestAndStandardError) {
    const std::vector<std::array<std::string, 3>> failures{
        {"1 / 0", "exited with status 1", "ZeroDivisionError"},
        {"os.kill(os.getpid(), 9)", "crashed with signal 9", ""},
        {"print('stuck', file=sys.stderr); sys.stdout.flush(); time.sleep(60)", "hangs", "stuck"},
        {"print('hello')", "printed 'hello', which is no answer", ""},
        {R"(print('{"results": {"Dot": 1}}'); continue)", "no result that dot-cross knows; give any of dot,", ""},
        {R"(print('{"results": {"cross": 1}}'); continue)", "cross: expected [x, y, z]", ""},
        {"[sys.stdout.write('x' * 9999) for _ in iter(int, 1)]", "floods its output", ""},
        {R"([print('{"results": {"dot": 0}}') for _ in iter(int, 1)])", "more lines than it was sent", ""},
        {"continue", "exited without answering", ""}};
    for (const auto& [badCode, what, errors] : failures) {
        const Finished finished = checkMisbehaving(badCode, what == "hangs" ? "--timeout 2" : "");
        EXPECT_EQ(finished.status, 2) << badCode;
        for (const std::string& part : {what, errors, std::string(R"("inputs":{"a":[0.0,0.0,0.0],)")})
            EXPECT_TRUE(contains(finished.output, part)) << part << " is not in " << finished.output;
    }
}

TEST(OwnProgram, NothingThatItStartedIsLeftBehind) {
    // A process that is still alive holds the pipe open, and `cat` would wait for it.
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

#ifdef __linux__
TEST(OwnProgram, AChildInASessionOfItsOwnIsKilledToo) {
    // The script starts a chain of two such children. Each holds the pipe open, and `cat` would wait for it.
    const std::string scripts = R"(mkfifo alive; echo 'exec 3>alive; setsid sh q.sh & wait' >p.sh; )"
                                R"(echo 'setsid sh -c "echo up >&3; exec sleep 100" & wait' >q.sh; )";
    const std::string started = " -- sh p.sh 2>/dev/null & exec 4<alive; read up <&4; ";
    const std::string ended = "wait $!; timeout 20 cat <&4";
    EXPECT_EQ(shell(scripts + "vectorlab check slerp" + started + "kill $!; " + ended).status, 0);
    EXPECT_EQ(shell(scripts + "vectorlab check slerp --cases 1 --timeout 0.3" + started + ended).status, 0);
}
#endif

TEST(OwnProgram, NoShellReadsTheCommandAndNoFileCanNameOne) {
    EXPECT_EQ(shell("vectorlab check slerp -- 'touch x' ';' 'touch y' 2>/dev/null; ls").output, "");
    EXPECT_EQ(
        shell(R"(echo '{"scene":"slerp","method":"touch x"}' >a.vlab; vectorlab check a.vlab 2>/dev/null; ls)").output,
        "a.vlab\n");
}

TEST(Protocol, ARequestHasEveryInputAsAnExactFloat) {
    for (const SceneRef& scene : allScenes()) {
        const Values asked = asFloat32Inputs(Values(*scene, findConvention("unreal")));
        std::string line;
        writeRequest(asked, line);
        EXPECT_EQ(parseJson(line)["inputs"].size(), asked.size());
        std::string again;
        writeRequest(asFloat32Inputs(readRequest(line)), again);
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
