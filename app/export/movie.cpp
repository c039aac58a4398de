#include "app/export/movie.hpp"

#include "app/platform/process.hpp"
#include "app/render/image.hpp"
#include "app/render/renderer.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace vl {
namespace {

constexpr double orbitSeconds = 8;

/// ffmpeg holds every frame of a GIF until it has chosen the colours.
constexpr double mostGifPixels = 1e9;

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

    /// It ends where it began, so that it loops.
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
    const Slide& slide_;
    std::optional<Timeline> timeline_;
};

CommandLine ffmpegCommand(MovieFormat format, const glm::ivec2& size, int framesPerSecond,
                          const std::filesystem::path& output) {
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
    else // Players want even sides and 4:2:0, and guess the colours' matrix from the size unless they are told.
        command.insert(command.end(), {"scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709", "-pix_fmt", "yuv420p",
                                       "-colorspace", "bt709", "-movflags", "+faststart", "-f", "mp4"});
    command.push_back(output.string());
    return command;
}

} // namespace

std::string movieOf(const Slide& slide, MovieFormat format, const StillOptions& still, const MovieOptions& options,
                    const std::function<void(double)>& progress, const std::stop_token& stop) {
    Typeface typeface;
    Slide start = slide;
    const Film film(start, options);
    if (start.cameraIsFitted) {
        Slides samples;
        for (int i = 0; i < 12; ++i)
            samples.push_back(film.at(i / 12.0));
        start.camera = cameraForAll(samples, still, typeface);
        start.cameraIsFitted = false;
    }
    const int count = std::max(
        static_cast<int>(std::lround(options.seconds.value_or(film.usualSeconds()) * options.framesPerSecond)), 1);
    // Browsers slow down a frame that is shorter than two hundredths of a second.
    if (format == MovieFormat::Gif && options.framesPerSecond > 50)
        throw Error("a GIF plays at most 50 frames a second; ask for fewer, or for an MP4");
    if (format == MovieFormat::Gif && 1.0 * count * still.size.x * still.size.y > mostGifPixels)
        throw Error(fmt::format(
            "a GIF of {} frames at {}x{} would need over 4 GB to make; make it smaller or shorter, or an MP4", count,
            still.size.x, still.size.y));

    Renderer renderer(typeface);
    int made = 0;
    const auto say = [&] {
        if (made == count)
            return std::string();
        progress(static_cast<double>(made) / count);
        const Picture picture = paintStill(film.at(static_cast<double>(made++) / count), still, typeface, stop);
        const Pixels frame = rasterise(picture, still.size, still.theme->paper, renderer);
        return std::string(reinterpret_cast<const char*>(frame.rgba.data()), 4 * frame.rgba.size());
    };
    const ScratchFile output(format == MovieFormat::Gif ? ".gif" : ".mp4");
    Ending ending;
    try {
        ending = runProcess(
            ffmpegCommand(format, still.size, options.framesPerSecond, output.path()),
            {say, [](std::string_view) { return Conversation::Heard::Nothing; }, std::chrono::minutes(5)}, stop);
    } catch (const CannotStart& error) {
        throw Error(
            fmt::format("{}. GIF and MP4 need the ffmpeg program: on Debian or Ubuntu, 'sudo apt install ffmpeg'; "
                        "elsewhere, see ffmpeg.org or conda-forge",
                        error.what()));
    }
    if (stop.stop_requested())
        return {};
    std::ostringstream bytes;
    bytes << std::ifstream(output.path(), std::ios::binary).rdbuf();
    if (!ending.isSuccess() || made < count || bytes.view().empty())
        throw Error(fmt::format("ffmpeg failed: {}",
                                ending.errors.empty()
                                    ? "it gave no reason"
                                    : replaced(std::string(trimmed(printable(ending.errors))), "\n", " ")));
    return std::move(bytes).str();
}

} // namespace vl
