#include "app/document/workspace.hpp"

namespace vl {

Slide::Slide(Values start) : values(std::move(start)), camera(values.viewpoint().yaw, values.viewpoint().pitch) {}

bool Workspace::open(const Scene& scene) {
    playing_ = false;
    const Convention& convention = values().convention();
    const auto found = std::find_if(slides_.begin(), slides_.end(),
                                    [&](const Slide& slide) { return &slide.values.scene() == &scene; });
    current_ = static_cast<std::size_t>(found - slides_.begin());
    if (found != slides_.end())
        return true;
    slides_.emplace_back(Values(scene, convention));
    return false;
}

void Workspace::load(const Preset& preset) {
    playing_ = false;
    slide().values = Values(scene(), values().convention(), &preset);
}

void Workspace::setPlaying(bool on) {
    playing_ = on && scene().timeline();
}

void Workspace::advance(double seconds) {
    if (!playing_)
        return;
    const Timeline& timeline = *scene().timeline();
    const Timeline::Pace pace = timeline.pace(values());
    const double now = values()[timeline.input];
    const double step = seconds * (pace.span / pace.seconds);
    double next = std::min(now + step, largestInput);
    if (timeline.repeat == Repeat::Wrap) {
        next = std::fmod(next, pace.span);
    } else if (timeline.repeat == Repeat::Bounce) {
        if (now <= 0 || now >= pace.span)
            heading_ = now <= 0 ? 1 : -1;
        next = std::clamp(now + heading_ * step, 0.0, pace.span);
    }
    set(timeline.input.index, next);
}

} // namespace vl
