// Starters, exported tests and logging lines, each built and run. Those that need more than C++ and Python run only
// with VECTORLAB_TOOLCHAINS set, as `./run test-full` does.
#include "app/check/case_loop.hpp"
#include "app/check/cases.hpp"
#include "app/check/logged_frame.hpp"
#include "app/check/program.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

struct Toolchain {
    std::string language;
    std::string file;
    std::string build;
    std::string command;
    std::string filling; ///< a sed script that makes `distance` right in plane-distance, and drops the other result
};

const std::vector<Toolchain> toolchains{
    {"python", "mine.py", "true", "python3 mine.py",
     R"(s|"distance": 0.0|"distance": sum(n * (q - p) for n, q, p in zip(plane["normal"], point, plane["point"])) / (sum(n * n for n in plane["normal"]) ** 0.5 or 1)|)"},
    {"js", "mine.js", "true", "node mine.js",
     "s|distance: 0,|distance: plane.normal.reduce((s, n, i) => s + n * (point[i] - plane.point[i]), 0) / "
     "(Math.hypot(...plane.normal) + 1e-30),|"},
    {"cpp", "mine.cpp", "'" VECTORLAB_COMPILER "' -std=c++17 -Wall -Wextra -Werror mine.cpp -o mine", "./mine",
     R"(s|out.put("distance", 0.0F)|auto [p, n] = plane; out.put("distance", (n.x * (point.x - p.x) + n.y * (point.y - p.y) + n.z * (point.z - p.z)) / (std::hypot(n.x, n.y, n.z) + 1e-30F))|)"},
    {"csharp", "Mine.cs", "mcs -nowarn:219 Mine.cs", "mono Mine.exe",
     R"(s|results\["distance"\] = 0f|Vec3 p = plane.point, n = plane.normal; results["distance"] = (n.x * (point.x - p.x) + n.y * (point.y - p.y) + n.z * (point.z - p.z)) / (Math.Sqrt(n.x * n.x + n.y * n.y + n.z * n.z) + 1e-30)|)"}};

class Starter : public testing::TestWithParam<std::size_t> {
protected:
    void SetUp() override {
        if (!hasToolchains() && (tools.language == "js" || tools.language == "csharp"))
            GTEST_SKIP() << "needs VECTORLAB_TOOLCHAINS";
    }

    /// Returns the shell commands that write the scene's starter, edit it with a sed script, and build it.
    [[nodiscard]] std::string prepare(const std::string& scene, const std::string& edit) const {
        return "vectorlab starter " + scene + " --lang " + tools.language + " | sed '" + edit + "' >" + tools.file +
               " && " + tools.build;
    }

    const Toolchain& tools = toolchains.at(GetParam());
};

TEST_P(Starter, PassesOnceItIsFilledIn) {
    const Finished finished = shell(prepare("plane-distance", "/projected/d; " + tools.filling) +
                                    " && vectorlab check plane-distance --cases 300 -- " + tools.command);
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST_P(Starter, RunsAsItIsForEveryScene) {
    if (!hasToolchains() && tools.language != "python")
        GTEST_SKIP() << "needs VECTORLAB_TOOLCHAINS";
    for (const SceneRef& scene : allScenes()) {
        SCOPED_TRACE(scene->id());
        const ScratchFolder folder;
        const std::string enter = "cd '" + folder.path.string() + "' && ";
        const Finished built = shell(enter + prepare(scene->id(), ""));
        ASSERT_EQ(built.status, 0) << built.output;

        // A whole search would start the program dozens of times more, only to simplify the failures.
        const Program program{{"sh", "-c", enter + tools.command}};
        const CaseGenerator generator(Values(*scene), {}, 1);
        std::size_t failures = 0;
        const auto make = [&](std::size_t number, Values& values) {
            generator.make(number, values);
            return true;
        };
        const auto take = [&](unsigned, const JudgedCase& judged) {
            failures += judged.verdict.failure ? 1 : 0;
            for (std::size_t result = 0; result < scene->results().size(); ++result)
                ASSERT_TRUE(judged.answer.gives(result)) << scene->results()[result].name;
        };
        CaseLoop(implementationOf(program, *desktop().processes()), generator.start(), Strictness::Player, 300, make,
                 take)
            .finish();
        EXPECT_GT(failures, 0U);
    }
}

INSTANTIATE_TEST_SUITE_P(EachLanguage, Starter, testing::Range<std::size_t>(0, 4));

const std::string exportNaN = "vectorlab check line-point --method glm --cases 500 --export ";

TEST(ExportedTest, ForGoogleTestFailsOnTheFaultAndPassesOnTheFix) {
    const Finished finished = shell(
        exportNaN +
        R"(t.cpp >/dev/null; sed -i 's|throw std::logic_error.*|return std::getenv("FIXED") ? p1 : Floats(3, NAN);|' t.cpp && ')" VECTORLAB_COMPILER
        "' -std=c++17 -Wall -Wextra -Werror t.cpp -lgtest -lgtest_main -pthread && ! ./a.out && FIXED=1 ./a.out");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST(ExportedTest, LeavesAChoiceToTheUser) {
    // Half a turn about z, which is not VectorLab's own axis.
    const Finished finished = shell(
        R"(vectorlab check from-to --set from=0,1,0 --set to=0,-1,0 --cases 1 --export t.cpp -- sed 's/.*/{"results":{"rotation":[0,0,0,1]}}/' >/dev/null; )"
        R"(sed -i 's|throw std::logic_error.*|return std::getenv("FIXED") ? Floats{0, 0, 1, 0} : Floats{0, 0, 0, 1};|' t.cpp && ')" VECTORLAB_COMPILER
        "' t.cpp -lgtest -lgtest_main -pthread && ! ./a.out && FIXED=1 ./a.out");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST(ExportedTest, ForNUnitFailsOnTheFaultAndPassesOnTheFix) {
    if (!hasToolchains())
        GTEST_SKIP() << "needs VECTORLAB_TOOLCHAINS";
    const Finished finished = shell(
        exportNaN +
        R"(T.cs >/dev/null; sed -i 's|throw new NotImpl.*|return Environment.GetEnvironmentVariable("FIXED") != null ? p1 : new[] { float.NaN, 0, 0 };|' T.cs && )"
        "mcs -t:library -r:$(ls /usr/lib/cli/nunit.framework*/nunit.framework.dll) T.cs && ! nunit-console T.dll && "
        "FIXED=1 nunit-console T.dll");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST(ExportedTest, InJsonIsARequestWithTheRightAnswer) {
    const Finished finished = shell("vectorlab check from-to --method glm --cases 5000 --export t.jsonl >/dev/null; "
                                    "grep '\"opposite\"' t.jsonl | tee one; vectorlab eval - <one");
    EXPECT_TRUE(contains(finished.output, R"("one_of_many":["rotation"]},"tolerance":{"rotation":8.7e-05}})"))
        << finished.output;
    EXPECT_TRUE(contains(finished.output, R"({"scene":"from-to","status":"opposite")"));
}

void expectLogged(const std::string& script) {
    const Finished finished = shell(script);
    const auto frame = FrameReader(Strictness::Player).read(finished.output);
    ASSERT_TRUE(frame) << finished.output;
    EXPECT_EQ(glm::vec3(valueOf<Vec3>(frame->values, "center")), glm::vec3(0.1F, 2, 3));
    EXPECT_EQ(valueOf<double>(frame->values, "radius"), 2.5);
}

TEST(LoggingLine, InCppAndPythonIsReadBack) {
    const auto inCpp = [](const std::string& convention) {
        return "{ echo '#include <cstdio>\n#define TEXT(s) s\n#define UE_LOG(category, level, ...) "
               "std::printf(__VA_ARGS__)\n"
               "int main() { struct { float x = 0.1F, y = 2, z = 3, X = x, Y = y, Z = z; } p1, p2, center; float "
               "radius = 2.5F;'; "
               "vectorlab log-line line-sphere --convention " +
               convention + "; echo '}'; } >g.cpp; '" VECTORLAB_COMPILER "' -Wall -Werror g.cpp && ./a.out";
    };
    expectLogged(inCpp("opengl"));
    expectLogged(inCpp("unreal"));
    expectLogged("{ echo 'class p1: x, y, z = 0.1, 2.0, 3.0\np2 = center = p1; radius = 2.5'; vectorlab log-line "
                 "line-sphere --convention blender; } | python3");
}

TEST(LoggingLine, InCSharpAndLuaIsReadBack) {
    if (!hasToolchains())
        GTEST_SKIP() << "needs VECTORLAB_TOOLCHAINS";
    expectLogged("{ echo 'class Debug { public float x = 0.1f, y = 2, z = 3; static void Log(string s) { "
                 "System.Console.WriteLine(s); } "
                 "static void Main() { Debug p1 = new Debug(), p2 = p1, center = p1; float radius = 2.5f;'; "
                 "vectorlab log-line line-sphere --convention unity; echo '}}'; } >G.cs; mcs G.cs && LANG=de_DE.UTF-8 "
                 "mono G.exe");
    expectLogged("{ echo 'p1 = {X = 0.1, Y = 2, Z = 3}; p2 = p1; center = p1; radius = 2.5'; vectorlab log-line "
                 "line-sphere --convention roblox; } | lua5.1");
}

} // namespace
} // namespace vl::test
