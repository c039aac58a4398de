#include "app/export/export.hpp"

#include "app/export/handout.hpp"
#include "app/export/svg.hpp"
#include "app/platform/files.hpp"
#include "app/render/image.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

ExportFormat Export::format() const {
    const auto found =
        std::find(exportExtensions.begin(), exportExtensions.end(), lowerCase(path.extension().string()));
    if (found == exportExtensions.end())
        throw Error(fmt::format("{} must end in .png, .svg, .gif, .mp4 or .html", quote(path.filename().string())));
    return static_cast<ExportFormat>(found - exportExtensions.begin());
}

void Export::write(const std::function<void(double)>& progress, const std::stop_token& stop) const {
    const ExportFormat kind = format();
    if (still.isTransparent && !isStill(kind))
        throw Error("only a PNG or an SVG can have a transparent background");
    if ((movie.orbits || movie.seconds) && !isMovie(kind))
        throw Error("only a GIF or an MP4 can orbit or have a length");
    checkReplaceable(path);
    const Slide& slide = work.slides[work.current];
    std::string bytes;
    if (kind == ExportFormat::Html) {
        bytes = handoutOf(work.slides, work.title(), still, progress, stop);
    } else if (isMovie(kind)) {
        bytes = movieOf(slide, kind == ExportFormat::Gif ? MovieFormat::Gif : MovieFormat::Mp4, still, movie, progress,
                        stop);
    } else {
        Typeface typeface;
        const Picture picture = paintStill(slide, still, typeface, stop);
        const Color background = still.isTransparent ? Color(0) : still.theme->paper;
        if (kind == ExportFormat::Svg) {
            bytes = svgFile(picture, still.size, background);
        } else {
            Renderer renderer(typeface);
            const Pixels pixels = rasterise(picture, still.size, background, renderer);
            progress(0.5);
            bytes = pngOf(pixels, still.isTransparent);
        }
    }
    if (!stop.stop_requested())
        replaceFile(path, bytes);
}

} // namespace vl
