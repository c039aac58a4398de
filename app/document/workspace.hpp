// What the user is working on: each scene's values and camera, and the clock that Play runs.
#pragma once

#include "app/view/camera.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

struct Slide {
    Values values;
    Camera camera;
    /// Until the user moves the camera, it is fitted to the figure again whenever the window changes size.
    bool cameraIsFitted = true;

    explicit Slide(Values start);
};

class Workspace {
public:
    explicit Workspace(const Values& start) : slides_{Slide(start)} {}

    [[nodiscard]] Slide& slide() { return slides_[current_]; }
    [[nodiscard]] const Values& values() const { return slides_[current_].values; }
    [[nodiscard]] const Scene& scene() const { return values().scene(); }

    /// A scene is as it was left. Returns false if this is its first visit.
    bool open(const Scene& scene);

    void load(const Preset& preset);

    /// Throws an Error, and changes nothing, if the input cannot take the value.
    void set(std::size_t input, const Value& value) { slide().values.set(input, value); }

    [[nodiscard]] bool playing() const { return playing_; }
    /// Does nothing in a scene that does not move.
    void setPlaying(bool on);
    void advance(double seconds);

private:
    std::vector<Slide> slides_;
    std::size_t current_ = 0;
    bool playing_ = false;
    double heading_ = 1; ///< which way a bouncing timeline is going
};

} // namespace vl
