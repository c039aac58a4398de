#include "app/codegen/listing.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

TEST(Code, EveryStepButATrapMarksItsLines) {
    forEachPreset([](const Values& usual, const Preset&) {
        const Listing listing(usual.scene());
        for (const Values& values : {usual, usual.convertedTo(findConvention("unity"))}) {
            const Figure figure = values.scene().figure(values);
            for (const Step& step : figure.steps())
                EXPECT_EQ(listing.linesOf(step).empty(), step.role == Role::Wrong)
                    << step.pattern << " at " << step.source;
        }
    });
}

TEST(Code, IsTheRealHeader) {
    for (const SceneRef& scene : allScenes()) {
        const Listing listing(*scene);
        ASSERT_EQ(listing.files().front().name, scene->code().header);
        const std::string header =
            readFile(std::filesystem::path(VECTORLAB_SOURCE "/scenes/math") / scene->code().header);
        EXPECT_GT(listing.files().front().lines.size(), 10U);
        for (const std::string_view line : listing.files().front().lines)
            EXPECT_TRUE(contains(header, std::string(line))) << line;
    }
}

class CopiedCode : public testing::TestWithParam<std::size_t> {};

TEST_P(CopiedCode, CompilesWithGlmAloneAndRuns) {
    const ScratchFolder folder;
    const Values values(*allScenes().at(GetParam()), conventions()[GetParam() % conventions().size()]);
    replaceFile(folder.path / "copied.cpp",
                Listing(values.scene()).standalone(values) + "int main() { static_cast<void>(example()); }\n");
    const Finished finished =
        shell("'" VECTORLAB_COMPILER "' -std=c++20 -Wall -Wextra -Werror -isystem '" VECTORLAB_GLM "' '" +
              (folder.path / "copied.cpp").string() + "' && ./a.out");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

INSTANTIATE_TEST_SUITE_P(EveryScene, CopiedCode, testing::Range<std::size_t>(0, allScenes().size()));

} // namespace
} // namespace vl::test
