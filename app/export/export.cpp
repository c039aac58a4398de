#include "app/export/export.hpp"

#include "app/export/handout.hpp"
#include "app/export/svg.hpp"
#include "app/render/image.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// Makes a PNG or an SVG.
class StillEncoder final : public Encoder {
public:
    StillEncoder(const Slide& slide, ExportFormat format, const StillOptions& options)
        : format_(format), options_(options), painter_(slide, options, typeface_) {}

    [[nodiscard]] double progress() const override { return isPainted_ ? 0.5 : 0; }

private:
    bool step(const Budget& budget) override {
        if (!isPainted_) {
            isPainted_ = painter_.advance(budget);
            return false;
        }
        const Picture picture = painter_.takePicture();
        const Color background = options_.isTransparent ? Color(0) : options_.theme->paper;
        if (format_ == ExportFormat::Svg) {
            setBytes(svgFile(picture, options_.size, background));
        } else {
            Renderer renderer(typeface_);
            setBytes(renderPng(picture, options_.size, background, renderer));
        }
        return true;
    }

    ExportFormat format_;
    StillOptions options_;
    Typeface typeface_;
    StillPainter painter_;
    bool isPainted_ = false;
};

} // namespace

ExportFormat Export::format() const {
    const auto found =
        std::find(exportExtensions.begin(), exportExtensions.end(), lowerCase(path.extension().string()));
    if (found == exportExtensions.end())
        throw Error(fmt::format("{} must end in .png, .svg, .gif, .mp4 or .html", quote(path.filename().string())));
    return static_cast<ExportFormat>(found - exportExtensions.begin());
}

ExportTask::ExportTask(const Export& job, Platform& platform) : files_(platform.files()), path_(job.path) {
    const ExportFormat format = job.format();
    if (job.still.isTransparent && !isStill(format))
        throw Error("only a PNG or an SVG can have a transparent background");
    if ((job.movie.orbits || job.movie.seconds) && !isMovie(format))
        throw Error("only a GIF or an MP4 can orbit or have a length");
    files_.checkWritable(path_);
    const Slide& slide = job.slides.at(job.current);
    if (format == ExportFormat::Html)
        encoder_ = handoutEncoder(job.slides, job.title, job.still);
    else if (isMovie(format))
        encoder_ = movieEncoder(slide, format == ExportFormat::Gif ? MovieFormat::Gif : MovieFormat::Mp4, job.still,
                                job.movie, platform);
    else
        encoder_ = std::make_unique<StillEncoder>(slide, format, job.still);
}

bool ExportTask::step(const Budget& budget) {
    if (!isEncoded_) {
        isEncoded_ = encoder_->advance(budget);
        return false;
    }
    files_.write(path_, encoder_->bytes(), Durability::PowerCut);
    return true;
}

} // namespace vl
