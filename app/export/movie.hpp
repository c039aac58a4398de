// Films a scene's motion, or an orbit round the scene, and has the ffmpeg program encode it as GIF or MP4.
#pragma once

#include "app/export/encoder.hpp"
#include "app/export/still.hpp"
#include "app/platform/platform.hpp"

namespace vl {

struct MovieOptions {
    bool orbits = false; ///< the camera always orbits a scene that does not move
    std::optional<double> seconds = std::nullopt;
    int framesPerSecond = 25;
};

enum class MovieFormat { Gif, Mp4 };

/// The encoder makes one frame at a time. It needs a current OpenGL context for its whole life. Throws an Error if the
/// movie would be too large, or if ffmpeg cannot be started.
std::unique_ptr<Encoder> movieEncoder(const Slide& slide, MovieFormat format, const StillOptions& still,
                                      const MovieOptions& options, Platform& platform);

} // namespace vl
