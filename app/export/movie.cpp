#include "app/export/movie.hpp"

#include "app/render/image.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr double orbitSeconds = 8;

/// ffmpeg holds every frame of a GIF until it has chosen the colours.
constexpr double mostGifPixels = 1e9;

/// Gives the slide to show at each moment of a movie.
class Film {
public:
    Film(const Slide& slide, const MovieOptions& options)
        : slide_(slide), timeline_(options.orbits ? std::nullopt : slide.values.scene().timeline()) {}

    [[nodiscard]] double usualSeconds() const {
        return !timeline_
                   ? orbitSeconds
                   : std::clamp(timeline_->pace(slide_.values).seconds * (timeline_->repeat == Repeat::Bounce ? 2 : 1),
                                1.0, 20.0);
    }

    /// Fixes a fitted camera, at a distance from which the whole film is in view.
    void fixCamera(const StillOptions& still, Typeface& typeface) {
        if (!slide_.cameraIsFitted)
            return;
        Slides samples;
        for (int i = 0; i < 12; ++i)
            samples.push_back(at(i / 12.0));
        slide_.camera = cameraForAll(samples, still, typeface);
        slide_.cameraIsFitted = false;
    }

    /// `share` is from 0 to 1. The film ends where it began, so that it can loop.
    [[nodiscard]] Slide at(double share) const {
        Slide frame = slide_;
        if (!timeline_) {
            frame.camera.turnTo(frame.camera.yaw() + 360 * share, frame.camera.pitch());
            return frame;
        }
        const double along = timeline_->repeat == Repeat::Bounce ? 1 - std::abs(1 - 2 * share) : share;
        frame.values.set(timeline_->input.index, std::min(along * timeline_->pace(slide_.values).span, largestInput));
        return frame;
    }

private:
    Slide slide_;
    std::optional<Timeline> timeline_;
};

CommandLine ffmpegCommand(MovieFormat format, const glm::ivec2& size, int framesPerSecond, const Path& output) {
    CommandLine command{"ffmpeg",
                        "-v",
                        "error",
                        "-y",
                        "-f",
                        "rawvideo",
                        "-pixel_format",
                        "rgba",
                        "-video_size",
                        fmt::format("{}x{}", size.x, size.y),
                        "-framerate",
                        std::to_string(framesPerSecond),
                        "-i",
                        "-",
                        "-vf"};
    if (format == MovieFormat::Gif)
        command.insert(command.end(), {"split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", "-f", "gif"});
    else // Players need even sides and 4:2:0 colour. They guess the colour matrix from the size unless it is named.
        command.insert(command.end(), {"scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709", "-pix_fmt", "yuv420p",
                                       "-colorspace", "bt709", "-movflags", "+faststart", "-f", "mp4"});
    command.push_back(output.string());
    return command;
}

/// Returns the number of frames, or throws an Error if the format cannot hold them.
int frameCountOf(const Film& film, MovieFormat format, const StillOptions& still, const MovieOptions& options) {
    const int count = std::max(
        static_cast<int>(std::lround(options.seconds.value_or(film.usualSeconds()) * options.framesPerSecond)), 1);
    // Browsers slow down a frame that is shorter than two hundredths of a second.
    if (format == MovieFormat::Gif && options.framesPerSecond > 50)
        throw Error("a GIF plays at most 50 frames a second; ask for fewer, or for an MP4");
    if (format == MovieFormat::Gif && 1.0 * count * still.size.x * still.size.y > mostGifPixels)
        throw Error(fmt::format(
            "a GIF of {} frames at {}x{} would need over 4 GB to make; make it smaller or shorter, or an MP4", count,
            still.size.x, still.size.y));
    return count;
}

class MovieEncoder final : public Encoder {
public:
    MovieEncoder(const Slide& slide, MovieFormat format, const StillOptions& still, const MovieOptions& options,
                 FileSystem& files, Processes& processes)
        : files_(files), still_(still), film_(slide, options), frameCount_(frameCountOf(film_, format, still, options)),
          output_(processes.makeScratchFile(format == MovieFormat::Gif ? ".gif" : ".mp4")) {
        film_.fixCamera(still_, typeface_);
        try {
            ffmpeg_ = processes.start(ffmpegCommand(format, still.size, options.framesPerSecond, output_->path()),
                                      std::chrono::minutes(5));
        } catch (const CannotStart& error) {
            throw Error(
                fmt::format("{}. GIF and MP4 need the ffmpeg program: on Debian or Ubuntu, 'sudo apt install ffmpeg'; "
                            "elsewhere, see ffmpeg.org or conda-forge",
                            error.what()));
        }
    }

    [[nodiscard]] double progress() const override { return static_cast<double>(sentCount_) / frameCount_; }

private:
    bool step(const Budget& budget) override {
        if (const ProcessResult* result = ffmpeg_->result()) {
            readOutput(*result);
            return true;
        }
        if (!ffmpeg_->wantsInput())
            ffmpeg_->wait(budget);
        else if (sentCount_ < frameCount_)
            sendFrame(budget);
        else
            ffmpeg_->closeInput();
        return false;
    }

    void sendFrame(const Budget& budget) {
        if (!painter_)
            painter_.emplace(film_.at(progress()), still_, typeface_);
        if (!painter_->advance(budget))
            return;
        const Pixels frame = rasterise(painter_->takePicture(), still_.size, still_.theme->paper, renderer_);
        ffmpeg_->write({reinterpret_cast<const char*>(frame.rgba.data()), 4 * frame.rgba.size()});
        painter_.reset();
        ++sentCount_;
    }

    void readOutput(const ProcessResult& result) {
        const auto file = files_.info(output_->path());
        if (!result.isSuccess() || sentCount_ < frameCount_ || !file || file->size == 0)
            throw Error(fmt::format("ffmpeg failed: {}",
                                    result.errors.empty()
                                        ? "it gave no reason"
                                        : replaced(std::string(trimmed(printable(result.errors))), "\n", " ")));
        setBytes(files_.read(file->path, file->size));
    }

    FileSystem& files_;
    StillOptions still_;
    Film film_;
    int frameCount_;
    int sentCount_ = 0;
    Typeface typeface_;
    Renderer renderer_{typeface_};
    std::optional<StillPainter> painter_;
    std::unique_ptr<ScratchFile> output_;
    std::unique_ptr<ChildProcess> ffmpeg_; ///< after `output_`, so that ffmpeg is killed before its file is removed
};

} // namespace

std::unique_ptr<Encoder> movieEncoder(const Slide& slide, MovieFormat format, const StillOptions& still,
                                      const MovieOptions& options, Platform& platform) {
    if (platform.processes() == nullptr)
        throw Error("GIF and MP4 need the ffmpeg program, and this system cannot start other programs");
    return std::make_unique<MovieEncoder>(slide, format, still, options, platform.files(), *platform.processes());
}

} // namespace vl
