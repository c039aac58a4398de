#include "app/export/export.hpp"
#include "app/render/offscreen_context.hpp"
#include "tests/memory_platform.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <fmt/format.h>

namespace vl::test {
namespace {

const std::string hostile =
    R"(printf '%s' '{"scene":"line-point","title":"</title><script>1</script>","caption":"<img src=x> & \"Я\" ]]> \u0001"}' >a.vlab; )";

std::string probe(const std::string& file) {
    return " && ffprobe -v error -count_frames -show_entries stream=codec_name,width,height,pix_fmt,nb_read_frames -of "
           "csv=p=0 " +
           file;
}

TEST(Export, ACaptionStaysTextInSvgAndHtml) {
    const Finished svg = shell(hostile + R"(vectorlab render a.vlab -o a.svg && python3 -c '
import xml.etree.ElementTree as E
root = E.parse("a.svg").getroot()
print(sorted({e.tag.split("}")[1] for e in root.iter()} & {"script", "img", "image", "polyline"}))
print(*["".join(e.itertext()) for e in root.iter() if e.tag.endswith("}text")], sep="\n")')");
    EXPECT_TRUE(svg.output.starts_with("['polyline']\n")) << svg.output;
    EXPECT_TRUE(contains(svg.output, "\n</title><script>1</script>\n") &&
                contains(svg.output, "\n<img src=x> & \"Я\" ]]>"))
        << svg.output;

    const std::string html = shell(hostile + "vectorlab render a.vlab -o a.html && cat a.html").output;
    EXPECT_TRUE(contains(html, "&lt;img src=x&gt; &amp; &quot;Я&quot;"));
    EXPECT_FALSE(contains(html, "<script") || contains(html, "<img") || contains(html, "\x01"));
}

TEST(Export, AHandoutHasEverySlideAndNeedsNoOtherFile) {
    const Finished finished = shell("vectorlab render lesson:planes -o a.html && grep -c '<section' a.html && "
                                    "vectorlab eval lesson:planes --json | wc -l && "
                                    "grep -oE '(url\\(|href=\"|src=\").{5}' a.html | grep -vcE 'data:|#'");
    std::istringstream numbers(finished.output);
    std::array<int, 3> counts{0, -1, -1};
    numbers >> counts[0] >> counts[1] >> counts[2];
    EXPECT_EQ(counts, (std::array{counts[1], counts[0], 0})) << finished.output;
}

TEST(Export, PicturesAndMoviesHaveTheFormatSizeAndLengthAsked) {
    const std::string render = "vectorlab render --size 161x120 ";
    EXPECT_EQ(shell(render + "slerp --transparent --steps -o a.PNG" + probe("a.PNG")).output, "png,161,120,rgba,1\n");
    EXPECT_EQ(shell(render + "slerp --seconds 1 --fps 5 -o ./-a.gif" + probe("./-a.gif")).output,
              "gif,161,120,bgra,5\n");
    EXPECT_EQ(shell(render + "line-point --seconds 2 --fps 3 -o a.mp4" + probe("a.mp4") + "; ls -A").output,
              "h264,162,120,yuv420p,6\na.mp4\n");
}

TEST(Export, AMissingOrFailingFfmpegIsExplainedAndHarmsNothing) {
    const std::string render = " \"$(command -v vectorlab)\" render slerp --size 64x48 -o a.gif; ls -A; cat a.gif";
    const std::string missing = shell("echo old >a.gif; env PATH=/nonexistent" + render).output;
    EXPECT_TRUE(contains(missing, "install") && missing.ends_with("\na.gif\nold\n")) << missing;
    EXPECT_EQ(shell("echo old >a.gif; printf '#!/bin/sh\\necho no room >&2; exit 1' >ffmpeg; chmod +x ffmpeg; env "
                    "PATH=\"$PWD\"" +
                    render)
                  .output,
              "vectorlab: ffmpeg failed: no room\na.gif\nffmpeg\nold\n");
}

TEST(Export, OneThatIsCancelledLeavesNoFile) {
    const OffscreenContext context;
    const ScratchFolder folder;
    for (const char* name : {"a.png", "a.gif", "a.mp4", "a.html"}) {
        {
            ExportTask task({.slides = {Slide(presetOf("slerp"))}, .path = folder.path / name, .still = {{64, 48}}},
                            desktop());
            while (task.progress() < 0.3)
                ASSERT_FALSE(task.advance({})) << name;
        }
        EXPECT_TRUE(std::filesystem::is_empty(folder.path)) << name;
    }
}

TEST(Export, WithNoThreadsOrProgramsAHandoutIsMadeSlideBySlideAndAMovieIsRefused) {
    MemoryPlatform platform;
    Slide mapped(valuesFor({"look-at", std::nullopt, std::nullopt, "glm"}));
    mapped.map = findSweep(mapped.values, "target");
    Export job{{Slide(presetOf("slerp")), mapped, Slide(presetOf("reflection"))}, 0, "Three", "a.html", {{200, 150}}};
    ExportTask stepped(job, platform);
    std::map<double, int> stepsAt;
    while (!stepped.advance({})) {
        ++stepsAt[stepped.progress()];
        EXPECT_FALSE(platform.files().info("a.html"));
    }
    EXPECT_EQ(stepsAt.size(), 3U);
    EXPECT_GT(stepsAt[1.0 / 3], 5) << "the slide with a map takes many steps";

    job.path = "b.html";
    ExportTask(job, platform).finish(desktop().threads());
    EXPECT_TRUE(platform.files().read("a.html", 1U << 24U) == platform.files().read("b.html", 1U << 24U));
    job.path = "a.gif";
    EXPECT_THROW(ExportTask(job, platform), Error);
}

/// The share of pixels that differ plainly, after a blur that evens out the two programs' ways of smoothing an edge.
double shareThatDiffers(const std::string& drawn, const std::string& opened, const std::string& file,
                        const std::string& edit = "true") {
    const Finished finished = shell(fmt::format(
        R"sh(vectorlab render {0} --size 760x720 -o a.png && vectorlab render {1} -o {2} && {3} &&
HOME=$PWD chromium --headless --disable-gpu --disable-lcd-text --hide-scrollbars --host-resolver-rules='MAP * ~NOTFOUND' $([ "$(id -u)" = 0 ] && echo --no-sandbox) --window-size=800,900 --screenshot=b.png "file://$PWD/{2}" >/dev/null 2>&1 &&
ffmpeg -v error -i a.png -i b.png -lavfi '[0]crop=760:670:0:0,format=gbrp,gblur=1[a];[1]crop=760:670:0:0,format=gbrp,gblur=1[b];[a][b]blend=all_mode=difference' -f rawvideo -pix_fmt gray - |
python3 -c 'import sys; d = sys.stdin.buffer.read(); print(sum(x > 32 for x in d) / len(d))')sh",
        drawn, opened, file, edit));
    EXPECT_EQ(finished.status, 0) << finished.output;
    return std::stod(finished.output);
}

TEST(Export, ChromiumDrawsTheSvgAndTheHandoutAsThePng) {
    if (!hasToolchains())
        GTEST_SKIP() << "needs VECTORLAB_TOOLCHAINS";
    constexpr double most = 0.0005;
    const std::string sameSize = " --size 760x720";
    for (const char* figure : {"line-sphere --steps", "view-matrix --theme dark", "reflection",
                               "fov-cone --set crowd=500", "from-to --method glm --map to"})
        EXPECT_LT(shareThatDiffers(figure, figure + sameSize, "a.svg"), most) << figure;
    EXPECT_GT(shareThatDiffers("line-point", "line-point --set point=1,3.5,-1" + sameSize, "a.svg"), most);

    const std::string firstFigureInCorner =
        "echo '<style>#slide-1 svg{position:fixed;left:0;top:0;max-width:none}</style>' >>a.html";
    // A handout has its captions in its own text, so its figures lack the 50 pixels that hold one.
    EXPECT_LT(shareThatDiffers("reflection", "reflection --size 760x670", "a.html", firstFigureInCorner), most);
}

} // namespace
} // namespace vl::test
