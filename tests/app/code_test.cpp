#include "app/codegen/listing.hpp"
#include "scenes/kit/text.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <set>

namespace vl::test {
namespace {

TEST(Code, EveryStepHasLinesAndEveryTagHasAStep) {
    using FileAndTag = std::pair<std::string, std::string>;
    std::set<FileAndTag> written;
    std::set<FileAndTag> named;
    forEachPreset([&](const Values& usual, const Preset&) {
        const Listing listing(usual.scene());
        for (const SourceFile& file : listing.files())
            for (const auto& [tag, line] : file.tags)
                written.emplace(file.name, tag);
        for (const Values& values : {usual, usual.convertedTo(findConvention("unity"))}) {
            const Figure figure = values.scene().figure(values);
            for (const Step& step : figure.steps()) {
                const std::vector<SourceLine> lines = listing.linesOf(step);
                EXPECT_EQ(lines.empty(), step.kind != StepKind::Derivation) << step.pattern << " at " << step.tags;
                for (const SourceLine& line : lines)
                    for (const auto& [tag, marked] : listing.files()[line.file].tags)
                        if (marked == line.line && contains(step.tags + " ", std::string(tag) + " "))
                            named.emplace(listing.files()[line.file].name, tag);
            }
        }
    });
    for (const FileAndTag& tag : written)
        EXPECT_TRUE(named.contains(tag)) << "no step names " << tag.second << " in " << tag.first;
}

TEST(Code, ATagMarksItsLineOrTheStatementBelowIt) {
    const Listing listing(findScene("line-point"));
    const auto textOf = [&](const char* tags) {
        std::string text;
        for (const SourceLine& at : listing.linesOf({.result = std::nullopt, .pattern = "", .tags = tags}))
            text.append(replaced(listing.files()[at.file].lines[at.line], "  ", "")).append("\n");
        return text;
    };
    EXPECT_EQ(textOf("@v @w"), "const Vector<T> v = p2 - p1;\nconst Vector<T> w = point - p1;\n");
    EXPECT_EQ(textOf("@projected"), "out.projected = std::isfinite(out.t) ? pointAt(p1, p2, out.t)\n"
                                    " : p1 + projection / glm::dot(safe, safe) * safe;\n");
    EXPECT_EQ(textOf("@v @misspelt"), "");
}

TEST(Code, CopiedCodeHasNoTagsAndNoTrailingSpaces) {
    for (const SceneRef& scene : allScenes()) {
        const std::string code = Listing(*scene).standalone(Values(*scene));
        EXPECT_FALSE(contains(code, "@") || contains(code, " \n")) << scene->id();
    }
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
    writeFile(folder.path / "copied.cpp",
              Listing(values.scene()).standalone(values) + "int main() { static_cast<void>(example()); }\n");
    const Finished finished =
        shell("'" VECTORLAB_COMPILER "' -std=c++20 -Wall -Wextra -Werror -isystem '" VECTORLAB_GLM "' '" +
              (folder.path / "copied.cpp").string() + "' && ./a.out");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

INSTANTIATE_TEST_SUITE_P(EveryScene, CopiedCode, testing::Range<std::size_t>(0, allScenes().size()));

} // namespace
} // namespace vl::test
