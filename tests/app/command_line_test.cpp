#include "scenes/list.hpp"
#include "tests/shell.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace vl::test {
namespace {

const std::string request =
    R"({"scene":"line-sphere","inputs":{"p1":[-4,0,0],"p2":[4,0,0],"center":[0,0,0],"radius":2}})";
const std::string answer =
    R"({"scene":"line-sphere","status":"secant","results":{"roots":[0.25,0.75],"hits":[[-2.0,0.0,0.0],[2.0,0.0,0.0]]}})"
    "\n";

TEST(CommandLine, HelpAndVersion) {
    EXPECT_TRUE(contains(shell("vectorlab --help").output, "--preset"));
    EXPECT_TRUE(shell("vectorlab --version").output.starts_with("vectorlab 1."));
}

TEST(CommandLine, ListsEverySceneAsJson) {
    const auto list = nlohmann::json::parse(shell("vectorlab list --json").output);
    EXPECT_EQ(list.size(), allScenes().size());
    for (const auto& scene : list) {
        EXPECT_TRUE(scene.at("title").is_string() && !scene.at("inputs").empty() &&
                    scene.at("presets").at(0) == "ordinary");
        EXPECT_EQ(scene.at("methods").at(0), "textbook");
    }
}

TEST(CommandLine, EvalPrintsStepsOrJson) {
    const std::string inputs = "vectorlab eval --set p1=-4,0,0 line-sphere --set 'p2=[4, 0, 0]' --set 'center=0 0 0'";
    EXPECT_EQ(shell(inputs + " --json").output, answer);
    EXPECT_TRUE(contains(shell(inputs).output, "s = √(r² − h²)\n     = √(2² − 0²)\n     = 2\n"));
    EXPECT_TRUE(contains(shell("vectorlab eval look-at --preset textbook-nan --json").output,
                         R"("right":["NaN","NaN","NaN"])"));
}

TEST(CommandLine, ABadLineIsAnsweredAndTheRestStillRun) {
    const Finished finished =
        shell(R"(printf '%s\n' '{"scene":"traveler","inputs":{"duration":-1}}' ')" + request + "' | vectorlab eval -");
    EXPECT_EQ(finished.output, "{\"error\":\"duration: must be greater than 0, not -1\"}\n" + answer);
    EXPECT_EQ(finished.status, 1);
    EXPECT_TRUE(shell("printf '\\377\\n' | vectorlab eval -").output.starts_with(R"({"error":"not valid JSON)"));
}

TEST(CommandLine, AStreamMayBeSavedAsWindowsSavesIt) {
    const Finished finished =
        shell(R"(printf '\357\273\277%s\r\n\r\n%s' ')" + request + "' '" + request + "' | vectorlab eval -");
    EXPECT_EQ(finished.output, answer + answer);
    EXPECT_EQ(finished.status, 0);
}

TEST(CommandLine, EachRequestIsAnsweredBeforeTheNextIsWhole) {
    // The input stays open, with half a second request in it, until the first answer has been read.
    const std::string script =
        "mkfifo in out; timeout 60 vectorlab eval - <in >out 2>&1 & exec 3>in 4<out; printf '%s\\n{' '" + request +
        "' >&3; head -n 1 <&4";
    EXPECT_EQ(shell(script).output, answer);
}

TEST(CommandLine, AMistakeGetsOneLineThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"lookat", "unknown scene 'lookat' (the nearest is 'look-at'); choose from vector-basics,"},
        {"eval traveler --preset nope", "); choose from ordinary,"},
        {"look-at --method nope", "); choose from textbook,"},
        {"eval traveler --set slice=2", "unknown input 'slice' (the nearest is 'slices'); choose from p1,"},
        {"eval traveler --set p1=1,2", "p1: expected 3 numbers"},
        {"eval traveler --set p1", "'p1' is not NAME=VALUE"},
        {"eval - --preset miss", "from each request"},
        {"render traveler --size 0x5 -o a.png", "--size: '0x5' is not WxH"},
        {"render traveler --theme blue -o a.png", "choose from light, dark"},
        {"render traveler -o a.jpg", "'a.jpg' must end in .png"},
        {"render traveler -o missing/a.png", "cannot write 'missing/a.png': No such file or directory"},
        {"render traveler", "--output"},
        {"traveler --bench 0", "--bench"},
        {"eval missing.vlab", "cannot open 'missing.vlab': No such file or directory"},
        {"eval .", "Is a directory"},
        {"eval traveler --slide 2", "--slide goes with a file"},
        {"--frobnicate", "--frobnicate"},
        {"traveler", "there is no display"},
        {"--follow --method Reversed", "there is no display"},
        {"list >/dev/full", "cannot write to standard output: No space left on device"}};
    for (const auto& [arguments, message] : mistakes) {
        const Finished finished =
            shell("env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=\"$PWD\" vectorlab " + arguments);
        EXPECT_EQ(finished.status, 2) << arguments;
        EXPECT_TRUE(contains(finished.output, message)) << finished.output;
        EXPECT_EQ(std::count(finished.output.begin(), finished.output.end(), '\n'), 1) << finished.output;
    }
}

TEST(CommandLine, AFailedWriteNamesItsOwnCause) {
    // This method takes the arc cosine of a number above 1, which sets errno long after the pipe has closed.
    const std::string slide = R"({"scene":"dot-cross","preset":"acos-nan","method":"textbook"})";
    const std::string files =
        "yes '" + slide +
        R"(' 2>/dev/null | head -n 3000 >lines; echo "{\"version\":3,\"slides\":[$(paste -sd, lines)]}" >a.vlab; )";
    for (const std::string command : {"eval a.vlab --json", "eval a.vlab", "eval - <lines"})
        EXPECT_EQ(shell(fmt::format("{}vectorlab {} | head -n 1 >/dev/null", files, command)).output,
                  "vectorlab: cannot write to standard output: Broken pipe\n")
            << command;
    for (const std::string command :
         {"--help", "starter slerp --lang cpp", "check slerp --method textbook --cases 3000"})
        EXPECT_EQ(shell("vectorlab >/dev/full " + command).output,
                  "vectorlab: cannot write to standard output: No space left on device\n")
            << command;
}

TEST(CommandLine, RendersAPngOfTheSizeAskedWithNoDisplay) {
    const Finished finished = shell("env -u DISPLAY vectorlab render look-at --preset snapping --size 300x200 -o 'a "
                                    "b.png' && ls -A && od -An -tu1 -j16 -N8 'a b.png' | tr -s ' '");
    EXPECT_EQ(finished.output, "a b.png\n 0 0 1 44 0 0 0 200\n");
}

TEST(CommandLine, EvalAndRenderTakeAFile) {
    EXPECT_EQ(shell("echo '" + request + "' >one; vectorlab eval one --json").output, answer);
    const std::string sample = "cp '" VECTORLAB_SOURCE "/tests/cases/version-1.vlab' two.vlab; ";
    EXPECT_EQ(shell(sample + "vectorlab eval two.vlab --json | cut -d, -f1,2").output,
              R"({"scene":"plane-line","status":"within"
{"scene":"look-at","status":"ok"
)");
    EXPECT_TRUE(contains(shell(sample + "vectorlab eval two.vlab --slide 2 --set 'target=X=0 Y=1 Z=0' --json").output,
                         "coincident"));
    // The file's own camera is used, so another yaw is another picture.
    const std::string render = "vectorlab render --size 200x150 ";
    EXPECT_TRUE(contains(shell(sample + "sed s/-30.0/60/ two.vlab >b.vlab; " + render + "two.vlab -o a.png && " +
                               render + "b.vlab -o b.png && cmp a.png b.png")
                             .output,
                         "differ"));
}

TEST(CommandLine, AFailedRenderLeavesTheOldFileAndNoOther) {
    const Finished old =
        shell("echo old >a.png; MESA_GL_VERSION_OVERRIDE=2.1 vectorlab render traveler -o a.png; ls -A; cat a.png");
    EXPECT_TRUE(contains(old.output, "OpenGL 3.3 is not available; update") && old.output.ends_with("\na.png\nold\n"))
        << old.output;
    const Finished full = shell("echo old >a.png; (ulimit -f 1; MESA_SHADER_CACHE_DISABLE=true vectorlab "
                                "render traveler -o a.png); ls -A; cat a.png");
    EXPECT_EQ(full.output, "vectorlab: cannot write 'a.png': File too large\na.png\nold\n");
}

TEST(CommandLine, TheSceneReferenceIsUpToDate) {
    const Finished finished = shell("S='" VECTORLAB_SOURCE "'; "
                                    R"(python3 "$S/tools/scene_reference.py" vectorlab . --no-pictures &&
        for page in scenes.md scenes/*.md; do diff "$page" "$S/docs/$page" || exit; done &&
        for page in scenes/*.md; do test -s "$S/docs/${page%md}png" || exit; done)");
    EXPECT_EQ(finished.status, 0) << finished.output << "Run ./run docs.";
}

} // namespace
} // namespace vl::test
