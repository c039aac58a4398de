#include "scenes/kit/error.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

std::string requestError(const std::string& request) {
    try {
        readRequest(request);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

std::string requestError(const std::string& scene, const std::string& inputs) {
    return requestError(R"({"scene":")" + scene + R"(","inputs":{)" + inputs + "}}");
}

TEST(Requests, AValueOutOfRangeIsRefusedByName) {
    EXPECT_EQ(requestError("line-sphere", R"("radius":-1)"), "radius: must be at least 0, not -1");
    EXPECT_EQ(requestError("traveler", R"("duration":0)"), "duration: must be greater than 0, not 0");
    EXPECT_EQ(requestError("quaternion-steps", R"("steps":2.5)"),
              "steps: must be a whole number from 1 to 10000, not 2.5");
    EXPECT_EQ(requestError("fov-cone", R"("half_angle":181)"), "half_angle: must be from 0 to 180, not 181");
    EXPECT_EQ(requestError("plane-normal", R"("orientation":[0,0,0,0])"),
              "orientation: the zero quaternion is not an orientation");
    EXPECT_EQ(requestError("traveler", R"("p1":[0,2e30,0])"),
              "p1: 2e+30 is too large; numbers are at most 1e30 in size");
    EXPECT_EQ(requestError("traveler", R"("p1":[0,1e30,0])"), "accepted");
}

TEST(Requests, AValueOfTheWrongShapeIsRefusedByName) {
    EXPECT_EQ(requestError("traveler", R"("p1":[1,2])"), "p1: expected [x, y, z], not a list of 2");
    EXPECT_EQ(requestError("traveler", R"("time":null)"), "time: expected a number, not 'null'");
    EXPECT_EQ(requestError("traveler", R"("p1":"1 two 3")"), "p1: expected 3 numbers (x, y, z), but '1 two 3' has 2");
    EXPECT_EQ(requestError("traveler", R"("time":"nan")"), "time: 'nan' holds NaN, which an input cannot take");
    EXPECT_EQ(requestError("plane-line", R"("plane":{"point":[0,0,0]})"), "plane: its \"normal\" is missing");
    EXPECT_EQ(requestError("quaternion-steps", R"("mode":"fast")"),
              "unknown mode value 'fast' (the nearest is 'full'); choose from absolute, full");
    for (const char* number : {"NaN", "Infinity", "1e999"})
        EXPECT_TRUE(requestError("traveler", R"("p1":[0,0,0],"p2":[1,)" + std::string(number) + ",0]")
                        .find(", in input 'p2': ") != std::string::npos)
            << number;
}

TEST(Requests, AnUnknownNameGetsTheValidOnes) {
    EXPECT_EQ(requestError("line-point", R"("piont":[0,0,0])"),
              "unknown input 'piont' (the nearest is 'point'); choose from p1, p2, point");
    EXPECT_EQ(requestError(R"({"scene":"traveler","convention":"unty"})"),
              "unknown convention 'unty' (the nearest is 'unity'); choose from opengl, unity, unreal, godot, roblox, "
              "blender");
    EXPECT_TRUE(requestError(R"({"scene":"traveler","input":{}})")
                    .starts_with("unknown request field 'input' (the nearest is 'inputs'); choose from scene, inputs"));
    EXPECT_EQ(requestError("{}"), "the request names no \"scene\"");
}

TEST(Requests, InputsOverrideThePresetAndAreKeptAsGiven) {
    const Values values = readRequest(R"({"scene":"look-at","preset":"straight-up","inputs":{"up":[0,7,1e-300]}})");
    EXPECT_EQ(valueOf<Vec3>(values, "target"), Vec3(0, 5, 0));
    EXPECT_EQ(valueOf<Vec3>(values, "up"), Vec3(0, 7, 1e-300));
}

TEST(Requests, NamesMayBeInAnyCaseAndNumbersInQuotes) {
    EXPECT_TRUE(readRequest(R"({"scene":"Line-Point","convention":" Unity","inputs":{"p1":["1","2,5",-3]}})") ==
                readRequest(R"({"scene":"line-point","convention":"unity","inputs":{"p1":[1,2.5,-3]}})"));
    // A field is looked up exactly, so one in another case must not be passed over.
    EXPECT_TRUE(requestError(R"({"scene":"traveler","Inputs":{}})").starts_with("unknown request field"));
}

TEST(TypedValues, EverySpellingGivesTheSameValue) {
    Values values = presetOf("plane-line");
    for (const char* text : {"1,2.5,-3", "1 2.5 -3", "[1, 2.5, -3]", " (+1; 25e-1; −3) ", "\"1 2.5 -3\""}) {
        values.set(1, Vec3(0));
        setFromText(values, 1, text);
        EXPECT_EQ(valueOf<Vec3>(values, "p1"), Vec3(1, 2.5, -3)) << text;
    }
    for (const char* text : {"1 2 3; 0 0 1", R"({"point":[1,2,3],"normal":[0,0,1]})"}) {
        values.set(0, Plane{});
        setFromText(values, 0, text);
        EXPECT_TRUE(valueOf<Plane>(values, "plane") == (Plane{{1, 2, 3}, {0, 0, 1}})) << text;
    }
}

TEST(TypedValues, ARefusedValueLeavesTheOldOne) {
    Values values = presetOf("line-sphere");
    EXPECT_THROW(setFromText(values, inputOf(values, "radius"), "-2"), Error);
    EXPECT_TRUE(values == presetOf("line-sphere"));
}

} // namespace
} // namespace vl::test
